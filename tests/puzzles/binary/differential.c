/* Seeded boards on which the engines must list the very same solutions. */
#include "support/boards.h"

TEST(small_boards_with_any_clues) {
  psat_random random = {1};
  int solvable = 0;
  for (int round = 0; round < 900; round++) {
    const int width = 1 + psat_random_below(&random, 7);
    const int height = 1 + psat_random_below(&random, 7);
    const int share = width * height > 24 ? 17 : 12;
    psat_board board = random_board(&psat_binary, width, height, share, share, &random);
    set_repeats(&board, round % 3 == 0);
    const uint64_t count = assert_same_solutions("native", "textbook", &board);
    if (count < 200)
      assert_same_solutions("picosat", "textbook", &board);
    solvable += count != 0;
    psat_board_free(&board);
  }
  assert_in_range(solvable, 200, 700);
}

/* Opens cells of a unique puzzle, so that it has several solutions. */
static psat_board loosened(const char *order, uint64_t seed, int cells) {
  const psat_board board = generated(order, seed);
  for (psat_random random = {seed}; cells;) {
    uint8_t *const cell = &board.cells[psat_random_below(&random, psat_board_area(&board))];
    cells -= *cell != PSAT_OPEN;
    *cell = PSAT_OPEN;
  }
  return board;
}

TEST(boards_that_are_counted_a_row_at_a_time) {
  static const char *const orders[] = {"binary:8:hard", "binary:9x7:hard", "binary:6x10:hard",
                                       "binary:10:hard"};
  EACH (const char *, order, orders)
    for (uint64_t seed = 0; seed < 8; seed++) {
      psat_board board = loosened(*order, seed, 2);
      set_repeats(&board, seed % 2);
      assert_true(assert_same_solutions("native", "textbook", &board) > 1);
      psat_board_free(&board);
    }
}

TEST(boards_that_take_probing_and_restarts) {
  for (uint64_t seed = 0; seed < 12; seed++) {
    psat_board board =
        seed % 2 ? loosened("binary:18:hard", seed, 1) : generated("unsolvable:18:hard", seed);
    const uint64_t count = list_with("native", &board, 100).count;
    assert_int_equal(count != 0, seed % 2);
    assert_int_equal(list_with("picosat", &board, 100).count, count);
    if (count < 100)
      assert_same_solutions("native", "picosat", &board);
    psat_board_free(&board);
  }
}

/* Lines of up to 32 cells are remembered while probing, and longer ones must not be. */
TEST(probing_on_both_sides_of_the_memo_limit) {
  static const char *const orders[] = {"binary:32x12:hard", "binary:33x12:hard",
                                       "binary:12x33:hard"};
  EACH (const char *, order, orders)
    for (uint64_t seed = 0; seed < 3; seed++) {
      psat_board board = generated(*order, seed);
      assert_int_equal(assert_same_solutions("native", "picosat", &board), 1);
      psat_board_free(&board);
    }
}

TEST(boards_at_the_word_boundaries) {
  static const int shapes[][2] = {{31, 31}, {32, 32}, {33, 33}, {63, 63},
                                  {64, 64}, {64, 12}, {11, 63}, {32, 33}};
  psat_random random = {2};
  uint64_t found = 0;
  for (size_t round = 0; round < 2 * PSAT_LENGTH(shapes); round++) {
    psat_board empty = empty_board(&psat_binary, shapes[round / 2][0], shapes[round / 2][1]);
    psat_board board = solve_with("native", &empty, round);
    const int corner = psat_board_area(&board) - 1;
    for (int i = 0; i < 25; i++)
      board.cells[corner - i / 5 * board.width - i % 5] = PSAT_OPEN;
    for (int i = 0; i < 8; i++)
      board.cells[psat_random_below(&random, corner)] = PSAT_OPEN;
    board.cells[corner] = (uint8_t)(round % 2);
    const uint64_t count = assert_same_solutions("native", "textbook", &board);
    if (count < 40)
      assert_same_solutions("picosat", "native", &board);
    else /* An odd board has slack in every line, and so may have thousands. */
      assert_int_equal(list_with("picosat", &board, 40).count, 40);
    found += count;
    psat_board_free(&board);
    psat_board_free(&empty);
  }
  assert_true(found >= PSAT_LENGTH(shapes));
}
