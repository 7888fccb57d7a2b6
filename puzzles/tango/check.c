/* The signs of Tango, as plainly as they can be put, after the rules that it shares. No engine uses
 * this code. */
#include "puzzles/tango/tango.h"

static bool check_sign(const psat_board *board, int first, bool below, psat_violation *violation) {
  const psat_sign sign = psat_sign_after(board, first, below);
  if (sign == PSAT_NO_SIGN)
    return true;
  const int second = psat_cell_after(board, first, below);
  if (board->cells[first] == PSAT_OPEN || board->cells[second] == PSAT_OPEN ||
      (board->cells[first] == board->cells[second]) == (sign == PSAT_SAME))
    return true;
  psat_violate(violation, sign == PSAT_SAME ? "same" : "opposite",
               "the cells at (%d, %d) and (%d, %d) have %s", first / board->width + 1,
               first % board->width + 1, second / board->width + 1, second % board->width + 1,
               sign == PSAT_SAME ? "'=' between them, but differ"
                                 : "'x' between them, but are equal");
  psat_violation_mark(violation, first);
  psat_violation_mark(violation, second);
  return false;
}

bool psat_tango_check(const psat_board *board, psat_violation *violation) {
  bool valid = psat_binary_check(board, violation);
  for (int cell = 0; valid && cell < psat_board_area(board); cell++)
    valid = check_sign(board, cell, false, violation) && check_sign(board, cell, true, violation);
  return valid;
}
