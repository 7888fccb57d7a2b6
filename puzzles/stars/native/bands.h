/* Deduction across the units, and across bands of lines. */
#ifndef PSAT_STARS_NATIVE_BANDS_H
#define PSAT_STARS_NATIVE_BANDS_H

#include "puzzles/stars/native/propagate.h"

typedef enum psat_skill {
  PSAT_BY_UNITS, /* The room in each line, pair of lines and region. */
  PSAT_BY_BANDS  /* Also the regions that lie within some lines, and so take their stars. */
} psat_skill;

/* Deduces from what has changed until nothing more follows. False on a contradiction. */
bool psat_sky_deduce(psat_star_deducer *self, psat_sky *sky, psat_skill skill);

#endif
