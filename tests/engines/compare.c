/* Deliberately wrong engines, which the cross-check must catch. */
#include "engines/compare.h"
#include "support/boards.h"

typedef enum vice {
  HONEST,
  SKIPS_ONE,
  REPEATS_ONE,
  SPOILS_ONE,
  FINDS_NONE,
  STOPS_AT_ONE,
  RUNS_OUT_OF_TIME
} vice;

typedef struct wrong_engine {
  psat_user_engine user_engine;
  vice vice;
} wrong_engine;

typedef struct relay {
  psat_search *search;
  vice vice;
  int seen;
  uint8_t first[64];
} relay;

static bool pass_on(void *context, const psat_board *solution) {
  relay *const self = context;
  psat_board changed = *solution;
  if (self->seen++ == 0)
    memcpy(self->first, solution->cells, sizeof self->first);
  if (self->vice == FINDS_NONE || (self->vice == STOPS_AT_ONE && self->seen > 1) ||
      (self->vice == SKIPS_ONE && self->seen == 50))
    return true;
  if (self->seen == 50 && self->vice != HONEST)
    changed.cells = self->first;
  self->first[0] ^= self->vice == SPOILS_ONE && self->seen == 50;
  return psat_search_found(self->search, &changed);
}

static void search_wrongly(const psat_user_engine *user_engine, psat_search *search) {
  relay self = {search, ((const wrong_engine *)user_engine)->vice};
  if (self.vice == RUNS_OUT_OF_TIME)
    psat_search_goes_on_after(search,
                              psat_fail(search->error, PSAT_TIMED_OUT, "time limit reached"));
  else
    psat_queens_textbook(&(psat_search){
        .puzzle = search->puzzle, .visit = pass_on, .context = &self, .error = search->error});
}

static void assert_outcome(vice flaw, psat_task task, psat_agreement agreement,
                           const char *dispute) {
  const wrong_engine wrong = {{"wrong", &psat_queens, search_wrongly}, flaw};
  psat_board puzzle = empty_board(&psat_queens, 8, 8);
  for (int place = 0; place < 2; place++) {
    psat_entrant entrants[2] = {{.timeout = 0}, {.timeout = 0}};
    psat_comparison comparison = {
        .puzzle = &puzzle, .task = task, .entrants = entrants, .count = 2};
    entrants[place].engine = (psat_engine){.name = "wrong", .user_engine = &wrong.user_engine};
    entrants[!place].engine = engine_for("native", &puzzle);
    assert_ok(psat_compare(&comparison, &failure));
    assert_int_equal(comparison.agreement, agreement);
    assert_contains(comparison.dispute, dispute);
    assert_int_equal(comparison.reference->result.count, entrants[!place].result.count);
    assert_int_equal(comparison.witness.cells != NULL,
                     agreement == PSAT_DISAGREE && task != PSAT_TASK_COUNT);
    psat_comparison_free(&comparison);
  }
  psat_board_free(&puzzle);
}

TEST(different_valid_solutions_are_no_disagreement) {
  for (psat_task task = PSAT_TASK_SOLVE; task <= PSAT_TASK_COUNT; task++)
    assert_outcome(HONEST, task, PSAT_AGREE, "");
}

TEST(each_vice_is_caught_with_the_board_at_issue) {
  assert_outcome(SKIPS_ONE, PSAT_TASK_ALL, PSAT_DISAGREE,
                 "native has this solution, which wrong lacks");
  assert_outcome(SKIPS_ONE, PSAT_TASK_COUNT, PSAT_DISAGREE, "91");
  assert_outcome(REPEATS_ONE, PSAT_TASK_ALL, PSAT_DISAGREE, "this solution");
  assert_outcome(SPOILS_ONE, PSAT_TASK_ALL, PSAT_DISAGREE, "wrong gave a wrong solution");
  assert_outcome(FINDS_NONE, PSAT_TASK_SOLVE, PSAT_DISAGREE, "which wrong lacks");
  assert_outcome(STOPS_AT_ONE, PSAT_TASK_UNIQUE, PSAT_DISAGREE, "which wrong lacks");
}

TEST(a_time_out_is_neither_agreement_nor_disagreement) {
  assert_outcome(RUNS_OUT_OF_TIME, PSAT_TASK_SOLVE, PSAT_UNDETERMINED, "");
}

TEST(a_published_solution_exposes_engines_that_err_together) {
  const wrong_engine wrong = {{"wrong", &psat_queens, search_wrongly}, FINDS_NONE};
  psat_board puzzle = empty_board(&psat_queens, 8, 8);
  psat_board published = solve_with("native", &puzzle, 0);
  psat_entrant entrants[2] = {{.engine = {.name = "a", .user_engine = &wrong.user_engine}},
                              {.engine = {.name = "b", .user_engine = &wrong.user_engine}}};
  psat_comparison comparison = {
      .puzzle = &puzzle, .published = &published, .entrants = entrants, .count = 2};
  assert_ok(psat_compare(&comparison, &failure));
  assert_int_equal(comparison.agreement, PSAT_DISAGREE);
  psat_comparison_free(&comparison);
  psat_board_free(&published);
  psat_board_free(&puzzle);
}
