#include "support/boards.h"

/* OEIS A000170 and A002562, from N = 1. */
static const uint64_t solutions[] = {1,   0,   0,    2,     10,    4,      40,      92,
                                     352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
static const uint64_t classes[] = {1,  0,  0,   1,    2,    1,     6,      12,
                                   46, 92, 341, 1787, 9233, 45752, 285053, 1846955};

static void assert_counts(const char *engine, int largest) {
  for (int size = 1; size <= largest; size++) {
    psat_board board = empty_board(&psat_queens, size, size);
    assert_int_equal(count_with(engine, &board), solutions[size - 1]);
    if (size <= 10)
      assert_int_equal(list_with(engine, &board, 0).count, solutions[size - 1]);
    psat_board_free(&board);
  }
}

TEST(each_engine_gives_the_published_counts) {
  assert_counts("textbook", 9);
  assert_counts("picosat", 9);
  for (int level = 0; level < INSTRUCTION_SETS; level++) {
    use_instructions(level);
    assert_counts("native", 14 + level);
  }
}

TEST(solutions_up_to_symmetry_are_as_published) {
  for (int size = 1; size <= 16; size++) {
    psat_board board = empty_board(&psat_queens, size, size);
    uint64_t found = 0;
    assert_ok(psat_queens_count_classes(&(psat_search){.puzzle = &board, .error = &failure},
                                        solutions[size - 1], &found));
    assert_int_equal(found, classes[size - 1]);
    psat_board_free(&board);
  }
}

typedef struct search {
  int size;
  uint64_t limit, calls;
  int columns[12];
} search;

TEST(the_textbook_makes_the_calls_of_the_book) {
  static const search searches[] = {{3, 1, 19},
                                    {4, 1, 27, {2, 4, 1, 3}},
                                    {8, 1, 877, {1, 5, 8, 6, 3, 7, 2, 4}},
                                    {12, 1, 3067, {1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4}},
                                    {4, 0, 61},
                                    {8, 0, 15721}};
  EACH (search, each, searches) {
    psat_board board = empty_board(&psat_queens, each->size, each->size);
    assert_int_equal(list_with("textbook", &board, each->limit).nodes, each->calls);
    psat_board first = each->columns[0] ? solve_with("textbook", &board, 0) : (psat_board){0};
    for (int row = 0; row < first.height; row++)
      assert_int_equal(psat_cell(&first, row, each->columns[row] - 1), PSAT_ONE);
    psat_board_free(&first);
    psat_board_free(&board);
  }
}

TEST(large_empty_boards_are_solved) {
  static const int sizes[] = {31, 32, 33, 63, 64, 65, 127, 128, 129, 500, 1000, 2044};
  EACH (int, size, sizes) {
    psat_board board = empty_board(&psat_queens, *size, *size);
    const tally found = list_with("native", &board, 2);
    assert_int_equal(found.count, 2);
    assert_in_range(found.nodes, 1, 40 * (unsigned)*size);
    psat_board_free(&board);
  }
}

TEST(classes_are_refused_past_their_largest_board) {
  psat_board board = empty_board(&psat_queens, 33, 33);
  const psat_deadline deadline = psat_deadline_within(NULL, 5);
  psat_search request = {.puzzle = &board, .deadline = &deadline, .error = &failure};
  uint64_t counted = 0;
  assert_fails(psat_queens_count_classes(&request, 8, &counted), PSAT_BAD_USAGE, "up to N = 32");
  psat_board_free(&board);
}
