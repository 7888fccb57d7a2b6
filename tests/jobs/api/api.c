#include <pthread.h>
#include <puzzlesat/puzzlesat.h>

#include "support/command.h"

static psat_board *parsed(psat_context *context, const char *text) {
  psat_board *puzzle = NULL;
  assert_int_equal(psat_parse(context, text, NULL, &puzzle), PSAT_OK);
  return puzzle;
}

static bool count_three(const psat_board *board, void *data) {
  return psat_board_width(board) && ++*(int *)data < 3;
}

TEST(puzzles_are_read_looked_at_and_written) {
  psat_context *const context = psat_context_new();
  psat_board *puzzle = NULL;
  char *text = NULL;
  int seen = 0;
  write_file("two.txt", lines("0..1/..0.//0./1./"));
  psat_set_allow_repeats(context, true);
  assert_int_equal(psat_load(context, "two.txt", NULL, &puzzle), PSAT_OK);
  assert_string_equal(psat_board_kind(puzzle), "binary");
  assert_true(psat_board_width(puzzle) == 4 && psat_board_height(puzzle) == 2 &&
              psat_board_allows_repeats(puzzle));
  assert_int_equal(psat_board_to_text(context, puzzle, "one-line", &text), PSAT_OK);
  assert_string_equal(text, "psat1:binary:4x2+repeats:0b1b0a\n");
  assert_int_equal(psat_load_each(context, "two.txt", NULL, count_three, &seen), PSAT_OK);
  assert_int_equal(seen, 2);
  free(text);
  psat_board_delete(puzzle);

  assert_int_equal(psat_parse(context, "0..1\n..7.\n", NULL, &puzzle), PSAT_BAD_INPUT);
  assert_null(puzzle);
  assert_true(psat_context_error(context)->line == 2 && psat_context_error(context)->column == 3);
  psat_context_delete(context);
}

TEST(signs_and_regions_can_be_looked_at) {
  psat_context *const context = psat_context_new();
  psat_board *const tango = parsed(context, "grid(4). same((1,1),(2,1)). diff((3,2),(3,3)).");
  psat_board *const stars = parsed(context, "psat1:stars:4x4+2+AABBACCB@CDDCCDD");
  assert_int_equal(psat_board_sign(tango, 0, 0, false), '=');
  assert_int_equal(psat_board_sign(tango, 1, 2, true), 'x');
  assert_int_equal(psat_board_sign(tango, 1, 2, false), 0);
  assert_int_equal(psat_board_sign(stars, 0, 0, false), 0);
  assert_int_equal(psat_board_region(stars, 1, 3), 1);
  assert_true(psat_board_region(stars, 2, 0) < 0 && psat_board_region(tango, 0, 0) < 0);
  assert_true(psat_board_stars(stars) == 2 && psat_board_stars(tango) == 0);
  psat_board_delete(tango);
  psat_board_delete(stars);
  psat_context_delete(context);
}

TEST(no_solution_a_time_out_and_cancelling_are_told_apart) {
  psat_context *const context = psat_context_new();
  psat_board *const small = parsed(context, "queens:3");
  psat_board *const large = parsed(context, "queens:40");
  psat_board *solution = NULL;
  int seen = 0;
  assert_int_equal(psat_solve(context, small, NULL, &solution), PSAT_OK);
  assert_null(solution);
  assert_int_equal(psat_list_solutions(context, large, NULL, count_three, &seen), PSAT_OK);
  assert_int_equal(seen, 3);
  assert_int_equal(psat_solve(context, small, "nativ", &solution), PSAT_BAD_USAGE);
  assert_contains(psat_check(context, small, (const uint8_t[]){1, 0, 0, 0, 1, 0, 0, 0, 1}),
                  "share a diagonal");
  psat_set_timeout(context, 0.02);
  assert_int_equal(psat_solve(context, large, "textbook", &solution), PSAT_TIMED_OUT);
  psat_set_cancelled(context, true);
  assert_int_equal(psat_solve(context, small, NULL, &solution), PSAT_CANCELLED);
  psat_board_delete(small);
  psat_board_delete(large);
  psat_context_delete(context);
}

