#include "support/command.h"

TEST(the_statuses_are_those_of_the_competition) {
  write_file("f.cnf", lines("p cnf 3 2/1 2 0/-1 0/"));
  assert_string_equal(run(10, "puzzlesat sat f.cnf"), "s SATISFIABLE\nv -1 2 -3 0\n");
  assert_field(run(10, "puzzlesat sat f.cnf --json"), "model", "[-1,2,-3]");
  assert_string_equal(shell(20, "puzzlesat encode queens:3 | xz | puzzlesat sat - --proof p.drup"),
                      "s UNSATISFIABLE\n");
  shell(0, "puzzlesat encode queens:3 | puzzlesat check - --proof p.drup");
  assert_string_equal(
      shell(0, "puzzlesat encode binary:6x16 >hard.cnf && puzzlesat sat hard.cnf --timeout 0.2"),
      "s UNKNOWN\n");
}

TEST(a_truncated_file_is_never_solved) {
  shell(0, "puzzlesat encode queens:8 | gzip | head -c -4 >cut.gz");
  assert_refused("cut.gz: the gzip data is truncated", "puzzlesat sat cut.gz");
}

TEST(a_wrong_clause_count_needs_leniency) {
  write_file("f.cnf", lines("p cnf 1 3/1 0/-1 0/"));
  assert_refused("--lenient", "puzzlesat sat f.cnf");
  run(20, "puzzlesat sat f.cnf --lenient");
  assert_contains(standard_error(), "warning");
}

TEST(a_formula_that_is_kept_packed_is_loaded_whole) {
  shell(0, "puzzlesat encode queens:30 -o q.cnf; puzzlesat encode binary:4x8 --encoding network -o "
           "none.cnf");
  assert_contains(shell(0, "{ puzzlesat sat q.cnf || true; } | puzzlesat decode q.cnf -"),
                  "solved and checked");
  run(20, "puzzlesat sat none.cnf");
}
