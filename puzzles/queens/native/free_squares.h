/* The free squares of every row and column, laid out so that vectors update them all at once.
 *
 * A line numbers its own free squares from 0, so that on a sparse board its mask is a byte or two.
 * Byte p of every line's mask lies in plane p. What a queen attacks has the same layout, so placing
 * it is an and-not over a few vectors, followed by counting the bits of each line. */
#ifndef PSAT_QUEENS_NATIVE_FREE_SQUARES_H
#define PSAT_QUEENS_NATIVE_FREE_SQUARES_H

#include "base/bits.h"

#include <stddef.h>

enum { PSAT_TALLY_LINES = 2048, PSAT_TALLY_VECTOR = 32, PSAT_TALLY_WORDS = PSAT_TALLY_LINES / 64 };

typedef struct psat_tally_shape {
  size_t half; /* Rows come first in a plane, and columns from here: a multiple of the vector. */
  size_t planes;
} psat_tally_shape;

/* The masks have a bit for each line of a plane. */
typedef struct psat_tally {
  uint8_t counts[PSAT_TALLY_LINES];
  uint64_t empty[PSAT_TALLY_WORDS];
  uint64_t single[PSAT_TALLY_WORDS];
} psat_tally;

/* Clears from `state` the squares of the `count` masks in `attacks`, and counts what is left. */
typedef void psat_tally_strike(psat_tally_shape shape, uint8_t *state,
                               const uint8_t *const *attacks, int count, psat_tally *tally);
psat_tally_strike psat_tally_strike_portable, psat_tally_strike_avx2;

#endif
