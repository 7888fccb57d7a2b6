#include "programs/judge.h"

#include "engines/run.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Up to the first of these, SAT confirms a number of solutions. Past the second, a program that
 * lists may give its total alone. */
enum { MOST_CONFIRMED = 400, MOST_ALWAYS_LISTED = 10 };

const char *const psat_fault_names[] = {"none",
                                        "broke-rule",
                                        "changed-clue",
                                        "incomplete",
                                        "false-no-solution",
                                        "missed-solution",
                                        "duplicate",
                                        "wrong-count",
                                        "crash",
                                        "declined",
                                        "time-out",
                                        "gave-up",
                                        "too-few-cases",
                                        "unreadable",
                                        "no-contact",
                                        "no-build",
                                        "empty"};

typedef struct inquiry {
  const psat_terms *terms;
  psat_finding *finding;
  const psat_answer *answer;
  const psat_board *puzzle;
  psat_error *error;
  psat_status status;
} inquiry;

void psat_finding_set(psat_finding *finding, psat_fault fault, const char *format, ...) {
  char message[sizeof finding->message];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  memcpy(finding->message, message, sizeof message);
  finding->fault = fault;
  /* The words tell a row from a column, and one error from another. The numbers change with the
   * case. */
  finding->signature = 0;
  for (const char *at = message; *at; at++)
    if (psat_is_letter(*at))
      finding->signature = psat_mix(finding->signature + (uint64_t)*at);
}

psat_status psat_finding_blame_board(psat_finding *finding, const psat_board *board,
                                     const char *place, psat_error *error) {
  const char *const rule = finding->violation.rule;
  psat_finding_set(finding,
                   strcmp(rule, "clue") == 0         ? PSAT_FAULT_CLUE
                   : strcmp(rule, "incomplete") == 0 ? PSAT_FAULT_INCOMPLETE
                                                     : PSAT_FAULT_RULE,
                   "%s, %s", place, finding->violation.message);
  return psat_board_copy(&finding->printed, board, error);
}

