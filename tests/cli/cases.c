/* The small files under cases/, each of which stands for a habit of other people's. */
#include <glob.h>

#include "support/command.h"

#define CASES "source/tests/cli/cases/"
#define BINARY "psat1:binary:6x6:0a1c0d0g1a0b0b0f0a"

static void for_each_file(const char *pattern, void (*check)(const char *path)) {
  glob_t found = {0};
  assert_int_equal(glob(pattern, 0, NULL, &found), 0);
  for (size_t i = 0; i < found.gl_pathc; i++)
    check(found.gl_pathv[i]);
  globfree(&found);
}

static void assert_read(const char *path) {
  const char *const out = run(0, "puzzlesat convert %s --json", path);
  assert_string_equal(string(out, "puzzle"),
                      strstr(path, "/binary/") ? BINARY : "psat1:queens:6x6:a0m0s0");
  assert_int_equal(occurrences(out, "\n"), 1);
  assert_string_equal(
      run(0, "puzzlesat convert %s --json --format %s", path, string(out, "read_as")), out);
}

TEST(each_form_is_read_and_named_as_format_takes_it) {
  for_each_file(CASES "binary/*", assert_read);
  for_each_file(CASES "queens/*", assert_read);
}

TEST(an_answer_ends_by_saying_what_was_read) {
  static const char *const commands[] = {"solve", "count", "compare"};
  static const char said[] =
      "\n6x6 binary puzzle, 9 clues, distinct lines, read as a Markdown table\n";
  EACH (const char *, command, commands) {
    const char *const out = run(0, "puzzlesat %s " CASES "binary/markdown.md", *command);
    assert_string_equal(out + strlen(out) - strlen(said), said);
  }
}

TEST(a_solution_beside_its_puzzle_is_checked) {
  assert_field(run(0, "puzzlesat compare " CASES "binary/collection.json --json"),
               "published_valid", "true");
  assert_field(run(0, "puzzlesat compare " CASES "binary/with-solution.txt --json"),
               "published_valid", "true");
  assert_contains(
      shell(0, "sed s/110100/110101/ " CASES "binary/with-solution.txt | puzzlesat compare -"),
      "solution is WRONG");
}

static void assert_valid(const char *path) {
  run(0, "puzzlesat check queens:6 %s", path);
}

static void assert_not_valid(const char *path) {
  run(strstr(path, "list") ? 2 : 1, "puzzlesat check queens:6 %s", path);
}

TEST(answers) {
  for_each_file(CASES "answers/valid-*", assert_valid);
  for_each_file(CASES "answers/invalid-*", assert_not_valid);
  run(0, "puzzlesat check " BINARY " " CASES "answers/binary-starred-clues.txt");
}

TEST(nothing_doubtful_passes_in_silence) {
  assert_refused(":1:1: the title says 6 rows of 6, but the grid has 5",
                 "puzzlesat solve " CASES "doubtful/size-says-more.txt");
  assert_field(run(0, "puzzlesat convert --json " CASES "doubtful/sign-below.txt"), "signs",
               "[[4,1,4,2,\"=\"]]");
  assert_field(run(0, "puzzlesat convert --json " CASES "doubtful/signs-in-the-rules.txt"), "signs",
               "[[1,1,2,1,\"=\"],[3,2,4,2,\"=\"]]");
  assert_contains(run(0, "puzzlesat solve " CASES "doubtful/all-zeros.txt"), "0 is open");
  assert_contains(shell(1, "printf '0000\\n%%.0s' 1 2 3 4 | puzzlesat solve -"), "--format 0-open");
  assert_contains(run(1, "puzzlesat solve " CASES "doubtful/queens-in-digits.txt"),
                  "--format queen-digits");
  run(0, "puzzlesat solve " CASES "doubtful/queens-in-digits.txt --format queens");
  assert_contains(run(0, "puzzlesat count " CASES "doubtful/sparse-16x16.txt"), "1 solution (");
  assert_int_equal(
      occurrences(run(0, "puzzlesat count " CASES "doubtful/count-on-top.txt"), ": 6 solutions"),
      2);
  assert_refused("control byte", "puzzlesat sat " CASES "doubtful/escape.cnf");
}

