#include "engines/explain.h"

#include "board/minimise.h"

/* To drop a clue can make a refutation far harder. So a trial gets little more time than the latest
 * refutation took, and otherwise its clues stay until a later round, which is more patient. */
static const double LEAST_TRIAL_SECONDS = 0.05;
enum { PATIENCE_GROWTH = 4 };

typedef struct explainer {
  const psat_engine *engine;
  psat_job job;
  psat_result result;
  double latest_seconds, patience;
  bool has_doubt; /* A trial of this round ran out of time. */
} explainer;

static psat_status still_conflicts(void *context, psat_trial *trial) {
  explainer *const self = context;
  psat_violation violation;
  trial->holds = !trial->board->kind->check(trial->board, &violation);
  if (trial->holds)
    return PSAT_OK;
  self->job.timeout = self->patience * PSAT_MAX(2 * self->latest_seconds, LEAST_TRIAL_SECONDS);
  const psat_status status = psat_run(self->engine, &self->job, &self->result);
  trial->holds = status == PSAT_OK && !self->result.count;
  self->latest_seconds = trial->holds ? self->result.time.wall : self->latest_seconds;
  self->has_doubt |= status == PSAT_TIMED_OUT;
  return status == PSAT_TIMED_OUT ? psat_deadline_check(self->job.deadline, &self->result.failure)
                                  : status;
}

/* Where the clues break a rule outright, the cells at fault are the plainest explanation. */
static void keep_only_violation(psat_board *core, const psat_board *puzzle) {
  psat_violation violation;
  if (puzzle->kind->check(puzzle, &violation))
    return;
  for (int cell = 0; cell < psat_board_area(core); cell++)
    core->cells[cell] = PSAT_OPEN;
  for (int i = 0; i < violation.cell_count; i++)
    core->cells[violation.cells[i]] = puzzle->cells[violation.cells[i]];
  if (core->kind->check(core, &violation))
    psat_board_assign(core, puzzle);
}

psat_status psat_find_conflict(const psat_engine *engine, const psat_job *job, psat_board *core,
                               psat_error *error) {
  const psat_deadline deadline = psat_deadline_within(job->deadline, job->timeout);
  explainer self = {engine,
                    {.puzzle = core, .limit = 1, .seed = job->seed, .deadline = &deadline},
                    .patience = 1};
  psat_status status = PSAT_OK;
  PSAT_TRY(psat_board_copy(core, job->puzzle, error));
  keep_only_violation(core, job->puzzle);
  do {
    self.has_doubt = false;
    for (psat_givens sort = PSAT_CLUES; sort <= PSAT_REGIONS && status == PSAT_OK; sort++)
      status = psat_minimise(core, sort, still_conflicts, &self, &self.result.failure);
    self.patience *= PATIENCE_GROWTH;
  } while (status == PSAT_OK && self.has_doubt);
  if (status != PSAT_OK)
    *error = self.result.failure;
  psat_result_free(&self.result);
  return status;
}

const char *psat_hint_at_relaxation(const psat_board *puzzle, const psat_deadline *deadline) {
  const psat_engine native = {.name = "native",
                              .backtracker = psat_find_backtracker(puzzle->kind, "native")};
  const psat_board relaxed = psat_relaxed(puzzle);
  const psat_job job = {.puzzle = &relaxed, .limit = 1, .timeout = 1, .deadline = deadline};
  psat_result result = {0};
  const bool helps = relaxed.number != puzzle->number &&
                     psat_run(&native, &job, &result) == PSAT_OK && result.count;
  psat_result_free(&result);
  return helps ? puzzle->kind->number.hint : NULL;
}
