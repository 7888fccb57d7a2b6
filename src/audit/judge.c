#include "audit/judge.h"

#include "engines/run.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Up to this many, SAT confirms a number of solutions. */
enum { MOST_CONFIRMED = 400 };

const char *const psat_fault_names[] = {"none",       "broke-rule",        "changed-clue",
                                        "incomplete", "false-no-solution", "missed-solution",
                                        "duplicate",  "wrong-count",       "bad-format",
                                        "crash",      "declined",          "time-out",
                                        "gave-up",    "too-few-cases",     "unreadable",
                                        "no-contact", "no-build",          "empty"};

typedef struct judge {
  const psat_terms *terms;
  psat_finding *finding;
  const psat_answer *answer;
  const psat_board *puzzle;
  psat_error *error;
  psat_status status;
} judge;

void psat_finding_set(psat_finding *finding, psat_fault fault, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(finding->message, sizeof finding->message, format, arguments);
  va_end(arguments);
  finding->fault = fault;
}

static void find(const judge *self, psat_fault fault, const char *deed) {
  psat_finding_set(self->finding, fault, "%s %s", self->terms->who, deed);
}

static psat_status blame_board(const judge *self, const psat_board *board, const char *deed) {
  psat_finding *const finding = self->finding;
  const char *const rule = finding->violation.rule;
  psat_finding_set(finding,
                   strcmp(rule, "clue") == 0         ? PSAT_FAULT_CLUE
                   : strcmp(rule, "incomplete") == 0 ? PSAT_FAULT_INCOMPLETE
                                                     : PSAT_FAULT_RULE,
                   "%s %s a board in which %s", self->terms->who, deed, finding->violation.message);
  return psat_board_copy(&finding->printed, board, self->error);
}

static psat_status run_engine(const judge *self, const char *name, psat_job job, uint64_t *count) {
  psat_engine engine;
  psat_result result = {0};
  job.puzzle = self->puzzle;
  job.timeout = self->terms->timeout;
  job.deadline = self->terms->deadline;
  PSAT_TRY(psat_engine_resolve(name, job.puzzle, &(psat_registry){0}, &engine, self->error));
  psat_status status = psat_run(&engine, &job, &result);
  *count = result.count;
  if (status == PSAT_TIMED_OUT)
    (void)psat_fail(self->error, status,
                    "our own search for the right answer to a %d x %d board ran out of time; give "
                    "a longer --timeout",
                    job.puzzle->width, job.puzzle->height);
  else if (status != PSAT_OK)
    *self->error = result.failure;
  else if (result.solutions[0].cells && !self->finding->expected.cells)
    status = psat_board_copy(&self->finding->expected, &result.solutions[0], self->error);
  psat_result_free(&result);
  return status;
}

static psat_status find_truth(const judge *self, bool counts) {
  psat_finding *const finding = self->finding;
  uint64_t count = 1;
  if (!finding->expected.cells)
    PSAT_TRY(run_engine(self, "native", (psat_job){.limit = 1}, &count));
  finding->is_solvable = count > 0;
  if (count && counts)
    PSAT_TRY(run_engine(self, "native", (psat_job){.count_only = true}, &count));
  finding->is_counted = counts || !count;
  finding->expected_count = count;
  return PSAT_OK;
}

/* Only a solution speaks for itself, so a number that is held against someone is confirmed. */
static psat_status confirm_count(const judge *self) {
  uint64_t count = self->finding->expected_count;
  if (count <= MOST_CONFIRMED)
    PSAT_TRY(run_engine(self, "picosat", (psat_job){.count_only = true}, &count));
  return count == self->finding->expected_count
             ? PSAT_OK
             : psat_fail(self->error, PSAT_ENGINE_FAULT,
                         "our own engines disagree on this puzzle; please report it");
}

static psat_status judge_total(const judge *self) {
  psat_finding *const finding = self->finding;
  if (self->answer->total == finding->expected_count)
    return PSAT_OK;
  psat_finding_set(finding, PSAT_FAULT_COUNT,
                   "%s counts %" PRIu64 ", but the number of solutions is %" PRIu64,
                   self->terms->who, self->answer->total, finding->expected_count);
  return confirm_count(self);
}

