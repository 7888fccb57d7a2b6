/* The native engine: applies the placed queens, then picks the search that suits what is left. */
#include "puzzles/queens/native/native.h"

#include "board/suspicion.h"

/* False unless the symmetric counter takes boards of its size. */
static bool narrow_down(const psat_remainder *left, psat_narrow_board *board) {
  const int size = board->size = left->puzzle->width;
  if (size < PSAT_QUEENS_SYMMETRIC_MIN || size > PSAT_QUEENS_SYMMETRIC_MAX)
    return false;
  for (int row = 0; row < size; row++) {
    board->allowed[row] = 0;
    for (int column = 0; column < size; column++) {
      const int i = left->numbers[PSAT_QUEEN_ROWS][row];
      const int j = left->numbers[PSAT_QUEEN_COLUMNS][column];
      if (i >= 0 && j >= 0 ? psat_is_free_square(left, i, j)
                           : psat_cell(left->puzzle, row, column) == PSAT_ONE)
        board->allowed[row] |= 1U << column;
    }
  }
  return true;
}

uint64_t psat_queens_native_parts(const psat_board *puzzle) {
  enum { SMALLEST_WORTH_SPLITTING = 14 };
  psat_remainder left = {0};
  psat_narrow_board narrow;
  psat_error ignored;
  /* Short of memory the count fails too, so shards cannot come to differ on their parts. */
  const bool splits = puzzle->width >= SMALLEST_WORTH_SPLITTING &&
                      psat_remainder_init(&left, puzzle, &ignored) == PSAT_OK && !left.is_broken &&
                      narrow_down(&left, &narrow) && !psat_queens_is_crowded(&left) &&
                      psat_queens_suits_symmetric(&narrow);
  psat_remainder_free(&left);
  return splits ? psat_queens_symmetric_parts(puzzle->width) : 0;
}

static bool counts_in_bulk(const psat_search *search) {
  enum { MANY = 1000, QUICK_SIZE = 20 };
  return !search->visit &&
         (!search->limit || (search->limit > MANY && search->puzzle->width <= QUICK_SIZE));
}

void psat_queens_native(psat_search *search) {
  psat_remainder left;
  psat_narrow_board narrow;
  if (psat_search_goes_on_after(search,
                                psat_remainder_init(&left, search->puzzle, search->error)) &&
      !left.is_broken &&
      (search->part ||
       !psat_note_look(&(psat_suspicion){0}, search, psat_queens_is_crowded(&left)))) {
    if ((search->part || counts_in_bulk(search)) && narrow_down(&left, &narrow) &&
        (search->part || psat_queens_suits_symmetric(&narrow)))
      psat_queens_count_symmetric(search, &narrow);
    else if (psat_queens_suits_small(&left))
      psat_queens_search_small(search, &left);
    else
      psat_queens_search_large(search, &left);
  }
  psat_remainder_free(&left);
}
