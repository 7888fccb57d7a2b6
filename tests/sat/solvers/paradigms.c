/* The same constraints for pseudo-Boolean, integer and SMT solvers, each with the real program. */
#include "support/command.h"

/* `command` leaves the solver's output for the file $f in the file "model". */
static void try_paradigm(const char *engine, const char *ending, const char *command) {
  static const char *const variants[] = {"", "--shuffle --seed 3",
                                         "--encoding sequential --simplify"};
  run(0, "puzzlesat generate tango:6 -o tango.txt");
  run(0, "puzzlesat generate stars:9 --stars 2 -o stars.txt");
  assert_int_equal(
      occurrences(run(0,
                      "puzzlesat compare queens:1 queens:3 queens:6 binary:1x3 "
                      "psat1:binary:3x3:01g psat1:binary:4x4:001m psat1:binary:2x2:11b tango.txt "
                      "stars.txt --task all --shuffle --json --engines native,%s",
                      engine),
                  "\"agree\":true"),
      9);
  EACH (const char *, variant, variants) {
    run(0, "puzzlesat encode queens:7 %s -o q.%s", *variant, ending);
    assert_contains(shell(0, "f=q.%s; %s; puzzlesat decode $f model", ending, command),
                    "solved and checked");
  }
  shell(0, "puzzlesat encode queens:7 --to %s > other; puzzlesat encode queens:3 -o none.%s",
        ending, ending);
  assert_contains(shell(1, "f=none.%s; %s; puzzlesat decode $f model", ending, command),
                  "no solution");
  run(0, "puzzlesat encode psat1:queens:7x7:1zv -o given.%s.gz", ending);
  assert_contains(shell(0,
                        "f=given.%s; gunzip -k $f.gz; %s; puzzlesat decode $f.gz model && "
                        "puzzlesat decode other model",
                        ending, command),
                  "solved and checked");
  shell(0, "puzzlesat encode psat1:queens:7x7:0zv --to %s > blocked", ending);
  assert_refused("the model is no solution", "puzzlesat decode blocked model");
  write_file("odd.cnf", lines("p cnf 3 3/1 1 2 0/-1 1 0/-2 -2 0/"));
  assert_contains(run(10, "puzzlesat sat odd.cnf --engine %.*s", (int)strcspn(engine, "/"), engine),
                  "v 1 -2 ");
}

TEST(clasp_takes_opb) {
  try_paradigm("clasp/linear", "opb", "sed '1s/ #equal.*//' $f | clasp >model");
  assert_contains(read_file("other"),
                  "* #variable= 49 #constraint= 50 #equal= 0 intsize= 4\n* puzzlesat-opb 1\n");
}

TEST(smt_lib_has_no_bound_that_cannot_fail) {
  const char *const queens = run(0, "puzzlesat encode queens:5 --to smt2");
  assert_contains(queens, "(assert (<= (+ 0 (ite x1 1 0) (ite x2 1 0)");
  assert_int_equal(occurrences(queens, "(<= 0 "), 0);
  assert_int_equal(occurrences(run(0, "puzzlesat encode binary:4 --to smt2"), "(assert (= 2 (+"),
                   8);
}

TEST(z3_takes_smt_lib) {
  need_program("z3");
  try_paradigm("z3", "smt2", "z3 $f >model");
}

TEST(cbc_takes_lp) {
  need_program("cbc");
  try_paradigm("cbc", "lp", "cbc $f solve solution model >log");
}

TEST(bounds_never_reach_a_solver_or_a_file_that_would_drop_them) {
  assert_refused("linear is not CNF", "puzzlesat solve queens:4 --engine picosat/linear");
  assert_refused("linear is not CNF", "puzzlesat solve queens:4 --engine minisat/linear");
  assert_refused("linear is not CNF", "puzzlesat encode queens:4 --encoding linear -o q.cnf");
}

TEST(a_model_that_breaks_a_bound_is_a_false_answer) {
  write_file("liar", "echo s SATISFIABLE; echo v x1 x2 x3 x4\n");
  run(2, "puzzlesat solve queens:2 --engine mine/linear --solver 'mine=sh liar {}'");
  assert_contains(standard_error(), "does not keep bound");
}

TEST(a_value_is_0_or_1_within_an_integer_solvers_tolerance) {
  run(0, "puzzlesat encode queens:4 -o q.lp");
  write_file("model", lines("x2 1/x8 0.9999999/x9 1e+00/x15 1.0/x16 -3e-09/"));
  assert_contains(run(0, "puzzlesat decode q.lp model"), "solved and checked");
  write_file("model", lines("Optimal - objective value 0/ 1 x2 0.5 0/"));
  assert_refused("model:2:7: x2 is neither 0 nor 1", "puzzlesat decode q.lp model");
  write_file("model", lines("Stopped on time - objective value 0/ 1 x2 0.5 0/"));
  assert_contains(run(3, "puzzlesat decode q.lp model"), "unknown");
}

TEST(a_model_of_the_cells_alone_is_decoded) {
  run(0, "puzzlesat encode queens:6 --encoding sequential -o q.cnf");
  assert_contains(
      shell(0, "{ cryptominisat5 --onlysampling q.cnf || true; } | puzzlesat decode q.cnf -"),
      "solved and checked");
}
