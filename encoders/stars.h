/* Star Battle as CNF, and how its board holds the regions. */
#ifndef PSAT_ENCODERS_STARS_H
#define PSAT_ENCODERS_STARS_H

#include "cnf/encoder.h"

extern const psat_encoder psat_stars_encoder;

/* The rules are the number of stars, and then each cell's region, counted from PSAT_ANY_REGION.
 * Without rules there is one star, and each row is a region. */
static inline int psat_stars_each(const psat_board *board) {
  return board->rules ? board->rules->bytes[0] : 1;
}

static inline int psat_region_of(const psat_board *board, int cell) {
  return board->rules ? board->rules->bytes[1 + cell] + PSAT_ANY_REGION : cell / board->width;
}

#endif
