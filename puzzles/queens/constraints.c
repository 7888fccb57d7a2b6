/* For forward checking: a queen strikes its column and its diagonals from every other row. */
#include "puzzles/queens/queens.h"

static void look_ahead(psat_csp *csp, int row) {
  for (int other = 0; other < csp->variables; other++)
    for (int slope = -1; slope <= 1; slope++)
      psat_strike(csp, other, csp->chosen[row] + slope * (other - row));
}

const psat_csp_rules psat_queens_constraints = {.by_rows = true, .look_ahead = look_ahead};
