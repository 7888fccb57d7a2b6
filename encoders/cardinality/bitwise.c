/* Each literal implies its own number, on shared bit variables, so two would clash in some bit. */
#include "encoders/cardinality/cardinality.h"

void psat_imply_group_codes(psat_cnf *cnf, const psat_literal *literals, int count,
                            int group_size) {
  for (int bit = 0; group_size << bit < count; bit++) {
    const psat_literal is_set = psat_cnf_variable(cnf);
    for (int i = 0; i < count; i++)
      PSAT_CLAUSE(cnf, -literals[i], (i / group_size) >> bit & 1 ? is_set : -is_set);
  }
}

void psat_bitwise_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  psat_imply_group_codes(cnf, literals, count, 1);
}
