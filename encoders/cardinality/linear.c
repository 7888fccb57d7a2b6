/* No clauses at all: the bound stays whole, for solvers that reason on sums. */
#include "encoders/cardinality/cardinality.h"

void psat_linear_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  psat_cnf_bound(cnf, literals, count, 0, 1);
}
