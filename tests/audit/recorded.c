/* A starter that ran elsewhere, on the file of cases. */
#include "support/command.h"

static void write_solver(const char *kind, const char *addition) {
  const char *const starter = run(0, "puzzlesat starter %s", kind);
  const char *const end = strstr(starter, "if __name__");
  write_file("a.py",
             format("%.*s%s\n%s\n%s", (int)(end - starter), starter,
                    read_file(format("source/tools/web/examples/%s.py", kind)), addition, end));
}

TEST(a_right_output_passes_however_it_was_saved) {
  static const char *const kinds[] = {"queens", "binary", "tango", "stars"};
  EACH (const char *, kind, kinds) {
    write_solver(*kind, "");
    shell(0, "puzzlesat cases %s --max-size 6 | python3 -S a.py >out", *kind);
    shell(0, "sed 's/$/ \\r/' out | iconv -t UTF-16 >windows");
    run(0, "puzzlesat audit %s --max-size 6 --answers out", *kind);
    run(0, "puzzlesat audit %s --max-size 6 --answers windows", *kind);
  }
}

TEST(the_score_is_that_of_the_source) {
  run(0, "puzzlesat assign binary --sizes 4..6 -o lab");
  write_solver("binary", "right = solve\ndef solve(grid):\n    print('thinking')\n"
                         "    return None if len(grid) == 6 else right(grid)\n");
  shell(0, "puzzlesat cases lab/assignment.json | python3 -S a.py >out");
  const char *const recorded = run(1, "puzzlesat audit lab/assignment.json --answers out --json");
  const char *const direct = run(1, "puzzlesat audit lab/assignment.json a.py --json");
  assert_field(recorded, "fault", "\"false-no-solution\"");
  assert_string_equal(field(recorded, "groups"), field(direct, "groups"));
}

TEST(an_output_that_stops_short_is_unknown_and_another_is_refused) {
  write_solver("queens", "");
  shell(0, "puzzlesat cases queens | python3 -S a.py >out");
  shell(0, "sed '/^puzzle 9,/q' out >short; sed 3,6d out >gap");
  assert_contains(run(3, "puzzlesat audit queens --answers short"),
                  "UNKNOWN: for N = 9, the solver has no answer in the output");
  assert_refused("gap:3: this is the output for other cases",
                 "puzzlesat audit queens --answers gap");
  assert_refused("other cases", "puzzlesat audit binary --answers out");
  assert_refused("not the output of a starter", "puzzlesat audit queens --answers a.py");
  assert_refused("takes the place of the solver", "puzzlesat audit queens a.py --answers out");
}
