/* The formulas that aim an audit: each model must break the waived part of a rule, and no other. */
#include "encoders/encoders.h"
#include "sat/solvers/solver.h"
#include "support/boards.h"

enum { SIDE = 6 };

/* Frees the formula. */
static bool solve_into(psat_cnf *cnf, psat_board *board, uint64_t seed) {
  psat_solver solver = {
      .spec = &psat_picosat_spec, .cnf = cnf, .seed = seed, .random_phases = true};
  assert_ok(psat_solver_solve(&solver, &failure));
  const bool found = solver.model.claim == PSAT_SATISFIABLE;
  if (found)
    psat_cell_map_decode(&(psat_cell_map){.count = psat_board_area(board)}, &solver.model, board);
  psat_solver_close(&solver);
  psat_cnf_free(cnf);
  return found;
}

static bool is_valid_without(psat_board *board, int cell) {
  psat_violation violation;
  const uint8_t value = board->cells[cell];
  board->cells[cell] = PSAT_OPEN;
  const bool is_valid = board->kind->check(board, &violation);
  board->cells[cell] = value;
  return is_valid;
}

TEST(only_the_two_named_queens_attack_each_other) {
  psat_board board = empty_board(&psat_queens, SIDE, SIDE);
  int found = 0;
  for (int first = 0; first < SIDE; first++)
    for (int distance = 1; first + distance < SIDE; distance++) {
      psat_cnf cnf = {.error = &failure};
      psat_queens_encode_waived(&cnf, &board, first, first + distance * (SIDE + 1));
      if (!solve_into(&cnf, &board, (uint64_t)found))
        continue;
      assert_int_equal(psat_board_count(&board, PSAT_ONE), SIDE);
      assert_int_equal(board.cells[first + distance * (SIDE + 1)], PSAT_ONE);
      assert_true(board.cells[first] == PSAT_ONE && is_valid_without(&board, first));
      found++;
    }
  assert_true(found > 3);
  psat_board_free(&board);
}

TEST(a_binary_board_breaks_only_the_named_rule_in_the_named_rows) {
  psat_board board = empty_board(&psat_binary, SIDE, SIDE);
  for (int round = 0; round < 60; round++) {
    const psat_binary_waiver waiver = {(psat_binary_rule)(round % 3), true, SIDE - 1, 1, round % 2};
    const uint8_t *const last = &board.cells[SIDE * (SIDE - 1)];
    psat_cnf cnf = {.error = &failure};
    psat_violation violation;
    psat_binary_encode_waived(&cnf, &board, &waiver);
    assert_true(solve_into(&cnf, &board, (uint64_t)round));
    assert_false(psat_binary_check(&board, &violation));
    int amount = 0;
    for (int i = 0; i < SIDE; i++)
      amount += last[i] == waiver.value;
    assert_int_equal(amount, SIDE / 2 + (waiver.rule == PSAT_RULE_BALANCE));
    if (waiver.rule == PSAT_RULE_DISTINCT)
      assert_memory_equal(last, &board.cells[SIDE], SIDE);
    if (waiver.rule == PSAT_RULE_TRIPLE)
      assert_true(last[1] == waiver.value && last[2] == last[1] && last[3] == last[1]);
    memset(&board.cells[SIDE], PSAT_OPEN, SIDE);
    memset(&board.cells[SIDE * (SIDE - 1)], PSAT_OPEN, SIDE);
    assert_true(psat_binary_check(&board, &violation));
  }
  psat_board_free(&board);
}

TEST(twins_of_odd_length_agree_to_the_last_cell) {
  psat_board board = empty_board(&psat_binary, 5, 5);
  for (uint64_t seed = 0; seed < 20; seed++) {
    psat_cnf cnf = {.error = &failure};
    psat_binary_encode_waived(&cnf, &board,
                              &(psat_binary_waiver){PSAT_RULE_DISTINCT, true, 3, 0, 0});
    assert_true(solve_into(&cnf, &board, seed));
    assert_memory_equal(board.cells, &board.cells[15], 5);
  }
  psat_board_free(&board);
}
