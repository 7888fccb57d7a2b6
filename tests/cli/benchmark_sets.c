/* Formulas for solver authors and model counters. */
#include "support/command.h"

TEST(there_is_one_projection_or_none) {
  const char *const usual = run(0, "puzzlesat encode queens:5");
  const char *const competition = run(0, "puzzlesat encode queens:5 --projection pmc");
  assert_int_equal(occurrences(usual, "\nc ind "), 4);
  assert_lacks(usual, "c p show");
  assert_contains(competition, "\nc t pmc\np cnf");
  assert_int_equal(occurrences(competition, "\nc p show 1 "), 1);
  assert_contains(competition, " 23 24 25 0\n");
  assert_lacks(competition, "c ind");
  assert_lacks(run(0, "puzzlesat encode queens:5 --projection none"), "c ind");
}

TEST(a_quota_is_filled_and_each_file_tells_its_origin) {
  run(0, "puzzlesat generate diagonals:12:9 --solvable 3 --unsolvable 2 --seed 7 --to cnf.xz "
         "--long-names -o set");
  const char *line = read_file("set/manifest.jsonl");
  assert_int_equal(occurrences(line, "\"status\":\"solved\""), 3);
  assert_int_equal(occurrences(line, "\"status\":\"unsolvable\""), 2);
  for (; *line; line = next_line(line)) {
    const int place = (int)number(line, "number");
    const char *const file = format("set/%s", string(line, "file"));
    assert_string_equal(file, format("set/diagonals-12x12-9-seed7-%06d.cnf.xz", place));
    assert_contains(shell(0, "xz -dc %s", file),
                    format("c origin diagonals:12x12:9, seed 7, number %d\n", place));
    assert_contains(
        shell(0, "puzzlesat generate diagonals:12:9 --seed 7 --count %d | tail -1", place),
        string(line, "puzzle"));
    run(strcmp(string(line, "status"), "solved") == 0 ? 10 : 20, "puzzlesat sat %s", file);
  }
}

TEST(cheap_puzzles_are_passed_over_but_not_for_ever) {
  const char *line = shell(0, "puzzlesat generate diagonals:14:11 --min-nodes 300 --count 4 | "
                              "puzzlesat solve - --json; true");
  assert_int_equal(occurrences(line, "\n"), 4);
  for (; *line; line = next_line(line))
    assert_true(number(line, "nodes") >= 300);
  run(3, "puzzlesat generate binary:4 --unsolvable 1 --limit 20");
  assert_contains(standard_error(), "1 puzzles are still wanted");
}

TEST(extreme_puzzles_need_search) {
  const char *line = shell(
      0, "puzzlesat generate unsolvable:14:extreme --count 4 | puzzlesat solve - --json; true");
  assert_int_equal(occurrences(line, "\"status\":\"unsolvable\""), 4);
  for (; *line; line = next_line(line))
    assert_true(number(line, "nodes") > 0);
  assert_int_equal(occurrences(shell(0, "puzzlesat generate binary:12:extreme --count 3 | "
                                        "puzzlesat compare - --engines native,picosat"),
                               "agree: unique"),
                   3);
}

TEST(a_partial_model_is_right_if_it_satisfies_each_clause) {
  write_file("f.cnf", "p cnf 3 2\n1 2 0\n1 -3 0\n");
  run(10, "puzzlesat sat f.cnf --engine s --solver \"s=sh -c 'echo s SATISFIABLE; echo v 1 0'\"");
  run(2, "puzzlesat sat f.cnf --engine s --solver \"s=sh -c 'echo s SATISFIABLE; echo v 2 0'\"");
  assert_contains(standard_error(), "partial");
}
