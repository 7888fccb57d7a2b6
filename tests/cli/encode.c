/* `encode`, and `decode` of what real solvers make of it. */
#include "support/command.h"

TEST(an_export_describes_itself) {
  const char *const out = run(0, "puzzlesat encode 2x2u:aBb --encoding network");
  assert_contains(out, "c puzzlesat-cnf 1\nc puzzle psat1:binary:2x2:0a1a\nc encoding network+");
  assert_contains(out, "\nc ind 1 2 3 4 0\n-1 0\n3 0\n");
}

TEST(exports_are_byte_identical_and_gzip_holds_the_same_text) {
  shell(0, "puzzlesat encode queens:20 -o a.cnf.gz && puzzlesat encode queens:20 -o b.cnf.gz && "
           "cmp a.cnf.gz b.cnf.gz");
  assert_string_equal(run(0, "gzip -dc a.cnf.gz"), run(0, "puzzlesat encode queens:20"));
}

TEST(each_solver_accepts_an_export_and_its_output_decodes) {
  static const char *const solvers[] = {"picosat f.cnf >model", "cadical --strict f.cnf >model",
                                        "minisat f.cnf model",  "cryptominisat5 f.cnf >model",
                                        "clasp f.cnf >model",   "puzzlesat sat f.cnf >model"};
  static const char *const puzzles[] = {"source/puzzles/binary/examples/14x14.txt",
                                        "queens:12 --encoding bitwise", "queens:3",
                                        "psat1:binary:4x4:000m --simplify"};
  for (size_t i = 0; i < PSAT_LENGTH(puzzles); i++) {
    const bool is_solvable = i < 2;
    run(0, "puzzlesat encode %s -o f.cnf", puzzles[i]);
    EACH (const char *, solver, solvers) {
      shell(0, "%s; case $? in %s) ;; *) exit 1 ;; esac", *solver, is_solvable ? "10|30" : "20");
      assert_string_equal(
          string(run(!is_solvable, "puzzlesat decode f.cnf model --json"), "status"),
          is_solvable ? "solved" : "unsolvable");
    }
  }
}

TEST(a_model_that_does_not_belong_is_refused) {
  shell(10, "puzzlesat encode queens:5 -o five.cnf && puzzlesat encode queens:6 -o six.cnf && "
            "picosat six.cnf >model");
  assert_refused("of another formula", "puzzlesat decode five.cnf model");
  write_file("part", "v -1 0\n");
  assert_refused("partial", "puzzlesat decode five.cnf part");
  shell(0, "grep -v '^c' six.cnf >bare.cnf");
  assert_refused("not written by", "puzzlesat decode bare.cnf model");
  shell(10, "sed 's/^-.*/1 -1 0/' six.cnf >weak.cnf && picosat weak.cnf >model");
  assert_refused("has the formula been changed", "puzzlesat decode weak.cnf model");
}

TEST(many_puzzles_make_a_folder_with_a_manifest) {
  assert_refused("-o FOLDER", "puzzlesat encode queens:3 queens:4");
  run(0, "puzzlesat encode queens:3 queens:4 -o set --verdict");
  const char *line = read_file("set/manifest.jsonl");
  for (int i = 0; i < 2; i++, line = next_line(line)) {
    const char *const path = format("set/%s", string(line, "file"));
    assert_string_equal(string(line, "status"), i ? "solved" : "unsolvable");
    assert_contains(run(0, "sha256sum %s", path), string(line, "sha256"));
    assert_contains(read_file(path),
                    format("p cnf %s %s\n", field(line, "variables"), field(line, "clauses")));
  }
}

TEST(a_formula_past_the_limit_is_refused) {
  assert_refused("choose another encoding",
                 "puzzlesat encode queens:1000 --encoding pairwise -o huge.cnf");
  assert_false(exists("huge.cnf"));
}

TEST(a_wide_board_gets_variables_for_its_free_squares_only) {
  const char *const wide = "source/tests/cli/stored/export-3.cnf.gz";
  shell(0, "zcat %s | sed -n 's/^c puzzle //p' | tr -d '\\n' >wide.txt", wide);
  assert_in_range(
      number(run(0, "puzzlesat encode wide.txt --shuffle -o wide.cnf --json"), "variables"), 1001,
      2000);
  assert_field(shell(0, "{ puzzlesat sat wide.cnf || true; } | puzzlesat decode wide.cnf - --json"),
               "checked", "true");
  assert_refused("always simplified", "puzzlesat encode wide.txt --no-simplify");
}

TEST(a_verdict_comes_only_from_the_line_that_the_solver_names) {
  static const struct {
    int status;
    const char *output;
  } cases[] = {
      {3, "  infeasible LP    :  0.00/SCIP Status : solving was interrupted [time limit reached]"},
      {3, "solution status: time limit reached/no solution available"},
      {3, "Model status/Time limit reached//# Primal solution values/None"},
      {3, "Stopped on time - objective value 0.00/0 x1 0.5 0"},
      {1, "SCIP Status : problem is solved [infeasible]"},
      {1, "solution status: infeasible"},
      {1, "Model status/Infeasible"},
      {1, "Integer infeasible - objective value 0.00/0 x1 0.5 0"},
      {0, "solution status: optimal solution found/x2 1 (obj:0)/x8 1/x9 1/x15 1"},
      {0, "Model status/Optimal/# Columns 16/x1 0/x2 1/x8 1/x9 1/x15 1/# Rows 26/HiGHS_R0 1"},
      {2, "infeasible LP : 0.00"}};
  run(0, "puzzlesat encode queens:4 -o q.lp");
  for (size_t i = 0; i < PSAT_LENGTH(cases); i++) {
    write_file("out", lines(cases[i].output));
    run(cases[i].status, "puzzlesat decode q.lp out");
  }
  run(0, "puzzlesat encode queens:4 -o q.cnf");
  write_file("out", "s SATISFIABLE\n");
  assert_refused("prints no values", "puzzlesat decode q.cnf out");
}

/* The heaviest sum has 4 terms, against 1, and 5 takes three bits. */
TEST(the_opb_header_is_that_of_the_competition) {
  assert_contains(run(0, "puzzlesat encode queens:4 --to opb"),
                  "* #variable= 16 #constraint= 26 #equal= 0 intsize= 3\n");
  const char *const balanced = run(0, "puzzlesat encode binary:4 --to opb");
  assert_true(occurrences(balanced, " = ") > 0);
  assert_contains(balanced, format("#equal= %zu ", occurrences(balanced, " = ")));
}
