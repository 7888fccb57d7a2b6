/* The search that learns clauses, by itself and inside the native engine, against SAT. */
#include "puzzles/binary/native/search.h"
#include "puzzles/tango/native/signed_line.h"
#include "support/boards.h"

/* Cells tied in pairs along the rows, by one sign, with so many in a hundred of the edges redrawn.
 */
static psat_board paired(int width, int height, psat_sign sign, int noise, psat_random *random) {
  static const psat_sign others[] = {PSAT_NO_SIGN, PSAT_NO_SIGN, PSAT_SAME, PSAT_OPPOSITE};
  psat_board board = empty_board(&psat_tango, width, height);
  for (int edge = 0; edge < 2 * width * height; edge++) {
    const psat_sign usual = edge % 2 == 0 && edge / 2 % width % 2 == 0 ? sign : PSAT_NO_SIGN;
    if (psat_has_edge(&board, edge))
      board.signs[edge] =
          (uint8_t)(psat_random_below(random, 100) < noise ? others[psat_random_below(random, 4)]
                                                           : usual);
  }
  return board;
}

/* Gives what it learnt; nothing where the lines by themselves refute the board. */
static psat_cdcl_result assert_cdcl_is_right(psat_board *board) {
  psat_search search = {.puzzle = board, .error = &failure};
  psat_propagator lines;
  psat_line_signs signs;
  psat_line state[PSAT_BINARY_LINES];
  psat_line solution[PSAT_BINARY_LINES];
  psat_violation violation;
  psat_propagator_init(&lines, board);
  if (board->kind == &psat_tango) {
    psat_line_signs_load(&signs, board);
    psat_propagator_use_rule(&lines,
                             (psat_line_rule){psat_signed_line_deduce, &signs, NULL, signs.ties});
  }
  psat_state_load(&lines, state, board);
  if (psat_propagate_all(&lines, state) < 0)
    return PSAT_CDCL_GAVE_UP;
  const psat_cdcl_result result = psat_cdcl_search(&search, &lines, state, UINT32_MAX, solution);
  assert_int_equal(result, list_with("picosat", board, 1).count ? PSAT_HAS_ONE : PSAT_HAS_NONE);
  if (result == PSAT_HAS_ONE) {
    for (int row = 0; row < board->height; row++)
      assert_false((state[row].has[0] & ~solution[row].has[0]) |
                   (state[row].has[1] & ~solution[row].has[1]));
    psat_state_store(solution, board);
    assert_true(board->kind->check(board, &violation));
  }
  return result;
}

TEST(clause_learning_agrees_with_sat) {
  psat_random random = {1};
  int learnt[3] = {0};
  for (int round = 0; round < 1200; round++) {
    const int width = 4 + round % 7;
    const int height = 4 + round / 7 % 8;
    psat_board board = round % 3 ? paired(width, height, round % 5 ? PSAT_OPPOSITE : PSAT_SAME,
                                          5 + round % 23, &random)
                                 : random_board(&psat_binary, width, height, 9, 9, &random);
    learnt[assert_cdcl_is_right(&board)]++;
    psat_board_free(&board);
  }
  assert_true(learnt[PSAT_HAS_NONE] > 50 && learnt[PSAT_HAS_ONE] > 200);
}

TEST(paired_signs_do_not_stall_the_search) {
  psat_random random = {2};
  uint64_t most_nodes = 0;
  for (int round = 0; round < 60; round++) {
    psat_board board = paired(14, 20 + round % 3 * 6, PSAT_OPPOSITE, 1 + round % 4, &random);
    const tally found = list_with("native", &board, 3);
    assert_int_equal(found.count, list_with("picosat", &board, 3).count);
    most_nodes = PSAT_MAX(most_nodes, found.nodes);
    psat_board_free(&board);
  }
  assert_in_range(most_nodes, 256, 20000);
}
