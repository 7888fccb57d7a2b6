/* The half boards above and below two middle rows, grouped by the counts of their columns. */
#ifndef PSAT_BINARY_NATIVE_COUNT_HALVES_H
#define PSAT_BINARY_NATIVE_COUNT_HALVES_H

#include "puzzles/binary/native/count/merge.h"
#include "puzzles/binary/native/count/short_lines.h"

enum { PSAT_DEEPEST_HALF = 8, PSAT_MOST_PAIRS = 32 };

/* A half is a word with a bit for each pair of columns that are equal in it and in both middle
 * rows; and then a byte for each of its other rows, the outermost first, in one word or two. Spare
 * bytes hold its middle row, which no half on the other side has. */
typedef struct psat_half_side {
  PSAT_ARRAY(uint32_t) halves; /* By group. Not kept where lines may repeat. */
  PSAT_ARRAY(uint32_t) starts; /* Of each group, in halves; and the end of the last. */
} psat_half_side;

/* All zeros at first. Side 0 is above, and side 1 below.
 *
 * A group's number has a digit for each column: above, its ones; below, the most that it leaves
 * room for above. So halves fit together if their digits are equal or, where the height is odd, if
 * the lower one's is one more. */
typedef struct psat_halves {
  uint32_t groups;
  uint32_t radix[PSAT_LONGEST_LISTED], weight[PSAT_LONGEST_LISTED];
  size_t stride; /* The words of a half. */
  psat_half_side sides[2];
  psat_merger mergers[2];
} psat_halves;

/* False when memory ran out. If one side has no half, there are no groups. */
bool psat_list_halves(psat_halves *self, const psat_short_lines *lines, const int middles[2]);
void psat_halves_free(psat_halves *self);
/* The pairs of halves that make a whole board. */
uint64_t psat_join_halves(psat_halves *self, const psat_short_lines *lines);

/* The rows of a half, without its middle one. The upper half has the odd one. */
PSAT_INLINE int psat_half_depth(const psat_short_lines *lines, int side) {
  return (lines->height + !side) / 2 - 1;
}

/* Step 0 is the middle row. */
PSAT_INLINE int psat_half_line(const psat_short_lines *lines, int side, int step) {
  return psat_half_depth(lines, 0) + (side ? 1 + step : -step);
}

#endif
