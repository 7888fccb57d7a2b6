/* What differs on a terminal, which `script` provides. */
#include "support/command.h"

static const char *on_terminal(const char *command) {
  return run(0, "env -u NO_COLOR TERM=xterm script -qc '%s' /dev/null", command);
}

TEST(clues_are_coloured_unless_no_color_is_set) {
  assert_contains(on_terminal("puzzlesat solve 2x2u:aBb"), "\033[1;34m0\033[0m 1");
  assert_lacks(on_terminal("NO_COLOR=1 puzzlesat solve 2x2u:aBb"), "\033");
  assert_lacks(run(0, "puzzlesat solve 2x2u:aBb"), "\033");
}

TEST(long_work_shows_progress_only_there) {
  assert_contains(on_terminal("puzzlesat count queens:19 --timeout 2"), "%, about ");
  run(3, "puzzlesat count queens:22 --timeout 1.3");
  assert_string_equal(standard_error(), "");
}
