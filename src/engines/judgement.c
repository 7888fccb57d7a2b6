#include "engines/judgement.h"

#include <inttypes.h>

static psat_status check_board(void *context, const psat_board *board, psat_board_state state,
                               bool *is_new) {
  psat_judgement *const self = context;
  const size_t known = self->distinct.count;
  if (state == PSAT_ECHOED_PUZZLE)
    return PSAT_OK;
  PSAT_TRY(psat_hash_set_add(&self->distinct, psat_solution_hash(board), self->error));
  *is_new = self->distinct.count > known;
  if (!self->is_valid)
    return PSAT_OK;
  self->is_valid = psat_check_answer(self->answer.puzzle, board, &self->violation);
  return !known || !self->is_valid ? psat_board_copy(&self->board, board, self->error) : PSAT_OK;
}

/* Counts up to `limit`, and keeps a solution if `limit` is 1. */
static psat_status count_solutions(psat_judgement *self, uint64_t limit,
                                   const psat_deadline *deadline, uint64_t *count) {
  const psat_job job = {.puzzle = self->answer.puzzle,
                        .limit = limit,
                        .count_only = limit != 1,
                        .timeout = self->timeout,
                        .deadline = deadline};
  psat_engine engine;
  psat_result result = {0};
  PSAT_TRY(psat_engine_resolve("native", job.puzzle, &(psat_registry){0}, &engine, self->error));
  psat_status status = psat_run(&engine, &job, &result);
  *count = result.count;
  if (status != PSAT_OK)
    *self->error = result.failure;
  else if (result.solutions[0].cells)
    status = psat_board_copy(&self->board, &result.solutions[0], self->error);
  psat_result_free(&result);
  return status;
}

static psat_status check_denial(psat_judgement *self, const psat_deadline *deadline) {
  uint64_t count = 0;
  PSAT_TRY(count_solutions(self, 1, deadline, &count));
  self->is_valid = !count;
  psat_violate(&self->violation, "solvable",
               "the answer says that there is no solution, but this is one");
  return PSAT_OK;
}

/* A total is that of the boards shown, or else that of all solutions. */
static psat_status check_total(psat_judgement *self, const psat_deadline *deadline) {
  const psat_counts *const counts = &self->answer.counts;
  const uint64_t stated = psat_last_count(counts);
  uint64_t largest = 0;
  uint64_t count = 0;
  if (psat_counts_include(counts, self->distinct.count) && self->distinct.count)
    return PSAT_OK;
  for (int i = 0; i < counts->count; i++)
    largest = PSAT_MAX(largest, counts->values[i]);
  if (largest >= self->distinct.count)
    PSAT_TRY(count_solutions(self, largest + 1, deadline, &count));
  self->is_valid = largest >= self->distinct.count && psat_counts_include(counts, count);
  psat_board_free(&self->board);
  if (largest < self->distinct.count)
    psat_violate(&self->violation, "total",
                 "the answer's total is %" PRIu64 ", but it shows %zu solutions", stated,
                 self->distinct.count);
  else
    psat_violate(&self->violation, "total",
                 "the answer's total is %" PRIu64 ", but the puzzle has %s%" PRIu64, stated,
                 count > largest ? "at least " : "", count);
  return PSAT_OK;
}

psat_status psat_judge_answer(psat_judgement *judgement, const psat_source *source,
                              psat_error *error) {
  psat_answer *const answer = &judgement->answer;
  const psat_board *const puzzle = answer->puzzle;
  answer->visit = check_board;
  answer->context = judgement;
  judgement->error = error;
  judgement->is_valid = true;
  PSAT_TRY(psat_read_answer(answer, source, error));
  const bool has_boards = judgement->distinct.count != 0;
  const bool is_denied = psat_answer_denies(answer) || (answer->denial && !has_boards);
  /* Beside "no solution", an unfinished board is a dead end, and the full puzzle is an echo. */
  const bool shows_solution = answer->boards[PSAT_FINISHED_BOARD] &&
                              psat_board_count(puzzle, PSAT_OPEN) + judgement->is_valid;
  if (!judgement->is_valid && (!is_denied || shows_solution))
    return PSAT_OK;
  if (answer->misfit.status != PSAT_OK) {
    *error = answer->misfit;
    return error->status;
  }
  if (is_denied)
    return check_denial(judgement, source->deadline);
  if (answer->counts.clarity == PSAT_NAMED_COUNT)
    return check_total(judgement, source->deadline);
  if (has_boards)
    return PSAT_OK;
  if (!answer->boards[PSAT_ECHOED_PUZZLE])
    return psat_fail_at(error, ((psat_position){psat_source_name(source), 1, 1}),
                        "no answer found for a %s board of %d rows of %d", puzzle->kind->name,
                        puzzle->height, puzzle->width);
  judgement->is_valid = false;
  psat_violate(&judgement->violation, "incomplete",
               "the answer is the puzzle, with nothing filled in");
  return psat_board_copy(&judgement->board, puzzle, error);
}

void psat_judgement_free(psat_judgement *judgement) {
  psat_board_free(&judgement->board);
  free(judgement->distinct.slots);
}
