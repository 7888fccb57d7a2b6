#include "support/boards.h"

typedef struct known {
  int width, height;
  uint64_t distinct, with_repeats;
} known;

TEST(each_engine_gives_the_published_counts) {
  static const known counts[] = {{2, 2, 2, 2},        {3, 3, 84, 102},     {4, 4, 72, 90},
                                 {5, 5, 8460, 17834}, {6, 6, 4140, 11222}, {4, 6, 96, 642},
                                 {6, 4, 96, 642},     {4, 8, 0, 5238},     {8, 4, 0, 5238}};
  EACH (known, each, counts)
    for (int repeats = 0; repeats < 2; repeats++) {
      psat_board board = empty_board(&psat_binary, each->width, each->height);
      set_repeats(&board, repeats);
      const uint64_t count = assert_same_solutions("native", "textbook", &board);
      assert_int_equal(count, repeats ? each->with_repeats : each->distinct);
      if (count < 5000)
        assert_same_solutions("picosat", "native", &board);
      psat_board_free(&board);
    }
}

TEST(the_empty_8_by_8_board) {
  psat_board board = empty_board(&psat_binary, 8, 8);
  assert_int_equal(count_with("native", &board), 4111116);
  psat_board_free(&board);
}

/* A clue takes a board to the other counter, and halves its count. */
TEST(joining_half_boards_agrees_with_counting_by_rows) {
  static const int shapes[][2] = {{6, 8}, {8, 6}, {8, 8}, {10, 6}};
  for (size_t i = 0; i < 2 * PSAT_LENGTH(shapes); i++) {
    psat_board board = empty_board(&psat_binary, shapes[i / 2][0], shapes[i / 2][1]);
    set_repeats(&board, i % 2);
    const uint64_t whole = count_with("native", &board);
    board.cells[0] = PSAT_ONE;
    assert_int_equal(whole, 2 * count_with("native", &board));
    psat_board_free(&board);
  }
}

#ifndef SANITIZED
TEST(the_empty_10_by_10_board) {
  psat_board board = empty_board(&psat_binary, 10, 10);
  assert_int_equal(count_with("native", &board), UINT64_C(48183195384));
  psat_board_free(&board);
}
#endif

/* The number of different valid lines of each length. No board has more short lines than that. */
static bool has_enough_lines(int width, int height) {
  static const int valid_lines[] = {0, 2, 2, 6, 6, 14, 14, 36, 34};
  const int shorter = PSAT_MIN(width, height);
  return shorter >= (int)PSAT_LENGTH(valid_lines) ||
         PSAT_MAX(width, height) <= valid_lines[shorter];
}

TEST(empty_boards_of_all_shapes_take_little_search) {
  for (int height = 1; height <= 64; height++)
    for (int width = height % 7 + 1; width <= 64 + 7; width += 7) {
      psat_board board = empty_board(&psat_binary, width <= 64 ? width : height, height);
      const tally found = list_with("native", &board, 1);
      assert_that(found.count == has_enough_lines(board.width, height) && found.nodes < 200000,
                  "%d x %d", board.width, height);
      psat_board_free(&board);
    }
}
