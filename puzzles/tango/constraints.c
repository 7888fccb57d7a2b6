/* For forward checking: the binary puzzle's rules, and a sign leaves the neighbour one value. */
#include "puzzles/tango/tango.h"

static void pass_on(psat_csp *csp, psat_sign sign, int value, int neighbour) {
  if (sign != PSAT_NO_SIGN)
    psat_strike(csp, neighbour, sign == PSAT_SAME ? !value : value);
}

static void look_ahead(psat_csp *csp, int cell) {
  const psat_board *const puzzle = csp->puzzle;
  psat_binary_look_ahead(csp, cell);
  for (int below = 0; below < 2; below++) {
    const int step = below ? puzzle->width : 1;
    pass_on(csp, psat_sign_after(puzzle, cell, below), csp->chosen[cell], cell + step);
    if (cell >= step)
      pass_on(csp, psat_sign_after(puzzle, cell - step, below), csp->chosen[cell], cell - step);
  }
}

const psat_csp_rules psat_tango_constraints = {.look_ahead = look_ahead};
