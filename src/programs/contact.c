/* Once the way in is known: what surrounds the answer, which task the program does, which sizes it
 * takes, and how it says that there is no solution. */
#include "programs/probing.h"

#include <string.h>

enum { SAMPLES = 4, LARGEST_PROBED = 16 };

/* The replies to a few probes with several solutions. */
typedef struct sample {
  psat_reply reply;
  uint64_t count, classes;
} sample;

typedef struct survey {
  psat_contact *contact;
  psat_protocol *protocol;
  sample samples[SAMPLES];
  int count;
} survey;

static psat_status take_samples(survey *self) {
  static const int usual_sizes[SAMPLES] = {6, 5, 7, 8};
  psat_contact *const contact = self->contact;
  for (int i = 0; i < SAMPLES; i++) {
    const int size = contact->with_clues || !i         ? contact->size
                     : usual_sizes[i] == contact->size ? usual_sizes[0]
                                                       : usual_sizes[i];
    psat_rating rating = PSAT_NO_ANSWER;
    if (!psat_may_probe(contact, size))
      continue;
    PSAT_TRY(psat_probe_ask(contact, PSAT_PROBE_MANY, size, (uint64_t)i, &rating));
    if (contact->reply.process.ending == PSAT_OUT_OF_TIME)
      break;
    if (!rating && !contact->reply.answer.counts.count)
      continue;
    self->samples[self->count++] =
        (sample){contact->reply, contact->probe.count, psat_probe_classes(&contact->probe)};
    contact->reply = (psat_reply){0};
  }
  return PSAT_OK;
}

static psat_status read_again(survey *self) {
  for (int i = 0; i < self->count; i++)
    PSAT_TRY(psat_reply_read(&self->samples[i].reply, self->protocol, self->contact->error));
  return PSAT_OK;
}

static bool all_have_misfits(const survey *self) {
  int with_misfits = 0;
  for (int i = 0; i < self->count; i++)
    with_misfits += self->samples[i].reply.answer.misfit.status != PSAT_OK;
  return with_misfits && with_misfits + (self->count > 2) >=
                             self->count; /* One may be of the demonstration's size. */
}

/* How many whole lines two texts share, at their start or at their end. */
static int count_shared_lines(const psat_text *first, const psat_text *second, bool at_end) {
  int lines = 0;
  for (size_t i = 0; i < PSAT_MIN(first->count, second->count); i++) {
    const char character = first->items[at_end ? first->count - 1 - i : i];
    if (character != second->items[at_end ? second->count - 1 - i : i])
      break;
    lines += character == '\n' && (i || !at_end);
  }
  return lines;
}

/* A demonstration is the same whatever the puzzle. */
static psat_status learn_surroundings(survey *self) {
  psat_protocol *const protocol = self->protocol;
  for (int at_end = 0;
       at_end < 2 && self->count > 1 && !self->contact->with_clues && all_have_misfits(self);
       at_end++) {
    int lines = INT32_MAX;
    for (int i = 1; i < self->count; i++)
      lines = PSAT_MIN(lines, count_shared_lines(&self->samples[0].reply.process.output,
                                                 &self->samples[i].reply.process.output, at_end));
    *(at_end ? &protocol->lines_after : &protocol->lines_before) = lines;
    PSAT_TRY(read_again(self));
  }
  if (!all_have_misfits(self))
    return PSAT_OK;
  protocol->lines_before = protocol->lines_after = 0;
  protocol->ignores_misfits = true;
  return read_again(self);
}

static bool is_near(uint64_t stated, uint64_t count) {
  return stated + 1 == count || stated == count + 1 || stated == count || stated == 2 * count;
}

/* One that stops after a fixed number of solutions, or skips mirror images, lists only some. */
static bool lists_only_some(const survey *self) {
  const sample *richest = self->samples;
  bool are_classes = true;
  bool is_capped = false;
  for (const sample *each = self->samples; each < self->samples + self->count; each++) {
    richest = each->count > richest->count ? each : richest;
    are_classes &= each->reply.distinct.count == each->classes && each->classes < each->count;
  }
  const size_t shown = richest->reply.distinct.count;
  for (const sample *each = self->samples; each < self->samples + self->count; each++)
    is_capped |=
        each->count < richest->count && each->count > shown && each->reply.distinct.count == shown;
  const psat_counts *const total = &richest->reply.answer.counts;
  const bool is_selection = shown < richest->count &&
                            (self->count == 1 ? 4 * shown < richest->count : shown % 10 == 0) &&
                            (!total->count || psat_counts_include(total, richest->count));
  return are_classes || is_capped || is_selection;
}

