/* Programs with people's quirks get the right verdict, with no flags. */
#include "support/command.h"

typedef struct program_row {
  const char *kind, *task, *quirks;
  const char *learnt, *covered; /* Parts of the report. */
} program_row;

static const program_row programs[] = {
    {"queens", "all", "argument,refuses-small", "--input size --task all", "declines N below 4"},
    {"queens", "all", "prompt,headings,total,void-main", "--task all", "sizes 1 to"},
    {"queens", "count", "prompt,insists", "--task count", "declines N below 4"},
    {"queens", "all", "fixed", "--task all", "only N = 8"},
    {"queens", "solve", "fixed", "--task solve", "only N = 8"},
    {"queens", "solve", "argument,clamps,unchanged", "--input size", "sizes 1 to 8"},
    {"queens", "solve", "prompt,numbered-queens,python-none", "--task solve", "sizes 1 to 1"},
    {"queens", "solve", "argument,column-numbers,echo", "--none silence", "sizes 1 to"},
    {"queens", "all", "argument,demonstration", "--task all", "sizes 1 to"},
    {"binary", "solve", "tabs,raises", "--separator tab --open 2 --none error", "sizes 2 to"},
    {"binary", "solve", "file,echo,dead-end", "--input file --task solve --header none",
     "sizes 2 to"},
    {"binary", "all", "spaces,python-none", "--task all --header none --separator space --open _",
     "sizes 2 to"}};

static const char *limit_for(const program_row *each) {
  return strstr(each->quirks, "raises")       ? "--max-size 8 --none error"
         : strcmp(each->quirks, "fixed") == 0 ? "--sizes 8"
         : strcmp(each->kind, "binary") == 0  ? "--max-size 8"
         : strcmp(each->task, "solve") == 0   ? "--max-size 11"
                                              : "--max-size 9";
}

TEST(right_programs_pass_and_the_line_learnt_repeats_it) {
  EACH (program_row, each, programs) {
    const char *const program =
        format("habitual %s %s none %s", each->kind, each->task, each->quirks);
    const char *const out =
        run(0, "puzzlesat audit %s --json %s -- %s", each->kind, limit_for(each), program);
    assert_contains(string(out, "protocol"), each->learnt);
    assert_contains(string(out, "coverage"), each->covered);
    const char *const again = run(0, "puzzlesat audit %s --json %s %s -- %s", each->kind,
                                  limit_for(each), string(out, "protocol"), program);
    assert_field(again, "passed", field(out, "passed"));
  }
}

TEST(faulty_programs_fail_and_the_case_replays) {
  EACH (program_row, each, programs) {
    const bool is_binary = strcmp(each->kind, "binary") == 0;
    const char *const out =
        run(1, "puzzlesat audit %s --json %s -- habitual %s %s %s %s", each->kind, limit_for(each),
            each->kind, each->task, is_binary ? "skips-the-last-triple" : "one-direction-only",
            each->quirks);
    const char *const fault = strcmp(each->task, "count") == 0 ? "wrong-count" : "broke-rule";
    assert_that(strcmp(string(out, "fault"), fault) == 0, "%s: %s", each->quirks, out);
    assert_contains(shell(1, "%s", string(out, "replay")), format("FAIL (%s)", fault));
  }
}

TEST(the_whole_output_is_judged) {
  static const char *const cases[][3] = {{"all", "total-is-off", "wrong-count"},
                                         {"solve", "adds-a-bad-board", "broke-rule"},
                                         {"all", "ends-in-a-traceback", "crash"},
                                         {"solve", "raises-at-once", "crash"}};
  for (size_t i = 0; i < PSAT_LENGTH(cases); i++)
    assert_string_equal(
        string(run(1, "puzzlesat audit queens --json -- habitual queens %s %s argument,total",
                   cases[i][0], cases[i][1]),
               "fault"),
        cases[i][2]);
}

TEST(without_contact_nobody_is_accused) {
  const char *const out = run(2, "puzzlesat audit binary -- echo hello");
  assert_contains(out, "UNKNOWN (no-contact)");
  assert_contains(out, "hello");
  assert_contains(out, "\n puzzlesat audit binary --like SAMPLE -- echo hello\n");
}

TEST(counting_goes_as_far_as_is_asked) {
  assert_field(
      run(0, "puzzlesat audit queens --json --min-size 10 --max-size 11 -- student queens count"),
      "sizes", "\"10,11\"");
  assert_field(run(0, "puzzlesat audit queens queens:4..7 --json -- student queens count"),
               "passed", "4");
}

TEST(an_error_means_no_solution_only_if_the_user_says_so) {
  const char *const out = run(
      2, "puzzlesat audit binary --max-size 6 --json -- habitual binary solve none tabs,raises");
  assert_contains(shell(0, "%s", string(out, "next")), "an error is taken to mean no solution");
}
