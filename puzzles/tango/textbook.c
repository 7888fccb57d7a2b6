/* The classroom recursion of the binary puzzle, which also looks at a cell's four neighbours. */
#include "puzzles/tango/tango.h"

static const char *objection_of_sign(psat_sign sign, uint8_t value, uint8_t neighbour) {
  if (sign == PSAT_SAME && neighbour == !value)
    return "same";
  return sign == PSAT_OPPOSITE && neighbour == value ? "opposite" : NULL;
}

static const char *objection_of_signs(const psat_board *board, int row, int column) {
  static const int steps[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
  const int cell = row * board->width + column;
  const char *rule = NULL;
  for (int i = 0; i < 4 && !rule; i++) {
    const int r = row + steps[i][0];
    const int c = column + steps[i][1];
    if (r >= 0 && r < board->height && c >= 0 && c < board->width)
      rule =
          objection_of_sign(psat_sign_after(board, i < 2 ? r * board->width + c : cell, r != row),
                            board->cells[cell], psat_cell(board, r, c));
  }
  return rule;
}

void psat_tango_textbook(psat_search *search) {
  psat_binary_textbook_with(search, objection_of_signs);
}
