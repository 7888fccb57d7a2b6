/* One puzzle put to a program. Where the judge finds a fault, each other reading that could fit is
 * put to the test, by asking more. */
#include "programs/sampling.h"

#include <inttypes.h>

/* On a larger board, to run out of stack or memory is to be at one's limit. */
enum { LARGEST_SMALL_SIDE = 16, LARGEST_LISTED = 13, TRIES_FOR_CHANCE = 3 };

typedef struct examination {
  psat_contact *contact;
  psat_knowledge *known;
  psat_patience patience;
  psat_finding *finding;
  psat_finding other;
} examination;

static psat_status ask_and_read(examination *self, psat_question question, const char *trailer,
                                psat_finding *finding) {
  const double seconds = self->patience.cpu_seconds;
  question.cpu_seconds = seconds > 0 ? seconds + self->known->startup.cpu : 0;
  question.output_bytes = self->patience.output_bytes;
  PSAT_TRY(psat_ask(self->contact, question, trailer, &finding->reply));
  if (self->known->protocol.duty != PSAT_ENCODES || finding->reply.end != PSAT_REPLY_ENDED)
    return psat_read_reply(&finding->answer, &finding->reply, &self->known->habits,
                           self->contact->error);
  psat_answer_free(&finding->answer);
  finding->answer.saying = PSAT_SAYS_FORMULA;
  return PSAT_OK;
}

static psat_status judge(const examination *self) {
  const psat_contact *const contact = self->contact;
  const psat_terms terms = {self->known->protocol.duty, false, self->known->cap,
                            self->patience.own_seconds, contact->deadline};
  PSAT_TRY(psat_judge(&terms, self->finding, contact->error));
  return terms.duty == PSAT_ENCODES && self->finding->answer.saying == PSAT_SAYS_FORMULA &&
                 contact->judge_formula
             ? contact->judge_formula(contact, self->finding)
             : PSAT_OK;
}

static psat_status ask_again(examination *self, psat_question question, const char *trailer,
                             bool *differs) {
  const psat_answer *const first = &self->finding->answer;
  const psat_answer *const second = &self->other.answer;
  PSAT_TRY(psat_board_copy(&self->other.reply.puzzle, &self->finding->reply.puzzle,
                           self->contact->error));
  PSAT_TRY(ask_and_read(self, question, trailer, &self->other));
  *differs = second->digest != first->digest && second->saying < PSAT_SAYS_CRASH;
  return PSAT_OK;
}

static psat_status ask_probe(examination *self, psat_probe probe, bool later, uint64_t *count) {
  const psat_contact *const contact = self->contact;
  psat_sample sample = {.reply.puzzle = self->other.reply.puzzle};
  const psat_status status = psat_probe_make(&sample, probe, contact->kind, &contact->settings,
                                             contact->deadline, contact->error);
  const bool is_wanted = sample.count > *count;
  self->other.reply.puzzle = sample.reply.puzzle;
  *count = is_wanted ? sample.count : 0;
  return status == PSAT_OK && is_wanted
             ? ask_and_read(self, (psat_question){.later = later}, "", &self->other)
             : status;
}

static psat_status learn_if_random(examination *self) {
  psat_knowledge *const known = self->known;
  /* Waiting for the clock is worth it only where the reply is like that of a local search. */
  const bool later = !known->sort.with_clues && (self->finding->fault > PSAT_FAULT_INCOMPLETE ||
                                                 self->finding->answer.has_numbers);
  for (int i = 0; i < TRIES_FOR_CHANCE && !known->is_random && known->probe.size; i++) {
    PSAT_TRY(ask_probe(self, known->probe, later, &(uint64_t){0}));
    known->is_random =
        self->other.answer.digest != known->digest && self->other.answer.saying < PSAT_SAYS_CRASH;
  }
  return known->is_random ? PSAT_OK
                          : ask_again(self, (psat_question){.later = later}, "", &known->is_random);
}

