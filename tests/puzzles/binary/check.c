#include "board/kind.h"
#include "support/boards.h"

typedef struct example {
  const char *rows, *rule, *message;
  int cells;
} example;

TEST(the_rule_and_its_cells_are_named) {
  static const example examples[] = {
      {"000.../......", "triple", "row 1 has three 0s in a row, at positions 1 to 3", 3},
      {"....../...111", "triple", "row 2 has three 1s in a row, at positions 4 to 6", 3},
      {"../../../.1/.1/.1", "triple", "column 2 has three 1s", 3},
      {"..../11.1", "balance", "row 2 has 3 cells of 1, but at most 2", 3},
      {".0/../.0/.0", "balance", "column 2 has 3 cells of 0", 3},
      {"00100/.....", "balance", "at most 3", 4},
      {"0110/..../..../0110", "distinct", "rows 1 and 4 are equal", 8},
      {"..00/..11/..00/..11", "distinct", "columns 3 and 4 are equal", 8}};
  EACH (example, each, examples) {
    psat_board board = board_of(&psat_binary, each->rows);
    psat_violation violation;
    assert_false(psat_binary_check(&board, &violation));
    assert_string_equal(violation.rule, each->rule);
    assert_contains(violation.message, each->message);
    assert_int_equal(violation.cell_count, each->cells);
    psat_board_free(&board);
  }
}

static int count_valid_fillings(int side, bool allow_repeats) {
  psat_board board = empty_board(&psat_binary, side, side);
  psat_violation violation;
  int valid = 0;
  set_repeats(&board, allow_repeats);
  for (int bits = 0; bits < 1 << side * side; bits++) {
    for (int cell = 0; cell < side * side; cell++)
      board.cells[cell] = bits >> cell & 1;
    valid += psat_binary_check(&board, &violation);
  }
  psat_board_free(&board);
  return valid;
}

TEST(the_checker_alone_gives_the_published_counts) {
  assert_int_equal(count_valid_fillings(3, false), 84);
  assert_int_equal(count_valid_fillings(3, true), 102);
  assert_int_equal(count_valid_fillings(4, false), 72);
  assert_int_equal(count_valid_fillings(4, true), 90);
}

TEST(unfinished_lines_are_not_equal) {
  psat_board board = board_of(&psat_binary, "01../01../..../....");
  psat_violation violation;
  assert_true(psat_binary_check(&board, &violation));
  psat_board_free(&board);
}
