/* Drawing regions around stars, for the generator and the audit. */
#ifndef PSAT_STARS_REGIONS_H
#define PSAT_STARS_REGIONS_H

#include "puzzles/stars/stars.h"

/* What the regions must keep true as they grow. The first two imply one solution. */
typedef enum psat_demand {
  PSAT_EASY_TO_DEDUCE,
  PSAT_DEDUCIBLE,
  PSAT_ONE_SOLUTION,
  PSAT_NO_SOLUTION,
  PSAT_ANY_SOLUTIONS
} psat_demand;

/* Opens each cell, and makes each row a region. The number of stars stays. */
psat_status psat_stars_clear(psat_board *board, psat_error *error);
/* Moves stars of such a board, once it is filled, until the checker names just this rule: "touch",
 * "row" or "column". False if it never does. */
bool psat_spoil_stars(psat_board *board, const char *rule, psat_random *random);
/* Fills such a board with stars, at random, so that only its regions may object. Bad usage if
 * they do not fit. */
psat_status psat_scatter_stars(psat_board *board, psat_recipe *recipe, psat_error *error);
/* Gives a full board connected regions, each with its share of the stars, and opens its cells. If
 * they cannot be made to meet the demand this time, `is_met` says so. */
psat_status psat_draw_regions(psat_board *board, psat_demand demand, psat_recipe *recipe,
                              bool *is_met, psat_error *error);
bool psat_stars_is_deducible(const psat_board *puzzle, psat_demand skill);

#endif
