/* People's traces against the textbook search. */
#include "support/command.h"

static const char placed[] = "0 0\n1 2\n1 3\n2 1\n0 1\n1 3\n2 0\n3 2\n";

TEST(our_own_events_follow_it) {
  run(0, "puzzlesat generate binary:6:hard -o hard.txt");
  shell(0, "puzzlesat solve queens:6 --trace --json > queens.jsonl; puzzlesat solve hard.txt "
           "--trace --json > binary.jsonl");
  run(0, "puzzlesat check queens:6 --trace queens.jsonl");
  run(0, "puzzlesat check hard.txt --trace binary.jsonl");
  shell(0, "sed 9d queens.jsonl > gap.jsonl");
  assert_contains(run(1, "puzzlesat check queens:6 --trace gap.jsonl"), "step 9, on line 9");
}

TEST(plain_lines_are_followed_by_rows_or_by_columns) {
  write_file("rows.txt", placed);
  shell(0, "awk '{print \"place (\" $2 + 1 \", \" $1 + 1 \")\"}' rows.txt > columns.txt");
  assert_contains(run(0, "puzzlesat check queens:4 --trace rows.txt"), "rows");
  assert_contains(run(0, "puzzlesat check queens:4 --trace columns.txt"), "columns");
}

TEST(the_first_step_astray_is_shown_with_its_board) {
  write_file("astray.txt", "0 0\n1 2\n2 1\n3 3\n");
  const char *const out = run(1, "puzzlesat check queens:4 --trace astray.txt");
  assert_contains(out, "on line 3, is: place (2, 1); the textbook's is: place Q at (1, 3)");
  assert_contains(out, " Q  .  .  .\n .  .  . [.]");
}

TEST(what_is_no_trace_is_no_verdict) {
  write_file("words.txt", "hello\n");
  assert_refused("words.txt", "puzzlesat check queens:4 --trace words.txt");
}

TEST(the_page_is_whole_and_capped) {
  run(0, "puzzlesat solve queens:6 --trace -o small.html");
  run(0, "puzzlesat solve queens:24 --trace -o large.html");
  assert_contains(read_file("small.html"), "</html>");
  assert_null(strstr(read_file("small.html"), "http"));
  assert_that(strlen(read_file("large.html")) < 4000000, "the page has no cap");
}
