/* The checker, the backtrackers and the encoder against each other, and the generator's promises.
 */
#include "puzzles/stars/native/search.h"
#include "puzzles/stars/regions.h"
#include "support/boards.h"

static psat_board in_rows(int size, int stars) {
  psat_board board = empty_board(&psat_stars, size, size);
  psat_settings settings = {0};
  psat_settings_put(&settings, "stars", stars);
  assert_ok(psat_apply_settings(&board, &settings, &failure));
  return board;
}

/* With the rows as regions, one star is Hertzsprung's problem: OEIS A002464. */
TEST(each_engine_gives_the_published_counts) {
  static const uint64_t counts[] = {1, 0, 0, 2, 14, 90, 646, 5242};
  for (int size = 1; size <= 8; size++) {
    psat_board board = in_rows(size, 1);
    assert_int_equal(assert_same_solutions("native", "textbook", &board), counts[size - 1]);
    if (size < 8)
      assert_same_solutions("picosat", "native", &board);
    psat_board_free(&board);
  }
}

/* Two stars: doi 10.1007/s11786-023-00558-7. No search lists so many. */
TEST(large_counts_are_as_published) {
  static const struct published {
    int size, stars;
    uint64_t count;
  } counts[] = {{10, 1, 479306}, {13, 1, 831283558}, {10, 2, 146510}, {11, 2, 31197434}};
  EACH (struct published, each, counts) {
    psat_board board = in_rows(each->size, each->stars);
    assert_int_equal(count_with("native", &board), each->count);
    psat_board_free(&board);
  }
}

/* Some cells are shut, count for no region, go to another, or are clues. */
static psat_board random_stars(int size, int stars, int mess, psat_random *random) {
  psat_board board = in_rows(size, stars);
  psat_recipe recipe = {-1, {psat_random_next(random)}, NULL};
  int regions[PSAT_STARS_CELLS];
  for (bool is_met = false; !is_met;) {
    assert_ok(psat_stars_clear(&board, &failure));
    assert_ok(psat_scatter_stars(&board, &recipe, &failure));
    assert_ok(psat_draw_regions(&board, PSAT_ANY_SOLUTIONS, &recipe, &is_met, &failure));
  }
  while (mess--) {
    const int changed = psat_random_below(random, size * size);
    for (int cell = 0; cell < size * size; cell++)
      regions[cell] = cell == changed ? psat_random_below(random, size + 2) + PSAT_ANY_REGION
                                      : psat_region_of(&board, cell);
    (void)psat_set_regions(&board, regions, &failure); /* It may leave too few. */
    board.cells[psat_random_below(random, size * size)] =
        (uint8_t)(mess % 8 == 7 ? PSAT_ONE : PSAT_ZERO);
  }
  return board;
}

TEST(the_engines_list_the_same_solutions) {
  static const int shapes[][2] = {{4, 1}, {5, 1}, {6, 1},  {7, 1}, {8, 1},
                                  {8, 2}, {9, 2}, {10, 2}, {13, 3}};
  psat_random random = {1};
  int solvable = 0;
  for (size_t round = 0; round < 40 * PSAT_LENGTH(shapes); round++) {
    const int *const shape = shapes[round % PSAT_LENGTH(shapes)];
    psat_board board = random_stars(shape[0], shape[1], (int)(round % 10), &random);
    solvable += assert_same_solutions("native", "picosat", &board) != 0;
    if (shape[0] <= 9)
      assert_same_solutions("textbook", "native", &board);
    psat_board_free(&board);
  }
  assert_in_range(solvable, 120, 330);
}

TEST(the_count_by_rows_is_that_of_the_listing) {
  psat_random random = {3};
  int solvable = 0;
  for (int round = 0; round < 200; round++) {
    psat_board board = random_stars(round % 4 ? 5 + round % 4 : 9 + round % 3, round % 4 ? 1 : 2,
                                    round % 9, &random);
    psat_search search = {.puzzle = &board, .error = &failure};
    psat_star_deducer deducer;
    psat_sky sky;
    if (psat_sky_load(&deducer, &sky, &board) && psat_stars_work_by_rows(&deducer, &sky) > 0) {
      psat_stars_count_by_rows(&search, &deducer, &sky);
      assert_int_equal(search.count, list_with("native", &board, 0).count);
      solvable += search.count != 0;
    }
    psat_board_free(&board);
  }
  assert_in_range(solvable, 80, 190);
}

