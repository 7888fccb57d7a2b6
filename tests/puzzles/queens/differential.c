/* Seeded boards on which the engines must list the very same solutions. */
#include "puzzles/queens/native/native.h"
#include "support/boards.h"

TEST(small_boards_with_any_clues) {
  psat_random random = {1};
  int solvable = 0;
  for (int round = 0; round < 600; round++) {
    const int size = 1 + round % 9;
    psat_board board =
        random_board(&psat_queens, size, size, psat_random_below(&random, 45), round % 4, &random);
    solvable += assert_same_solutions("native", "textbook", &board) != 0;
    assert_same_solutions("picosat", "textbook", &board);
    psat_board_free(&board);
  }
  assert_in_range(solvable, 100, 500);
}

static int image_of(int cell, int size, int symmetry) {
  const int row = symmetry & 1 ? size - 1 - cell / size : cell / size;
  const int column = symmetry & 2 ? size - 1 - cell % size : cell % size;
  return symmetry & 4 ? column * size + row : row * size + column;
}

/* A solution is the least of its class if no symmetry of the puzzle maps it to a smaller one. */
typedef struct census {
  const psat_board *puzzle;
  uint64_t least;
} census;

static int compare_with_image(const psat_board *board, int symmetry) {
  int difference = 0;
  for (int cell = 0; cell < psat_board_area(board) && !difference; cell++)
    difference = board->cells[cell] - board->cells[image_of(cell, board->width, symmetry)];
  return difference;
}

static bool count_least(void *context, const psat_board *solution) {
  census *const self = context;
  bool is_least = true;
  for (int symmetry = 0; symmetry < 8; symmetry++)
    is_least &=
        compare_with_image(self->puzzle, symmetry) || compare_with_image(solution, symmetry) <= 0;
  self->least += is_least;
  return true;
}

TEST(boards_with_only_some_symmetries) {
  psat_random random = {2};
  for (int round = 0; round < 128; round++) {
    const int size = 6 + round % 4;
    psat_board board = random_board(&psat_queens, size, size, 4, 0, &random);
    for (int pass = 0; pass < 4 * size * size; pass++)
      if (board.cells[pass % (size * size)] == PSAT_ZERO)
        board.cells[image_of(pass % (size * size), size, round / 4 % 8)] =
            board.cells[image_of(pass % (size * size), size, round / 32)] = PSAT_ZERO;
    const uint64_t total = assert_same_solutions("native", "textbook", &board);
    census counted = {&board, 0};
    uint64_t classes = 0;
    run_job("textbook", &(psat_job){.puzzle = &board, .visit = count_least, .context = &counted});
    assert_ok(psat_queens_count_classes(&(psat_search){.puzzle = &board, .error = &failure}, total,
                                        &classes));
    assert_int_equal(classes, counted.least);
    psat_board_free(&board);
  }
}

TEST(boards_at_the_word_boundaries) {
  static const int sizes[] = {31, 32, 33, 63, 64, 65, 66};
  psat_random random = {3};
  uint64_t found = 0;
  EACH (int, size, sizes)
    for (uint64_t round = 0; round < 4; round++) {
      psat_board empty = empty_board(&psat_queens, *size, *size);
      psat_board board = solve_with("native", &empty, round);
      for (int cell = 0; cell < *size * *size; cell++) {
        const bool is_lifted = board.cells[cell] && cell / *size * 10 % *size < 10;
        if (is_lifted || (!board.cells[cell] && psat_random_below(&random, 10)))
          board.cells[cell] = is_lifted && round == 3 ? PSAT_ZERO : PSAT_OPEN;
      }
      found += assert_same_solutions("native", "picosat", &board);
      assert_same_solutions("textbook", "picosat", &board);
      psat_board_free(&board);
      psat_board_free(&empty);
    }
  assert_true(found >= 3 * PSAT_LENGTH(sizes));
}

