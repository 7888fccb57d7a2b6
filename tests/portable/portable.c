/* Each part of the public API, by nothing else, so that it also runs under an emulator. */
#include <puzzlesat/puzzlesat.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { MOST_BOARDS = 16 };

typedef struct fixture {
  psat_context *context;
  psat_board *boards[MOST_BOARDS];
  int count;
} fixture;

static int set_up(void **state) {
  static fixture shared;
  shared = (fixture){psat_context_new()};
  *state = &shared;
  return !shared.context;
}

static int tear_down(void **state) {
  const fixture *const self = *state;
  for (int i = 0; i < self->count; i++)
    psat_board_delete(self->boards[i]);
  psat_context_delete(self->context);
  return 0;
}

static psat_board **slot(fixture *self) {
  assert_true(self->count < MOST_BOARDS);
  return &self->boards[self->count++];
}

static const psat_board *latest(const fixture *self) {
  return self->boards[self->count - 1];
}

static void require(const fixture *self, psat_status status) {
  if (status != PSAT_OK)
    fail_msg("%s", psat_context_error(self->context)->message);
}

static const psat_board *parsed(fixture *self, const char *text) {
  require(self, psat_parse(self->context, text, NULL, slot(self)));
  return latest(self);
}

static void assert_line(fixture *self, const psat_board *board, const char *line) {
  char *text = NULL;
  require(self, psat_board_to_text(self->context, board, "one-line", &text));
  assert_string_equal(text, line);
  psat_free(text);
}

static void assert_job(fixture *self, const char *job, const psat_board *puzzle,
                       const char *operand, const char *const *options, int wanted_status,
                       const char *part) {
  char *output = NULL;
  int status = -1;
  require(self, psat_run_job(self->context, job, puzzle, operand, options, &output, &status));
  if (status != wanted_status || !strstr(output, part))
    fail_msg("expected %d and %s, not %d and %s", wanted_status, part, status, output);
  psat_free(output);
}

static void each_engine_has_the_known_counts(void **state) {
  static const struct {
    const char *puzzle, *engine;
    uint64_t count;
  } known[] = {{"queens:13", "native", 73712}, {"queens:7", "picosat", 40},
               {"queens:8", "textbook", 92},   {"binary:8", "native", 4111116},
               {"binary:4", "picosat", 72},    {"stars:10", "native", 479306}};
  fixture *const self = *state;
  psat_set_threads(self->context, 2);
  for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
    uint64_t count = 0;
    require(self, psat_count_solutions(self->context, parsed(self, known[i].puzzle),
                                       known[i].engine, 0, &count));
    assert_int_equal(count, known[i].count);
  }
}

static void a_board_is_made_from_cells_signs_and_regions(void **state) {
  static const uint8_t cells[] = {PSAT_ONE, PSAT_OPEN, PSAT_OPEN, PSAT_ZERO};
  static const int regions[] = {7, 7, 3, 3, 7, 5, 5, 3, 7, 5, 5, 9, 5, 5, 9, 9};
  fixture *const self = *state;
  require(self, psat_board_new(self->context, "tango", 2, 2, cells, "x=      ", NULL, slot(self)));
  assert_true(psat_board_sign(latest(self), 0, 0, false) == 'x' &&
              psat_board_sign(latest(self), 0, 0, true) == '=');
  assert_memory_equal(psat_board_cells(latest(self)), cells, sizeof cells);
  psat_set_stars(self->context, 2);
  require(self, psat_board_new(self->context, "stars", 4, 4, NULL, NULL, regions, slot(self)));
  assert_line(self, latest(self), "psat1:stars:4x4+2+AABBACCBACCDCCDD\n");

  assert_int_equal(
      psat_board_new(self->context, "tango", 2, 2, cells, "  =     ", NULL, slot(self)),
      PSAT_BAD_INPUT);
  assert_non_null(strstr(psat_context_error(self->context)->message, "row 1, column 2"));
  assert_int_equal(psat_board_new(self->context, "binary", 4, 4, NULL, NULL, regions, slot(self)),
                   PSAT_BAD_INPUT);
  assert_int_equal(psat_board_new(self->context, "queens", 2, 2, (const uint8_t[]){0, 1, 2, 3},
                                  NULL, NULL, slot(self)),
                   PSAT_BAD_INPUT);
  assert_null(latest(self));
}

