#include "sat/model.h"
#include "support/testing.h"

/* Of (1 or 2) and (not 1), with a third variable that no clause uses. */
static const char *judge(const char *output) {
  static const char *const claims[] = {"nothing", "model", "unsatisfiable", "undecided"};
  const psat_source source = {"f", lines(output), strlen(output), NULL};
  psat_cnf cnf = {.variables = 3, .error = &failure};
  psat_model model = {0};
  PSAT_CLAUSE(&cnf, 1, 2);
  PSAT_CLAUSE(&cnf, -1);
  const bool is_sound = psat_model_read(&source, cnf.variables, &model, &failure) == PSAT_OK &&
                        (model.claim != PSAT_SATISFIABLE ||
                         psat_model_verify(&model, &cnf, "f", &failure) == PSAT_OK);
  const char *const verdict = is_sound ? claims[model.claim] : failure.message;
  psat_model_free(&model);
  psat_cnf_free(&cnf);
  return verdict;
}

TEST(each_solver_has_its_own_way) {
  assert_string_equal(judge("c hello 5/s SATISFIABLE/v -1/v 2 3 0/"), "model");
  assert_string_equal(judge("c Answer: 1/v -1 2 3 0/s SATISFIABLE/"), "model");
  assert_string_equal(judge("SAT/-1 2 0/"), "model");
  assert_string_equal(judge("-1 2 -3"), "model");
  assert_string_equal(judge("s UNSATISFIABLE/"), "unsatisfiable");
  assert_string_equal(judge("UNSAT/"), "unsatisfiable");
  assert_string_equal(judge("s UNKNOWN/"), "undecided");
  assert_string_equal(judge("c UNKNOWN/"), "undecided");
  assert_string_equal(judge("s INDETERMINATE/"), "undecided");
  assert_string_equal(judge("INDET/"), "undecided");
  assert_string_equal(judge("c UNSATISFIABLE/"), "nothing");
}

TEST(a_false_partial_or_foreign_model_is_refused) {
  assert_contains(judge("v 1 2 3 0"), "breaks clause 2");
  assert_contains(judge("v -1 -2 3 0"), "breaks clause 1");
  assert_contains(judge("s SATISFIABLE/v -1 0"), "partial: variable 2");
  assert_contains(judge("s SATISFIABLE/"), "partial");
  assert_contains(judge("v -1 2 3 4 0"), "of another formula");
  assert_contains(judge("v -1 2 1 0"), "both true and false");
  assert_contains(judge("s UNSATISFIABLE/v -1 2 0"), "has a model");
  assert_contains(judge("s UNSATISFIABLE/s SATISFIABLE"), "says both");
}
