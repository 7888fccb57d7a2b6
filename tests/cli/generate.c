/* `generate` and `convert`. */
#include "support/command.h"

TEST(a_seed_gives_the_same_puzzles_everywhere) {
  static const char *const pinned[][2] = {
      {"binary:6:hard", "psat1:binary:6x6:b1a0i1d0b0a1a1b1f\n"},
      {"completion:6:2", "psat1:queens:6x6:zc11e\n"},
      {"blocked:6:8", "psat1:queens:6x6:g0b0a0a0j0c00a0c\n"},
      {"diagonals:7:3", "psat1:queens:7x7:c0c0c0c0c0c0c00b0d0b0d0b0a\n"}};
  for (size_t i = 0; i < PSAT_LENGTH(pinned); i++) {
    assert_string_equal(run(0, "puzzlesat generate %s --seed 7", pinned[i][0]), pinned[i][1]);
    assert_string_equal(
        run(0, "env PUZZLESAT_CPU=portable puzzlesat generate %s --seed 7", pinned[i][0]),
        pinned[i][1]);
    assert_string_not_equal(run(0, "puzzlesat generate %s --seed 8", pinned[i][0]), pinned[i][1]);
  }
}

TEST(the_output_pipes_into_the_other_commands) {
  static const char three[] = "puzzlesat generate binary:8 --count 3 --level hard";
  assert_contains(shell(0, "%s | puzzlesat compare -", three), "agree on 3");
  assert_contains(shell(0, "%s --json | puzzlesat encode - -o set", three), "3 formulas");
  assert_contains(
      shell(0, "%s --to grid | puzzlesat bench - --engines native --memory 0 -o r.jsonl", three),
      "3 runs made");
  assert_int_equal(
      occurrences(field(run(0, "puzzlesat generate completion:8:3 --json"), "rows"), "Q"), 3);
}

TEST(the_impossible_is_refused) {
  assert_refused("too many", "puzzlesat generate completion:8:9");
  assert_refused("--allow-repeats", "puzzlesat generate binary:4x8");
  assert_refused("too small", "puzzlesat generate binary:2 --level hard");
}

TEST(a_record_has_the_level_the_seed_and_the_solution) {
  const char *const out = run(0, "puzzlesat generate binary:6 --seed 4 --json");
  assert_field(out, "level", "\"medium\"");
  assert_field(out, "seed", "4");
  assert_field(out, "solution",
               field(run(0, "puzzlesat solve %s --json", string(out, "puzzle")), "solution"));
  assert_field(run(0, "puzzlesat generate unsolvable:6 --json"), "solution", "null");
}