static void learn_duty(survey *self) {
  psat_protocol *const protocol = self->protocol;
  size_t most = 0;
  int near_totals = 0;
  int with_counts = 0;
  int doubled = 0;
  for (const sample *each = self->samples; each < self->samples + self->count; each++) {
    const psat_reply *const reply = &each->reply;
    const psat_counts *const counts = &reply->answer.counts;
    most = PSAT_MAX(most, reply->distinct.count);
    with_counts += counts->count && !psat_answer_denies(&reply->answer) &&
                   (!reply->unfinished.cells || counts->clarity == PSAT_NAMED_COUNT);
    near_totals +=
        counts->clarity && counts->clarity < PSAT_NAMED_COUNT &&
        (psat_counts_include(counts, each->count) || is_near(psat_last_count(counts), each->count));
    doubled += reply->boards.count && reply->boards.count == 2 * reply->distinct.count;
  }
  protocol->has_bare_total |= most && self->count > 1 && near_totals == self->count;
  if (self->contact->settled.duty)
    return;
  if (!most && with_counts)
    protocol->duty = PSAT_COUNTS;
  if (most > 1 && !lists_only_some(self))
    protocol->duty = PSAT_LISTS;
  if (protocol->duty == PSAT_LISTS && doubled == self->count)
    protocol->copies = 2;
}

static bool counts_classes(const survey *self) {
  for (const sample *each = self->samples; each < self->samples + self->count; each++)
    if (psat_last_count(&each->reply.answer.counts) != each->classes ||
        each->classes == each->count)
      return false;
  return self->count > 1 && self->protocol->duty == PSAT_COUNTS && !self->contact->settled.duty;
}

static void decline(psat_contact *contact, int size) {
  psat_sizes_set(&contact->declined, size, true);
  psat_sizes_set(&contact->speaker->protocol.sizes, size, false);
}

/* Whether it makes no claim about the puzzle. A signal is a crash, whatever the size. */
static bool is_evasive(const psat_contact *contact, psat_rating rating) {
  const psat_reply *const reply = &contact->reply;
  if (reply->process.ending != PSAT_EXITED)
    return reply->process.ending != PSAT_SIGNALLED;
  if (rating == PSAT_RIGHT)
    return false;
  const bool has_count = contact->speaker->protocol.duty == PSAT_COUNTS &&
                         reply->answer.counts.clarity >= PSAT_LONE_COUNT;
  return psat_reply_objects(reply, &contact->wordings) ||
         (rating < PSAT_SOME_BOARD && !psat_reply_denies(reply) && !has_count);
}

/* A faulty program may fail on one puzzle of a size that it takes, so it gets a few. */
static psat_status probe_size(psat_contact *contact, int size, psat_rating *rating) {
  enum { TRIES = 3 };
  PSAT_TRY(psat_probe_ask(contact, PSAT_PROBE_ONE, size, 0, rating));
  for (uint64_t seed = 1; seed < TRIES && contact->with_clues && *rating < PSAT_WELL_SHAPED &&
                          contact->reply.process.ending == PSAT_EXITED &&
                          !psat_reply_objects(&contact->reply, &contact->wordings);
       seed++)
    PSAT_TRY(psat_probe_ask(contact, PSAT_PROBE_MANY, size, seed, rating));
  return PSAT_OK;
}

static psat_status takes_size(psat_contact *contact, int size, bool *is_taken) {
  psat_rating rating = PSAT_NO_ANSWER;
  PSAT_TRY(probe_size(contact, size, &rating));
  *is_taken = rating >= PSAT_WELL_SHAPED || (!contact->with_clues && !is_evasive(contact, rating));
  return PSAT_OK;
}

/* A program that fails on a trivial puzzle both below and above a size knows only certain sizes. */
static psat_status learn_if_picky(psat_contact *contact, bool *is_picky) {
  psat_protocol *const protocol = &contact->speaker->protocol;
  const int size = contact->size;
  /* Odd sides are there because the user asked for them, so failing on them is a fault. */
  const int step = contact->probe.kind->posed_by_size ? 1 : 2;
  bool is_taken = false;
  *is_picky = contact->startup > 0 && size > PSAT_USUAL_LEAST_SIZE && size <= LARGEST_PROBED;
  for (int side = 1; side >= -1 && *is_picky; side -= 2) {
    *is_picky = psat_may_probe(contact, size + side * step);
    if (*is_picky)
      PSAT_TRY(takes_size(contact, size + side * step, &is_taken));
    *is_picky &= !is_taken;
  }
  for (int other = 1; *is_picky && other <= PSAT_MAX_ORDINARY_SIDE; other++) {
    is_taken = other == size;
    if (other != size && other <= LARGEST_PROBED && psat_may_probe(contact, other)) {
      PSAT_TRY(takes_size(contact, other, &is_taken));
      psat_sizes_set(&contact->declined, other, !is_taken);
    }
    psat_sizes_set(&protocol->sizes, other, is_taken);
  }
  return PSAT_OK;
}

