#include "sat/proofs/proof.h"
#include "base/random.h"
#include "sat/dimacs.h"
#include "sat/solvers/solver.h"
#include "support/command.h"

static const char FOUR_CORNERS[] = "p cnf 2 4/1 2 0/-1 2 0/1 -2 0/-1 -2 0";
static const char EIGHT_CORNERS[] =
    "p cnf 3 8/1 2 3 0/-1 2 3 0/1 -2 3 0/-1 -2 3 0/1 2 -3 0/-1 2 -3 0/1 -2 -3 0/-1 -2 -3 0";

static psat_status check_bytes(const char *formula, const char *proof, size_t size,
                               psat_proof_report *report) {
  psat_cnf cnf;
  assert_ok(psat_dimacs_read(&(psat_source){"f", lines(formula), strlen(formula), NULL},
                             &(psat_dimacs_options){0}, &cnf, &failure));
  const psat_status status =
      psat_proof_check(&cnf, &(psat_source){"p", proof, size, NULL}, report, &failure);
  psat_cnf_free(&cnf);
  return status;
}

static psat_proof_verdict verdict_on(const char *formula, const char *proof) {
  psat_proof_report report;
  assert_ok(check_bytes(formula, lines(proof), strlen(proof), &report));
  return report.verdict;
}

TEST(a_proof_must_follow_and_reach_a_contradiction) {
  assert_int_equal(verdict_on(FOUR_CORNERS, "1 0/0/"), PSAT_PROOF_VERIFIED);
  assert_int_equal(verdict_on(FOUR_CORNERS, "0/"), PSAT_PROOF_INVALID);
  assert_int_equal(verdict_on(FOUR_CORNERS, ""), PSAT_PROOF_INCOMPLETE);
  assert_int_equal(verdict_on(EIGHT_CORNERS, "1 2 0/1 0/2 0/0/"), PSAT_PROOF_VERIFIED);
  assert_int_equal(verdict_on(EIGHT_CORNERS, "1 2 0/1 0/"), PSAT_PROOF_INCOMPLETE);
}

TEST(a_deleted_clause_is_gone_whatever_its_order) {
  assert_int_equal(verdict_on(FOUR_CORNERS, "d 2 1 0/1 0/0/"), PSAT_PROOF_INVALID);
  assert_int_equal(verdict_on(EIGHT_CORNERS, "1 2 0/d 3 2 1 0/d 1 3 0/1 0/2 0/0/"),
                   PSAT_PROOF_VERIFIED);
}

TEST(a_rat_step_is_checked_on_its_first_literal) {
  assert_int_equal(verdict_on(EIGHT_CORNERS, "1 0/2 0/0/"), PSAT_PROOF_VERIFIED);
  assert_int_equal(verdict_on(EIGHT_CORNERS, "40000000 1 0/"), PSAT_PROOF_INCOMPLETE);
  assert_int_equal(verdict_on("p cnf 2 1/1 2 0", "3 0/-3 0/"), PSAT_PROOF_INVALID);
  assert_int_equal(verdict_on("p cnf 3 2/1 2 0/1 3 0", "-1 4 0/"), PSAT_PROOF_INVALID);
  assert_int_equal(verdict_on("p cnf 3 2/1 2 0/1 3 0", "4 -1 0/"), PSAT_PROOF_INCOMPLETE);
}

TEST(lrat_must_follow_from_its_own_hints) {
  psat_proof_report report;
  assert_int_equal(verdict_on(FOUR_CORNERS, "4 d 0/5 1 0 1 3 0/5 d 1 3 0/6 0 5 2 4 0/"),
                   PSAT_PROOF_VERIFIED);
  assert_int_equal(verdict_on(FOUR_CORNERS, "5 1 0 1 2 0/6 0 5 2 4 0/"), PSAT_PROOF_INVALID);
  assert_int_equal(verdict_on(FOUR_CORNERS, "5 1 0 1 3 0/5 d 2 0/6 0 5 2 4 0/"),
                   PSAT_PROOF_INVALID);
  assert_int_equal(verdict_on(FOUR_CORNERS, "5 1 0 1 3 0/"), PSAT_PROOF_INCOMPLETE);
  /* RAT on 1: each of the four clauses with -1 needs its own hint. */
  assert_int_equal(verdict_on(EIGHT_CORNERS, "9 1 0 -2 1 -4 3 -6 5 -8 7 0/"),
                   PSAT_PROOF_INCOMPLETE);
  assert_int_equal(verdict_on(EIGHT_CORNERS, "9 1 0 -2 1 -4 3 -6 5 -6 5 0/"), PSAT_PROOF_INVALID);
  assert_ok(check_bytes(FOUR_CORNERS, "a\12\2\0\2\6\0d\2\0a\14\0\12\4\10\0", 17, &report));
  assert_int_equal(report.verdict, PSAT_PROOF_VERIFIED);
  assert_string_equal(report.form, "LRAT");
  assert_fails(check_bytes(FOUR_CORNERS, "4 d -1 0\n", 9, &report), PSAT_BAD_INPUT, "negative");
}

