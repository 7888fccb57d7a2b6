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

TEST(a_count_resumes_from_its_file) {
  run(0, "puzzlesat count queens:14 --shard 1/2 -o parts");
  shell(0, "printf '{\"part\":7,\"cou' >>parts");
  assert_field(run(0, "puzzlesat count queens:14 -o parts --threads 2 --json"), "count", "365596");
  assert_contains(standard_error(), "the last line is cut off");
  assert_int_equal(occurrences(read_file("parts"), "\"part\":"), 14 * 14);
  shell(0, "cat parts parts >twice");
  assert_field(run(0, "puzzlesat count queens:14 -o twice --json"), "count", "365596");
  assert_int_equal(occurrences(read_file("twice"), "\"part\":"), 2 * 14 * 14);
}

TEST(a_file_of_another_count_is_refused_and_kept) {
  run(0, "puzzlesat count queens:8 -o parts");
  const char *const before = read_file("parts");
  run(2, "puzzlesat count queens:9 -o parts");
  assert_contains(standard_error(), "parts:1: this is another count, whose \"puzzle\" differs");
  run(2, "puzzlesat count queens:8 --engine picosat -o parts");
  assert_refused("without --limit", "puzzlesat count queens:8 --limit 3 -o parts");
  assert_string_equal(read_file("parts"), before);
  shell(0, "sed -i 's/\"version\":2/\"version\":1/' parts; echo '{\"part\":1,\"count\":\"77\"}' "
           ">>parts");
  run(2, "puzzlesat count queens:8 -o parts");
  assert_contains(standard_error(), "part 1 is given two different counts");
}

TEST(an_edited_part_is_refused) {
  shell(0, "puzzlesat count queens:8 -o parts; sed -i '2s/\"count\":\"/&1/' parts");
  run(2, "puzzlesat count queens:8 -o parts");
  assert_contains(standard_error(), "parts:2: this line does not match its check");
  assert_field(shell(0, "sed -i 2d parts; puzzlesat count queens:8 -o parts --json"), "count",
               "92");
}

TEST(a_count_past_64_bits_is_refused) {
  shell(0, "puzzlesat count queens:8 -o parts; sed -i "
           "'s/\"version\":2/\"version\":1/; s/\"count\":\"0\"/\"count\":\"9999999999999999999\"/' "
           "parts");
  run(2, "puzzlesat count queens:8 -o parts");
  assert_contains(standard_error(), "does not fit in 64 bits");
}
