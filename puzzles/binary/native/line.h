/* Everything that one line implies by itself, in a few word operations.
 *
 * Both of a line's rules bound sums of consecutive cells, which makes them a system of difference
 * constraints. In such a system, fixing one cell moves the fewest possible zeros by at most one.
 * So once pairs and gaps are filled in, nothing more follows unless the fewest zeros that can break
 * every run of three is exactly the number that the line has left; and likewise for ones. */
#ifndef PSAT_BINARY_NATIVE_LINE_H
#define PSAT_BINARY_NATIVE_LINE_H

#include "base/bits.h"

enum { PSAT_LONGEST_PACKED = 30 };

typedef struct psat_line {
  uint64_t has[2]; /* The cells known to be 0, and those known to be 1. */
} psat_line;

/* The cells next to a pair in `same`, or in a gap of it. */
PSAT_INLINE uint64_t psat_line_would_make_three(uint64_t same) {
  const uint64_t pairs = same & same >> 1;
  return pairs >> 1 | pairs << 2 | (same << 1 & same >> 1);
}

PSAT_INLINE bool psat_line_fill_pairs_and_gaps(psat_line *line, uint64_t full) {
  for (;;) {
    const uint64_t zeros = psat_line_would_make_three(line->has[1]) & full & ~line->has[0];
    const uint64_t ones = psat_line_would_make_three(line->has[0]) & full & ~line->has[1];
    if (!(zeros | ones))
      return !(line->has[0] & line->has[1]);
    line->has[0] |= zeros;
    line->has[1] |= ones;
  }
}

/* What a beginner sees: pairs, gaps, and a line that has all it may of one value. */
PSAT_INLINE bool psat_line_deduce_simply(psat_line *line, uint64_t full, int most) {
  for (int round = 0; round < 2; round++) /* Counting completes the line, which is then checked. */
    for (int value = 0; value < 2; value++) {
      if (!psat_line_fill_pairs_and_gaps(line, full))
        return false;
      if (psat_count_bits(line->has[value]) == most)
        line->has[!value] = full & ~line->has[value];
    }
  return true;
}

/* `runs` marks the start of each three cells that still need a breaker. These two choose the fewest
 * open cells that serve them all: each as late as can be, or as early. After pairs and gaps, one of
 * the two last cells of a run is open, and one of the two first. All stretches of runs are served
 * at once. */
PSAT_INLINE uint64_t psat_line_latest_breakers(uint64_t runs, uint64_t open) {
  uint64_t breakers = 0;
  do {
    const uint64_t starts = runs & ~(runs << 1);
    const uint64_t added = (starts << 1) + (starts << 1 & open >> 1);
    breakers |= added;
    runs &= ~(starts | starts << 1 | added);
  } while (runs);
  return breakers;
}

PSAT_INLINE uint64_t psat_line_earliest_breakers(uint64_t runs, uint64_t open) {
  uint64_t breakers = 0;
  do {
    const uint64_t starts = runs & ~(runs >> 1);
    const uint64_t added = (starts << 1) - (starts & open);
    breakers |= added;
    runs &= ~(starts | added >> 1 | added >> 2);
  } while (runs);
  return breakers;
}

/* How many more cells could be `value` than must be. At 0, also sets the cells that this forces. */
PSAT_INLINE int psat_line_spend(psat_line *line, int value, uint64_t full, int most) {
  const uint64_t others = full & ~line->has[value];
  const uint64_t open = others & ~line->has[!value];
  const uint64_t runs = others & others >> 1 & others >> 2;
  const uint64_t latest = psat_line_latest_breakers(runs, open);
  const int spare = most - psat_count_bits(line->has[value] | latest);
  if (spare == 0) {
    /* The i-th breaker lies between the i-th earliest and the i-th latest. These spans are
     * disjoint, so one subtraction marks them all. */
    const uint64_t earliest = psat_line_earliest_breakers(runs, open);
    line->has[!value] |= open & ~((latest << 1) - earliest);
    line->has[value] |= earliest & latest;
  }
  return spare;
}

PSAT_INLINE uint64_t psat_line_swapped(uint64_t packed) {
  return packed << 32 | packed >> 32;
}

/* The same steps for both values at once, with the zeros and the ones in the halves of a word. */
PSAT_INLINE bool psat_line_deduce_packed(psat_line *line, uint64_t full, int most) {
  const uint64_t both = full | full << 32;
  uint64_t has = line->has[0] | line->has[1] << 32;
  has |= psat_line_swapped(psat_line_would_make_three(has) & both);
  for (uint64_t fresh; (fresh = psat_line_swapped(psat_line_would_make_three(has) & both) & ~has);)
    has |= fresh;
  if (has & psat_line_swapped(has))
    return false;
  const uint64_t others = both & ~has;
  const uint64_t open = others & psat_line_swapped(others);
  const uint64_t runs = others & others >> 1 & others >> 2;
  const uint64_t latest = psat_line_latest_breakers(runs, open);
  const int zeros = psat_count_bits((uint32_t)(has | latest));
  const int ones = psat_count_bits((has | latest) >> 32);
  if (zeros >= most || ones >= most) {
    const uint64_t tight = (zeros == most ? full : 0) | (ones == most ? full << 32 : 0);
    const uint64_t earliest = psat_line_earliest_breakers(runs & tight, open);
    has |= psat_line_swapped(open & tight & ~(((latest & tight) << 1) - earliest)) |
           (earliest & latest);
  }
  *line = (psat_line){{(uint32_t)has, has >> 32}};
  return zeros <= most && ones <= most;
}

/* Sets each cell that is the same in all valid completions. False when there is none. `full` has
 * a bit for each cell, and `most` is how often a value may occur. */
PSAT_INLINE bool psat_line_deduce(psat_line *line, uint64_t full, int most) {
  if (!(full >> PSAT_LONGEST_PACKED))
    return psat_line_deduce_packed(line, full, most);
  if (!psat_line_fill_pairs_and_gaps(line, full))
    return false;
  const int spare_zeros = psat_line_spend(line, 0, full, most);
  return spare_zeros == 0 || (spare_zeros > 0 && psat_line_spend(line, 1, full, most) >= 0);
}

#endif
