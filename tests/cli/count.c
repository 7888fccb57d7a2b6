#include "support/command.h"

TEST(a_count_comes_with_its_classes) {
  assert_contains(run(0, "puzzlesat count queens:8"), "92 solutions, 12 up to symmetry");
  const char *const out = run(0, "puzzlesat count queens:10 queens:3 --json");
  assert_field(out, "count", "724");
  assert_field(out, "up_to_symmetry", "92");
  assert_field(next_line(out), "count", "0");
  assert_field(next_line(out), "status", "\"unsolvable\"");
}

TEST(a_part_is_never_passed_off_as_the_whole) {
  assert_contains(run(0, "puzzlesat count queens:8 --limit 5"), "5 solutions or more");
  const char *const late = run(3, "puzzlesat count queens:25 --timeout 0.05 --json");
  assert_field(late, "status", "\"unknown\"");
  assert_field(late, "count", "");
  double total = 0;
  for (int shard = 1; shard <= 4; shard++) {
    const char *const out =
        run(0, "puzzlesat count queens:12 --shard %d/4 --threads 2 --json", shard);
    assert_field(out, "complete", "false");
    total += number(out, "count");
  }
  assert_int_equal((int)total, 14200);
}
