#include "board/kind.h"
#include "formats/family.h"
#include "support/boards.h"

/* Gent, Jefferson and Nightingale found half the boards solvable at these points. */
TEST(excluded_diagonals_reproduce_the_published_transition) {
  static const char *const orders[] = {"diagonals:10:6", "diagonals:15:12", "diagonals:20:18"};
  EACH (const char *, order, orders) {
    int solvable = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
      psat_board board = generated(*order, seed);
      solvable += list_with("native", &board, 1).count != 0;
      psat_board_free(&board);
    }
    assert_in_range(solvable, 35, 65);
  }
}

TEST(blocking_leaves_four_squares_in_each_line) {
  for (uint64_t seed = 0; seed < 40; seed++) {
    psat_board board = generated(seed % 2 ? "blocked:12:90" : "diagonals:12:12", seed);
    assert_true(seed % 2 == 0 || psat_board_count(&board, PSAT_ZERO) == 90);
    for (int line = 0; line < 12; line++) {
      int in_row = 0;
      int in_column = 0;
      for (int i = 0; i < 12; i++) {
        in_row += psat_cell(&board, line, i) == PSAT_OPEN;
        in_column += psat_cell(&board, i, line) == PSAT_OPEN;
      }
      assert_true(in_row >= 4 && in_column >= 4);
    }
    psat_board_free(&board);
  }
}

TEST(placed_queens_do_not_attack) {
  for (uint64_t seed = 0; seed < 40; seed++) {
    psat_board board = generated("completion:20:14", seed);
    psat_violation violation;
    assert_int_equal(psat_board_count(&board, PSAT_ONE), 14);
    assert_true(psat_queens_check(&board, &violation));
    psat_board_free(&board);
  }
}
