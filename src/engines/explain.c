#include "engines/explain.h"

#include <string.h>

typedef struct explainer {
  const psat_engine *engine;
  psat_job job;
  const psat_board *original;
  psat_board *core;
  psat_result result;
} explainer;

static psat_status is_solvable(explainer *self, bool *solvable) {
  psat_violation violation;
  *solvable = false;
  if (self->core->kind->check(self->core, &violation)) {
    PSAT_TRY(psat_run(self->engine, &self->job, &self->result));
    *solvable = self->result.count != 0;
  }
  return PSAT_OK;
}

/* Drops the clues of a range of cells if the rest still conflict, and otherwise tries each half.
 * A clue that is kept was needed among more clues than remain, so it is needed in the end too. */
static psat_status drop_clues(explainer *self, size_t first, size_t count) {
  uint8_t *const cells = self->core->cells + first;
  size_t clues = 0;
  bool solvable = false;
  for (size_t i = 0; i < count; i++)
    clues += cells[i] != PSAT_OPEN;
  if (!clues)
    return PSAT_OK;
  memset(cells, PSAT_OPEN, count);
  const psat_status status = is_solvable(self, &solvable);
  if (status != PSAT_OK || solvable)
    memcpy(cells, self->original->cells + first, count);
  if (status != PSAT_OK || !solvable || clues == 1)
    return status;
  PSAT_TRY(drop_clues(self, first, count / 2));
  return drop_clues(self, first + count / 2, count - count / 2);
}

static psat_status drop_parts(explainer *self, psat_board *kept) {
  const psat_rule_hooks *const hooks = psat_hooks_of(self->core->kind);
  psat_error *const error = &self->result.failure;
  for (int index = hooks->count_parts ? hooks->count_parts(self->core) : 0; index--;) {
    bool solvable = false;
    PSAT_TRY(psat_board_copy(kept, self->core, error));
    PSAT_TRY(hooks->drop_part(self->core, index, error));
    const psat_status status = is_solvable(self, &solvable);
    if (status != PSAT_OK || solvable) {
      const psat_board dropped = *self->core;
      *self->core = *kept;
      *kept = dropped;
    }
    PSAT_TRY(status);
  }
  return PSAT_OK;
}

/* Where the clues break a rule outright, the cells at fault are the plainest explanation. */
static void keep_only_violation(psat_board *board, psat_board *spare) {
  psat_violation violation;
  if (board->kind->check(board, &violation))
    return;
  memset(spare->cells, PSAT_OPEN, (size_t)psat_board_area(board));
  for (int i = 0; i < violation.cell_count; i++)
    spare->cells[violation.cells[i]] = board->cells[violation.cells[i]];
  if (!board->kind->check(spare, &violation))
    memcpy(board->cells, spare->cells, (size_t)psat_board_area(board));
}

psat_status psat_explain(const psat_engine *engine, const psat_job *job, psat_board *core,
                         psat_error *error) {
  const psat_deadline deadline = psat_deadline_within(job->deadline, job->timeout);
  psat_board start = {0};
  explainer self = {.engine = engine,
                    .job = {.puzzle = core, .limit = 1, .seed = job->seed, .deadline = &deadline},
                    .original = &start,
                    .core = core};
  PSAT_TRY(psat_board_copy(core, job->puzzle, error));
  PSAT_TRY(psat_board_copy(&start, job->puzzle, error));
  keep_only_violation(core, &start);
  memcpy(start.cells, core->cells, (size_t)psat_board_area(core));
  psat_status status = drop_clues(&self, 0, (size_t)psat_board_area(core));
  if (status == PSAT_OK)
    status = drop_parts(&self, &start);
  if (status != PSAT_OK)
    *error = self.result.failure;
  psat_result_free(&self.result);
  psat_board_free(&start);
  return status;
}

const char *psat_hint_at_relaxation(const psat_board *puzzle, const psat_deadline *deadline) {
  const psat_engine native = {.name = "native",
                              .backtracker = psat_find_backtracker(puzzle->kind, "native")};
  psat_board relaxed = {0};
  psat_result result = {0};
  psat_error ignored;
  const psat_job job = {.puzzle = &relaxed, .limit = 1, .timeout = 1, .deadline = deadline};
  const psat_relaxation *row = psat_relaxations_of(puzzle->kind);
  while (row->setting &&
         (row->holds(puzzle) || psat_board_copy(&relaxed, puzzle, &ignored) != PSAT_OK ||
          row->apply(&relaxed, &ignored) != PSAT_OK ||
          psat_run(&native, &job, &result) != PSAT_OK || !result.count))
    row++;
  psat_result_free(&result);
  psat_board_free(&relaxed);
  return row->hint;
}
