#include "board/kind.h"
#include "support/boards.h"
#include "support/line_oracle.h"

/* Whether the cell cannot hold the value, for a reason that shows at once. */
static bool is_refused_on_sight(psat_board *board, int cell, uint8_t value) {
  psat_violation violation;
  board->cells[cell] = value;
  const bool is_refused = !psat_binary_check(board, &violation);
  board->cells[cell] = PSAT_OPEN;
  return is_refused;
}

static bool is_refused_by_its_lines(psat_board *board, int cell, uint8_t value) {
  const int side = board->width;
  psat_line lines[2] = {{{0, 0}}, {{0, 0}}};
  board->cells[cell] = value;
  for (int i = 0; i < 2 * side; i++) {
    const uint8_t known =
        i < side ? psat_cell(board, cell / side, i) : psat_cell(board, i - side, cell % side);
    if (known != PSAT_OPEN)
      lines[i / side].has[known] |= psat_bit(i % side);
  }
  board->cells[cell] = PSAT_OPEN;
  return !deduce_slowly(&lines[0], side) || !deduce_slowly(&lines[1], side);
}

/* Fills in what the rule gives, and tells whether that is all. */
static bool fills_up(psat_board *board, bool (*is_refused)(psat_board *, int, uint8_t)) {
  set_repeats(board, true);
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < 2 * psat_board_area(board); i++)
      if (board->cells[i / 2] == PSAT_OPEN && is_refused(board, i / 2, i % 2 != 0)) {
        board->cells[i / 2] = i % 2 == 0;
        changed = true;
      }
  }
  return !psat_board_count(board, PSAT_OPEN);
}

TEST(each_level_is_unique_and_needs_just_its_own_reasoning) {
  static const char *const levels[] = {"easy", "medium", "hard"};
  for (uint64_t seed = 0; seed < 36; seed++) {
    const size_t level = seed % 3;
    psat_board board = generated(format("binary:%d:%s", 7 + (int)(seed % 4), levels[level]), seed);
    assert_int_equal(list_with("picosat", &board, 2).count, 1);
    assert_int_equal(fills_up(&board, is_refused_on_sight), level == 0);
    assert_int_equal(fills_up(&board, is_refused_by_its_lines), level <= 1);
    psat_board_free(&board);
  }
}

TEST(no_clue_of_a_hard_puzzle_can_be_spared) {
  psat_board board = generated("binary:10:hard", 1);
  for (int cell = 0; cell < psat_board_area(&board); cell++) {
    const uint8_t clue = board.cells[cell];
    board.cells[cell] = PSAT_OPEN;
    assert_int_equal(list_with("picosat", &board, 2).count, clue == PSAT_OPEN ? 1 : 2);
    board.cells[cell] = clue;
  }
  psat_board_free(&board);
}

TEST(the_other_families_have_no_solution_or_several) {
  for (uint64_t seed = 0; seed < 20; seed++) {
    psat_board board = generated(seed % 2 ? "multiple:8x6" : "unsolvable:8", seed);
    psat_violation violation;
    assert_true(psat_binary_check(&board, &violation));
    assert_int_equal(list_with("picosat", &board, 2).count, seed % 2 ? 2 : 0);
    psat_board_free(&board);
  }
}
