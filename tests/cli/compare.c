#include "support/command.h"

TEST(the_main_job_shows_board_table_and_verdict) {
  const char *const out = run(0, "puzzlesat compare source/puzzles/binary/examples/14x14.txt");
  assert_contains(out, "encode");
  assert_contains(out, "clauses");
  assert_contains(out, "they agree: unique");
  write_file("answer.txt", out);
  run(0, "puzzlesat check source/puzzles/binary/examples/14x14.txt answer.txt");
}

TEST(every_example_is_cross_checked) {
  /* SAT takes a minute on the large blocked boards. */
  assert_contains(shell(0, "puzzlesat compare --engines native,picosat $(ls "
                           "source/puzzles/*/examples/* | grep -v 48-to-56)"),
                  "disagree on 0; 0 not cross-checked");
}

TEST(json_has_the_fields_of_each_task) {
  static const char *const counts[][2] = {{"solve", ""}, {"unique", "2"}, {"all", "92"}};
  for (size_t i = 0; i < PSAT_LENGTH(counts); i++) {
    const char *const out = run(0, "puzzlesat compare queens:8 --json --task %s", counts[i][0]);
    assert_field(out, "count", counts[i][1]);
    assert_field(out, "agree", "true");
    assert_field(out, "solution", "[1,5,8,6,3,7,2,4]");
    assert_int_equal(occurrences(field(out, "engines"), "\"status\":\"solved\""), 3);
    assert_int_equal(occurrences(field(out, "engines"), "\"seconds\":"), 3);
  }
}

TEST(one_finisher_is_no_agreement) {
  const char *const out =
      run(3, "puzzlesat compare queens:40 --engines textbook,native --timeout 0.5 --json");
  assert_field(out, "agree", "null");
  assert_field(out, "status", "\"solved\"");
  assert_contains(field(out, "engines"), "\"status\":\"unknown\"");
}

TEST(each_claim_of_no_more_solutions_is_certified) {
  const char *const out =
      run(0, "puzzlesat compare queens:3 queens:8 binary:4 2x2u:aBb --task all --certify --json");
  assert_int_equal(occurrences(out, "\"certified\":true"), 4);
}

TEST(a_wrong_published_solution_is_pointed_out) {
  write_file("p.txt", "0-1- 0110\n0-1- 0011\n");
  const char *const out = run(0, "puzzlesat compare p.txt --json");
  assert_field(out, "published_valid", "true");
  assert_field(next_line(out), "published_valid", "false");
}
