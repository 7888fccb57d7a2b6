/* The sequential counter: after each literal, a unary count of the true ones so far. */
#include "encoders/cardinality/cardinality.h"

void psat_sequential_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  psat_literal seen = literals[0];
  for (int i = 1; i < count; i++) {
    PSAT_CLAUSE(cnf, -seen, -literals[i]);
    if (i + 1 == count)
      break;
    const psat_literal seen_now = psat_cnf_variable(cnf);
    PSAT_CLAUSE(cnf, -seen, seen_now);
    PSAT_CLAUSE(cnf, -literals[i], seen_now);
    seen = seen_now;
  }
}

/* reached[j] means "at least j so far". The bounds make it constant outside a band: true when the
 * rest could not otherwise make up `least`, and false above `most`. */
void psat_sequential_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                             int most) {
  psat_literal reached[PSAT_MAX_COUNTED + 2] = {PSAT_TRUE};
  for (int j = 1; j <= most + 1; j++)
    reached[j] = PSAT_FALSE;
  for (int i = 0; i < count; i++) {
    const int left = count - 1 - i;
    for (int j = PSAT_MIN(i, most) + 1; j >= 1 && j >= least - left; j--) {
      psat_literal now = j > most ? PSAT_FALSE : PSAT_TRUE;
      if (j <= most && j > least - left)
        now = psat_cnf_variable(cnf);
      PSAT_CLAUSE(cnf, -reached[j], now);
      PSAT_CLAUSE(cnf, -reached[j - 1], -literals[i], now);
      PSAT_CLAUSE(cnf, -now, reached[j], literals[i]);
      PSAT_CLAUSE(cnf, -now, reached[j - 1]);
      reached[j] = now;
    }
  }
}