TEST(sat_agrees_on_boards_of_many_stars) {
  psat_random random = {4};
  for (int stars = 4; stars <= PSAT_MOST_STARS; stars += 2) {
    psat_board board = random_stars(psat_stars_least_side(stars), stars, 0, &random);
    assert_in_range(assert_same_solutions("native", "picosat", &board), 1, 2);
    psat_board_free(&board);
  }
}

TEST(each_encoding_that_applies_has_the_same_solutions) {
  psat_random random = {2};
  int tried_out = 0;
  for (int stars = 1; stars <= 2; stars++)
    for (const psat_encoding *each = NULL; (each = psat_stars_encoder.next_encoding(each));) {
      psat_board board = random_stars(5 + 2 * stars, stars, 1, &random);
      for (int variant = 0;
           variant < 2 && !psat_is_linear(each) && psat_stars_encoder.applies(each, &board);
           variant++, tried_out++)
        assert_same_solutions(
            format("picosat/%s%s", each->name, variant ? "+no-simplify+no-redundant" : ""),
            "native", &board);
      psat_board_free(&board);
    }
  assert_int_equal(tried_out, 2 * (8 + 3));
}

TEST(the_checker_names_the_rule_and_the_cells) {
  static const char *const cases[][3] = {
      {"*.../.*../..../....", "touch", "the stars at (1, 1) and (2, 2) touch"},
      {"*.*./..../..../....", "row", "row 1 has 2 stars, but needs 1"},
      {"..../0000/..../....", "row", "row 2 has 0 stars, but needs 1"},
      {"*.../..../*.../....", "column", "column 1 has 2 stars, but needs 1"},
      {".*../...*/..../....", "region", "region 1 has 2 stars, but needs 1"},
      {"..../..../..../...*", "outside", "the star at (4, 4) is in no region"}};
  static const int regions[] = {0, 0, 0, 0, 1, 1, 1, 0, 2, 2, 2, 2, 3, 3, 3, PSAT_NO_REGION};
  for (size_t i = 0; i < PSAT_LENGTH(cases); i++) {
    psat_board board = board_of(&psat_stars, cases[i][0]);
    psat_violation violation;
    assert_ok(psat_set_regions(&board, regions, &failure));
    assert_false(psat_stars_check(&board, &violation));
    assert_string_equal(violation.rule, cases[i][1]);
    assert_string_equal(violation.message, cases[i][2]);
    assert_true(violation.cell_count > 0);
    psat_board_free(&board);
  }
}

static void flood(const psat_board *board, int row, int column, int region, bool *seen) {
  const int cell = row * board->width + column;
  if (PSAT_MIN(row, column) < 0 || PSAT_MAX(row, column) >= board->width || seen[cell] ||
      psat_region_of(board, cell) != region)
    return;
  seen[cell] = true;
  for (int step = -1; step <= 1; step += 2) {
    flood(board, row + step, column, region, seen);
    flood(board, row, column + step, region, seen);
  }
}

TEST(generated_puzzles_have_connected_regions_and_one_solution) {
  static const int orders[][3] = {{1, 1, -1}, {4, 1, -1}, {7, 1, 0},  {7, 1, 1},  {9, 1, 2},
                                  {32, 1, 1}, {8, 2, -1}, {10, 2, 2}, {14, 3, 2}, {32, 3, 0}};
  for (size_t i = 0; i < 2 * PSAT_LENGTH(orders); i++) {
    const int *const order = orders[i / 2];
    psat_board board = in_rows(order[0], order[1]);
    bool seen[PSAT_STARS_CELLS] = {false};
    int pieces = 0;
    assert_ok(psat_stars_families->generate(&(psat_recipe){order[2], {i}, NULL}, &board, &failure));
    for (int cell = 0; cell < psat_board_area(&board); cell++) {
      pieces += !seen[cell];
      assert_true(psat_region_of(&board, cell) >= 0);
      flood(&board, cell / board.width, cell % board.width, psat_region_of(&board, cell), seen);
    }
    assert_int_equal(pieces, board.width);
    assert_int_equal(list_with("picosat", &board, 2).count, 1);
    for (int skill = PSAT_EASY_TO_DEDUCE; skill <= PSAT_DEDUCIBLE && order[2] >= 0; skill++)
      assert_int_equal(psat_stars_is_deducible(&board, (psat_demand)skill), skill >= order[2]);
    psat_board_free(&board);
  }
}
