/* The trivial cases of a bound, handled once for every encoding. */
#include "encoders/cardinality/cardinality.h"

/* Copies the literals that are not constants, and gives their number. */
static int drop_constants(const psat_literal *literals, int count, psat_literal *unknown,
                          int *true_count) {
  int kept = 0;
  *true_count = 0;
  for (int i = 0; i < count; i++) {
    *true_count += literals[i] == PSAT_TRUE;
    if (abs(literals[i]) != PSAT_TRUE)
      unknown[kept++] = literals[i];
  }
  return kept;
}

static void force_all(psat_cnf *cnf, const psat_literal *literals, int count, int sign) {
  for (int i = 0; i < count; i++)
    PSAT_CLAUSE(cnf, sign * literals[i]);
}

void psat_at_most_one(psat_cnf *cnf, const psat_cardinality *encoding, const psat_literal *literals,
                      int count) {
  psat_literal unknown[PSAT_MAX_LITERALS];
  int true_count = 0;
  count = drop_constants(literals, count, unknown, &true_count);
  if (true_count > 1)
    PSAT_CLAUSE(cnf, PSAT_FALSE);
  else if (true_count == 1)
    force_all(cnf, unknown, count, -1);
  else if (count > 1)
    encoding->at_most_one(cnf, unknown, count);
}

void psat_between(psat_cnf *cnf, const psat_cardinality *encoding, const psat_literal *literals,
                  int count, int least, int most) {
  if (encoding->forbids_triples) { /* It needs the constants in their places. */
    encoding->between(cnf, literals, count, least, most);
    return;
  }
  psat_literal unknown[PSAT_MAX_COUNTED];
  int true_count = 0;
  count = drop_constants(literals, count, unknown, &true_count);
  least = PSAT_MAX(least - true_count, 0);
  most = PSAT_MIN(most - true_count, count);
  if (least > most)
    PSAT_CLAUSE(cnf, PSAT_FALSE);
  else if (most == 0 || least == count)
    force_all(cnf, unknown, count, most == 0 ? -1 : 1);
  else if (least > 0 || most < count)
    encoding->between(cnf, unknown, count, least, most);
}

void psat_bound_unary(psat_cnf *cnf, const psat_literal *sorted, int count, int least, int most) {
  force_all(cnf, sorted, least, 1);
  force_all(cnf, sorted + most, count - most, -1);
}
