/* Public puzzles and formulas, against their recorded answers. */
#include "support/command.h"

/* Splits the current line of a table at its tabs, and moves to the next. */
static bool next_row(const char **cursor, const char *cells[5]) {
  const char *at = *cursor = next_line(*cursor);
  for (int i = 0; i < 5; i++) {
    const int length = (int)strcspn(at, "\t\n");
    cells[i] = format("%.*s", length, at);
    at += length + (at[length] == '\t');
  }
  return **cursor != '\0';
}

static void assert_all_unique(const char *files, size_t count, bool are_published) {
  const char *const out =
      shell(0, "puzzlesat compare --engines native,picosat --json data/binary/%s", files);
  assert_int_equal(occurrences(out, "\"count\":1,\"agree\":true"), count);
  assert_int_equal(occurrences(out, "\"published_valid\":true"), are_published ? count : 0);
}

TEST(collections_match_their_published_solutions) {
  need_shared_data();
  assert_all_unique("binarypuzzle/*", 587, true);
  assert_all_unique("puzzle-binairo/*", 2997, true);
}

TEST(unruly_and_minimal_puzzles_are_unique) {
  need_shared_data();
  assert_all_unique("unruly/*", 223, false);
  assert_all_unique("minimal/*", 161, false);
}

TEST(the_traps_have_many_solutions) {
  need_shared_data();
  assert_int_equal(occurrences(run(0, "puzzlesat count data/binary/traps.txt --limit 50 --json"),
                               "\"count\":50,"),
                   12);
}

TEST(files_in_many_layouts) {
  const char *cells[5];
  int files = 0;
  need_shared_data();
  for (const char *at = read_file("data/binary/files/answers.tsv"); next_row(&at, cells); files++) {
    const char *const out =
        run(0, "puzzlesat compare --engines native,picosat --json data/binary/files/%s", cells[0]);
    assert_contains(string(out, "puzzle"), format(":%sx%s:", cells[2], cells[1]));
    assert_field(out, "count", format("%.1s", cells[3]));
    if (*cells[3] == '1')
      assert_string_equal(shell(0, "tr -dc 01 <<<'%s'", field(out, "solution")), cells[4]);
  }
  assert_int_equal(files, 15);
}

static void assert_queens_verdicts(const char *folder, bool has_diagonals) {
  const char *cells[5];
  int files = 0;
  for (const char *at = read_file(format("data/queens/%s/answers.tsv", folder));
       next_row(&at, cells); files++) {
    const char *const status = cells[1 + has_diagonals];
    assert_string_equal(
        string(run(*status == 'u', "puzzlesat solve --json data/queens/%s/%s --diagonals %s",
                   folder, cells[0], has_diagonals ? cells[1] : "0"),
               "status"),
        status);
  }
  assert_int_equal(files, 40);
}

TEST(blocked_queens_and_excluded_diagonals) {
  need_shared_data();
  assert_queens_verdicts("blocked", false);
  assert_queens_verdicts("diagonals", true);
}

TEST(dimacs_files_with_their_quirks) {
  const char *cells[5];
  int files = 0;
  need_shared_data();
  assert_refused("declares 800 clauses", "puzzlesat sat data/dimacs/dubois100.cnf");
  for (const char *at = read_file("data/dimacs/answers.tsv"); next_row(&at, cells); files++) {
    const char *const formula = format("data/dimacs/%s%s", cells[0],
                                       strcmp(cells[0], "dubois100.cnf") == 0 ? " --lenient" : "");
    run(*cells[1] == 'S' ? 10 : 20, "puzzlesat sat %s --proof proof.gz", formula);
    if (*cells[1] == 'U')
      run(0, "puzzlesat check %s --proof proof.gz", formula);
  }
  assert_int_equal(files, 22);
}
