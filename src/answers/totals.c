#include "answers/totals.h"

/* A smaller count could be met by chance. */
enum { TELLING_COUNT = 10, MOST_OFF = 2 };

bool psat_number_at(const psat_remarks *remarks, psat_number_place place, uint64_t *value) {
  const psat_slot *const slot = place.role ? psat_find_slot(remarks, place.slot) : NULL;
  if (!slot || (place.count && slot->count != place.count))
    return false;
  *value = (place.count || !place.index) && place.index < PSAT_FIRST_VALUES
               ? slot->first[place.index]
               : slot->last;
  return *value != PSAT_NOT_WHOLE;
}

/* How one number went with the facts, over the replies that had it. */
typedef struct agreement {
  int middling, sides, classes, shown, numbers_from_0, misses;
  int hits; /* Different counts that it met. */
  uint64_t highest_hit, highest;
  int lists;
  bool varies, keeps_step, has_boards;
  int counts; /* Different ones, among the middling. */
} agreement;

static bool is_in_step(uint64_t value, uint64_t count, uint64_t first_value, uint64_t first_count) {
  const bool is_shifted = value - count <= MOST_OFF || count - value <= MOST_OFF;
  return is_shifted || (value == 2 * count && first_value == 2 * first_count) ||
         (value == count / 2 && first_value == first_count / 2);
}

static bool is_first_with_its_count(const psat_tally *tallies, const psat_tally *each,
                                    psat_number_place place, bool needs_hit) {
  uint64_t value = 0;
  for (const psat_tally *earlier = tallies; earlier < each; earlier++)
    if (earlier->count == each->count && psat_number_at(earlier->remarks, place, &value) &&
        (!needs_hit || value == each->count))
      return false;
  return true;
}

static agreement measure(const psat_tally *tallies, int count, psat_number_place place) {
  agreement found = {.keeps_step = true};
  uint64_t first[2] = {0, 0};
  for (const psat_tally *each = tallies; each < tallies + count; each++) {
    uint64_t value = 0;
    if (!psat_number_at(each->remarks, place, &value))
      continue;
    found.hits += value == each->count && is_first_with_its_count(tallies, each, place, true);
    found.highest_hit = PSAT_MAX(found.highest_hit, value == each->count ? value : 0);
    if (!each->is_middling)
      continue;
    if (!found.middling++)
      first[0] = value, first[1] = each->count;
    found.misses += value != each->count;
    found.sides += value == each->side;
    found.classes += value == each->classes;
    found.shown += value == each->shown;
    found.numbers_from_0 += value + 1 == each->shown;
    found.counts += is_first_with_its_count(tallies, each, place, false);
    found.varies |= value != first[0];
    found.keeps_step &= is_in_step(value, each->count, first[0], first[1]);
    found.has_boards |= each->shown > 0;
    found.lists += each->shown > 1;
    found.highest = PSAT_MAX(found.highest, value);
  }
  return found;
}

static bool meets_the_count(const agreement *found, psat_number_place place) {
  if (!place.count && found->misses && !found->has_boards) /* It may number steps. */
    return false;
  return found->hits > 2 || (found->hits == 2 && !found->has_boards && found->highest) ||
         (found->highest_hit >= TELLING_COUNT && (found->hits == 2 || !found->misses));
}

static psat_role role_by_label(const agreement *found, psat_total_label label, bool has_size) {
  if (label && !found->highest && !found->has_boards)
    return PSAT_SEEMS_TOTAL;
  if (label == PSAT_LABELLED_TOTAL && !found->varies) /* Any other constant is a banner. */
    return found->highest <= 1 &&
                   (2 * found->lists > found->middling || (has_size && !found->has_boards))
               ? PSAT_SEEMS_TOTAL
               : PSAT_NO_NUMBER;
  if (!found->varies || (found->has_boards && label != PSAT_LABELLED_TOTAL))
    return PSAT_NO_NUMBER;
  return label && !found->has_boards ? PSAT_SEEMS_TOTAL : PSAT_MAY_BE_TOTAL;
}