TEST(other_forms_are_refused_by_name) {
  static const char *const forms[][2] = {
      {"o 1 1 2 0\n", "FRAT"},        {"pseudo-Boolean proof version 2.0\n", "VeriPB"},
      {"1 1 2 0 0\n", "TraceCheck"},  {"2 1 3 0 0\n", "TraceCheck"},
      {"17 2 1 0 0\n", "TraceCheck"}, {"9 1 0 7 8 0\n7 1 3 0 0\n", "TraceCheck"},
      {"-1 4 -1 2 0\n", "PR"}};
  psat_proof_report report;
  for (size_t i = 0; i < PSAT_LENGTH(forms); i++)
    assert_fails(check_bytes("p cnf 3 2/1 2 0/1 3 0", forms[i][0], strlen(forms[i][0]), &report),
                 PSAT_BAD_INPUT, forms[i][1]);
}

TEST(binary_proofs_are_read_and_damaged_ones_refused) {
  psat_proof_report report;
  assert_ok(check_bytes(FOUR_CORNERS, "a\2\0d\2\4\0a\0", 9, &report));
  assert_int_equal(report.verdict, PSAT_PROOF_VERIFIED);
  assert_fails(check_bytes(EIGHT_CORNERS, "a\2\4\0a\2", 6, &report), PSAT_BAD_INPUT,
               "middle of a step");
  assert_fails(check_bytes(EIGHT_CORNERS, "1 2 0\n1 x", 9, &report), PSAT_BAD_INPUT,
               "p:2:3: expected a literal");
}

static bool solve_with_proof(const psat_cnf *cnf, const char *path) {
  psat_solver solver = {.spec = &psat_picosat_spec, .cnf = cnf};
  assert_ok(psat_output_open(path, &solver.proof, &failure));
  psat_output_skip_sync(solver.proof);
  assert_ok(psat_solver_finish_proof(&solver, psat_solver_solve(&solver, &failure), &failure));
  const bool is_refuted = solver.model.claim == PSAT_UNSATISFIABLE;
  psat_solver_close(&solver);
  return is_refuted;
}

/* Clauses are dropped until the formula has a model. Its old proof must then fail. */
TEST(a_proof_of_one_formula_never_refutes_a_satisfiable_one) {
  enum { VARIABLES = 40, CLAUSES = 260, WIDTH = 3 };
  const psat_source proof = psat_file_source("proof", NULL);
  psat_random random = {1};
  for (int round = 0; round < 40; round++) {
    psat_cnf cnf = {.variables = VARIABLES, .error = &failure};
    psat_proof_report report;
    while (cnf.clauses < CLAUSES) {
      psat_literal clause[WIDTH];
      for (int i = 0; i < WIDTH; i++) {
        const int draw = psat_random_below(&random, 2 * VARIABLES);
        clause[i] = (draw / 2 + 1) * (draw % 2 ? -1 : 1);
      }
      psat_cnf_clause(&cnf, clause, WIDTH);
    }
    assert_true(solve_with_proof(&cnf, "proof"));
    assert_ok(psat_proof_check(&cnf, &proof, &report, &failure));
    assert_int_equal(report.verdict, PSAT_PROOF_VERIFIED);
    while (solve_with_proof(&cnf, "proof"))
      cnf.literals.count = --cnf.clauses * (WIDTH + 1);
    assert_ok(psat_proof_check(&cnf, &proof, &report, &failure));
    assert_int_not_equal(report.verdict, PSAT_PROOF_VERIFIED);
    psat_cnf_free(&cnf);
  }
}
