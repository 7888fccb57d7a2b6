/* Pairwise within each group, and bitwise between the groups. */
#include "encoders/cardinality/cardinality.h"

enum { GROUP = 2 };

void psat_bimander_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  for (int first = 0; first < count; first += GROUP)
    psat_pairwise_at_most_one(cnf, literals + first, PSAT_MIN(GROUP, count - first));
  psat_imply_group_codes(cnf, literals, count, GROUP);
}
