#include "audit/verdict.h"

#include "answers/answer.h"
#include "board/board_list.h"

#include <inttypes.h>
#include <string.h>

#define ACCUSE(finding, kind, ...)                                                                 \
  ((finding)->fault = (kind),                                                                      \
   psat_print_to((finding)->message, sizeof(finding)->message, __VA_ARGS__))

typedef struct hashed {
  uint64_t hash;
  size_t index;
} hashed;

typedef struct inquiry {
  psat_finding *finding;
  struct {
    psat_board_list boards;
    bool says_none;
  } answers;
  psat_board unfinished;
  hashed *sorted; /* The printed boards, for the task "all". */
  bool missed;
  double timeout;
  psat_error *error;
  psat_status status;
} inquiry;

static int by_hash(const void *first, const void *second) {
  const uint64_t a = ((const hashed *)first)->hash;
  const uint64_t b = ((const hashed *)second)->hash;
  return (a > b) - (a < b);
}

static bool note_solution(void *context, const psat_board *solution) {
  inquiry *const self = context;
  const hashed key = {psat_solution_hash(solution), 0};
  const bool is_missed =
      self->sorted && !bsearch(&key, self->sorted, self->answers.boards.count, sizeof key, by_hash);
  if (!self->finding->expected.cells || (is_missed && !self->missed))
    self->status = psat_board_copy(&self->finding->expected, solution, self->error);
  self->missed |= is_missed;
  return self->status == PSAT_OK;
}

static psat_status solve_by_sat(inquiry *self, psat_task task, const psat_deadline *deadline) {
  const psat_job job = {.puzzle = &self->finding->puzzle,
                        .limit = task == PSAT_TASK_SOLVE,
                        .deadline = deadline,
                        .timeout = self->timeout,
                        .visit = note_solution,
                        .context = self};
  psat_engine engine;
  psat_result result = {0};
  PSAT_TRY(psat_engine_resolve("picosat", job.puzzle, &(psat_registry){0}, &engine, self->error));
  const psat_status status = psat_run(&engine, &job, &result);
  self->finding->expected_count = result.count;
  if (status != PSAT_OK)
    *self->error = result.failure;
  psat_result_free(&result);
  return status != PSAT_OK ? status : self->status;
}

static psat_status check_boards(inquiry *self, size_t first) {
  psat_finding *const finding = self->finding;
  for (size_t i = first; i < self->answers.boards.count; i++) {
    const psat_board board = psat_board_list_at(&self->answers.boards, i);
    if (psat_check_answer(&finding->puzzle, &board, &finding->violation))
      continue;
    const char *const rule = finding->violation.rule;
    const bool is_unfinished = strcmp(rule, "incomplete") == 0;
    ACCUSE(finding,
           strcmp(rule, "clue") == 0 ? PSAT_FAULT_CLUE
           : is_unfinished           ? PSAT_FAULT_INCOMPLETE
                                     : PSAT_FAULT_RULE,
           "in the program's answer, %s", finding->violation.message);
    return psat_board_copy(&finding->printed, &board, self->error);
  }
  return PSAT_OK;
}

static psat_status find_duplicate(inquiry *self) {
  const size_t count = self->answers.boards.count;
  self->sorted = PSAT_NEW(hashed, count);
  if (!self->sorted)
    return psat_no_memory(self->error);
  for (size_t i = 0; i < count; i++) {
    const psat_board board = psat_board_list_at(&self->answers.boards, i);
    self->sorted[i] = (hashed){psat_solution_hash(&board), i};
  }
  qsort(self->sorted, count, sizeof *self->sorted, by_hash);
  for (size_t i = 1; i < count && !self->finding->fault; i++)
    if (self->sorted[i].hash == self->sorted[i - 1].hash) {
      const psat_board board = psat_board_list_at(&self->answers.boards, self->sorted[i].index);
      ACCUSE(self->finding, PSAT_FAULT_DUPLICATE,
             "the program lists the same solution more than once");
      PSAT_TRY(psat_board_copy(&self->finding->printed, &board, self->error));
    }
  return PSAT_OK;
}