static void a_seed_gives_the_same_puzzles_everywhere(void **state) {
  fixture *const self = *state;
  require(self, psat_generate(self->context, "binary:8:hard", 7, 1, slot(self)));
  assert_line(self, latest(self), "psat1:binary:8x8:g0c1a1a1f0c10c1a0b1f1c110b11j\n");
  require(self, psat_generate(self->context, "stars:6", 7, 0, slot(self)));
  assert_line(self, latest(self), "psat1:stars:6x6+1+AAABBBCCAAABCCCDDBEEDDDBEFFDDBFFFBBB\n");
}

static void a_formula_goes_through_a_file_and_back_to_a_board(void **state) {
  static const char PATH[] = "portable-\xc3\xa9\xe6\xa3\x8b.cnf.gz";
  fixture *const self = *state;
  const psat_board *const puzzle = parsed(self, "queens:9");
  psat_cnf *cnf = NULL;
  int32_t *model = NULL;
  for (int round = 0; round < 2; round++) /* The second replaces the first. */
    require(self,
            psat_export_dimacs(self->context, puzzle, round ? "sequential" : "product", PATH));
  require(self, psat_load_dimacs(self->context, PATH, &cnf));
  require(self, psat_solve_cnf(self->context, cnf, NULL, &model));
  const size_t lengths[] = {(size_t)psat_cnf_variable_count(cnf), 81};
  for (int i = 0; i < 2; i++) {
    require(self, psat_decode(self->context, puzzle, "sequential", model, lengths[i], slot(self)));
    assert_null(psat_check(self->context, puzzle, psat_board_cells(latest(self))));
  }
  model[0] = -model[0];
  assert_int_equal(psat_decode(self->context, puzzle, "sequential", model, 81, slot(self)),
                   PSAT_BAD_INPUT);
  psat_free(model);
  psat_cnf_delete(cnf);

  require(self, psat_cnf_new(self->context, (const int32_t[]){1, 2, 0, -1, 0, -2, 0}, 7, &cnf));
  require(self, psat_solve_cnf(self->context, cnf, NULL, &model));
  assert_null(model);
  psat_cnf_delete(cnf);
  assert_int_equal(psat_cnf_new(self->context, (const int32_t[]){1, 2}, 2, &cnf), PSAT_BAD_INPUT);
}

static bool count_tries(const psat_step *step, void *data) {
  *(int *)data += step->type == PSAT_STEP_TRY;
  return true;
}

static void a_puzzle_is_explained_traced_and_certified(void **state) {
  fixture *const self = *state;
  const psat_board *const clashing =
      parsed(self, "\xe2\x9a\xaa\xe2\x9a\xaa\xe2\x9a\xaa.\n....\n....\n...\xe2\x9a\xab\n");
  const psat_board *const queens = parsed(self, "queens:4");
  uint64_t count = 0;
  int tries = 0;
  require(self, psat_explain(self->context, clashing, slot(self)));
  assert_memory_equal(psat_board_cells(latest(self)), psat_board_cells(clashing), 15);
  assert_int_equal(psat_board_cells(latest(self))[15], PSAT_OPEN);
  require(self, psat_explain(self->context, queens, slot(self)));
  assert_null(latest(self));
  require(self, psat_trace(self->context, queens, 0, count_tries, &tries));
  assert_int_equal(tries, 60);
  require(self, psat_certify(self->context, parsed(self, "queens:8"), &count));
  assert_int_equal(count, 92);
}

static void jobs_give_the_records_of_the_command(void **state) {
  fixture *const self = *state;
  const psat_board *const puzzle = parsed(self, "queens:4");
  char *output = NULL;
  int status = 0;
  assert_job(self, "solve", puzzle, NULL, OPTIONS("engine=textbook", "json"), 0,
             "\"solution\":[2,4,1,3]");
  assert_job(self, "count", puzzle, NULL, OPTIONS("json"), 0, "\"count\":2,\"complete\":true");
  assert_job(self, "compare", puzzle, NULL, OPTIONS("task=all", "certify"), 0,
             "they agree: 2 solutions; certified");
  assert_job(self, "check", puzzle, "1 3 4 2", OPTIONS("json"), 1, "\"valid\":false");
  assert_job(self, "decode", puzzle, "s UNSATISFIABLE", OPTIONS("json"), 1, "\"checked\":false");
  assert_int_equal(
      psat_run_job(self->context, "count", puzzle, NULL, OPTIONS("explain"), &output, &status),
      PSAT_BAD_USAGE);
  assert_int_equal(
      psat_run_job(self->context, "count", puzzle, NULL, OPTIONS("limit"), &output, &status),
      PSAT_BAD_USAGE);
  assert_int_equal(
      psat_run_job(self->context, "check", puzzle, NULL, OPTIONS("json"), &output, &status),
      PSAT_BAD_USAGE);
  assert_true(!output && status == 2);
}