static void offer_one(const psat_board *puzzle, psat_sink *sink, void *cells) {
  (void)puzzle;
  if (psat_sink_node(sink))
    psat_sink_solution(sink, cells);
}

TEST(a_registered_engine_is_cross_checked) {
  static const char *const engines[] = {"mine", "picosat"};
  uint8_t cells[] = {0, 1, 1, 0};
  psat_context *const context = psat_context_new();
  psat_board *const puzzle = parsed(context, "binary:2");
  assert_int_equal(psat_register_engine(context, "mine", "binary", offer_one, cells), PSAT_OK);
  assert_int_equal(psat_register_engine(context, "mine", "binary", offer_one, cells),
                   PSAT_BAD_USAGE);
  assert_int_equal(psat_register_engine(context, "other", "sudoku", offer_one, cells),
                   PSAT_BAD_USAGE);
  for (psat_task task = PSAT_TASK_SOLVE; task <= PSAT_TASK_ALL; task++) {
    psat_cross_check *outcome = NULL;
    uint64_t nodes = 0;
    assert_int_equal(psat_cross_check_run(context, puzzle, engines, 2, task, &outcome), PSAT_OK);
    assert_int_equal(psat_cross_check_agreement(outcome),
                     task == PSAT_TASK_SOLVE ? PSAT_AGREE : PSAT_DISAGREE);
    assert_int_equal(psat_cross_check_engine(outcome, 0, NULL, &nodes, NULL), PSAT_OK);
    assert_int_equal(nodes, 1);
    if (task != PSAT_TASK_SOLVE) {
      assert_contains(psat_cross_check_dispute(outcome), "which mine lacks");
      assert_memory_equal(psat_board_cells(psat_cross_check_witness(outcome)), "\1\0\0\1", 4);
    }
    psat_cross_check_delete(outcome);
  }
  psat_board_delete(puzzle);
  psat_context_delete(context);
}

TEST(a_formula_survives_a_file) {
  psat_context *const context = psat_context_new();
  psat_board *const puzzle = parsed(context, "queens:6");
  psat_cnf *formulas[2] = {NULL, NULL};
  size_t lengths[2] = {0, 0};
  assert_int_equal(psat_to_cnf(context, puzzle, "pairwise", &formulas[0]), PSAT_OK);
  assert_int_equal(psat_save_dimacs(context, formulas[0], "f.gz"), PSAT_OK);
  assert_int_equal(psat_load_dimacs(context, "f.gz", &formulas[1]), PSAT_OK);
  const int32_t *const made = psat_cnf_literals(formulas[0], &lengths[0]);
  const int32_t *const read = psat_cnf_literals(formulas[1], &lengths[1]);
  assert_int_equal(psat_cnf_variable_count(formulas[1]), 36);
  assert_int_equal(lengths[0], lengths[1]);
  assert_memory_equal(made, read, lengths[0] * sizeof *made);
  psat_cnf_delete(formulas[0]);
  psat_cnf_delete(formulas[1]);
  psat_board_delete(puzzle);
  psat_context_delete(context);
}

typedef struct worker {
  const psat_board *puzzle;
  uint64_t total;
} worker;

static void *count_with_each_engine(void *argument) {
  static const char *const engines[] = {"textbook", "native", "picosat"};
  worker *const self = argument;
  psat_context *const context = psat_context_new();
  psat_set_threads(context, 2);
  EACH (const char *, engine, engines) {
    uint64_t count = 0;
    if (psat_count_solutions(context, self->puzzle, *engine, 0, &count) == PSAT_OK)
      self->total += count;
  }
  psat_context_delete(context);
  return NULL;
}

TEST(two_threads_share_a_board) {
  psat_context *const context = psat_context_new();
  psat_board *const puzzle = parsed(context, "queens:8");
  worker workers[2] = {{puzzle, 0}, {puzzle, 0}};
  pthread_t other;
  assert_int_equal(pthread_create(&other, NULL, count_with_each_engine, &workers[0]), 0);
  count_with_each_engine(&workers[1]);
  assert_int_equal(pthread_join(other, NULL), 0);
  assert_true(workers[0].total == UINT64_C(3) * 92 && workers[1].total == workers[0].total);
  psat_board_delete(puzzle);
  psat_context_delete(context);
}