/* A search by chance that stops has not said that there is no solution. */
static psat_status test_for_chance(examination *self) {
  psat_finding *const finding = self->finding;
  const psat_fault fault = finding->fault;
  const bool solves = self->known->protocol.duty == PSAT_SOLVES || !self->known->right;
  const bool shows_best = fault <= PSAT_FAULT_INCOMPLETE && !self->known->sort.with_clues;
  const bool stops = fault == PSAT_FAULT_FALSE_UNSOLVABLE || fault == PSAT_FAULT_DECLINED;
  if (!(solves && (shows_best || stops)) && fault != PSAT_FAULT_MISSED)
    return PSAT_OK;
  PSAT_TRY(learn_if_random(self));
  if (self->known->is_random)
    psat_finding_set(finding, PSAT_FAULT_GAVE_UP,
                     "its replies are random, so it may be a local search that stopped");
  finding->is_void = self->known->is_random && !finding->is_solvable;
  finding->fault = finding->is_void ? PSAT_FAULT_NONE : finding->fault;
  return PSAT_OK;
}

/* A list may be short because the program, or its language, prints only so many. */
static psat_status test_for_cap(examination *self) {
  const psat_answer *const answer = &self->finding->answer;
  const size_t shown = answer->distinct.count;
  const int side = self->finding->reply.puzzle.height;
  uint64_t count = 0;
  if (answer->has_new_words) {
    psat_finding_set(
        self->finding, PSAT_FAULT_GAVE_UP,
        "%s, and has words that its whole lists lack: the list may have been cut short",
        self->finding->message);
    return PSAT_OK;
  }
  for (int i = 1; shown && i <= 4 && !count && side + i <= LARGEST_LISTED; i++) {
    count = self->known->sort.with_clues ? shown : self->finding->expected_count;
    PSAT_TRY(ask_probe(self,
                       self->known->sort.with_clues
                           ? (psat_probe){PSAT_PROBE_MANY, self->known->probe.size, i + 1}
                           : (psat_probe){PSAT_PROBE_EMPTY, side + i},
                       false, &count));
    count *= count != self->finding->expected_count;
  }
  if (!count || self->other.answer.distinct.count != shown)
    return PSAT_OK;
  self->known->cap = shown;
  PSAT_TRY(judge(self));
  if (self->finding->fault == PSAT_FAULT_MISSED && !self->contact->settled.duty)
    psat_finding_set(self->finding, PSAT_FAULT_GAVE_UP,
                     "its lists stop at %zu solutions; if that is meant, give --task solve", shown);
  return PSAT_OK;
}

static psat_status test_total(examination *self) {
  psat_finding *const finding = self->finding;
  bool differs = false;
  if (finding->answer.role == PSAT_SEEMS_TOTAL)
    PSAT_TRY(ask_again(self, (psat_question){0}, "", &differs));
  if (differs || finding->answer.role == PSAT_MAY_BE_TOTAL)
    psat_finding_set(finding, PSAT_FAULT_UNREADABLE,
                     "it prints the number %" PRIu64
                     ", which is not the number of solutions, but may count "
                     "something else",
                     finding->answer.total);
  return PSAT_OK;
}

/* If more input changes its answer, then it has a question that we did not answer. */
static psat_status test_for_more_input(examination *self) {
  bool differs = false;
  if (self->known->protocol.delivery == PSAT_BY_SIZE_ON_STDIN && !self->known->is_random)
    PSAT_TRY(ask_again(self, (psat_question){0}, "2\n2\n", &differs));
  if (differs && self->other.answer.role == self->finding->answer.role)
    PSAT_TRY(learn_if_random(self));
  if (differs && !self->known->is_random && self->other.answer.role == self->finding->answer.role)
    psat_finding_set(
        self->finding, PSAT_FAULT_NO_CONTACT,
        "its answer depends on more input than the size: give the lines to type with --type");
  return PSAT_OK;
}

static bool is_amid_its_sizes(const psat_knowledge *known, int side) {
  const int second = psat_sizes_next(
      &known->answered, psat_sizes_next(&known->answered, PSAT_LEAST_MIDDLING_SIDE - 1));
  return second && psat_sizes_next(&known->answered, second) &&
         psat_sizes_next(&known->answered, 0) < side && psat_sizes_next(&known->answered, side);
}

