/* Each building block, by trying every assignment of its inputs. */
#include "encoders/cardinality/cardinality.h"
#include "sat/propagation.h"
#include "sat/solvers/solver.h"
#include "support/line_oracle.h"
#include "support/testing.h"

enum { MOST_INPUTS = 10 };

typedef struct bound {
  const psat_cardinality *encoding;
  bool at_most_one;
  int count, least, most;
} bound;

/* Odd inputs are negated, and those in `constants` are folded in. */
static bool is_satisfiable(bound tested, unsigned values, unsigned constants) {
  psat_cnf cnf = {.variables = tested.count, .error = &failure};
  psat_literal inputs[MOST_INPUTS];
  for (int i = 0; i < tested.count; i++) {
    const int sign = values >> i & 1 ? 1 : -1;
    inputs[i] = constants >> i & 1 ? sign * PSAT_TRUE : i % 2 ? -(i + 1) : i + 1;
    PSAT_CLAUSE(&cnf, sign * inputs[i]);
  }
  if (tested.at_most_one)
    psat_at_most_one(&cnf, tested.encoding, inputs, tested.count);
  else
    psat_between(&cnf, tested.encoding, inputs, tested.count, tested.least, tested.most);
  psat_solver solver = {.spec = &psat_picosat_spec, .cnf = &cnf, .wanted = cnf.bounds.count > 0};
  assert_ok(psat_cnf_finish(&cnf));
  assert_ok(psat_solver_solve(&solver, &failure));
  /* PicoSAT sees no bounds, so propagation must judge those. */
  psat_model fixed = {0};
  assert_ok(psat_propagate_units(&cnf, &fixed, &failure));
  const bool is_satisfied =
      solver.model.claim == PSAT_SATISFIABLE && fixed.claim != PSAT_UNSATISFIABLE;
  psat_model_free(&fixed);
  psat_solver_close(&solver);
  psat_cnf_free(&cnf);
  return is_satisfied;
}

static void assert_exact_models(bound tested) {
  for (unsigned values = 0; values < 1U << tested.count; values++) {
    const unsigned zeros = ~values & ((1U << tested.count) - 1);
    const bool has_triple =
        (values & values >> 1 & values >> 2) || (zeros & zeros >> 1 & zeros >> 2);
    const bool expected = psat_count_bits(values) >= tested.least &&
                          psat_count_bits(values) <= tested.most &&
                          !(tested.encoding->forbids_triples && has_triple);
    assert_that(is_satisfiable(tested, values, 0) == expected &&
                    is_satisfiable(tested, values, (unsigned)psat_mix(values + 1)) == expected,
                "%s: %d to %d of %d, on %x", tested.encoding->encoding.name, tested.least,
                tested.most, tested.count, values);
  }
}

TEST(at_most_one) {
  for (const psat_cardinality *encoding = psat_cardinalities; encoding->encoding.name; encoding++)
    for (int count = 0; count <= MOST_INPUTS && encoding->at_most_one; count++)
      assert_exact_models((bound){encoding, true, count, 0, 1});
}

TEST(between_any_bounds) {
  for (const psat_cardinality *encoding = psat_cardinalities; encoding->encoding.name; encoding++)
    for (int count = 0; count <= 7 && encoding->between; count++)
      for (int least = 0; least <= count + 1; least++)
        for (int most = PSAT_MAX(least - 1, 0); most <= count + 1; most++)
          assert_exact_models((bound){encoding, false, count, least, most});
}

/* Unit propagation, as plainly as it can be done. False on a conflict. */
static bool propagate(const psat_cnf *cnf, int8_t *values) {
  for (bool changed = true; changed;) {
    psat_literal candidate = 0;
    int candidates = 0;
    changed = false;
    for (size_t i = 0; i < cnf->literals.count; i++) {
      const psat_literal literal = cnf->literals.items[i];
      if (literal && values[abs(literal)] * literal >= 0) {
        candidate = literal;
        candidates++;
      }
      if (literal)
        continue;
      if (!candidates)
        return false;
      if (candidates == 1 && !values[abs(candidate)]) {
        values[abs(candidate)] = candidate > 0 ? 1 : -1;
        changed = true;
      }
      candidates = 0;
    }
  }
  return true;
}

static void assert_propagates_all(const psat_cnf *cnf, psat_line line, int length) {
  int8_t values[512] = {0};
  for (int i = 0; i < length; i++)
    values[i + 1] = (int8_t)((int)(line.has[1] >> i & 1) - (int)(line.has[0] >> i & 1));
  const bool is_feasible = deduce_slowly(&line, length);
  assert_int_equal(propagate(cnf, values), is_feasible);
  for (int i = 0; i < length && is_feasible; i++)
    assert_true((values[i + 1] > 0) == (line.has[1] >> i & 1) &&
                (values[i + 1] < 0) == (line.has[0] >> i & 1));
}

TEST(propagation_in_the_automaton_deduces_all_that_a_line_implies) {
  static const psat_literal cells[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  for (int length = 1, codes = 3; length <= MOST_INPUTS; length++, codes *= 3) {
    psat_cnf cnf = {.variables = length, .error = &failure};
    psat_automaton_between(&cnf, cells, length, length / 2, (length + 1) / 2);
    for (int code = 0; code < codes; code++)
      assert_propagates_all(&cnf, line_of_code(code, length), length);
    psat_cnf_free(&cnf);
  }
}
