/* Correct solvers, of which the audit must raise no false alarm. */
#include "support/command.h"

static const char *const tasks[] = {"solve", "count", "all"};

static void assert_passes(int least_cases, const char *arguments) {
  const char *const out = run(0, "puzzlesat audit --json %s", arguments);
  assert_field(out, "verdict", "\"pass\"");
  assert_that(number(out, "passed") >= least_cases, "%s: %s", arguments, out);
}

TEST(naive_solvers_pass_each_task) {
  EACH (const char *, task, tasks) {
    assert_passes(100, format("binary --task %s --odd --rectangles --broken-clues --max-size 6 "
                              "--seed 1 -- student binary %s",
                              *task, *task));
    assert_passes(100,
                  format("queens --task %s --clues --seed 2 -- student queens %s", *task, *task));
  }
  assert_passes(8, "queens --task count -- student queens count mirrors-correctly");
}

TEST(the_shipped_examples_pass) {
  assert_passes(100, "binary -- binary_solver");
  assert_passes(8, "queens -- python3 source/tools/examples/queens_solver.py {n}");
}

TEST(our_own_engines_pass_through_the_same_door) {
  static const char *const engines[] = {"textbook", "native", "picosat"};
  for (size_t i = 0; i < PSAT_LENGTH(engines); i++) {
    assert_passes(100,
                  format("binary -- puzzlesat solve - --format binary --engine %s", engines[i]));
    assert_passes(
        100, format("queens --clues --task %s -- puzzlesat %s {file} --format queens --engine %s",
                    i % 2 ? "count" : "all", i % 2 ? "count" : "solve --all", engines[i]));
  }
}

TEST(the_input_can_be_laid_out_in_other_ways) {
  static const char *const layouts[][2] = {
      {"", "2\n0.\n1.\n"},
      {"--header none --separator space", "0 .\n1 .\n"},
      {"--header both --separator , --open -1 --values OX", "2 2\nO,-1\nX,-1\n"}};
  write_file("reads", "p=$(sed s/-1/./g); ((${#p} > 20)) || kill -SEGV $$\nexec puzzlesat solve - "
                      "--format binary <<<$p\n");
  for (size_t i = 0; i < PSAT_LENGTH(layouts); i++) {
    const char *const out =
        run(1, "puzzlesat audit binary psat1:binary:2x2:0a1a --no-shrink --json %s -- bash reads",
            layouts[i][0]);
    assert_string_equal(string(out, "input"), layouts[i][1]);
  }
}

TEST(a_missing_program_is_no_verdict) {
  assert_refused("no-such-program: cannot start", "puzzlesat audit queens -- no-such-program");
  assert_refused("after '--'", "puzzlesat audit queens");
}
