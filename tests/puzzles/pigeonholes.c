/* Boards that counting settles take next to no search, and their near misses keep their solutions.
 */
#include "base/random.h"
#include "support/boards.h"

enum { FEW_NODES = 2000 };

/* The first rows may use only the first columns. */
static psat_board confined(int size, int rows, int columns) {
  psat_board board = empty_board(&psat_queens, size, size);
  for (int cell = 0; cell < rows * size; cell++)
    board.cells[cell] = cell % size < columns ? PSAT_OPEN : PSAT_ZERO;
  return board;
}

TEST(rows_confined_to_too_few_columns) {
  static const int cases[][2] = {{22, 1}, {24, 4}, {40, 14}, {100, 12}};
  for (size_t i = 0; i < PSAT_LENGTH(cases); i++) {
    psat_board board = confined(cases[i][0], cases[i][1], cases[i][1] - 1);
    const tally found = list_with("native", &board, 1);
    assert_true(found.count == 0 && found.nodes < FEW_NODES);
    assert_int_equal(count_with("native", &board), 0);
    psat_board_free(&board);
  }
  for (int rows = 1; rows < 9; rows++) {
    psat_board board = confined(9, rows, rows);
    assert_same_solutions("native", "textbook", &board);
    psat_board_free(&board);
  }
}

TEST(rows_confined_to_too_few_diagonals) {
  enum { SIZE = 40, ROWS = 14 };
  psat_board board = empty_board(&psat_queens, SIZE, SIZE);
  for (int row = 0; row < 2 * ROWS; row += 2)
    for (int column = 0; column < SIZE; column++)
      psat_set_cell(&board, row, column,
                    column >= row && column < row + ROWS - 1 ? PSAT_OPEN : PSAT_ZERO);
  const tally found = list_with("native", &board, 1);
  assert_true(found.count == 0 && found.nodes < FEW_NODES);
  psat_board_free(&board);
}

/* Whatever it says of random narrow boards, where lines are scarce, SAT must say too. */
TEST(scarce_lines_lose_no_solution) {
  psat_random random = {1};
  for (int round = 0; round < 150; round++) {
    psat_board board = empty_board(&psat_binary, 6, 10 + 2 * (round % 2));
    for (int clues = 6 + round % 9; clues--;)
      board.cells[psat_random_below(&random, psat_board_area(&board))] =
          (uint8_t)psat_random_below(&random, 2);
    assert_int_equal(list_with("native", &board, 1).count, list_with("picosat", &board, 1).count);
    psat_board_free(&board);
  }
}

/* Seven rows start with 001, and only five lines of 8 cells do. */
TEST(more_lines_with_the_same_clues_than_completions) {
  psat_board board = empty_board(&psat_binary, 8, 30);
  for (int cell = 0; cell < 7 * 3; cell++)
    psat_set_cell(&board, 4 * (cell / 3) + 1, cell % 3, cell % 3 == 2 ? PSAT_ONE : PSAT_ZERO);
  const tally found = list_with("native", &board, 1);
  assert_true(found.count == 0 && found.nodes < FEW_NODES);
  psat_board_free(&board);
}

/* The first row has a way out, which each square of another row attacks. No matching sees that. */
TEST(a_pigeonhole_that_appears_only_after_a_guess) {
  enum { ROWS = 14, OTHER = 16 };
  for (int size = 60; size <= 80; size += 20) {
    psat_board board = confined(size, ROWS, ROWS - 1);
    const int way_out = size / 2;
    board.cells[way_out] = PSAT_OPEN;
    for (int column = 0; column < size; column++)
      psat_set_cell(&board, OTHER, column, abs(column - way_out) == OTHER ? PSAT_OPEN : PSAT_ZERO);
    const tally found = list_with("native", &board, 1);
    assert_int_equal(found.count, 0);
    assert_in_range(found.nodes, 1, FEW_NODES);
    psat_board_free(&board);
  }
}

TEST(a_tight_line_keeps_a_count_from_the_symmetric_counter) {
  psat_board board = empty_board(&psat_queens, 22, 22);
  for (int cell = 0; cell < 2 * 22; cell++)
    board.cells[cell] = cell % 22 < 2 ? PSAT_OPEN : PSAT_ZERO;
  assert_true(run_job("native", &(psat_job){.puzzle = &board, .count_only = true}).nodes <
              FEW_NODES);
  psat_board_free(&board);
}
