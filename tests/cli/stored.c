/* What users stored with a release must open whole in every later one. The files under stored/ were
 * written by the release that introduced each format version, and are never regenerated. */
#include "support/command.h"

TEST(one_line_puzzles_of_version_1) {
  const char *const out = run(0, "puzzlesat convert source/tests/cli/stored/puzzles-1.txt --json");
  assert_field(out, "rows", "[\"0..1\",\"..0.\"]");
  assert_contains(field(out, "puzzle"), "+repeats");
  assert_field(next_line(out), "rows",
               "[\".Q....\",\"......\",\"......\",\"......\",\"......\",\".....#\"]");
  assert_field(next_line(next_line(out)), "rows", "[\"..\",\"..\"]");
}

TEST(an_export_of_version_1) {
  assert_field(shell(0, "f=source/tests/cli/stored/export-1.cnf; { picosat $f || true; } | "
                        "puzzlesat decode $f - --json"),
               "solution", "[\"01\",\"10\"]");
}

TEST(a_shuffled_export_of_version_2) {
  assert_field(shell(0, "f=source/tests/cli/stored/export-2.cnf; { picosat $f || true; } | "
                        "puzzlesat decode $f - --json"),
               "solution", "[\"01\",\"10\"]");
}

TEST(a_sparse_export_of_version_3) {
  assert_field(shell(0,
                     "f=source/tests/cli/stored/export-3.cnf.gz; { zcat $f | picosat || true; } | "
                     "puzzlesat decode $f - --json"),
               "checked", "true");
}

/* Each holds one shard of two, so the parts must still mean what they did. */
TEST(counts_of_version_1) {
  static const char *const counts[][2] = {{"queens:14", "365596"},
                                          {"queens:15", "2279184"},
                                          {"binary:8", "4111116"},
                                          {"binary:4", "72"}};
  for (size_t i = 0; i < PSAT_LENGTH(counts); i++)
    assert_field(shell(0,
                       "zcat source/tests/cli/stored/count-1-%zu.jsonl.gz >parts; puzzlesat count "
                       "%s -o parts --json",
                       i + 1, counts[i][0]),
                 "count", counts[i][1]);
}

TEST(a_count_of_version_2) {
  assert_field(shell(0, "zcat source/tests/cli/stored/count-2.jsonl.gz >parts; puzzlesat count "
                        "queens:14 -o parts --json"),
               "count", "365596");
}

TEST(a_manifest_of_version_1) {
  assert_field(run(0, "puzzlesat convert source/tests/cli/stored/manifest-1.jsonl --json"), "rows",
               "[\"0.\",\"..\"]");
}

TEST(bench_results_of_version_1) {
  const char *const out =
      run(0, "puzzlesat report source/tests/cli/stored/results-1.jsonl -o report --json");
  assert_string_equal(standard_error(), "");
  assert_int_equal(occurrences(out, "\"runs\":2,"), 3);
  assert_int_equal(occurrences(out, "\"time_outs\":1,"), 1);
}

TEST(bench_results_of_the_second_release) {
  const char *const out = shell(0, "zcat source/tests/cli/stored/results-1-of-1.2.jsonl.gz >runs; "
                                   "puzzlesat report runs -o report --json");
  assert_int_equal(occurrences(out, "\"runs\":8,\"solved\":8,"), 3);
}

TEST(exports_in_other_paradigms) {
  static const char *const models[][2] = {
      {"opb",
       "s SATISFIABLE\nv -x1 x2 -x3 -x4 -x5 -x6 -x7 x8 x9 -x10 -x11 -x12 -x13 -x14 x15 -x16\n"},
      {"lp", "Optimal - objective value 0\n1 x2 1 0\n7 x8 1 0\n8 x9 1 0\n14 x15 1 0\n"}};
  for (size_t i = 0; i < PSAT_LENGTH(models); i++) {
    write_file("model", models[i][1]);
    assert_field(
        run(0, "puzzlesat decode source/tests/cli/stored/export-1.%s model --json", models[i][0]),
        "solution", "[2,4,1,3]");
  }
  write_file("model", "unsat\n");
  assert_field(run(1, "puzzlesat decode source/tests/cli/stored/export-1.smt2 model --json"),
               "puzzle", "\"psat1:queens:4x4\"");
}

TEST(a_later_version_is_refused_by_name) {
  shell(0,
        "sed 's/puzzlesat-cnf 1/puzzlesat-cnf 4/' source/tests/cli/stored/export-1.cnf >new.cnf");
  assert_refused("needs a newer puzzlesat", "puzzlesat decode new.cnf new.cnf");
  shell(0,
        "sed 's/\"version\":1/\"version\":2/' source/tests/cli/stored/results-1.jsonl >new.jsonl");
  assert_refused("needs a newer puzzlesat", "puzzlesat report new.jsonl -o report");
}
