/* A factorial study, from its patterns to its tables and figures. */
#include "support/command.h"

#define SOLVERS "--solver 'one=picosat {}' --solver 'two=picosat {}'"

TEST(a_pattern_stands_for_the_engines_that_suit) {
  run(0, "puzzlesat bench queens:5 --engines '*/product,picosat/b*,picosat/product' -o r " SOLVERS);
  const char *const runs = read_file("r");
  assert_int_equal(occurrences(runs, "\"engine\":\"picosat/product\""), 1);
  assert_contains(runs, "\"engine\":\"two/product\"");
  assert_contains(runs, "\"engine\":\"picosat/bimander\"");
  assert_lacks(runs, "\"engine\":\"picosat/pairwise\"");
  assert_int_equal(
      occurrences(run(0, "puzzlesat report r -o out --json --engines 'picosat/*'"), "picosat/"), 3);
  assert_refused("adds no engine", "puzzlesat bench queens:5 --engines 'picosat/z*' -o r");
}

TEST(tables_are_by_any_two_fields_and_true_of_one_board) {
  run(0, "puzzlesat bench queens:4..6 --engines 'one/p*,two/p*,native' -o r " SOLVERS);
  run(0, "puzzlesat report r -o out --metric variables --rows size --columns engine");
  assert_contains(read_file("out/pivot.csv"),
                  "size,one/pairwise,one/product,two/pairwise,two/product\n4,16,");
  assert_string_equal(read_file("out/sizes-1.csv"), read_file("out/pivot.csv"));
  assert_contains(read_file("out/family-1.md"), "| one/pairwise | 1/1 | 36 | 36 |");
  run(0, "puzzlesat report r -o out --metric variables --rows encoding --columns solver");
  assert_contains(read_file("out/pivot.csv"), "encoding,one,two\npairwise,36,36\n");
  assert_refused("two different fields", "puzzlesat report r -o out --rows size");

  run(0, "puzzlesat report r -o out --metric cpu");
  assert_contains(read_file("out/effort-1.csv"), "encode_cpu_seconds,search_cpu_seconds");
  assert_contains(read_file("out/effort-1.md"), "| one/pairwise | 5 | 25 |");
  assert_lacks(read_file("out/family-1.md"), "too few");
  assert_lacks(read_file("out/family-1.md"), "encoding");
  /* Each solver has a panel, with its two encodings and native. */
  assert_int_equal(occurrences(read_file("out/size-1.gp"), "set label 1"), 2);
  assert_int_equal(occurrences(read_file("out/size-1.gp"), "title 'pairwise'"), 1);
  assert_contains(run(0, "puzzlesat report r -o out --metric memory"), "MB");
}

TEST(nodes_of_different_units_are_never_ranked_together) {
  run(0, "puzzlesat bench queens:8 --task all --engines textbook,forward,mac,picosat -o r");
  const char *const out = run(0, "puzzlesat report r -o out --metric nodes");
  assert_contains(standard_error(), "different units");
  assert_contains(out, "in values tried: mac has the best");
  assert_lacks(out, "textbook, the next");
  assert_false(exists("out/ratios.csv"));
  /* Knuth counts 2,057 nodes for the textbook search, with the root. */
  run(0, "puzzlesat report r -o out --metric placements --rows engine --columns size");
  assert_contains(read_file("out/pivot.csv"), "textbook,2056\n");
  assert_lacks(read_file("out/pivot.csv"), "picosat");
}

TEST(a_family_that_is_always_solvable_has_no_share) {
  run(0, "puzzlesat bench diagonals:12:1..2 --count 2 --engines native -o r");
  assert_lacks(run(0, "puzzlesat report r -o out"), "solvable");
  assert_lacks(read_file("out/sweep-1.gp"), "solvable");
  assert_false(exists("out/split-1.csv"));
}

TEST(the_time_limit_is_not_for_making_puzzles) {
  assert_contains(
      run(0, "puzzlesat bench binary:14:hard --count 1 --engines textbook --timeout 0.000001 -o r"),
      "time-out 1");
}
