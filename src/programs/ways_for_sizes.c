/* The way in for a puzzle that is only its size. */
#include "programs/sampling.h"

#include <string.h>

enum { MIDDLING_SIZES = 5, LARGEST_EASY = 9, LARGEST_FIXED = 32, LEAST_TELLING_COUNT = 40 };

typedef struct finder {
  psat_sampler *sampler;
  psat_contact *contact;
  psat_protocol first; /* As the options and our own usage have it. */
  int sizes[MIDDLING_SIZES];
  int best_way, best_merit;
  unsigned quick_ways; /* A bit for each that gave answers. A time-out in another says nothing of
                          these. */
  bool replies_differ;
  bool needs_input; /* Its reply is another when it is given nothing. */
} finder;

static const struct {
  psat_delivery delivery;
  psat_header_style header;
} ways[] = {{PSAT_BY_SIZE_ON_STDIN},
            {PSAT_BY_SIZE},
            {PSAT_BY_STDIN},
            {PSAT_BY_SIZE_ON_STDIN, PSAT_HEADER_CASES},
            {PSAT_BY_FILE}};

/* Sizes whose counts all differ, those that it is said to take first. The others can still teach.
 */
static void pick_sizes(finder *self) {
  static const int usual[MIDDLING_SIZES] = {5, 6, 8, 4, 7};
  const int least = psat_sizes_next(&self->contact->sizes, PSAT_LEAST_MIDDLING_SIDE - 1);
  int count = 0;
  for (int is_taken = 1; is_taken >= 0; is_taken--)
    for (int i = 0; i < MIDDLING_SIZES; i++)
      if (psat_may_probe(self->contact, usual[i]) == is_taken)
        self->sizes[count++] = usual[i];
  if (least >= LARGEST_EASY)
    self->sizes[MIDDLING_SIZES - 1] = least;
}

static bool choose_way(finder *self, int way) {
  const psat_contact *const contact = self->contact;
  psat_protocol *const protocol = &self->contact->known.protocol;
  const bool is_settled = contact->settled.delivery || contact->subject->has_placeholders;
  *protocol = self->first;
  self->contact->sample_count = 0;
  if (is_settled)
    return !way && protocol->delivery != PSAT_BY_NOTHING;
  protocol->delivery = ways[way].delivery;
  protocol->header = contact->settled.header ? protocol->header : ways[way].header;
  return true;
}

/* Whether some size would get another answer from its reply to the next. Comparing answers, and not
 * text, sees through a line of statistics. */
static psat_status compare_replies(finder *self) {
  const psat_contact *const contact = self->contact;
  psat_answer *const answer = &self->sampler->finding.answer;
  self->replies_differ = contact->known.protocol.duty == PSAT_ENCODES; /* Judged as formulas. */
  for (int i = 0; i < contact->sample_count && !self->replies_differ; i++) {
    const psat_reply *const own = &contact->samples[i].reply;
    psat_reply other = contact->samples[(i + 1) % contact->sample_count].reply;
    other.puzzle = own->puzzle;
    PSAT_TRY(psat_read_reply(answer, own, &contact->known.habits, contact->error));
    const psat_answer first = *answer;
    PSAT_TRY(psat_read_reply(answer, &other, &contact->known.habits, contact->error));
    self->replies_differ = answer->digest != first.digest || answer->saying != first.saying;
  }
  return PSAT_OK;
}

/* Up to `count` samples of middling size. A size that took too long rules out those above it. */
static psat_status take_middling(finder *self, int count) {
  int too_large = INT32_MAX;
  for (int i = self->contact->sample_count; i < count; i++) {
    if (self->sizes[i] > too_large)
      continue;
    PSAT_TRY(psat_take_sample(self->sampler, (psat_probe){PSAT_PROBE_EMPTY, self->sizes[i]}));
    if (self->contact->samples[self->contact->sample_count - 1].reply.end >= PSAT_REPLY_SLOW)
      too_large = self->sizes[i];
  }
  return PSAT_OK;
}

/* A program that denies every puzzle may be wrong, or may not be listening. */
static psat_status try_without_input(finder *self) {
  psat_contact *const contact = self->contact;
  psat_reply *const reply = &self->sampler->finding.reply;
  psat_answer *const answer = &self->sampler->finding.answer;
  const psat_delivery delivery = contact->known.protocol.delivery;
  contact->known.protocol.delivery = PSAT_BY_NOTHING;
  PSAT_TRY(psat_board_copy(&reply->puzzle, &contact->samples->reply.puzzle, contact->error));
  PSAT_TRY(
      psat_ask(contact, (psat_question){.cpu_seconds = 1, .output_bytes = 1 << 16}, "", reply));
  contact->known.protocol.delivery = delivery;
  PSAT_TRY(psat_read_reply(answer, reply, &contact->known.habits, contact->error));
  self->needs_input = !answer->states_none || reply->end != PSAT_REPLY_ENDED;
  return PSAT_OK;
}

