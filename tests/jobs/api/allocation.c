/* Fails each allocation in turn. The linker sends the library's calls to the wrappers here. */
#include <puzzlesat/puzzlesat.h>

#include "support/command.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *wrapped_malloc(size_t size) __asm__("__wrap_malloc");
void *wrapped_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrapped_realloc(void *old, size_t size) __asm__("__wrap_realloc");
void wrapped_free(void *block) __asm__("__wrap_free");

static volatile long until_failure, live_blocks;

static bool must_fail(void) {
  return --until_failure == 0;
}

static void *counted(void *block) {
  live_blocks += block != NULL;
  return block;
}

void *wrapped_malloc(size_t size) {
  return must_fail() ? NULL : counted(real_malloc(size));
}

void *wrapped_calloc(size_t count, size_t size) {
  return must_fail() ? NULL : counted(real_calloc(count, size));
}

void *wrapped_realloc(void *old, size_t size) {
  if (!old)
    return wrapped_malloc(size);
  return must_fail() ? NULL : real_realloc(old, size);
}

void wrapped_free(void *block) {
  live_blocks -= block != NULL;
  real_free(block);
}

/* A call asserts that its answer is right whenever it gives PSAT_OK. */
typedef psat_status call(psat_context *context, const psat_board *puzzle);

static void fail_each_allocation(const char *text, call *tested) {
  long failing = 0;
  do {
    const long before = live_blocks;
    psat_board *puzzle = NULL;
    until_failure = ++failing;
    psat_context *const context = psat_context_new();
    psat_status status = context ? psat_parse(context, text, NULL, &puzzle) : PSAT_NO_MEMORY;
    if (status == PSAT_OK)
      status = tested(context, puzzle);
    assert_that(status == PSAT_OK || (status == PSAT_NO_MEMORY && until_failure <= 0),
                "allocation %ld on %s: %s", failing, text, psat_context_error(context)->message);
    psat_board_delete(puzzle);
    psat_context_delete(context);
    assert_that(live_blocks == before, "allocation %ld on %s leaks", failing, text);
  } while (until_failure <= 0);
  until_failure = 0;
  assert_true(failing > 5);
}

/* Each has two solutions. */
static const char *const puzzles[] = {
    "queens:4",
    "0,0,1\n1,,0\n0,1,1\n",
    "letting n = 6\nletting blocks = [[1,2],[1,3]]",
    "[[0,0,1],[1,null,0],[0,1,1]]",
    "{'id': 1, 'grid': ['001', '1.0', '011'], 'solution': '001\\n110\\n011'}",
    "board(4). block(1,1).",
    "AABB\nAABB\nCCDD\nCCDD",
    "grid(2). diff((1,1),(2,1))."};
static const char *const engines[] = {"textbook", "native", "picosat"};

static psat_status solve_and_count(psat_context *context, const psat_board *puzzle) {
  EACH (const char *, engine, engines) {
    psat_board *solution = NULL;
    uint64_t count = 0;
    PSAT_TRY(psat_solve(context, puzzle, *engine, &solution));
    assert_null(psat_check(context, puzzle, psat_board_cells(solution)));
    psat_board_delete(solution);
    PSAT_TRY(psat_count_solutions(context, puzzle, *engine, 0, &count));
    assert_int_equal(count, 2);
  }
  return PSAT_OK;
}

static void find_none(const psat_board *puzzle, psat_sink *sink, void *data) {
  (void)puzzle, (void)sink, (void)data;
}

static psat_status cross_check(psat_context *context, const psat_board *puzzle) {
  static const char *const entrants[] = {"native", "picosat", "wrong"};
  psat_cross_check *outcome = NULL;
  PSAT_TRY(psat_register_engine(context, "wrong", psat_board_kind(puzzle), find_none, NULL));
  PSAT_TRY(psat_cross_check_run(context, puzzle, entrants, 3, PSAT_TASK_ALL, &outcome));
  const bool wrong_finished = psat_cross_check_engine(outcome, 2, NULL, NULL, NULL) == PSAT_OK;
  assert_int_equal(psat_cross_check_agreement(outcome),
                   wrong_finished ? PSAT_DISAGREE : PSAT_AGREE);
  psat_cross_check_delete(outcome);
  return PSAT_OK;
}

static psat_status write_and_read(psat_context *context, const psat_board *puzzle) {
  psat_cnf *cnf = NULL;
  char *text = NULL;
  PSAT_TRY(psat_board_to_text(context, puzzle, "csv", &text));
  free(text);
  PSAT_TRY(psat_to_cnf(context, puzzle, NULL, &cnf));
  const uint64_t clauses = psat_cnf_clause_count(cnf);
  const psat_status saved = psat_save_dimacs(context, cnf, "/dev/null");
  psat_cnf_delete(cnf);
  PSAT_TRY(saved);
  PSAT_TRY(psat_export_dimacs(context, puzzle, NULL, "f.cnf.gz"));
  PSAT_TRY(psat_load_dimacs(context, "f.cnf.gz", &cnf));
  assert_int_equal(psat_cnf_clause_count(cnf), clauses);
  psat_cnf_delete(cnf);
  return PSAT_OK;
}

TEST(no_failed_allocation_crashes_leaks_or_changes_an_answer) {
  EACH (const char *, text, puzzles) {
    fail_each_allocation(*text, solve_and_count);
    fail_each_allocation(*text, cross_check);
    fail_each_allocation(*text, write_and_read);
  }
}

static psat_status count_to_a_limit(psat_context *context, const psat_board *puzzle) {
  uint64_t count = 0;
  const bool is_wide = psat_board_width(puzzle) > 64;
  PSAT_TRY(psat_count_solutions(context, puzzle,
                                psat_board_width(puzzle) == 3 ? "picosat" : "native",
                                is_wide ? 1 : 0, &count));
  assert_true(count == 1 || count == 84 || count == 4140 || count == 14200);
  return PSAT_OK;
}

TEST(nor_in_the_searches_for_large_boards_and_counts) {
  static const char *const boards[] = {"queens:70", "queens:12", "binary:6", "binary:3"};
  EACH (const char *, text, boards)
    fail_each_allocation(*text, count_to_a_limit);
}
