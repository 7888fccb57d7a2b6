/* Audits of Tango and Star Battle solvers: a sound one passes, and each planted fault is found. */
#include "support/command.h"

TEST(sound_solvers_pass) {
  static const char *const audits[] = {"tango --max-size 8 -- modern tango",
                                       "stars --max-size 9 -- modern stars",
                                       "stars --stars 2 --max-size 10 -- modern stars"};
  EACH (const char *, audit, audits)
    assert_true(number(run(0, "puzzlesat audit --json %s", *audit), "passed") > 20);
}

TEST(each_dropped_or_invented_rule_is_found) {
  static const char *const faults[][3] = {{"tango", "same", "broke-rule"},
                                          {"tango", "opposite", "broke-rule"},
                                          {"tango", "signs-down", "broke-rule"},
                                          {"tango", "signs-across", "broke-rule"},
                                          {"tango", "last-sign", "broke-rule"},
                                          {"tango", "triple", "broke-rule"},
                                          {"tango", "balance", "broke-rule"},
                                          {"tango", "distinct", "false-no-solution"},
                                          {"stars", "rising", "broke-rule"},
                                          {"stars", "falling", "broke-rule"},
                                          {"stars", "column", "broke-rule"},

                                          {"stars", "diagonal", "false-no-solution"},
                                          {"stars", "wrap", "false-no-solution"}};
  for (size_t i = 0; i < PSAT_LENGTH(faults); i++)
    assert_string_equal(string(run(1, "puzzlesat audit %s --max-size 8 --json -- modern %s %s",
                                   faults[i][0], faults[i][0], faults[i][1]),
                               "fault"),
                        faults[i][2]);
}

TEST(a_case_shrinks_to_the_sign_at_fault) {
  const char *const puzzle =
      string(run(1, "puzzlesat audit tango --json -- modern tango signs-down"), "puzzle");
  assert_contains(run(0, "puzzlesat count '%s'", puzzle), " 1 sign,");
}

TEST(a_program_may_read_a_file_whose_name_it_asks_for) {
  write_file("asks",
             "read -r name; exec modern stars <<<\"$(wc -l <\"$name\")\n$(cat \"$name\")\"\n");
  assert_contains(
      string(run(0, "puzzlesat audit stars --max-size 6 --json -- bash asks"), "protocol"),
      "--input name-stdin");
}

TEST(they_are_graded_and_serve_as_engines) {
  write_file("good", "exec modern stars\n");
  write_file("bad", "exec modern stars rising\n");
  const char *const out =
      run(1, "puzzlesat grade stars good bad --max-size 6 --json --no-sandbox -- bash {program}");
  assert_field(out, "verdict", "\"pass\"");
  assert_field(next_line(out), "verdict", "\"fail\"");
  assert_field(shell(0, "puzzlesat generate stars:9 --stars 2 | puzzlesat compare - --program "
                        "'own=modern stars' --engines native,own --json"),
               "agree", "true");
}