static psat_status take_all(finder *self, psat_evidence *evidence) {
  static const int tiny[] = {3, 2, 1};
  const int time_outs = self->sampler->time_outs;
  PSAT_TRY(take_middling(self, MIDDLING_SIZES));
  for (size_t i = 0; i < PSAT_LENGTH(tiny) && self->sampler->time_outs < time_outs + 2; i++)
    PSAT_TRY(psat_take_sample(self->sampler, (psat_probe){PSAT_PROBE_EMPTY, tiny[i]}));
  PSAT_TRY(psat_weigh_samples(self->sampler, evidence));
  PSAT_TRY(compare_replies(self));
  return evidence->denied == evidence->asked ? try_without_input(self) : PSAT_OK;
}

/* 0 unless the replies are shown to follow the size. */
static int merit_of(const finder *self, const psat_evidence *evidence) {
  const psat_contact *const contact = self->contact;
  if (self->replies_differ &&
      (evidence->following > 1 || (evidence->right && !evidence->shows_others)))
    return 2 + 8 * evidence->right + evidence->following;
  return evidence->denied == evidence->asked &&
         (evidence->tells_apart || self->needs_input || contact->settled.delivery ||
          contact->subject->has_placeholders);
}

static psat_status try_ways(finder *self, bool in_full) {
  for (int way = 0; way < (int)PSAT_LENGTH(ways) && !self->contact->is_made; way++) {
    psat_evidence evidence = {0};
    const int time_outs = self->sampler->time_outs;
    const bool is_worth_more = in_full && self->quick_ways >> way & 1U;
    if ((!is_worth_more && psat_is_worn_out(self->sampler)) || !choose_way(self, way))
      continue;
    PSAT_TRY(take_middling(self, 2));
    PSAT_TRY(psat_weigh_samples(self->sampler, &evidence));
    const bool is_quick = self->sampler->time_outs == time_outs;
    self->quick_ways |= (unsigned)(is_quick && evidence.following) << way;
    if (in_full ? !is_quick && !evidence.following : evidence.right < 2)
      continue;
    PSAT_TRY(take_all(self, &evidence));
    const int merit = merit_of(self, &evidence);
    self->contact->is_made = merit && evidence.right > 1;
    self->best_way = merit > self->best_merit ? way : self->best_way;
    self->best_merit = PSAT_MAX(self->best_merit, merit);
  }
  return PSAT_OK;
}

static psat_status read_for_size(finder *self, int size, psat_evidence *evidence) {
  psat_contact *const contact = self->contact;
  self->sampler->probes[0] = (psat_probe){PSAT_PROBE_EMPTY, size};
  PSAT_TRY(psat_probe_make(contact->samples, self->sampler->probes[0], contact->kind,
                           &contact->settings, contact->deadline, contact->error));
  return psat_weigh_samples(self->sampler, evidence);
}

/* A program that takes no input shows its size by its boards, or by its count. */
static psat_status try_fixed_size(finder *self) {
  psat_contact *const contact = self->contact;
  const psat_answer *const answer = &self->sampler->finding.answer;
  psat_evidence evidence = {0};
  int best_merit = 0;
  int best_size = 0;
  contact->known.protocol = self->first;
  contact->known.protocol.delivery = PSAT_BY_NOTHING;
  contact->sample_count = 0;
  PSAT_TRY(take_middling(self, 1));
  for (int size = PSAT_LEAST_MIDDLING_SIDE;
       size <= LARGEST_FIXED && contact->samples->reply.end <= PSAT_REPLY_RAISED; size++) {
    PSAT_TRY(read_for_size(self, size, &evidence));
    const bool is_named = contact->settled.sizes && psat_may_probe(contact, size);
    const bool is_telling = answer->boards.count
                                ? evidence.right || !contact->known.habits.is_opaque
                                : (evidence.right && answer->total >= LEAST_TELLING_COUNT) ||
                                      (is_named && answer->role);
    const int merit =
        1 + 4 * evidence.right + 2 * (answer->boards.count > 0) + 8 * (evidence.right && is_named);
    if (evidence.following && is_telling && merit >= best_merit) {
      best_merit = merit;
      best_size = size;
    }
  }
  contact->is_made = best_size != 0;
  PSAT_TRY(read_for_size(self, best_size ? best_size : self->sizes[0], &evidence));
  contact->known.is_picky = true;
  return PSAT_OK;
}

psat_status psat_find_way_for_sizes(psat_sampler *sampler) {
  psat_contact *const contact = sampler->contact;
  finder self = {sampler, contact, contact->known.protocol};
  psat_evidence evidence = {0};
  pick_sizes(&self);
  PSAT_TRY(try_ways(&self, false));
  PSAT_TRY(try_ways(&self, true));
  if (contact->is_made || (!self.best_merit && sampler->time_outs))
    return PSAT_OK;
  if (!self.best_merit && psat_may_deliver(contact, self.first.delivery, PSAT_BY_NOTHING))
    PSAT_TRY(try_fixed_size(&self));
  if (contact->is_made || !choose_way(&self, self.best_way)) {
    contact->sample_count += !contact->sample_count;
    return PSAT_OK;
  }
  PSAT_TRY(self.best_merit ? take_all(&self, &evidence) : take_middling(&self, 1));
  contact->is_made = self.best_merit && merit_of(&self, &evidence);
  return PSAT_OK;
}
