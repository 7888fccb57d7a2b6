/* The native engine: applies the placed queens, then picks the search that suits the board. */
#include "puzzles/queens/native/native.h"

static void block_attacked(psat_board *squares, int row, int column) {
  const int size = squares->width;
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      for (int r = row + down, c = column + right;
           (down || right) && r >= 0 && r < size && c >= 0 && c < size; r += down, c += right)
        psat_set_cell(squares, r, c, PSAT_ZERO);
}

/* False when one placed queen attacks another. */
static bool apply_placed_queens(const psat_board *puzzle, psat_board *squares) {
  for (int cell = 0; cell < psat_board_area(puzzle); cell++) {
    if (puzzle->cells[cell] != PSAT_ONE)
      continue;
    if (squares->cells[cell] == PSAT_ZERO)
      return false;
    block_attacked(squares, cell / puzzle->width, cell % puzzle->width);
  }
  return true;
}

/* A fixed order of rows, in vectors, beats a clever order only while most squares are free. */
static bool suits_symmetric_count(const psat_board *puzzle) {
  const int taken =
      psat_board_count(puzzle, PSAT_ZERO) + 3 * puzzle->width * psat_board_count(puzzle, PSAT_ONE);
  return puzzle->width >= PSAT_QUEENS_SYMMETRIC_MIN && puzzle->width <= PSAT_QUEENS_SYMMETRIC_MAX &&
         5 * taken <= 2 * psat_board_area(puzzle);
}

uint64_t psat_queens_native_parts(const psat_board *puzzle) {
  enum { SMALLEST_WORTH_SPLITTING = 12 };
  psat_board squares = {0};
  psat_error ignored;
  if (puzzle->width < SMALLEST_WORTH_SPLITTING || !suits_symmetric_count(puzzle))
    return 0;
  const bool is_hopeless =
      psat_board_copy(&squares, puzzle, &ignored) == PSAT_OK &&
      (!apply_placed_queens(puzzle, &squares) || psat_queens_is_crowded(&squares));
  psat_board_free(&squares);
  return is_hopeless ? 0 : psat_queens_symmetric_parts(puzzle->width);
}

static bool counts_in_bulk(const psat_search *search) {
  enum { MANY = 1000, QUICK_SIZE = 20 };
  return !search->visit &&
         (!search->limit || (search->limit > MANY && search->puzzle->width <= QUICK_SIZE));
}

void psat_queens_native(psat_search *search) {
  const psat_board *const puzzle = search->puzzle;
  psat_board squares = {0};
  if (psat_search_goes_on_after(search, psat_board_copy(&squares, puzzle, search->error)) &&
      apply_placed_queens(puzzle, &squares) &&
      (search->part || !psat_queens_is_crowded(&squares))) {
    if (search->part || (counts_in_bulk(search) && suits_symmetric_count(puzzle)))
      psat_queens_count_symmetric(search, &squares);
    else if (puzzle->width <= PSAT_QUEENS_SMALL_MAX)
      psat_queens_search_small(search, &squares);
    else
      psat_queens_search_large(search, &squares);
  }
  psat_board_free(&squares);
}