TEST(other_symbols_are_named_by_options) {
  write_file("p.txt", "A~~~\nB~~~\n~~~~\n~~AB\n");
  assert_refused("--values", "puzzlesat convert p.txt");
  assert_string_equal(run(0, "puzzlesat convert p.txt --values AB --open '~'"),
                      "psat1:binary:4x4:0c1i01\n");
  write_file("p.txt", "🍎 .\n🍌 .\n");
  assert_string_equal(run(0, "puzzlesat convert p.txt --values 🍌🍎"), "psat1:binary:2x2:1a0a\n");
}

TEST(each_form_is_read_as_its_table_says) {
  int files = 0;
  for (const char *row = read_file(CASES "forms/expected.tsv"); *(row = next_line(row)); files++) {
    const char *const path = format(CASES "forms/%.*s", (int)strcspn(row, "\t"), row);
    const char *const verdict = strchr(row, '\t') + 1;
    const char *const puzzle = strchr(verdict, '\t') + 1;
    const char *const out = shell(0, "puzzlesat convert %s || echo $?", path);
    const bool is_refused = strcmp(out, "2\n") == 0;
    assert_that(is_refused ? strncmp(verdict, "read\t", 5) != 0
                           : strncmp(out, puzzle, strlen(out)) == 0 && *out,
                "%s gives %s", path, out);
  }
  assert_int_equal(files, 23);
}

TEST(a_refusal_names_a_true_cause) {
  assert_refused(":3:3: the cell at (3, 3) has no region",
                 "puzzlesat solve " CASES "forms/stars-hole.txt");
  assert_refused("9 rows of 9 cells, made of 1 2 3 4 5 6 7 8 9, which is no puzzle",
                 "puzzlesat solve " CASES "forms/sudoku.txt");
  assert_refused("this is a formula", "puzzlesat solve source/tests/cli/stored/export-1.cnf");
  write_file("p", lines("ppqr/pqqr/rrpp/qqrp/ppqq/rrpq"));
  assert_refused("6 rows of 4 cells, made of p q r", "puzzlesat solve p");
  write_file("p", "PK\3\4rest");
  assert_refused("p: this is a zip archive or a workbook", "puzzlesat solve p");
  write_file("p", "\x89PNG\r\n");
  assert_refused("p: this is an image", "puzzlesat solve p");
}

TEST(a_draft_is_read_as_it_was_written) {
  int rows = 0;
  for (const char *row = read_file(CASES "drafts/expected.tsv"); *(row = next_line(row)); rows++) {
    const int length = (int)strcspn(row, "\t");
    const char *const value = strchr(row + length, ' ') + 1;
    const char *const wanted = format("%.*s", (int)strcspn(value, "\n"), value);
    const char *const out = shell(row[length + 1] == 'r' ? 2 : 0,
                                  "cd " CASES "drafts; puzzlesat %.*s --json 2>&1", length, row);
    if (row[length + 1] == 'p')
      assert_string_equal(format("%d", (int)occurrences(out, "{\"puzzle\"")), wanted);
    else
      assert_contains(out, row[length + 1] == 'r' ? wanted : format("\"count\":%s,", wanted));
  }
  assert_int_equal(rows, 14);
}

TEST(a_refused_record_lists_the_fields_that_hold_a_puzzle) {
  assert_refused("give --field meta.question",
                 "puzzlesat convert " CASES "drafts/binary-json-in-string.jsonl");
  assert_refused("one of --field question, --field metadata.puzzle",
                 "puzzlesat convert " CASES "drafts/queens-item-puzzle-twice.jsonl");
  write_file("p",
             "{\"set\": [{\"q\": \"0.\\n1.\"}, {\"q\": [[1, null], [0, null]]}]}\n{\"x\": 1}\n");
  assert_string_equal(run(2, "puzzlesat convert p --field set.q"),
                      "psat1:binary:2x2:0a1a\npsat1:binary:2x2:1a0a\n");
  assert_contains(standard_error(), "p:2:1: this record has no puzzle at set.q");
  assert_string_equal(shell(0, "head -n 1 p | puzzlesat convert - --field set.1.q"),
                      "psat1:binary:2x2:1a0a\n");
}
