#include "board/kind.h"
#include "support/boards.h"

TEST(two_queens_are_refused_exactly_if_one_can_walk_to_the_other) {
  enum { SIDE = 7 };
  for (int first = 0; first < SIDE * SIDE; first++) {
    const char *rules[SIDE * SIDE] = {NULL};
    for (int way = 0; way < 9; way++) {
      const int down = way / 3 - 1;
      const int right = way % 3 - 1;
      for (int row = first / SIDE + down, column = first % SIDE + right;
           way != 4 && row >= 0 && row < SIDE && column >= 0 && column < SIDE;
           row += down, column += right)
        rules[row * SIDE + column] = !down ? "row" : !right ? "column" : "diagonal";
    }
    for (int second = 0; second < first; second++) {
      psat_board board = empty_board(&psat_queens, SIDE, SIDE);
      psat_violation violation;
      board.cells[first] = board.cells[second] = PSAT_ONE;
      assert_int_equal(psat_queens_check(&board, &violation), !rules[second]);
      if (rules[second]) {
        assert_string_equal(violation.rule, rules[second]);
        assert_true(violation.cell_count == 2 && violation.cells[0] == second &&
                    violation.cells[1] == first);
      }
      psat_board_free(&board);
    }
  }
}

TEST(each_line_needs_room_for_a_queen) {
  for (int line = 0; line < 8; line++) {
    psat_board board = empty_board(&psat_queens, 4, 4);
    psat_violation violation;
    for (int i = 0; i < 4; i++) {
      assert_true(psat_queens_check(&board, &violation));
      board.cells[line < 4 ? 4 * line + i : 4 * i + line % 4] = PSAT_ZERO;
    }
    assert_false(psat_queens_check(&board, &violation));
    assert_int_equal(violation.cell_count, 4);
    for (int i = 0; i < 4; i++)
      assert_int_equal(board.cells[violation.cells[i]], PSAT_ZERO);
    assert_contains(violation.message,
                    format("%s %d has no queen", line < 4 ? "row" : "column", line % 4 + 1));
    psat_board_free(&board);
  }
}