static psat_role role_of(const agreement *found, psat_number_place place, psat_total_label label,
                         bool has_size) {
  if (!found->middling)
    return PSAT_NO_NUMBER;
  if (found->sides == found->middling && found->misses)
    return found->varies ? PSAT_IS_SIZE : PSAT_NO_NUMBER;
  if (meets_the_count(found, place))
    return PSAT_IS_TOTAL;
  if (!place.count && (!found->has_boards || found->numbers_from_0 == found->middling))
    return PSAT_NO_NUMBER;
  if (found->has_boards && found->shown == found->middling)
    return found->varies || label == PSAT_LABELLED_TOTAL ? PSAT_COUNTS_SHOWN : PSAT_NO_NUMBER;
  if (found->classes == found->middling && found->varies)
    return found->has_boards ? PSAT_NO_NUMBER : PSAT_COUNTS_CLASSES;
  if (found->keeps_step && found->counts > 2 && found->highest >= TELLING_COUNT)
    return PSAT_SEEMS_TOTAL;
  return role_by_label(found, label, has_size);
}

/* How many numbers the slot has in each middling reply that has it; 0 if that varies. */
static size_t steady_count(const psat_tally *tallies, int count, const psat_slot *slot) {
  for (const psat_tally *each = tallies; each < tallies + count; each++) {
    const psat_slot *const other = psat_find_slot(each->remarks, slot->name);
    if (each->is_middling && other && other->count != slot->count)
      return 0;
  }
  return slot->count <= PSAT_FIRST_VALUES + 1 ? slot->count : 0;
}

/* Whether a slot of varying length has only the numbers of the boards. Beside them it may have a
 * few more, as many each time. */
static bool only_numbers_boards(const psat_tally *tallies, int count, const psat_slot *slot) {
  uint64_t spare = 0;
  for (const psat_tally *each = tallies; each < tallies + count; each++) {
    const psat_slot *const other = psat_find_slot(each->remarks, slot->name);
    if (!each->is_middling || !other || !each->shown)
      continue;
    if (other->count <= each->shown || (spare && spare != other->count - each->shown))
      return true;
    spare = other->count - each->shown;
  }
  return false;
}

typedef struct contest {
  const psat_tally *tallies;
  int count;
  psat_number_place *total, *size;
  int best; /* The hits of the total, or its label. */
} contest;

static void consider(contest *self, const psat_slot *slot) {
  psat_number_place place = {PSAT_IS_TOTAL, slot->name,
                             steady_count(self->tallies, self->count, slot)};
  if (!place.count && only_numbers_boards(self->tallies, self->count, slot))
    return;
  for (; place.index < (place.count ? place.count : 2); place.index++) {
    place.role = PSAT_IS_TOTAL;
    const agreement found = measure(self->tallies, self->count, place);
    const psat_total_label label =
        place.index + 1 >= (place.count ? place.count : 2) || slot->label == PSAT_BARE_NUMBER
            ? slot->label
            : PSAT_NO_LABEL_OF_TOTAL;
    const int merit = 8 * found.hits + 2 * (int)label + (place.count != 0);
    place.role = role_of(&found, place, label, self->size->role);
    if (place.role == PSAT_IS_SIZE) {
      *self->size = place;
    } else if (place.role > self->total->role ||
               (place.role == self->total->role && merit > self->best)) {
      *self->total = place;
      self->best = merit;
    }
  }
}

void psat_learn_numbers(const psat_tally *tallies, int count, psat_number_place *total,
                        psat_number_place *size) {
  contest self = {tallies, count, total, size};
  *total = *size = (psat_number_place){0};
  /* Twice, as a role may depend on whether the size has been found. */
  for (int round = 0; round < 2 * count; round++) {
    const psat_tally *const each = &tallies[round % count];
    for (int i = 0; each->is_middling && i < each->remarks->slot_count; i++)
      consider(&self, &each->remarks->slots[i]);
  }
}

psat_number_place psat_stated_total(const psat_remarks *remarks, bool has_boards) {
  const psat_slot *const bare = psat_find_slot(remarks, 0);
  for (const psat_slot *slot = remarks->slots; slot < remarks->slots + remarks->slot_count; slot++)
    if (slot->label == PSAT_LABELLED_TOTAL && slot->last != PSAT_NOT_WHOLE)
      return (psat_number_place){PSAT_COUNTS_SHOWN, slot->name, 0, 1};
  const bool is_alone = bare && !has_boards && bare->count == 1 && bare->label == PSAT_BARE_NUMBER;
  return (psat_number_place){is_alone ? PSAT_SEEMS_TOTAL : PSAT_NO_NUMBER};
}