/* To decline is to say so of a whole size. */
static void weigh_refusal(const examination *self) {
  psat_finding *const finding = self->finding;
  const int side = finding->reply.puzzle.height;
  if (finding->answer.saying == PSAT_SAYS_OTHER_SIZE && is_amid_its_sizes(self->known, side)) {
    finding->violation.rule = "size";
    finding->fault = PSAT_FAULT_RULE;
  } else if (self->known->sort.with_clues && psat_sizes_have(&self->known->answered, side)) {
    psat_finding_set(finding, PSAT_FAULT_GAVE_UP,
                     "the program gives no answer to this puzzle, and %s", finding->reply.ending);
  }
}

static psat_status test_other_readings(examination *self) {
  psat_finding *const finding = self->finding;
  if (finding->fault == PSAT_FAULT_CRASH) {
    const bool is_at_limit = finding->reply.end == PSAT_REPLY_CRAMPED ||
                             (finding->reply.end == PSAT_REPLY_EXHAUSTED &&
                              finding->reply.puzzle.height > LARGEST_SMALL_SIDE);
    finding->fault =
        is_at_limit || finding->reply.was_disturbed ? PSAT_FAULT_GAVE_UP : finding->fault;
    return PSAT_OK;
  }
  if (finding->fault == PSAT_FAULT_DECLINED)
    weigh_refusal(self);
  if (finding->fault == PSAT_FAULT_DECLINED &&
      finding->reply.puzzle.height < PSAT_LEAST_MIDDLING_SIDE)
    return PSAT_OK;
  if (finding->fault == PSAT_FAULT_DUPLICATE && self->known->habits.has_stock_data)
    psat_finding_set(finding, PSAT_FAULT_UNREADABLE,
                     "a board stands twice, but one may be a demonstration");
  if (psat_is_accusation(finding->fault))
    PSAT_TRY(test_for_chance(self));
  if (finding->fault == PSAT_FAULT_MISSED)
    PSAT_TRY(test_for_cap(self));
  if (finding->fault == PSAT_FAULT_COUNT)
    PSAT_TRY(test_total(self));
  return finding->fault && finding->fault < PSAT_FAULT_CRASH ? test_for_more_input(self) : PSAT_OK;
}

static psat_status examine(examination *self) {
  psat_finding *const finding = self->finding;
  PSAT_TRY(ask_and_read(self, (psat_question){0}, "", finding));
  PSAT_TRY(judge(self));
  if (finding->fault && finding->fault != PSAT_FAULT_TIME_OUT &&
      self->contact->subject->keeps_state && !self->known->leaks_state) {
    PSAT_TRY(ask_and_read(self, (psat_question){.afresh = true}, "", finding));
    PSAT_TRY(judge(self));
    self->known->leaks_state = !finding->fault;
  }
  return psat_is_accusation(finding->fault) && self->known->protocol.duty != PSAT_ENCODES
             ? test_other_readings(self)
             : PSAT_OK;
}

psat_status psat_examine(psat_contact *contact, const psat_board *puzzle, psat_patience patience,
                         psat_finding *finding) {
  examination self = {contact, &contact->known, patience, finding};
  if (!psat_is_conveyed(&contact->known.protocol, puzzle))
    return psat_fail(contact->error, PSAT_IO_ERROR,
                     "the program's input has no place for the clues of this %s puzzle",
                     puzzle->kind->name);
  PSAT_TRY(psat_board_copy(&finding->reply.puzzle, puzzle, contact->error));
  const psat_status status = examine(&self);
  psat_finding_free(&self.other);
  if (status == PSAT_OK && !finding->fault && finding->is_solvable && !finding->is_void)
    psat_sizes_set(&contact->known.answered, PSAT_MIN(puzzle->height, (int)PSAT_MAX_ORDINARY_SIDE),
                   true);
  return status;
}
