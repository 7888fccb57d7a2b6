/* Batcher's odd-even merge sort, on wires that carry truth values. Sorted, they are a unary count.
 */
#include "encoders/cardinality/cardinality.h"

#include <string.h>

static void compare(psat_cnf *cnf, psat_literal *upper, psat_literal *lower) {
  const psat_literal either = psat_cnf_variable(cnf);
  const psat_literal both = psat_cnf_variable(cnf);
  PSAT_CLAUSE(cnf, -*upper, either);
  PSAT_CLAUSE(cnf, -*lower, either);
  PSAT_CLAUSE(cnf, *upper, *lower, -either);
  PSAT_CLAUSE(cnf, *upper, -both);
  PSAT_CLAUSE(cnf, *lower, -both);
  PSAT_CLAUSE(cnf, -*upper, -*lower, both);
  *upper = either;
  *lower = both;
}

void psat_network_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                          int most) {
  psat_literal wires[PSAT_MAX_COUNTED];
  memcpy(wires, literals, (size_t)count * sizeof *wires);
  /* Merges sorted runs in pairs. Wires past the end would be false, and need no comparator. */
  for (int run = 1; run < count; run *= 2)
    for (int distance = run; distance >= 1; distance /= 2)
      for (int start = distance % run; start + distance < count; start += 2 * distance)
        for (int upper = start; upper < start + distance && upper + distance < count; upper++)
          if (upper / (2 * run) == (upper + distance) / (2 * run))
            compare(cnf, &wires[upper], &wires[upper + distance]);
  psat_bound_unary(cnf, wires, count, least, most);
}
