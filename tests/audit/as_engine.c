/* A user's program beside our engines. */
#include "support/command.h"

#define ALL "--program 'mine=habitual queens all none argument,refuses-small'"
#define TABS "--program 'mine=habitual binary solve none tabs,raises'"

TEST(it_solves_counts_and_is_compared) {
  assert_field(run(0, "puzzlesat count queens:8 --json --engine mine " ALL), "count", "92");
  assert_contains(run(0, "puzzlesat solve queens:6 --engine mine " ALL), "Q");
  const char *const out =
      run(0, "puzzlesat compare queens:6 --task all --engines mine,picosat " ALL);
  assert_contains(out, "mine");
  assert_contains(out, "start");
  run(0, "puzzlesat generate binary:8:hard -o hard.txt");
  run(0, "puzzlesat compare hard.txt --task solve --engines mine,native " TABS);
}

TEST(its_wrong_answer_is_caught) {
  assert_contains(run(1, "puzzlesat compare queens:6 --task solve --engines mine,native --program "
                         "'mine=student queens solve one-direction-only'"),
                  "mine gave a wrong solution");
  assert_contains(run(1, "puzzlesat compare queens:5 --task count --engines mine,native --program "
                         "'mine=student queens count mirrors-the-middle-too'"),
                  "DISAGREE");
}

TEST(it_takes_part_in_an_experiment) {
  run(0, "puzzlesat bench queens:5..6 --task count --engines mine,native -o runs.jsonl " ALL);
  assert_int_equal(occurrences(read_file("runs.jsonl"), "\"engine\":\"mine\""), 2);
  assert_contains(read_file("runs.jsonl"), "\"startup");
  run(0, "puzzlesat report runs.jsonl -o report");
}
