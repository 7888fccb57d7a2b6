/* Which number in a program's replies is its total: the one that follows the count of solutions. */
#include "audit/answers/reading.h"

/* A smaller count could be met by chance. */
enum { TELLING_COUNT = 10, MOST_OFF = 2 };

/* How sure we are of a number, the least first. A label adds to each of the middle two. */
enum { NO_TOTAL, DOUBTFUL, CONSTANT, LABELLED = CONSTANT + 4, FOLLOWS = LABELLED + 4 };

/* How one number went with the facts, over the replies that had it. */
typedef struct tally {
  int seen, sides, classes, near;
  int hits; /* It met the count, and that was not 1. */
  uint64_t first, highest;
  bool varies, has_boards, numbers_boards;
} tally;

static tally measure(const psat_transcript *transcripts, const psat_sample *samples, int count,
                     psat_number_place place) {
  tally found = {0};
  for (int i = 0; i < count; i++) {
    const uint64_t truth = samples[i].count;
    const size_t boards = transcripts[i].with_state[PSAT_WRONG_BOARD];
    uint64_t value = 0;
    if (!psat_is_clear(&samples[i]) || !psat_number_at(&transcripts[i].remarks, place, &value))
      continue;
    const size_t numbers = psat_find_slot(&transcripts[i].remarks, place.slot)->count;
    found.first = found.seen++ ? found.first : value;
    found.sides += value == (uint64_t)samples[i].reply.puzzle.height;
    found.classes += value == samples[i].classes && value != truth;
    found.near += value + MOST_OFF >= truth && value <= truth + MOST_OFF;
    found.hits += value == truth && truth > 1;
    found.highest = PSAT_MAX(found.highest, value);
    found.varies |= value != found.first;
    found.has_boards |= boards > 0;
    found.numbers_boards |=
        boards > PSAT_KEPT_VALUES && numbers + 1 >= boards && numbers <= boards + place.from_end;
  }
  return found;
}

static int certainty(tally found, psat_total_label label) {
  if (!found.seen || found.sides == found.seen || found.numbers_boards)
    return NO_TOTAL;
  if (found.hits > 2 || (found.hits == 2 && !found.has_boards) ||
      (found.highest >= TELLING_COUNT && (found.seen > 2 ? found.near : found.hits) == found.seen))
    return FOLLOWS + found.hits;
  if (found.classes == found.seen || !label || (found.has_boards && label == PSAT_BARE_NUMBER))
    return found.varies && !found.has_boards ? DOUBTFUL : NO_TOTAL;
  if (found.varies)
    return LABELLED + (int)label;
  return found.has_boards && found.highest > 1 ? NO_TOTAL : CONSTANT + (int)label;
}

psat_number_place psat_learn_total(const psat_transcript *transcripts, const psat_sample *samples,
                                   int count, bool *follows_count) {
  psat_number_place best = {0};
  int most = NO_TOTAL;
  for (const psat_transcript *each = transcripts; each < transcripts + count; each++)
    for (int i = 0; i < each->remarks.slot_count * PSAT_KEPT_VALUES; i++) {
      const psat_slot *const slot = &each->remarks.slots[i / PSAT_KEPT_VALUES];
      psat_number_place place = {true, false, slot->name, (size_t)i % PSAT_KEPT_VALUES};
      const int found = certainty(measure(transcripts, samples, count, place),
                                  place.from_end ? PSAT_NO_LABEL : slot->label);
      place.is_doubtful = found == DOUBTFUL;
      best = found > most ? place : best;
      most = PSAT_MAX(most, found);
    }
  *follows_count = most >= FOLLOWS;
  return best;
}

psat_number_place psat_stated_total(const psat_transcript *transcript) {
  const psat_remarks *const remarks = &transcript->remarks;
  const psat_slot *const bare = psat_find_slot(remarks, 0);
  for (const psat_slot *slot = remarks->slots; slot < remarks->slots + remarks->slot_count; slot++)
    if (slot->label == PSAT_STATED_TOTAL)
      return (psat_number_place){true, false, slot->name};
  return (psat_number_place){bare && bare->count == 1 && bare->label == PSAT_BARE_NUMBER &&
                             !transcript->with_state[PSAT_UNFINISHED_BOARD]};
}