static psat_status judge_denial(const judge *self) {
  psat_finding *const finding = self->finding;
  const bool counts = self->terms->task == PSAT_COUNTS && !self->answer->denies;
  PSAT_TRY(find_truth(self, counts));
  if (finding->is_solvable && counts)
    psat_finding_set(finding, PSAT_FAULT_COUNT,
                     "%s counts 0, but the number of solutions is %" PRIu64, self->terms->who,
                     finding->expected_count);
  else if (finding->is_solvable)
    find(self, PSAT_FAULT_FALSE_UNSOLVABLE,
         self->answer->denies ? "gives a solution, and also says that there is none"
                              : "finds no solution, but there is one");
  return PSAT_OK;
}

static bool keep_if_missed(void *context, const psat_board *solution) {
  judge *const self = context;
  const bool is_listed = psat_hash_set_has(&self->answer->distinct, psat_board_hash(solution));
  if (!is_listed)
    self->status = psat_board_copy(&self->finding->expected, solution, self->error);
  return is_listed;
}

/* Its boards are all right.  */
static psat_status judge_list(judge *self) {
  const psat_answer *const answer = self->answer;
  psat_finding *const finding = self->finding;
  if (answer->repeated) {
    const psat_board board = psat_board_list_at(&answer->boards, answer->repeated - 1);
    find(self, PSAT_FAULT_DUPLICATE, "lists the same solution more than once");
    return psat_board_copy(&finding->printed, &board, self->error);
  }
  PSAT_TRY(find_truth(self, true));
  if (answer->distinct.count == finding->expected_count ||
      (answer->has_total && (self->terms->task == PSAT_COUNTS || answer->may_stop_short)))
    return answer->has_total ? judge_total(self) : PSAT_OK;
  psat_finding_set(finding, PSAT_FAULT_MISSED, "%s lists %zu of the %" PRIu64 " solutions",
                   self->terms->who, answer->distinct.count, finding->expected_count);
  PSAT_TRY(run_engine(self, "native", (psat_job){.visit = keep_if_missed, .context = self},
                      &(uint64_t){0}));
  return self->status;
}

static psat_status judge_boards(judge *self) {
  const psat_answer *const answer = self->answer;
  psat_finding *const finding = self->finding;
  if (answer->unread_line) { /* We may have cut the rows into boards in the wrong places. */
    psat_finding_set(finding, PSAT_FAULT_UNREADABLE,
                     "%s has line %" PRIu64 ", which is no part of a board of %d rows of %d",
                     self->terms->who, answer->unread_line, self->puzzle->height,
                     self->puzzle->width);
    return PSAT_OK;
  }
  for (size_t i = 0; i < answer->boards.count; i++) {
    const psat_board board = psat_board_list_at(&answer->boards, i);
    if (!psat_check_answer(self->puzzle, &board, &finding->violation)) {
      PSAT_TRY(find_truth(self, false));
      return finding->is_solvable || !answer->may_stop_short || psat_cells_lacking(&board) <= 0
                 ? blame_board(self, &board, "gives")
                 : PSAT_OK;
    }
    if (!finding->expected.cells)
      PSAT_TRY(psat_board_copy(&finding->expected, &board, self->error));
    finding->is_solvable = true;
  }
  if (answer->denies || (!answer->boards.count && !answer->total))
    return judge_denial(self);
  return self->terms->task == PSAT_SOLVES ? PSAT_OK : judge_list(self);
}

