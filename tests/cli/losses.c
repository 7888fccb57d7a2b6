/* No output takes the place of a user's work, or of part of it. */
#include "support/command.h"

static void assert_kept(const char *path, const char *command) {
  write_file(path, "mine\n");
  assert_contains(shell(2, "%s 2>&1", command), "is not known to be from puzzlesat");
  assert_string_equal(read_file(path), "mine\n");
  assert_string_equal(shell(0, "ls -A out"), format("%s\n", path + strlen("out/")));
  shell(0, "rm %s", path);
}

TEST(a_file_of_the_user_is_never_replaced) {
  shell(0, "mkdir out; puzzlesat bench queens:6 --engines native -o runs");
  assert_kept("out/README.md", "puzzlesat compare queens:3 --certify -o out");
  assert_kept("out/index.html", "puzzlesat report runs -o out");
  assert_kept("out/methods.tex", "puzzlesat report runs -o out");
  assert_kept("out/000002.cnf", "puzzlesat generate binary:6 --count 2 --to cnf -o out");
}

TEST(a_second_run_replaces_all_of_the_first_and_nothing_else) {
  shell(0, "puzzlesat generate binary:6 --count 3 --to cnf -o out; echo mine >out/notes");
  run(0, "puzzlesat generate binary:6 --count 1 --seed 1 --to cnf -o out");
  assert_string_equal(shell(0, "ls out"), "000001.cnf\nmanifest.jsonl\nnotes\n");
  assert_refused("also an input", "puzzlesat encode out/manifest.jsonl --to cnf -o out");

  shell(0, "puzzlesat bench queens:6 binary:4 --engines native -o two; puzzlesat bench queens:6 "
           "--engines native -o one; puzzlesat report two -o out; test -e out/family-2.csv");
  shell(0, "puzzlesat report one -o out; test ! -e out/family-2.csv -a -e out/000001.cnf");
  shell(2, "echo mine >>out/methods.tex; puzzlesat report two -o out");
  assert_contains(standard_error(), "methods.tex has been changed");
}

TEST(nothing_is_converted_in_place) {
  write_file("p", "# 1\n0 -\n1 -\n");
  assert_refused("also an input", "puzzlesat convert p -o p");
  assert_string_equal(read_file("p"), "# 1\n0 -\n1 -\n");
}

TEST(only_ids_that_unruly_takes_are_written) {
  static const char *const sizes[] = {"5", "4", "6x7", "6x16", "36x8"};
  EACH (const char *, size, sizes)
    assert_refused("Unruly takes no board", "puzzlesat convert binary:%s --to unruly", *size);
  assert_string_equal(run(0, "puzzlesat convert binary:6 --to unruly"), "6x6u:zl\n");
  run(0, "puzzlesat convert binary:6x16 --allow-repeats --to unruly");
}

TEST(a_list_of_sizes_loses_none) {
  assert_string_equal(run(0, "puzzlesat convert queens:8,4..6/2,20"),
                      "psat1:queens:8x8\npsat1:queens:4x4\npsat1:queens:6x6\npsat1:queens:20x20\n");
  run(0, "puzzlesat bench queens:5,7 --engines native -o runs");
  assert_contains(read_file("runs"), "queens:7");
}