typedef struct placing {
  psat_sink *sink;
  int size, diagonals;
  int columns[32];
  uint8_t cells[32 * 32];
} placing;

static bool is_free(const placing *self, int row, int column) {
  for (int above = 0; above < row; above++) {
    const int across = self->columns[above] - column;
    if (!across || across == row - above || (self->diagonals == 2 && across == above - row))
      return false;
  }
  return true;
}

static bool place(placing *self, int row) {
  if (row == self->size)
    return psat_sink_solution(self->sink, self->cells);
  bool goes_on = psat_sink_node(self->sink);
  for (int column = 0; goes_on && column < self->size; column++)
    if (is_free(self, row, column)) {
      self->columns[row] = column;
      self->cells[row * self->size + column] = PSAT_ONE;
      goes_on = place(self, row + 1);
      self->cells[row * self->size + column] = PSAT_ZERO;
    }
  return goes_on;
}

static void search(const psat_board *puzzle, psat_sink *sink, void *diagonals) {
  placing self = {sink, psat_board_width(puzzle), *(const int *)diagonals};
  (void)place(&self, 0);
}

static void stop_short(const psat_board *puzzle, psat_sink *sink, void *data) {
  (void)data;
  if (psat_board_width(puzzle) == 8)
    psat_sink_fail(sink, "the disk is full");
  if (psat_board_width(puzzle) == 9)
    psat_sink_give_up(sink, "too large");
}

static void an_engine_that_stops_short_has_not_shown_that_there_is_no_solution(void **state) {
  fixture *const self = *state;
  const psat_board *const eight = parsed(self, "queens:8");
  psat_board *solution = NULL;
  require(self, psat_register_engine(self->context, "short", "queens", stop_short, NULL));
  assert_int_equal(psat_solve(self->context, eight, "short", &solution), PSAT_ENGINE_FAILED);
  assert_string_equal(psat_context_error(self->context)->message, "short failed: the disk is full");
  assert_int_equal(psat_solve(self->context, parsed(self, "queens:9"), "short", &solution),
                   PSAT_TIMED_OUT);
  assert_int_equal(psat_solve(self->context, parsed(self, "queens:10"), "short", &solution),
                   PSAT_ENGINE_FAULT);
  assert_int_equal(psat_solve(self->context, parsed(self, "queens:3"), "short", &solution),
                   PSAT_OK);
  assert_job(self, "compare", eight, NULL, OPTIONS("engines=native,short", "json"), 2,
             "\"agree\":null");
}

static void a_callback_is_audited(void **state) {
  static int both = 2;
  static int one = 1;
  fixture *const self = *state;
  require(self, psat_register_engine(self->context, "right", "queens", search, &both));
  require(self, psat_register_engine(self->context, "wrong", "queens", search, &one));
  assert_job(self, "audit", NULL, "queens", OPTIONS("engine=right", "max-size=8", "json"), 0,
             "\"verdict\":\"pass\"");
  assert_job(self, "audit", NULL, "queens", OPTIONS("engine=right", "task=solve"), 0, "PASS");
  assert_job(self, "audit", NULL, "queens", OPTIONS("engine=wrong", "max-size=8"), 1,
             "FAIL (broke-rule)");
}

static bool has_patience(void *data) {
  return --*(int *)data > 0;
}

static void a_watcher_or_a_time_limit_ends_a_long_count(void **state) {
  fixture *const self = *state;
  const psat_board *const puzzle = parsed(self, "queens:22");
  int patience = 20;
  uint64_t count = 0;
  psat_set_watcher(self->context, has_patience, &patience);
  assert_int_equal(psat_count_solutions(self->context, puzzle, NULL, 0, &count), PSAT_CANCELLED);
  psat_set_watcher(self->context, NULL, NULL);
  psat_set_timeout(self->context, 0.05);
  assert_int_equal(psat_count_solutions(self->context, puzzle, NULL, 0, &count), PSAT_TIMED_OUT);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      CASE(each_engine_has_the_known_counts),
      CASE(a_board_is_made_from_cells_signs_and_regions),
      CASE(a_seed_gives_the_same_puzzles_everywhere),
      CASE(a_formula_goes_through_a_file_and_back_to_a_board),
      CASE(a_puzzle_is_explained_traced_and_certified),
      CASE(jobs_give_the_records_of_the_command),
      CASE(an_engine_that_stops_short_has_not_shown_that_there_is_no_solution),
      CASE(a_callback_is_audited),
      CASE(a_watcher_or_a_time_limit_ends_a_long_count)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
