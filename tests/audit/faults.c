/* The audit must catch each faulty solver, name its fault, and give a case that replays. */
#include "support/command.h"

typedef struct planted {
  const char *task, *fault, *options;
  const char *named; /* The faults that it may be called. */
} planted;

static void assert_caught(const char *kind, const planted *each) {
  const char *const out = run(1, "puzzlesat audit %s --json --task %s %s -- student %s %s %s", kind,
                              each->task, each->options, kind, each->task, each->fault);
  assert_field(out, "verdict", "\"fail\"");
  assert_that(strstr(each->named, string(out, "fault")), "%s: %s", each->fault, out);
  assert_contains(shell(1, "%s", string(out, "replay")), format("FAIL (%s)", string(out, "fault")));
  run(0, "puzzlesat audit %s %s --task %s -- student %s %s", kind, string(out, "puzzle"),
      each->task, kind, each->task);
}

TEST(faulty_solvers_of_binary_puzzles) {
  static const planted faults[] = {
      {"solve", "no-row-triples", "", "broke-rule"},
      {"solve", "no-column-triples", "", "broke-rule"},
      {"solve", "skips-the-first-triple", "", "broke-rule"},
      {"solve", "skips-the-last-triple", "", "broke-rule"},
      {"solve", "skips-the-last-column", "", "broke-rule"},
      {"solve", "allows-three-zeros", "", "broke-rule"},
      {"solve", "no-balance", "", "broke-rule"},
      {"solve", "no-column-balance", "", "broke-rule"},
      {"solve", "no-distinct-lines", "", "broke-rule"},
      {"solve", "tests-rows-for-columns", "", "broke-rule"},
      {"solve", "compares-neighbours-only", "", "broke-rule"},
      {"solve", "swaps-rows-and-columns", "--rectangles", "broke-rule"},
      {"solve", "trusts-the-clues", "--broken-clues", "broke-rule"},
      {"solve", "triples-wrap-around", "", "false-no-solution"},
      {"solve", "compares-too-little", "", "false-no-solution"},
      {"solve", "rows-must-differ-from-columns", "", "false-no-solution"},
      {"solve", "rounds-odd-lines-down", "--odd", "false-no-solution"},
      {"solve", "mask-overflows", "", "false-no-solution"},
      {"solve", "mask-is-short", "", "false-no-solution"},
      {"solve", "never-backtracks", "", "false-no-solution"},
      {"solve", "undoes-too-little", "", "false-no-solution broke-rule"},
      {"solve", "undoes-too-much", "", "changed-clue"},
      {"solve", "deduces-only", "", "incomplete false-no-solution"},
      {"solve", "crashes", "", "crash"},
      {"count", "stops-at-the-first", "", "wrong-count"},
      {"count", "skips-the-last-triple", "", "wrong-count"},
      {"all", "drops-the-fifth", "", "missed-solution"},
      {"all", "repeats-the-third", "", "duplicate"}};
  EACH (planted, each, faults)
    assert_caught("binary", each);
}

TEST(faulty_solvers_of_queens) {
  static const planted faults[] = {
      {"solve", "no-columns", "", "broke-rule"},
      {"solve", "no-diagonals", "", "broke-rule"},
      {"solve", "longest-diagonals-only", "", "broke-rule"},
      {"solve", "one-direction-only", "", "broke-rule"},
      {"solve", "sees-the-previous-row-only", "", "broke-rule"},
      {"solve", "sees-five-rows-back", "", "broke-rule"},
      {"solve", "knights-too", "--clues", "false-no-solution"},
      {"solve", "skips-the-last-column", "--input stdin", "false-no-solution"},
      {"solve", "no-base-case", "--input stdin", "false-no-solution"},
      {"solve", "undoes-too-little", "", "false-no-solution"},
      {"solve", "undoes-too-much", "", "broke-rule"},

      {"solve", "ignores-blocked-squares", "--clues", "changed-clue"},
      {"solve", "mask-overflows", "--clues", "false-no-solution"},
      {"count", "mirrors-the-middle-too", "", "wrong-count"},
      {"count", "sees-five-rows-back", "", "wrong-count"},
      {"all", "drops-the-fifth", "", "missed-solution"},
      {"all", "repeats-the-third", "", "duplicate"}};
  EACH (planted, each, faults)
    assert_caught("queens", each);
}

TEST(a_large_case_is_shrunk_and_keeps_its_fault) {
  run(0, "puzzlesat generate binary:10:hard --count 20 -o own.txt");
  const char *const whole = run(1, "puzzlesat audit binary own.txt --json --no-shrink -- student "
                                   "binary solve no-distinct-lines");
  const char *const shrunk =
      run(1, "puzzlesat audit binary own.txt --json -- student binary solve no-distinct-lines");
  assert_contains(field(whole, "puzzle"), ":10x10");
  assert_contains(field(shrunk, "puzzle"), ":6x6");
  assert_contains(field(whole, "message"), "columns");
  assert_contains(field(shrunk, "message"), "columns");
}

TEST(the_report_marks_the_board_and_says_what_was_expected) {
  const char *const out = run(1, "puzzlesat audit queens -- student queens solve no-diagonals");
  assert_contains(out, "the queens at (1, 1) and (2, 2) share a diagonal");
  assert_contains(out, "[Q] .\n . [Q]");
  assert_contains(out, "Expected: no solution");
}

TEST(a_slow_program_is_not_called_wrong) {
  const char *const out =
      run(3, "puzzlesat audit queens --json --timeout 0.5 -- student queens solve is-slow");
  assert_field(out, "verdict", "\"unknown\"");
  assert_field(out, "fault", "\"time-out\"");
}
