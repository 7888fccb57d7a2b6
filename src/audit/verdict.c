#include "audit/verdict.h"

#include "audit/formula_check.h"
#include "base/scan.h"
#include "cnf/dimacs.h"
#include "engines/run.h"

#include <inttypes.h>
#include <string.h>

#define ACCUSE(finding, kind, ...)                                                                 \
  ((finding)->fault = (kind),                                                                      \
   psat_print_to((finding)->message, sizeof(finding)->message, __VA_ARGS__))

/* Up to this many solutions, SAT confirms the number. */
enum { MOST_CONFIRMED = 400 };

const char *const psat_fault_names[] = {"none",       "broke-rule",        "changed-clue",
                                        "incomplete", "false-no-solution", "missed-solution",
                                        "duplicate",  "wrong-count",       "unreadable",
                                        "crash",      "time-out",          "no-contact"};

typedef struct inquiry {
  const psat_court *court;
  psat_finding *finding;
  const psat_reply *reply;
  psat_error *error;
  psat_status status;
} inquiry;

static psat_status run_engine(const inquiry *self, const char *name, psat_job job,
                              uint64_t *count) {
  psat_engine engine;
  psat_result result = {0};
  job.puzzle = &self->reply->puzzle;
  job.timeout = self->court->timeout;
  job.deadline = self->court->deadline;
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

/* Counts up to `limit`. Only a solution speaks for itself, so a number gets a second opinion. */
static psat_status find_truth(const inquiry *self, uint64_t limit, uint64_t *count) {
  uint64_t confirmed = 0;
  PSAT_TRY(run_engine(self, "native", (psat_job){.limit = 1}, count));
  if (*count && limit != 1)
    PSAT_TRY(run_engine(self, "native", (psat_job){.limit = limit, .count_only = true}, count));
  if (*count > MOST_CONFIRMED || (limit && *count == limit))
    return PSAT_OK;
  PSAT_TRY(run_engine(self, "picosat", (psat_job){.limit = limit, .count_only = true}, &confirmed));
  return confirmed == *count
             ? PSAT_OK
             : psat_fail(self->error, PSAT_ENGINE_FAULT,
                         "our own engines disagree on a case, so the program cannot be judged");
}

static bool keep_if_missed(void *context, const psat_board *solution) {
  inquiry *const self = context;
  const bool is_listed = psat_hash_set_has(&self->reply->distinct, psat_board_hash(solution));
  if (!is_listed)
    self->status = psat_board_copy(&self->finding->expected, solution, self->error);
  return is_listed;
}

static psat_status accuse_of_board(const inquiry *self, const psat_board *board,
                                   const char *place) {
  psat_finding *const finding = self->finding;
  const char *const rule = finding->violation.rule;
  ACCUSE(finding,
         strcmp(rule, "clue") == 0         ? PSAT_FAULT_CLUE
         : strcmp(rule, "incomplete") == 0 ? PSAT_FAULT_INCOMPLETE
                                           : PSAT_FAULT_RULE,
         "%s, %s", place, finding->violation.message);
  return psat_board_copy(&finding->printed, board, self->error);
}

static psat_status check_boards(const inquiry *self) {
  for (size_t i = 0; i < self->reply->boards.count; i++) {
    const psat_board board = psat_board_list_at(&self->reply->boards, i);
    if (!psat_check_answer(&self->reply->puzzle, &board, &self->finding->violation))
      return accuse_of_board(self, &board, "in the program's answer");
  }
  return PSAT_OK;
}

static psat_status show_duplicate(const inquiry *self) {
  const psat_board_list *const boards = &self->reply->boards;
  psat_hash_set seen = {0};
  psat_status status = PSAT_OK;
  size_t copy = 0;
  ACCUSE(self->finding, PSAT_FAULT_DUPLICATE, "the program lists the same solution more than once");
  for (; status == PSAT_OK && seen.count == copy; copy++) {
    const psat_board board = psat_board_list_at(boards, copy);
    status = psat_hash_set_add(&seen, psat_board_hash(&board), self->error);
  }
  free(seen.slots);
  const psat_board board = psat_board_list_at(boards, copy - 1);
  return status == PSAT_OK ? psat_board_copy(&self->finding->printed, &board, self->error) : status;
}

static void accuse_of_crash(const inquiry *self) {
  char ending[300];
  psat_process_describe(&self->reply->process, ending, sizeof ending);
  ACCUSE(self->finding,
         self->reply->process.ending == PSAT_FLOODED ? PSAT_FAULT_UNREADABLE : PSAT_FAULT_CRASH,
         "the program %s", ending);
}

static void accuse_of_count(const inquiry *self, uint64_t count, bool is_exact) {
  const uint64_t stated = psat_last_count(&self->reply->answer.counts);
  ACCUSE(self->finding, PSAT_FAULT_COUNT,
         "the program counts %" PRIu64 ", but the number of solutions is %s%" PRIu64, stated,
         is_exact ? "" : "at least ", count);
  self->finding->signature = stated > count;
}

static void accuse_of_silence(const inquiry *self, const char *what_is_missing) {
  const psat_reply *const reply = self->reply;
  if (reply->process.code && (reply->process.complaints.count || !reply->process.output.count))
    accuse_of_crash(self);
  else
    ACCUSE(self->finding, PSAT_FAULT_UNREADABLE, "%s",
           reply->answer.misfit.status ? reply->answer.misfit.message : what_is_missing);
}

/* The puzzle has a solution, and the reply has no finished board. */
static psat_status judge_lack(const inquiry *self) {
  const psat_reply *const reply = self->reply;
  psat_finding *const finding = self->finding;
  const psat_none_style none = self->court->protocol->none;
  const bool is_quiet = !reply->answer.misfit.status &&
                        !reply->answer.boards[PSAT_UNFINISHED_BOARD] &&
                        !psat_reply_has_traceback(reply);
  if (psat_reply_denies(reply)) {
    ACCUSE(finding, PSAT_FAULT_FALSE_UNSOLVABLE,
           "the program says that there is no solution, but there is one");
  } else if (is_quiet && (reply->process.code && reply->process.complaints.count
                              ? none == PSAT_NONE_BY_ERROR
                              : none != PSAT_NONE_IN_WORDS)) {
    ACCUSE(finding,
           self->court->protocol->duty == PSAT_LISTS ? PSAT_FAULT_MISSED
                                                     : PSAT_FAULT_FALSE_UNSOLVABLE,
           "the program shows no solution, as it does when there is none, but there is one");
  } else if (reply->unfinished.cells && !reply->answer.misfit.status &&
             !psat_reply_has_traceback(reply)) {
    (void)psat_check_answer(&reply->puzzle, &reply->unfinished, &finding->violation);
    return accuse_of_board(self, &reply->unfinished, "in the program's answer");
  } else {
    accuse_of_silence(self,
                      "the output has neither a board of this size nor the words 'no solution'");
  }
  return PSAT_OK;
}

/* Whatever shows no solution is right. A board beside a denial or an error is a dead end. */
static psat_status judge_unsolvable(const inquiry *self) {
  const psat_reply *const reply = self->reply;
  const psat_protocol *const protocol = self->court->protocol;
  const bool is_denied = psat_reply_denies(reply) || reply->answer.denial ||
                         psat_reply_complains_of_none(reply) ||
                         (protocol->none == PSAT_NONE_BY_ERROR && reply->process.code);
  if (psat_reply_has_total(reply, protocol) && !psat_counts_include(&reply->answer.counts, 0) &&
      !reply->boards.count)
    accuse_of_count(self, 0, true);
  else if (!is_denied && psat_reply_has_traceback(reply))
    accuse_of_crash(self);
  else if (!is_denied && reply->answer.misfit.status && !reply->boards.count)
    accuse_of_silence(self, "");
  return is_denied || self->finding->fault ? PSAT_OK : check_boards(self);
}

/* Beside one solution, a total is that of the boards shown, or else that of all. */
static psat_status judge_total(const inquiry *self) {
  const psat_counts *const counts = &self->reply->answer.counts;
  uint64_t count = self->finding->expected_count;
  const bool is_known = self->court->protocol->duty == PSAT_LISTS;
  const uint64_t limit = is_known ? 0 : 2 * psat_last_count(counts) + 2;
  if (!psat_reply_has_total(self->reply, self->court->protocol) ||
      (!is_known && (psat_counts_include(counts, self->reply->distinct.count) ||
                     psat_counts_include(counts, 1))))
    return PSAT_OK;
  if (!is_known)
    PSAT_TRY(find_truth(self, limit, &count));
  if (!psat_counts_include(counts, count))
    accuse_of_count(self, count, count != limit);
  return PSAT_OK;
}

static psat_status judge_boards(inquiry *self) {
  const psat_reply *const reply = self->reply;
  psat_finding *const finding = self->finding;
  const psat_protocol *const protocol = self->court->protocol;
  const bool lists = protocol->duty == PSAT_LISTS;
  /* For a large board, many print only the total. */
  if (!reply->boards.count && lists && reply->answer.counts.clarity == PSAT_NAMED_COUNT &&
      psat_counts_include(&reply->answer.counts, finding->expected_count) &&
      finding->expected_count > MOST_CONFIRMED / 10)
    return PSAT_OK;
  /* Where nothing is left to fill in, saying nothing is no claim. */
  if (!reply->process.output.count && !reply->process.code && !psat_reply_denies(reply) && !lists &&
      !psat_board_count(&reply->puzzle, PSAT_OPEN))
    return PSAT_OK;
  if (!reply->boards.count)
    return judge_lack(self);
  if (psat_answer_denies(&reply->answer)) {
    ACCUSE(finding, PSAT_FAULT_FALSE_UNSOLVABLE,
           "the program prints a board, but also says that there is no solution, and there is one");
    return PSAT_OK;
  }
  PSAT_TRY(check_boards(self));
  if (finding->fault)
    return PSAT_OK;
  if (reply->answer.misfit.status)
    ACCUSE(finding, PSAT_FAULT_UNREADABLE, "%s", reply->answer.misfit.message);
  else if (lists && psat_reply_has_traceback(reply))
    accuse_of_crash(self);
  else if (lists && reply->boards.count > (size_t)protocol->copies * reply->distinct.count +
                                              !psat_board_count(&reply->puzzle, PSAT_OPEN))
    return show_duplicate(self);
  else if (lists && reply->distinct.count < finding->expected_count)
    ACCUSE(finding, PSAT_FAULT_MISSED, "the program lists %zu of the %" PRIu64 " solutions",
           reply->distinct.count, finding->expected_count);
  else
    return judge_total(self);
  if (finding->fault == PSAT_FAULT_MISSED)
    PSAT_TRY(run_engine(self, "native", (psat_job){.visit = keep_if_missed, .context = self},
                        &(uint64_t){0}));
  return self->status;
}

static void judge_count(const inquiry *self) {
  const psat_reply *const reply = self->reply;
  const psat_counts *const counts = &reply->answer.counts;
  const uint64_t count = self->finding->expected_count;
  const bool is_denied = psat_reply_denies(reply) && counts->clarity < PSAT_NAMED_COUNT;
  if (psat_counts_include(counts, count) || (is_denied && !count))
    return;
  if (is_denied)
    ACCUSE(self->finding, PSAT_FAULT_COUNT,
           "the program counts 0, but the number of solutions is %" PRIu64, count);
  else if (counts->count && !psat_reply_has_traceback(reply))
    accuse_of_count(self, count, true);
  else if (count || reply->process.code)
    accuse_of_silence(self, "the output has no number of solutions");
}

static psat_status judge_formula(const inquiry *self) {
  psat_finding *const finding = self->finding;
  const psat_source source = psat_reply_source(self->reply, self->court->protocol);
  psat_cnf cnf;
  psat_formula_check check = {&self->reply->puzzle, &cnf, self->court->numbering,
                              self->court->deadline};
  psat_status status =
      psat_dimacs_read(&source, &(psat_dimacs_options){.lenient = true}, &cnf, self->error);
  if (status == PSAT_OK)
    status = psat_check_formula(&check, self->error);
  if (status == PSAT_BAD_INPUT) {
    accuse_of_silence(self, self->error->message);
    status = PSAT_OK;
  } else if (status == PSAT_OK && check.flaw == PSAT_ALLOWS_TOO_MUCH) {
    finding->violation = check.violation;
    status = accuse_of_board(self, &check.board, "in a board that the formula allows");
  } else if (status == PSAT_OK && check.flaw == PSAT_EXCLUDES_A_SOLUTION) {
    ACCUSE(finding, PSAT_FAULT_MISSED, "the formula excludes a solution");
    status = psat_board_copy(&finding->expected, &check.board, self->error);
  }
  psat_board_free(&check.board);
  psat_cnf_free(&cnf);
  return status;
}

static psat_status judge_reply(inquiry *self) {
  psat_finding *const finding = self->finding;
  const psat_duty duty = self->court->protocol->duty;
  const psat_ending ending = self->reply->process.ending;
  if (ending == PSAT_OUT_OF_TIME)
    ACCUSE(finding, PSAT_FAULT_TIME_OUT,
           "no answer within %.3g s: the program is slow, or it never ends",
           self->reply->time.wall);
  PSAT_TRY(find_truth(self, duty == PSAT_SOLVES || duty == PSAT_ENCODES || ending != PSAT_EXITED,
                      &finding->expected_count));
  if (ending == PSAT_SIGNALLED || ending == PSAT_FLOODED)
    accuse_of_crash(self);
  if (finding->fault)
    return PSAT_OK;
  if (duty == PSAT_ENCODES)
    return judge_formula(self);
  if (duty != PSAT_COUNTS)
    return finding->expected_count ? judge_boards(self) : judge_unsolvable(self);
  judge_count(self);
  return PSAT_OK;
}

psat_status psat_judge(const psat_court *court, psat_finding *finding, psat_error *error) {
  inquiry self = {court, finding, &finding->reply, error};
  finding->fault = PSAT_FAULT_NONE;
  finding->signature = 0;
  finding->message[0] = '\0';
  finding->violation = (psat_violation){.rule = ""};
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
  PSAT_TRY(judge_reply(&self));
  /* The words tell a row from a column, and one error from another. The numbers change with the
   * case. */
  for (const char *at = finding->message; *at; at++)
    finding->signature =
        psat_is_letter(*at) ? psat_mix(finding->signature + (uint64_t)*at) : finding->signature;
  return PSAT_OK;
}

void psat_finding_free(psat_finding *finding) {
  psat_reply_free(&finding->reply);
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
}
