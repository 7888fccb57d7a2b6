/* How much of a formula unit propagation settles. In a bound, a literal is unit once the others
 * leave it one value. */
#ifndef PSAT_SAT_PROPAGATION_H
#define PSAT_SAT_PROPAGATION_H

#include "sat/model.h"

/* Replaces `fixed` with the values that follow. Its claim is "unsatisfiable" after a conflict. */
psat_status psat_propagate_units(const psat_cnf *cnf, psat_model *fixed, psat_error *error);

/* A conflict settles every variable. */
static inline bool psat_is_settled(const psat_model *fixed, int32_t variable) {
  return fixed->claim == PSAT_UNSATISFIABLE || fixed->values[variable];
}

#endif