static psat_status keep_board(void *context, const psat_board *board, psat_board_state state,
                              bool *is_new) {
  inquiry *const self = context;
  *is_new = true;
  if (state != PSAT_FINISHED_BOARD)
    return psat_board_copy(&self->unfinished, board, self->error);
  return psat_board_list_add(&self->answers.boards, board) ? PSAT_OK : psat_no_memory(self->error);
}

static psat_status judge_boards(inquiry *self, const psat_source *output, psat_task task) {
  psat_finding *const finding = self->finding;
  psat_board_list *const boards = &self->answers.boards;
  psat_answer answer = {&finding->puzzle, NULL, keep_board, self};
  psat_status read = psat_read_answer(&answer, output, self->error);
  self->answers.says_none = answer.denial || psat_answer_denies(&answer);
  if (read == PSAT_OK && answer.misfit.status && !self->answers.says_none)
    read = (*self->error = answer.misfit).status;
  if (!boards->count && !self->answers.says_none && self->unfinished.cells)
    (void)psat_board_list_add(boards, &self->unfinished);
  if (read == PSAT_BAD_INPUT)
    ACCUSE(finding, PSAT_FAULT_UNREADABLE, "%s", self->error->message);
  else
    PSAT_TRY(read);
  if (self->answers.says_none && boards->count == 1 &&
      psat_board_list_occurrences(boards, &finding->puzzle))
    psat_board_list_truncate(boards, 0); /* A full puzzle, echoed. */
  if (!finding->fault) /* When one solution is asked for, earlier boards may be steps towards it. */
    PSAT_TRY(check_boards(self, task == PSAT_TASK_SOLVE && boards->count ? boards->count - 1 : 0));
  if (!finding->fault && task == PSAT_TASK_ALL)
    PSAT_TRY(find_duplicate(self));
  PSAT_TRY(solve_by_sat(self, task, output->deadline));
  if (finding->fault)
    return PSAT_OK;
  /* An empty list needs no words, but one solution or none does. */
  if (!boards->count && !self->answers.says_none &&
      (task == PSAT_TASK_SOLVE || (output->size && finding->expected_count)))
    ACCUSE(finding, PSAT_FAULT_UNREADABLE,
           "the output has neither a board of this size nor the words 'no solution'");
  else if (!boards->count && self->answers.says_none && finding->expected_count)
    ACCUSE(finding, PSAT_FAULT_FALSE_UNSOLVABLE,
           "the program says that there is no solution, but there is one");
  else if (self->missed)
    ACCUSE(finding, PSAT_FAULT_MISSED, "the program lists %zu of the %" PRIu64 " solutions",
           boards->count, finding->expected_count);
  return PSAT_OK;
}

static psat_status judge_count(inquiry *self, const psat_source *output) {
  psat_finding *const finding = self->finding;
  uint64_t count = 0;
  PSAT_TRY(solve_by_sat(self, PSAT_TASK_COUNT, output->deadline));
  psat_answer answer = {&finding->puzzle};
  psat_status read = psat_read_answer(&answer, output, self->error);
  count = answer.denial ? 0 : psat_last_count(&answer.counts);
  if (read == PSAT_OK && !answer.denial && !answer.counts.count)
    read = psat_fail(self->error, PSAT_BAD_INPUT, "the output has no number of solutions");
  if (read == PSAT_BAD_INPUT)
    ACCUSE(finding, PSAT_FAULT_UNREADABLE, "%s", self->error->message);
  else if (read == PSAT_OK && count != finding->expected_count)
    ACCUSE(finding, PSAT_FAULT_COUNT,
           "the program counts %" PRIu64 ", but the number of solutions is %" PRIu64, count,
           finding->expected_count);
  return read == PSAT_BAD_INPUT ? PSAT_OK : read;
}

psat_status psat_judge_output(const psat_source *output, double timeout, psat_task task,
                              psat_finding *finding, psat_error *error) {
  inquiry self = {.finding = finding, .timeout = timeout, .error = error};
  const psat_status status =
      task == PSAT_TASK_COUNT ? judge_count(&self, output) : judge_boards(&self, output, task);
  psat_board_list_free(&self.answers.boards);
  free(self.sorted);
  psat_board_free(&self.unfinished);
  return status;
}