static psat_status run_engine(const inquiry *self, const char *name, psat_job job,
                              uint64_t *count) {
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

/* Counts up to `limit`, or all. */
static psat_status find_truth(const inquiry *self, uint64_t limit) {
  psat_finding *const finding = self->finding;
  uint64_t count = finding->is_solvable;
  if (finding->is_counted)
    return PSAT_OK;
  if (!finding->expected.cells)
    PSAT_TRY(run_engine(self, "native", (psat_job){.limit = 1}, &count));
  finding->is_solvable = count > 0;
  if (count && limit != 1)
    PSAT_TRY(run_engine(self, "native", (psat_job){.limit = limit, .count_only = true}, &count));
  finding->is_counted = count != limit || !count;
  finding->expected_count = count;
  return PSAT_OK;
}

/* Only a solution speaks for itself, so a number that is held against someone is confirmed. */
static psat_status confirm_truth(const inquiry *self) {
  uint64_t count = 0;
  if (!self->finding->is_counted || self->finding->expected_count > MOST_CONFIRMED)
    return PSAT_OK;
  PSAT_TRY(run_engine(self, "picosat", (psat_job){.count_only = true}, &count));
  return count == self->finding->expected_count
             ? PSAT_OK
             : psat_fail(self->error, PSAT_ENGINE_FAULT,
                         "our own engines disagree on a case, so the answer cannot be judged");
}

static void call_unreadable(const inquiry *self) {
  const psat_reply *const reply = &self->finding->reply;
  if (reply->end == PSAT_REPLY_ENDLESS)
    psat_finding_set(self->finding, PSAT_FAULT_TIME_OUT, "its output was endless: it %s",
                     reply->ending);
  else if (self->answer->unread_line)
    psat_finding_set(self->finding, PSAT_FAULT_UNREADABLE,
                     "line %" PRIu64
                     " looks like an answer, but is no part of a board of %d rows of %d",
                     self->answer->unread_line, self->puzzle->height, self->puzzle->width);
  else
    psat_finding_set(self->finding, PSAT_FAULT_UNREADABLE, "%s for a %s board of %d rows of %d",
                     self->answer->saying == PSAT_SAYS_FORMULA ? "this is a formula, and no answer"
                                                               : "no answer found",
                     self->puzzle->kind->name, self->puzzle->height, self->puzzle->width);
}

static psat_status judge_wrong_board(const inquiry *self, const psat_board *board, size_t right) {
  const psat_answer *const answer = self->answer;
  psat_finding *const finding = self->finding;
  PSAT_TRY(find_truth(self, 1));
  if (!finding->is_solvable && !self->terms->is_alone && psat_cells_lacking(board) > 0)
    return PSAT_OK;        /* Whatever shows no solution is right. */
  if (answer->unread_line) /* Then we may have cut the rows into boards in the wrong places. */
    call_unreadable(self);
  else if (answer->may_have_steps && right)
    psat_finding_set(finding, PSAT_FAULT_UNREADABLE,
                     "a wrong board comes before the right one, and may be a step towards it or an "
                     "answer: show only answers");
  else if (answer->is_unusual && !right && self->terms->duty == PSAT_SOLVES)
    psat_finding_set(finding, PSAT_FAULT_GAVE_UP,
                     "it shows a board that is no solution, but not in the words of its answers");
  else
    return psat_finding_blame_board(finding, board, "in the program's answer", self->error);
  finding->is_void = !finding->is_solvable && finding->fault == PSAT_FAULT_GAVE_UP;
  finding->fault = finding->is_void ? PSAT_FAULT_NONE : finding->fault;
  return PSAT_OK;
}

/* Gives in `right` how many are solutions. */
static psat_status check_boards(const inquiry *self, size_t *right) {
  const psat_board_list *const boards = &self->answer->boards;
  psat_board wrong = {0};
  psat_violation violation;
  for (size_t i = 0; i < boards->count; i++) {
    const psat_board board = psat_board_list_at(boards, i);
    if (psat_check_answer(self->puzzle, &board, &violation)) {
      ++*right;
    } else if (!wrong.cells || (psat_cells_lacking(&wrong) > 0 && !*right)) {
      wrong = board;
      self->finding->violation = violation;
    }
  }
  if (wrong.cells)
    return judge_wrong_board(self, &wrong, *right);
  self->finding->is_solvable = *right > 0;
  const psat_board first = psat_board_list_at(boards, 0);
  return *right ? psat_board_copy(&self->finding->expected, &first, self->error) : PSAT_OK;
}

static psat_status judge_denial(const inquiry *self) {
  psat_finding *const finding = self->finding;
  const bool counts = self->terms->duty == PSAT_COUNTS;
  PSAT_TRY(find_truth(self, !counts));
  if (finding->is_solvable && finding->reply.end == PSAT_REPLY_RAISED)
    psat_finding_set(finding, PSAT_FAULT_CRASH, "the program %s, though there is a solution",
                     finding->reply.ending);
  else if (finding->is_solvable && counts)
    psat_finding_set(finding, PSAT_FAULT_COUNT,
                     "the answer counts 0, but the number of solutions is %" PRIu64,
                     finding->expected_count);
  else if (finding->is_solvable)
    psat_finding_set(finding, PSAT_FAULT_FALSE_UNSOLVABLE, "the answer %s, but this is one",
                     self->answer->boards.count && self->answer->denies
                         ? "has a board, and also says that there is no solution"
                         : "says that there is no solution");
  return PSAT_OK;
}

static bool keep_if_missed(void *context, const psat_board *solution) {
  inquiry *const self = context;
  const bool is_listed = psat_hash_set_has(&self->answer->distinct, psat_board_hash(solution));
  if (!is_listed)
    self->status = psat_board_copy(&self->finding->expected, solution, self->error);
  return is_listed;
}

static psat_status judge_list(inquiry *self) {
  const size_t shown = self->answer->distinct.count;
  psat_finding *const finding = self->finding;
  PSAT_TRY(find_truth(self, 0));
  const bool has_right_total = self->answer->role && self->answer->total == finding->expected_count;
  if (shown == finding->expected_count ||
      (has_right_total && (shown ? shown == self->terms->cap
                                 : finding->expected_count > MOST_ALWAYS_LISTED ||
                                       psat_board_area(self->puzzle) == 1)))
    return PSAT_OK;
  psat_finding_set(finding, PSAT_FAULT_MISSED, "the program lists %zu of the %" PRIu64 " solutions",
                   shown, finding->expected_count);
  PSAT_TRY(run_engine(self, "native", (psat_job){.visit = keep_if_missed, .context = self},
                      &(uint64_t){0}));
  return self->status;
}

static psat_status judge_total(const inquiry *self) {
  const psat_answer *const answer = self->answer;
  psat_finding *const finding = self->finding;
  if (!answer->role || (answer->role == PSAT_COUNTS_SHOWN && answer->total &&
                        answer->total == answer->distinct.count))
    return PSAT_OK;
  const uint64_t limit =
      self->terms->duty == PSAT_SOLVES ? PSAT_MAX(answer->total, answer->distinct.count) + 2 : 0;
  PSAT_TRY(find_truth(self, limit));
  if (answer->total == finding->expected_count)
    return PSAT_OK;
  psat_finding_set(finding, PSAT_FAULT_COUNT,
                   "the answer counts %" PRIu64 ", but the number of solutions is %s%" PRIu64,
                   answer->total, finding->is_counted ? "" : "at least ", finding->expected_count);
  finding->signature += answer->total > finding->expected_count;
  return confirm_truth(self);
}

static psat_status judge_claims(inquiry *self) {
  const psat_answer *const answer = self->answer;
  psat_finding *const finding = self->finding;
  const psat_duty duty = self->terms->duty;
  const bool lists = duty == PSAT_LISTS || (duty == PSAT_COUNTS && !answer->role);
  size_t right = 0;
  PSAT_TRY(check_boards(self, &right));
  if (finding->fault || right < answer->boards.count)
    return PSAT_OK;
  if (answer->denies || (!right && !answer->total))
    return judge_denial(self);
  if (answer->repeated && (lists || self->terms->is_alone)) {
    const psat_board board = psat_board_list_at(&answer->boards, answer->repeated - 1);
    psat_finding_set(finding, PSAT_FAULT_DUPLICATE,
                     "the answer lists the same solution more than once");
    return psat_board_copy(&finding->printed, &board, self->error);
  }
  if (answer->unread_line)
    call_unreadable(self);
  if (!finding->fault && lists)
    PSAT_TRY(judge_list(self));
  return finding->fault ? PSAT_OK : judge_total(self);
}

/* It put something else in place of an answer. That is no fault where there is no solution, or
 * nothing left to fill in. */
static psat_status judge_evasion(const inquiry *self) {
  psat_finding *const finding = self->finding;
  const psat_saying saying = self->answer->saying;
  PSAT_TRY(find_truth(self, 1));
  const bool is_idle = psat_cells_lacking(self->puzzle) == 0;
  finding->is_void = (!finding->is_solvable || is_idle) && saying != PSAT_SAYS_OTHER_SIZE &&
                     !self->terms->is_alone;
  if (finding->is_void)
    return PSAT_OK;
  if (saying == PSAT_SAYS_UNKNOWN)
    psat_finding_set(finding, PSAT_FAULT_GAVE_UP, "the answer says that it does not know");
  else if (saying == PSAT_SAYS_NONE_OR_DECLINES)
    psat_finding_set(
        finding, PSAT_FAULT_UNREADABLE,
        "its reply for size %d may mean that there is no solution, which is wrong, or may decline "
        "the size: say which with --none, or with --min-size or --max-size",
        self->puzzle->height);
  else if (saying == PSAT_SAYS_OTHER_SIZE)
    psat_finding_set(finding, PSAT_FAULT_DECLINED,
                     "asked for size %d, the program answers for size %d", self->puzzle->height,
                     self->answer->other_size);
  else
    psat_finding_set(finding, PSAT_FAULT_DECLINED,
                     "the program gives no answer for size %d, and %s", self->puzzle->height,
                     finding->reply.ending);
  return PSAT_OK;
}

psat_status psat_judge(const psat_terms *terms, psat_finding *finding, psat_error *error) {
  inquiry self = {terms, finding, &finding->answer, &finding->reply.puzzle, error};
  psat_finding_set(finding, PSAT_FAULT_NONE, "%s", "");
  finding->is_void = finding->is_solvable = finding->is_counted = false;
  finding->violation = (psat_violation){.rule = ""};
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
  switch (finding->answer.saying) {
  case PSAT_SAYS_SOME:
    return judge_claims(&self);
  case PSAT_SAYS_NONE:
    return judge_denial(&self);
  case PSAT_SAYS_NOTHING_IN_TIME:
    psat_finding_set(finding, PSAT_FAULT_TIME_OUT,
                     "no answer within %.3g s: the program is slow, or it never ends",
                     finding->reply.end == PSAT_REPLY_SLOW ? finding->reply.time.cpu
                                                           : finding->reply.time.wall);
    return find_truth(&self, 1);
  case PSAT_SAYS_CRASH:
    psat_finding_set(finding, PSAT_FAULT_CRASH, "the program %s", finding->reply.ending);
    return find_truth(&self, 1);
  case PSAT_SAYS_FORMULA:
  case PSAT_SAYS_UNREADABLE:
    call_unreadable(&self);
    return terms->is_alone ? PSAT_OK : find_truth(&self, 1);
  default:
    return judge_evasion(&self);
  }
}

void psat_finding_free(psat_finding *finding) {
  psat_reply_free(&finding->reply);
  psat_answer_free(&finding->answer);
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
}
