/* For forward checking: a star clears its neighbours. A row, column or region that has its stars
 * takes no more, and one with no cell to spare needs them all. */
#include "puzzles/stars/stars.h"

#include <stdlib.h>

static void weigh(psat_csp *csp, const int *cells, int count) {
  int missing = csp->puzzle->number;
  int room = 0;
  for (int i = 0; i < count; i++) {
    missing -= csp->chosen[cells[i]] == PSAT_ONE;
    room += csp->chosen[cells[i]] == PSAT_UNSET;
  }
  csp->is_dead |= room < missing;
  for (int i = 0; (!missing || room == missing) && i < count; i++)
    psat_strike(csp, cells[i], missing ? PSAT_ZERO : PSAT_ONE);
}

static void look_ahead(psat_csp *csp, int cell) {
  const int size = csp->puzzle->width;
  const int region = psat_region_of(csp->puzzle, cell);
  const bool is_star = csp->chosen[cell] == PSAT_ONE;
  int units[3][PSAT_MOST_REGION_CELLS];
  int counts[3] = {0};
  for (int other = 0; other < csp->variables; other++) {
    const int apart[3] = {other / size - cell / size, other % size - cell % size,
                          psat_region_of(csp->puzzle, other) - region};
    if (is_star && abs(apart[0]) <= 1 && abs(apart[1]) <= 1)
      psat_strike(csp, other, PSAT_ONE);
    for (int unit = 0; unit < 3; unit++)
      if (!apart[unit])
        units[unit][counts[unit]++] = other;
  }
  csp->is_dead |= is_star && region == PSAT_NO_REGION;
  for (int unit = 0; unit < (region >= 0 ? 3 : 2); unit++)
    weigh(csp, units[unit], counts[unit]);
}

const psat_csp_rules psat_stars_constraints = {.ones_first = true, .look_ahead = look_ahead};
