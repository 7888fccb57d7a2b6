/* Boards of stars that break one rule, for puzzles that only a solver without that rule can fill.
 */
#include "puzzles/stars/regions.h"

#include <string.h>

static int random_star(const psat_board *board, psat_random *random) {
  int cell = 0;
  do
    cell = psat_random_below(random, psat_board_area(board));
  while (board->cells[cell] != PSAT_ONE);
  return cell;
}

static void move(psat_board *board, int from, int to) {
  if (board->cells[to] == PSAT_ZERO) {
    board->cells[from] = PSAT_ZERO;
    board->cells[to] = PSAT_ONE;
  }
}

/* A move along its row spoils only columns, and one along its column only rows. Two stars that swap
 * columns keep every count. */
bool psat_spoil_stars(psat_board *board, const char *rule, psat_random *random) {
  enum { ATTEMPTS = 2000 };
  const int size = board->width;
  uint8_t sound[PSAT_STARS_CELLS];
  memcpy(sound, board->cells, (size_t)psat_board_area(board));
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    const int first = random_star(board, random);
    const int second = random_star(board, random);
    const int along_row = first / size * size + second % size;
    const int along_column = second / size * size + first % size;
    const bool can_swap =
        board->cells[along_row] == PSAT_ZERO && board->cells[along_column] == PSAT_ZERO;
    psat_violation violation;
    move(board, first, strcmp(rule, "row") == 0 ? along_column : along_row);
    if (strcmp(rule, "touch") == 0)
      move(board, second, along_column);
    if (can_swap && !psat_stars_check(board, &violation) && strcmp(violation.rule, rule) == 0)
      return true;
    memcpy(board->cells, sound, (size_t)psat_board_area(board));
  }
  return false;
}
