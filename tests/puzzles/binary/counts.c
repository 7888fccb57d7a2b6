#include "puzzles/binary/binary.h"
#include "puzzles/binary/native/count/count.h"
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

typedef void counter(psat_search *search, const psat_short_lines *lines);

static uint64_t count_by(counter *method, const psat_board *board) {
  psat_search search = {.puzzle = board, .error = &failure};
  psat_propagator propagator;
  psat_line state[PSAT_BINARY_LINES];
  psat_propagator_init(&propagator, board);
  psat_state_load(&propagator, state, board);
  psat_short_lines *const lines = psat_short_lines_new(&propagator, state);
  method(&search, lines);
  free(lines);
  assert_ok(search.status);
  return search.count;
}

static void assert_halves_give(uint64_t count, const psat_board *board) {
  for (int level = 0; level < INSTRUCTION_SETS; level++) {
    use_instructions(level);
    assert_that(count_by(psat_binary_count_by_halves, board) == count, "%s", one_line_of(board));
  }
}

/* A clue in the corner leaves no symmetry, and halves the count. */
TEST(joining_half_boards_agrees_with_listing_on_every_small_shape) {
  for (int width = 1; width <= 8; width++)
    for (int height = PSAT_MAX(width, 4); height <= 12 && (width + width % 2) * height <= 64;
         height++) {
      psat_board board = empty_board(&psat_binary, width, height);
      for (int repeats = 0; repeats <= (width * height <= 36); repeats++) {
        set_repeats(&board, repeats);
        board.cells[0] = PSAT_ONE;
        const uint64_t half = count_by(psat_binary_count_by_rows, &board);
        assert_halves_give(half, &board);
        board.cells[0] = PSAT_OPEN;
        assert_halves_give(2 * half, &board);
      }
      psat_board_free(&board);
    }
}

/* The clues are a solution's, so that the count is not 0. */
TEST(joining_half_boards_agrees_with_listing_under_clues) {
  static const int shapes[][2] = {{8, 8},   {9, 7},   {9, 9},  {10, 10},
                                  {11, 12}, {12, 12}, {8, 16}, {6, 17}};
  enum { ENOUGH = 500 };
  psat_random random = {1};
  for (size_t round = 0; round < 4 * PSAT_LENGTH(shapes); round++) {
    const int *const shape = shapes[round / 4];
    psat_board board = empty_board(&psat_binary, shape[0], shape[1]);
    set_repeats(&board, round % 2 || shape[0] == 6);
    assert_ok(psat_binary_fill_randomly(&board, &random, NULL, &failure));
    while (list_with("native", &board, ENOUGH).count < ENOUGH)
      for (int opened = 0; opened < 2; opened++)
        board.cells[psat_random_below(&random, psat_board_area(&board))] = PSAT_OPEN;
    assert_halves_give(list_with("native", &board, 0).count, &board);
    psat_board_free(&board);
  }
}

TEST(only_the_symmetries_of_the_clues_are_used) {
  static const char *const boards[] = {
      "1......1/......../......../......../......../......../......../........",
      "1......0/......../......../......../......../......../......../0......1",
      "..1...../......../......../......../......../......../......../..0....."};
  EACH (const char *, rows, boards) {
    psat_board board = board_of(&psat_binary, *rows);
    assert_halves_give(count_by(psat_binary_count_by_rows, &board), &board);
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
