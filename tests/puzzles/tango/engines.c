/* The checker, the backtrackers and the encoder against each other, and the generator's promises.
 */
#include "puzzles/tango/native/signed_line.h"
#include "support/boards.h"

static psat_board random_tango(int width, int height, int clues, int signs, psat_random *random) {
  psat_board board = random_board(&psat_tango, width, height, clues, clues, random);
  for (int edge = 0; edge < 2 * width * height; edge++)
    if (psat_has_edge(&board, edge) && psat_random_below(random, 100) < signs)
      board.signs[edge] = psat_random_below(random, 3) ? PSAT_OPPOSITE : PSAT_SAME;
  return board;
}

TEST(the_engines_list_the_same_solutions) {
  static const char *const solvers[] = {"picosat", "picosat/sequential",
                                        "picosat/totalizer+no-simplify",
                                        "picosat/network+redundant"};
  psat_random random = {1};
  int solvable = 0;
  for (int round = 0; round < 500; round++) {
    psat_board board = random_tango(1 + round % 6, 1 + round / 6 % 6, 5, 15 + round % 20, &random);
    solvable += assert_same_solutions("native", "textbook", &board) != 0;
    assert_same_solutions(solvers[round % 4], "textbook", &board);
    psat_board_free(&board);
  }
  assert_in_range(solvable, 150, 450);
}

TEST(without_signs_its_lines_may_repeat) {
  psat_board board = empty_board(&psat_tango, 6, 6);
  assert_int_equal(assert_same_solutions("native", "textbook", &board), 11222);
  psat_board_free(&board);
}

/* The cells that all valid completions of a line share, by trying each. */
static psat_line deduce_by_trial(psat_board *row, psat_line clues) {
  psat_line common = {{UINT64_MAX, UINT64_MAX}};
  psat_violation violation;
  for (uint64_t ones = 0; ones < psat_bit(row->width); ones++) {
    for (int cell = 0; cell < row->width; cell++)
      row->cells[cell] = ones >> cell & 1;
    if (!(ones & clues.has[0]) && !(~ones & clues.has[1]) && psat_tango_check(row, &violation))
      common =
          (psat_line){{common.has[0] & ~ones & psat_low_bits(row->width), common.has[1] & ones}};
  }
  return common;
}

TEST(a_line_implies_just_what_its_completions_share) {
  psat_random random = {2};
  for (int round = 0; round < 1500; round++) {
    psat_board row = random_tango(2 + round % 9, 1, 8, 30, &random);
    psat_line_signs signs;
    psat_line line = {{0, 0}};
    for (int cell = 0; cell < row.width; cell++)
      line.has[row.cells[cell] & 1] |= (uint64_t)(row.cells[cell] != PSAT_OPEN) << cell;
    psat_line_signs_load(&signs, &row);
    const psat_line expected = deduce_by_trial(&row, line);
    const bool holds =
        psat_signed_line_deduce(&signs, 0, &line, psat_low_bits(row.width), (row.width + 1) / 2);
    assert_int_equal(holds, expected.has[0] != UINT64_MAX);
    assert_true(!holds || (line.has[0] == expected.has[0] && line.has[1] == expected.has[1]));
    psat_board_free(&row);
  }
}

TEST(the_checker_names_a_sign_and_its_cells) {
  psat_board board = board_of(&psat_tango, "01/10");
  psat_violation violation;
  board.signs[3] = PSAT_SAME;
  assert_false(psat_tango_check(&board, &violation));
  assert_string_equal(violation.rule, "same");
  assert_string_equal(violation.message,
                      "the cells at (1, 2) and (2, 2) have '=' between them, but differ");
  assert_true(violation.cell_count == 2 && violation.cells[0] == 1 && violation.cells[1] == 3);
  board.signs[3] = PSAT_OPPOSITE;
  assert_true(psat_tango_check(&board, &violation));
  psat_board_free(&board);
}

TEST(generated_puzzles_have_signs_and_one_solution) {
  static const char *const orders[] = {"tango:6:easy", "tango:6:medium", "tango:6:hard",
                                       "tango:7x10",   "tango:14:hard",  "tango:2"};
  for (uint64_t seed = 0; seed < 4; seed++)
    EACH (const char *, order, orders) {
      psat_board board = generated(*order, seed);
      const tally found = list_with("native", &board, 2);
      assert_true(psat_count_signs(&board) || board.width == 2);
      assert_true(found.count == 1 && (found.nodes > 0) == (strstr(*order, "hard") != NULL));
      assert_int_equal(list_with("picosat", &board, 2).count, 1);
      psat_board_free(&board);
    }
}
