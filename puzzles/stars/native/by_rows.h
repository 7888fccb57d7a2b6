/* Counting without listing. Boards whose first rows leave each column and region the same need, and
 * which end in the same row, have the same completions; so they are kept as one, with a number. */
#ifndef PSAT_STARS_NATIVE_BY_ROWS_H
#define PSAT_STARS_NATIVE_BY_ROWS_H

#include "puzzles/stars/native/propagate.h"

/* At most how many pairs of needs and a next row it would try; 0 if they may not fit in memory. */
double psat_stars_work_by_rows(const psat_star_deducer *board, const psat_sky *sky);
/* Only where that is not 0. */
void psat_stars_count_by_rows(psat_search *search, const psat_star_deducer *board,
                              const psat_sky *sky);

#endif
