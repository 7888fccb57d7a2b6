/* The shipped puzzles of the sizes that the README quotes. Their answers are CaDiCaL's. */
#include "support/command.h"

TEST(binary_puzzles_have_their_one_solution) {
  const char *const out = shell(0, "puzzlesat compare --engines native,picosat --json "
                                   "source/puzzles/binary/examples/{20x20,minimal-24x24}.txt");
  assert_int_equal(occurrences(out, "\"count\":1,\"agree\":true,\"published_valid\":true"), 8);
}

TEST(blocked_queens_have_their_verdicts) {
  const char *const file = "source/puzzles/queens/examples/blocked-48-to-56.txt";
  const char *const out = run(1, "puzzlesat solve --json %s", file);
  assert_int_equal(occurrences(out, "\n"), 4);
  write_file("out", out);
  assert_string_equal(shell(0, "grep -o '\"status\":\"[a-z]*' out | cut -c11-"),
                      shell(0, "grep -o '[a-z]*$' %s | grep solv", file));
}
