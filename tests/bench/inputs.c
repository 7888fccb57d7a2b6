/* Other people's material in an experiment. */
#include "support/command.h"

#define BENCH "puzzlesat bench --memory 0 -o r.jsonl "

TEST(formulas_and_folders_are_solved_and_cross_checked) {
  shell(0, "printf 'queens:3\\nqueens:6\\n' | puzzlesat encode - -o set");
  write_file("set/notes.txt", "where these came from\n");
  write_file("set/plain", "c no ending\np cnf 2 2\n1 2 0\n-1 0\n");
  assert_contains(run(0, BENCH "set --engines picosat,minisat --shuffle"), "finished 6");
  assert_contains(standard_error(), "passed over set/notes.txt");
  assert_int_equal(occurrences(read_file("r.jsonl"), "\"status\":\"unsolvable\""), 2);
  assert_contains(run(0, "puzzlesat report r.jsonl -o out"), "formulas in set: ");
  run(1, BENCH "set/plain --shuffle --engines bad --solver 'bad=bad_solver denies'");
  assert_contains(standard_error(), "contradicts");
  run(1, "puzzlesat bench -o lie.jsonl set/plain --engines liar --solver \"liar=sh -c 'echo s "
         "SATISFIABLE; echo v 1 2 0'\"");
  assert_contains(standard_error(), "wrong answer");
}

TEST(a_formula_that_does_not_fit_stops_it_at_once) {
  write_file("good.cnf", "p cnf 1 1\n1 0\n");
  write_file("bad.cnf", "p cnf 1 1\n1 x 0\n");
  assert_refused("good.cnf is a formula", BENCH "good.cnf --engines native");
  assert_refused("good.cnf is a formula", BENCH "good.cnf --engines picosat --task count");
  assert_refused("bad.cnf:2", BENCH "good.cnf bad.cnf --engines picosat");
  assert_false(exists("r.jsonl"));
}

TEST(each_encoding_runs_on_the_kinds_that_have_it) {
  assert_contains(
      run(0,
          BENCH "queens:5 binary:4 --engines picosat/product,picosat/network,picosat/sequential"),
      "finished 4");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_string_equal(standard_error(), "");
  assert_refused("no encoding 'network'", BENCH "queens:5 --engines picosat/network");
}

TEST(a_setting_is_swept_over_files) {
  write_file("d.param", "n = 6\nnumdiags = 3\ndiags = [[3,1],[5,0],[4,1]]\n");
  assert_contains(run(0, BENCH "d.param --diagonals 0..3 --engines native"), "finished 4");
  assert_contains(read_file("r.jsonl"), "\"parameter\":3");
  assert_contains(run(0, "puzzlesat report r.jsonl -o out"), "diagonals, n = 6");
  assert_true(exists("out/sweep-1.gp"));
  assert_refused("only bench", "puzzlesat solve d.param --diagonals 0..3");
}

TEST(results_of_the_first_release_merge_with_new_ones) {
  const char *const old = "source/tests/cli/stored/results-1.jsonl";
  run(0, BENCH "queens:11 --engines native --task %s", string(read_file(old), "task"));
  run(0, "puzzlesat report %s r.jsonl -o out", old);
  assert_contains(standard_error(), "mixed builds");
}
