/* The rules of binary puzzles, as plainly as they can be put. No engine uses this code. */
#include "puzzles/binary/binary.h"

#include <string.h>

/* A row or a column, copied out of the board. */
typedef struct line {
  const char *name;
  int number; /* Counted from 1. */
  int length;
  int first_cell, step;
  int counts[3]; /* Of zeros, ones and open cells. */
  uint8_t values[PSAT_BINARY_MAX];
} line;

static void copy_line(line *copy, const psat_board *board, bool is_row, int index) {
  const int length = is_row ? board->width : board->height;
  const int first_cell = is_row ? index * board->width : index;
  const int step = is_row ? 1 : board->width;
  int ones = 0;
  int open = 0;
  *copy = (line){.name = is_row ? "row" : "column",
                 .number = index + 1,
                 .length = length,
                 .first_cell = first_cell,
                 .step = step};
  for (int i = 0; i < length; i++) {
    const uint8_t value = board->cells[first_cell + i * step];
    copy->values[i] = value;
    ones += value == PSAT_ONE;
    open += value == PSAT_OPEN;
  }
  copy->counts[PSAT_ZERO] = length - ones - open;
  copy->counts[PSAT_ONE] = ones;
  copy->counts[PSAT_OPEN] = open;
}

static void mark(psat_violation *violation, const line *at, int position) {
  psat_violation_mark(violation, at->first_cell + position * at->step);
}

static bool check_triples(const line *at, psat_violation *violation) {
  for (int i = 0; i + 2 < at->length; i++) {
    const uint8_t value = at->values[i];
    if (((value != PSAT_OPEN) & (at->values[i + 1] == value) & (at->values[i + 2] == value)) == 0)
      continue;
    psat_violate(violation, "triple", "%s %d has three %ds in a row, at positions %d to %d",
                 at->name, at->number, value, i + 1, i + 3);
    for (int j = i; j < i + 3; j++)
      mark(violation, at, j);
    return false;
  }
  return true;
}

static bool check_balance(const line *at, psat_violation *violation) {
  const int most = (at->length + 1) / 2;
  for (int value = PSAT_ZERO; value <= PSAT_ONE; value++) {
    if (at->counts[value] <= most)
      continue;
    psat_violate(violation, "balance", "%s %d has %d cells of %d, but at most %d are allowed",
                 at->name, at->number, at->counts[value], value, most);
    for (int i = 0; i < at->length; i++)
      if (at->values[i] == value)
        mark(violation, at, i);
    return false;
  }
  return true;
}

static bool check_distinct(const line *earlier, const line *later, psat_violation *violation) {
  if (later->counts[PSAT_OPEN] || memcmp(earlier->values, later->values, sizeof later->values) != 0)
    return true;
  psat_violate(violation, "distinct", "%ss %d and %d are equal", later->name, earlier->number,
               later->number);
  for (int i = 0; i < 2 * later->length; i++)
    mark(violation, i < later->length ? earlier : later, i % later->length);
  return false;
}

static bool check_direction(const psat_board *board, bool rows, psat_violation *violation) {
  line lines[PSAT_BINARY_MAX];
  for (int i = 0; i < (rows ? board->height : board->width); i++) {
    copy_line(&lines[i], board, rows, i);
    if (!check_triples(&lines[i], violation) || !check_balance(&lines[i], violation))
      return false;
    for (int earlier = 0; earlier < i && !psat_binary_allows_repeats(board); earlier++)
      if (!check_distinct(&lines[earlier], &lines[i], violation))
        return false;
  }
  return true;
}

bool psat_binary_check(const psat_board *board, psat_violation *violation) {
  return check_direction(board, true, violation) && check_direction(board, false, violation);
}
