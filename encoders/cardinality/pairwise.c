/* No two are true together. */
#include "encoders/cardinality/cardinality.h"

void psat_pairwise_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  for (int first = 0; first < count; first++)
    for (int second = first + 1; second < count; second++)
      PSAT_CLAUSE(cnf, -literals[first], -literals[second]);
}