static psat_status judge_flaw(const judge *self, const psat_formula_check *check) {
  psat_finding *const finding = self->finding;
  finding->numbering_rule = check->is_numbering_a_guess && check->flaw ? 0 : check->rule + 1;
  finding->violation = check->flaw == PSAT_ALLOWS_TOO_MUCH ? check->violation : finding->violation;
  /* No tiny board can show a numbering, so there it is left to the larger ones. */
  finding->is_void =
      check->flaw == PSAT_FLAW_UNKNOWN && self->puzzle->height < PSAT_LEAST_CLEAR_SIDE;
  if (check->flaw == PSAT_ALLOWS_TOO_MUCH)
    return blame_board(self, &check->board, "gives a formula that allows");
  if (check->flaw == PSAT_HAS_A_MODEL)
    find(self, PSAT_FAULT_RULE, "gives a formula that has a model, but there is no solution");
  if (check->flaw == PSAT_FLAW_UNKNOWN && !finding->is_void)
    find(self, PSAT_FAULT_UNREADABLE, "gives a formula, but " PSAT_NUMBERING_UNKNOWN);
  if (check->flaw != PSAT_EXCLUDES_A_SOLUTION)
    return PSAT_OK;
  find(self, PSAT_FAULT_MISSED, "gives a formula that excludes a solution");
  return psat_board_copy(&finding->expected, &check->board, self->error);
}

static psat_status judge_formula(const judge *self) {
  const psat_text *const text = &self->finding->reply.output;
  psat_own_formula formula;
  psat_formula_check check = {self->puzzle, &formula, self->terms->numbering,
                              self->terms->deadline};
  PSAT_TRY(find_truth(self, false));
  psat_status status = psat_read_own_formula(
      &formula, &(psat_source){"output", psat_text_string(text), text->count, NULL},
      &(psat_dimacs_options){.lenient = true}, self->error);
  if (status == PSAT_OK)
    status = psat_check_formula(&check, self->error);
  if (status == PSAT_OK)
    status = judge_flaw(self, &check);
  if (status == PSAT_BAD_INPUT)
    psat_finding_set(self->finding, PSAT_FAULT_UNREADABLE,
                     "%s gives no formula that we can use: %s", self->terms->who,
                     self->error->message);
  psat_board_free(&check.board);
  psat_own_formula_free(&formula);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

/* It put something else in place of an answer. */
static psat_status judge_other(const judge *self) {
  static const psat_fault faults[] = {
      [PSAT_OFF_BOARD] = PSAT_FAULT_RULE,    [PSAT_WRONG_FORM] = PSAT_FAULT_BAD_FORMAT,
      [PSAT_CRASHES] = PSAT_FAULT_CRASH,     [PSAT_RAISES_FOR_NONE] = PSAT_FAULT_CRASH,
      [PSAT_DECLINES] = PSAT_FAULT_DECLINED, [PSAT_OTHER_SIZE] = PSAT_FAULT_DECLINED,
      [PSAT_GIVES_UP] = PSAT_FAULT_GAVE_UP,  [PSAT_UNREADABLE] = PSAT_FAULT_UNREADABLE,
      [PSAT_TIMES_OUT] = PSAT_FAULT_TIME_OUT};
  const psat_answer_type type = self->answer->type;
  psat_finding *const finding = self->finding;
  PSAT_TRY(find_truth(self, false));
  find(self,
       type == PSAT_RAISES_FOR_NONE && !finding->is_solvable ? PSAT_FAULT_UNREADABLE
       : type == PSAT_DECLINES && self->terms->takes_size    ? PSAT_FAULT_GAVE_UP
                                                             : faults[type],
       self->answer->note);
  finding->is_void = (type == PSAT_DECLINES || type == PSAT_GIVES_UP) &&
                     (!finding->is_solvable || !psat_cells_lacking(self->puzzle));
  return PSAT_OK;
}

psat_status psat_judge(const psat_terms *terms, psat_finding *finding, psat_error *error) {
  judge self = {terms, finding, &finding->answer, &finding->reply.puzzle, error};
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
  *finding = (psat_finding){finding->reply, finding->answer, .violation.rule = ""};
  switch (finding->answer.type) {
  case PSAT_ANSWERS:
    return judge_boards(&self);
  case PSAT_SAYS_NONE:
    return judge_denial(&self);
  case PSAT_GIVES_FORMULA:
    return judge_formula(&self);
  default:
    return judge_other(&self);
  }
}

void psat_finding_free(psat_finding *finding) {
  psat_reply_free(&finding->reply);
  psat_answer_free(&finding->answer);
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
  *finding = (psat_finding){.violation.rule = ""};
}
