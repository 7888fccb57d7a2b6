/* From `assign` to fair marks. */
#include "support/command.h"
#include "support/testing.h"

#include <string.h>

static void hand_in(const char *name, const char *kind, const char *change) {
  shell(0, "mkdir -p class; sed -E '%s' source/tools/web/examples/%s.py > class/%s.py", change,
        kind, name);
}

static double score_of(const char *out, const char *name) {
  for (; *out; out = next_line(out))
    if (strcmp(string(out, "program"), format("%s.py", name)) == 0)
      return number(out, "score");
  fail_at(__FILE__, __LINE__, "no row for %s", name);
}

static void assert_fair_order(const char *kind, const char *options) {
  static const char *const partly[] = {"rule", "slow", "hangs"};
  hand_in("right", kind, "");
  hand_in("slow", kind,
          "/^def solve/,$ s/^    return .*/    while len(str(locals())) > 0 and SIZE > 6: "
          "pass\\n&/; s/SIZE/(n if \"n\" in locals() else len(grid))/");
  hand_in("hangs", kind, "/^def solve/,$ s/else None$/else next(x for x in iter(int, 1) if x)/");
  hand_in("constant", kind, "/^def solve/,$ s/^    return .*/    return None/");
  run(0, "puzzlesat assign %s --timeout 0.2 %s -o lab", kind, options);
  const char *const out = run(1, "puzzlesat grade lab/assignment.json class --json");
  assert_true(score_of(out, "right") == 1);
  EACH (const char *, name, partly)
    assert_that(score_of(out, *name) < 1 && score_of(out, *name) > score_of(out, "undo"),
                "%s: %g, undo: %g", *name, score_of(out, *name), score_of(out, "undo"));
  assert_true(score_of(out, "undo") > score_of(out, "constant") &&
              score_of(out, "constant") <= 0.1);
  assert_true(number(run(1, "puzzlesat audit lab/handout/assignment.json class/rule.py --json"),
                     "score") == score_of(out, "rule"));
}

TEST(marks_for_binary_puzzles_are_in_a_fair_order) {
  hand_in("rule", "binary", "s/columns\\[:column\\] \\+ columns\\[column \\+ 1:\\]/[]/");
  hand_in("undo", "binary", "/\\] = None$/d");
  assert_fair_order("binary", "--sizes 4..8");
}

TEST(and_so_are_those_for_queens) {
  hand_in("rule", "queens", "s/abs\\(other - column\\)/(other - column)/");
  hand_in("undo", "queens", "s/columns.pop\\(\\)/return False/");
  assert_fair_order("queens", "--sizes 1..10");
}

TEST(the_handout_is_whole_and_its_samples_are_right) {
  static const char *const files[] = {"solver.py", "solver.js", "Solver.java", "solver.c",
                                      "solver.cpp"};
  run(0, "puzzlesat assign stars --stars 2 --sizes 8 --points 20 -o lab");
  EACH (const char *, file, files)
    assert_contains(read_file(format("lab/handout/starters/%s", *file)), "puzzlesat contract");
  assert_contains(read_file("lab/handout/README.md"), "for N = 8, and K = 2");
  assert_contains(read_file("lab/handout/README.md"),
                  format("```\n%s```", read_file("lab/handout/samples/1.in")));
  run(0, "puzzlesat check lab/handout/samples/1.in lab/handout/samples/1.out");
  assert_string_equal(read_file("lab/handout/samples/2.out"), "no solution\n");
  assert_true(number(run(0, "puzzlesat audit lab/assignment.json "
                            "source/tools/web/examples/stars.py --json -o marks"),
                     "points") == 20);
  assert_true(number(read_file("marks/results.json"), "score") == 20);
  assert_contains(run(0, "python3 -m zipfile -l lab/gradescope.zip"), "\nrun_autograder ");
}

TEST(an_edited_assignment_binds_and_a_mistake_names_its_field) {
  static const char *const mistakes[][2] = {
      {"s/\"queens\"/\"quens\"/", "assignment.json:4: the field \"kind\""},
      {"s/\"solve\"/\"encode\"/", "the field \"task\""},
      {"s/\"1..12\"/12/", "the field \"sizes\""},
      {"s/\"timeout\": 2/\"timeout\": 0/", "the field \"timeout\""},
      {"s/\"seed\"/\"sed\"/", "the field \"sed\""},
      {"s/small boards/smal boards/", "the field \"smal boards\""},
      {"s/\"version\": 1/\"version\": 2/", "the field \"version\""},
      {"s/0,$/0/", "no assignment"}};
  run(0, "puzzlesat assign queens -o lab");
  for (size_t i = 0; i < PSAT_LENGTH(mistakes); i++) {
    shell(0, "sed '%s' lab/assignment.json > assignment.json", mistakes[i][0]);
    assert_refused(mistakes[i][1],
                   "puzzlesat audit assignment.json source/tools/web/examples/queens.py");
  }
  shell(0, "sed -i 's/1..12/4..6/' lab/assignment.json");
  run(0, "puzzlesat assign lab/assignment.json -o lab");
  assert_contains(read_file("lab/handout/README.md"), "for N = 4 to 6.");
  assert_field(
      run(0, "puzzlesat audit lab/assignment.json source/tools/web/examples/queens.py --json"),
      "sizes", "\"4..6\"");
  assert_refused("the assignment settles that",
                 "puzzlesat audit lab/assignment.json a.py --sizes 4");
}

TEST(a_report_replays_on_the_students_machine_and_changes_no_rule) {
  hand_in("ann", "binary", "s/columns\\[:column\\] \\+ columns\\[column \\+ 1:\\]/[]/");
  run(0, "puzzlesat assign binary --sizes 6 -o lab");
  const char *const out = run(1, "puzzlesat grade lab/assignment.json class --json -o marks");
  assert_lacks(read_file("marks/001-ann.py.txt"), "--allow-repeats");
  assert_contains(read_file("marks/index.html"),
                  "on a puzzle of size 6x6, the solver gives a board in which columns");
  assert_contains(shell(1, "cd class; %s", string(out, "replay")), "FAIL (broke-rule)");
  assert_true(strcmp(field(out, "puzzle"),
                     field(run(1, "puzzlesat grade lab/assignment.json class --json --seed 5"),
                           "puzzle")) != 0);
}

TEST(an_assignment_of_version_1_still_opens) {
  assert_true(number(run(0, "puzzlesat audit source/tests/cli/stored/assignment-1.json "
                            "source/tools/web/examples/tango.py --json"),
                     "points") == 100);
}
