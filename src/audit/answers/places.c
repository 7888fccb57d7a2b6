/* Finding the places of a board's 1s: records of numbers, with the same text between them each
 * time. That text may be anything, so "(1, 2)" and "row 1, column 2" are one shape. */
#include "audit/answers/style.h"

#include "base/random.h"

#include <string.h>

enum { LONGEST_GAP = 60, MOST_NUMBERS = 3 };

typedef struct record {
  const char *start, *end;
  int numbers[MOST_NUMBERS];
  uint64_t inner;
} record;

static bool starts_number(const char *at) {
  if (*at == '-')
    return psat_is_digit(at[1]) && !psat_is_word_part(at[-1]) && at[-1] != '-';
  return psat_is_digit(*at) && !psat_is_digit(at[-1]) &&
         !(at[-1] == '-' && starts_number(at - 1)) && !(at[-1] == '.' && psat_is_digit(at[-2]));
}

/* "b1", or "Qb1". */
static bool starts_square(const char *at) {
  return psat_is_letter(*at) && psat_is_digit(at[1]) &&
         (!psat_is_word_part(at[-1]) || at[-1] == 'Q');
}

static bool starts_record(const psat_shape *shape, const char *at) {
  return shape->unit == PSAT_SQUARES ? starts_square(at) : starts_number(at);
}

static const char *find_start(const psat_shape *shape, const char *at) {
  for (const char *const last = at + LONGEST_GAP; *at && at < last; at++)
    if (starts_record(shape, at))
      return at;
  return NULL;
}

/* Blanks do not count, nor do line breaks beside other text, since long lists are wrapped. With
 * `has_labels`, all lone letters are alike. */
static uint64_t hash_gap(const char *from, const char *to, bool has_labels) {
  uint64_t hash = 0;
  uint64_t breaks = 0;
  for (; from < to; from++) {
    const bool is_label = has_labels && psat_is_letter(*from) && !psat_is_letter(from[-1]) &&
                          !psat_is_letter(from[1]);
    breaks += *from == '\n';
    if (*from != '\n' && !psat_is_blank(*from))
      hash = psat_mix(hash + (is_label ? 'a' : (unsigned char)*from));
  }
  return hash ? hash : 1 + breaks;
}

/* Takes "2", "2." and "2nd", but not "2.5". */
static bool scan_whole(const char **at, int *number) {
  if (!psat_scan_int(at, number))
    return false;
  if (!psat_scan_any(at, "st|nd|rd|th"))
    (void)psat_scan_word(at, ".0");
  return !psat_is_digit(**at) && !(**at == '.' && psat_is_digit((*at)[1]));
}

static bool scan_record(const psat_shape *shape, const char *at, record *found) {
  *found = (record){at};
  if (shape->unit == PSAT_SQUARES) {
    found->numbers[1] = psat_lower(*at) - 'a' + 1;
    found->end = at + 1;
    return psat_scan_int(&found->end, &found->numbers[0]) && !psat_is_letter(*found->end);
  }
  for (int i = 0; at && scan_whole(&at, &found->numbers[i]); i++) {
    found->end = at;
    if (i + 1 == shape->numbers)
      return true;
    at = find_start(shape, at);
    if (!at || memchr(found->end, '\n', (size_t)(at - found->end)))
      break;
    found->inner = psat_mix(found->inner) ^ hash_gap(found->end, at, false);
  }
  return false;
}

/* The name of a fact, as in "queen(1,2)"; or 0. */
static uint64_t name_before(const char *start) {
  const char *name = start - 1;
  while (start[-1] == '(' && psat_is_letter(name[-1]))
    name--;
  return name < start - 1 ? hash_gap(name, start, false) : 0;
}

static bool add_place(psat_match *match, const psat_shape *shape, const record *found) {
  const int row =
      shape->has_row ? found->numbers[shape->numbers - 2] : (int)match->places.count / 2;
  match->end = found->end;
  match->row.failed |= !PSAT_PUSH(match->places, row) ||
                       !PSAT_PUSH(match->places, found->numbers[shape->numbers - 1]);
  return !match->row.failed;
}

/* Takes the records that follow the first, up to `most` in all, and gives the end of the
 * `wanted`-th. Facts of another name are passed over. */
static const char *gather(psat_match *match, const psat_shape *shape, record last, size_t wanted,
                          size_t most) {
  const char *const second = find_start(shape, last.end);
  const uint64_t name = second && name_before(second) ? name_before(last.start) : 0;
  const char *end = last.end;
  record next;
  match->inner = last.inner;
  match->between = name;
  for (const char *at = NULL;
       match->places.count < 2 * most && (at = find_start(shape, last.end)) &&
       scan_record(shape, at, &next) && next.inner == match->inner;
       last = next) {
    const uint64_t gap = name ? name_before(at) : hash_gap(last.end, at, true);
    if (name && gap && gap != name)
      continue;
    if ((match->between && gap != match->between) ||
        hash_gap(last.end, at, false) == match->inner || !add_place(match, shape, &next))
      break;
    match->between = gap;
    end = match->places.count <= 2 * wanted ? next.end : end;
  }
  return end;
}

/* "1302" */
static bool match_digits(psat_match *match, const psat_shape *shape, int side, const char *at) {
  if (!starts_number(at) || strspn(at, "0123456789") != (size_t)side || psat_is_letter(at[-1]) ||
      psat_is_letter(at[side]) || (at[side] == '.' && psat_is_digit(at[side + 1])))
    return false;
  for (int i = 0; i < side; i++)
    if (!add_place(match, shape, &(record){at, at + side, {at[i] - '0'}}))
      return false;
  return true;
}

bool psat_match_places(psat_match *match, const psat_shape *shape, const psat_board *puzzle,
                       const char *at) {
  record first;
  match->places.count = match->symbols.count = 0;
  match->inner = match->between = 0;
  match->start = at;
  match->end = at + 1;
  if (!puzzle->kind->places_ones ||
      !(shape->unit == PSAT_SQUARES
            ? psat_is_letter(*at) && psat_is_digit(at[1]) /* It may run on from a prompt. */
            : starts_number(at)))
    return false;
  const size_t wanted = (size_t)psat_ones_wanted(puzzle) + shape->has_spare;
  if (!shape->has_row && wanted != (size_t)puzzle->height + shape->has_spare)
    return false;
  if (shape->unit == PSAT_DIGITS)
    return match_digits(match, shape, puzzle->height, at);
  if (!scan_record(shape, at, &first) || !add_place(match, shape, &first))
    return false;
  const char *const end = gather(match, shape, first, wanted, wanted > 1 ? 2 * wanted : 1);
  const size_t count = match->places.count / 2;
  /* Only its length tells a list of columns from any other, and no part of a longer one is it. */
  if (shape->numbers == 1 ? count != wanted : count < PSAT_MIN(wanted, 2U)) {
    match->end = count > PSAT_MAX(wanted, 2U) ? match->end : at + 1;
    return false;
  }
  if (count == 2 * wanted) { /* The next board follows at once. */
    match->places.count = 2 * wanted;
    match->end = end;
  }
  return true;
}