/* Which of them `native` would choose must not matter. */
TEST(the_three_searches_agree) {
  psat_random random = {4};
  for (int round = 0; round < 300; round++) {
    const int size = PSAT_QUEENS_SYMMETRIC_MIN + round % 5;
    psat_board board = random_board(&psat_queens, size, size, round % 3 ? 20 : 1, 0, &random);
    const uint64_t expected = list_with("native", &board, 0).count;
    psat_narrow_board narrow = {.size = size};
    for (int cell = 0; cell < size * size; cell++)
      narrow.allowed[cell / size] |= (uint32_t)(board.cells[cell] == PSAT_OPEN) << cell % size;
    psat_search searches[2] = {{.puzzle = &board, .error = &failure},
                               {.puzzle = &board, .error = &failure}};
    psat_remainder left;
    use_instructions(round / 5 % INSTRUCTION_SETS);
    assert_ok(psat_remainder_init(&left, &board, &failure));
    psat_queens_search_large(&searches[0], &left);
    psat_queens_count_symmetric(&searches[1], &narrow);
    assert_true(searches[0].count == expected && searches[1].count == expected);
    psat_remainder_free(&left);
    psat_board_free(&board);
  }
}

TEST(sparse_boards_past_a_word_of_lines) {
  static const int sizes[] = {65, 96, 97, 130, 300};
  EACH (int, size, sizes) {
    psat_board empty = empty_board(&psat_queens, *size, *size);
    psat_board board = solve_with("native", &empty, 0);
    psat_random random = {5};
    for (int cell = 0; cell < *size * *size; cell++)
      board.cells[cell] =
          board.cells[cell] || psat_random_below(&random, *size) < 3 ? PSAT_OPEN : PSAT_ZERO;
    assert_true(assert_same_solutions("native", "picosat", &board) >= 1);
    psat_board_free(&board);
    psat_board_free(&empty);
  }
}

TEST(a_board_too_wide_for_a_variable_in_each_cell) {
  enum { SIZE = PSAT_MAX_ORDINARY_SIDE + 1, LIFTED = 12 };
  psat_board empty = empty_board(&psat_queens, SIZE, SIZE);
  psat_board board = solve_with("native", &empty, 0);
  for (int cell = 0; cell < SIZE * SIZE; cell++)
    board.cells[cell] = board.cells[cell] && cell / SIZE >= LIFTED ? PSAT_ONE : PSAT_OPEN;
  const tally by_sat = list_with("picosat", &board, 0);
  assert_true(by_sat.count >= 1 && by_sat.digest == list_with("native", &board, 0).digest);
  psat_board_free(&board);
  psat_board_free(&empty);
}

TEST(boards_that_take_restarts) {
  int solvable = 0;
  for (uint64_t seed = 0; seed < 30; seed++) {
    psat_board board = generated(seed % 3 ? "blocked:24:415" : "completion:70:50", seed);
    const uint64_t count = list_with("picosat", &board, 3).count;
    assert_int_equal(list_with("native", &board, 3).count, count);
    solvable += count != 0;
    psat_board_free(&board);
  }
  assert_in_range(solvable, 3, 27);
}

/* From N = 19 the diagonals outgrow a lane. Three planted solutions keep the count small. */
TEST(the_vector_counter_on_boards_wider_than_its_lanes) {
  for (int size = PSAT_QUEENS_SYMMETRIC_MIN; size <= PSAT_QUEENS_SYMMETRIC_MAX; size++) {
    psat_board empty = empty_board(&psat_queens, size, size);
    psat_board board = random_board(&psat_queens, size, size, 100, 0, &(psat_random){0});
    for (uint64_t seed = 0; seed < 3; seed++) {
      psat_board solution = solve_with("native", &empty, seed);
      for (int cell = 0; cell < size * size; cell++)
        if (solution.cells[image_of(cell, size, (int)seed)])
          board.cells[cell] = PSAT_OPEN;
      psat_board_free(&solution);
    }
    const uint64_t expected = list_with("picosat", &board, 0).count;
    assert_true(expected >= 2);
    psat_narrow_board narrow = {.size = size};
    for (int cell = 0; cell < size * size; cell++)
      narrow.allowed[cell / size] |= (uint32_t)(board.cells[cell] == PSAT_OPEN) << cell % size;
    for (int level = 0; level < INSTRUCTION_SETS; level++) {
      psat_search search = {.puzzle = &board, .error = &failure};
      use_instructions(level);
      psat_queens_count_symmetric(&search, &narrow);
      assert_int_equal(search.count, expected);
    }
    psat_board_free(&board);
    psat_board_free(&empty);
  }
}