static void learn_none_from_reply(psat_contact *contact) {
  const psat_reply *const reply = &contact->reply;
  psat_protocol *const protocol = &contact->speaker->protocol;
  if (contact->settled.none || reply->process.ending != PSAT_EXITED || psat_reply_denies(reply) ||
      protocol->duty == PSAT_COUNTS || protocol->duty == PSAT_ENCODES)
    return;
  /* An empty list needs no error, so there it is a crash. */
  if (reply->process.code && !contact->fails_when_right &&
      (protocol->duty == PSAT_SOLVES || !psat_reply_has_traceback(reply)))
    protocol->none = PSAT_NONE_BY_ERROR;
  else if (!reply->boards.count && !reply->answer.boards[PSAT_UNFINISHED_BOARD] &&
           protocol->none == PSAT_NONE_IN_WORDS)
    protocol->none = PSAT_NONE_BY_SILENCE;
}

static psat_status learn_small_sizes(psat_contact *contact) {
  const psat_reply *const reply = &contact->reply;
  bool declines_all = false;
  for (int size = 1; size < PSAT_MIN(contact->size, LARGEST_PROBED); size++) {
    psat_rating rating = PSAT_NO_ANSWER;
    if (!psat_may_probe(contact, size) || (size >= PSAT_USUAL_LEAST_SIZE && !declines_all))
      continue;
    PSAT_TRY(probe_size(contact, size, &rating));
    /* Where there is no solution, saying nothing is an answer, unless it says the same of all. */
    const bool may_mean_none =
        !contact->probe.count && !declines_all && reply->process.ending == PSAT_EXITED &&
        !reply->answer.misfit.status && !psat_reply_objects(reply, &contact->wordings);
    /* From the usual sizes on, an uncaught error is a crash, not a way of declining. */
    const bool has_crashed = size >= PSAT_USUAL_LEAST_SIZE && psat_reply_has_traceback(reply) &&
                             !psat_reply_objects(reply, &contact->wordings);
    declines_all = is_evasive(contact, rating) && !may_mean_none && !has_crashed;
    if (declines_all)
      decline(contact, size);
    else if (!contact->probe.count)
      learn_none_from_reply(contact);
  }
  return PSAT_OK;
}

static psat_status learn_habits(survey *self) {
  psat_contact *const contact = self->contact;
  psat_rating rating = PSAT_NO_ANSWER;
  bool is_picky = self->protocol->delivery == PSAT_BY_NOTHING;
  if (self->protocol->duty != PSAT_ENCODES) {
    PSAT_TRY(take_samples(self));
    PSAT_TRY(learn_surroundings(self));
    learn_duty(self);
  }
  if (counts_classes(self)) {
    contact->is_made = false;
    contact->obstacle = "It counts the solutions up to symmetry, which 'puzzlesat count' shows but "
                        "the audit does not ask for.";
    return psat_probe_ask(contact, PSAT_PROBE_ONE, contact->size, 0, &rating);
  }
  contact->settled.duty = true;
  if (!is_picky)
    PSAT_TRY(learn_if_picky(contact, &is_picky));
  if (!is_picky)
    PSAT_TRY(learn_small_sizes(contact));
  if (contact->with_clues)
    PSAT_TRY(psat_probe_ask(contact, PSAT_PROBE_NONE, contact->size, 0, &rating));
  if (contact->with_clues && !contact->probe.count)
    learn_none_from_reply(contact);
  return PSAT_OK;
}

psat_status psat_make_contact(psat_contact *contact) {
  survey self = {contact, &contact->speaker->protocol};
  contact->probe.deadline = contact->speaker->deadline;
  PSAT_TRY(psat_find_way(contact));
  const psat_status status = contact->is_made ? learn_habits(&self) : PSAT_OK;
  for (int i = 0; i < self.count; i++)
    psat_reply_free(&self.samples[i].reply);
  return status;
}

void psat_contact_free(psat_contact *contact) {
  psat_board_free(&contact->probe.puzzle);
  psat_reply_free(&contact->reply);
  free(contact->wordings.slots);
}
