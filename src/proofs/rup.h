/* A database of clauses that accepts a new one only by reverse unit propagation: assuming the
 * clause false must lead, through unit clauses alone, to a conflict. It shares nothing with any
 * solver. */
#ifndef PSAT_PROOFS_RUP_H
#define PSAT_PROOFS_RUP_H

#include "cnf/formula.h"

typedef struct psat_rup psat_rup;

typedef enum psat_lemma {
  PSAT_LEMMA_FOLLOWS,
  PSAT_LEMMA_NEEDS_RAT,
  PSAT_LEMMA_UNFOUNDED
} psat_lemma;

/* For variables up to `variables`. Null when memory ran out. */
psat_rup *psat_rup_new(int32_t variables);
/* Adding and deleting may reorder `literals`. Add a clause of the formula as it is; judge a lemma
 * first. */
void psat_rup_add(psat_rup *rup, psat_literal *literals, size_t count);
psat_lemma psat_rup_judge(psat_rup *rup, const psat_literal *literals, size_t count);
/* Deleting an absent clause does nothing, and a unit stays. Neither can make a proof unsound. */
void psat_rup_delete(psat_rup *rup, psat_literal *literals, size_t count);

bool psat_rup_is_refuted(const psat_rup *rup);
/* Once true, no other answer can be trusted. */
bool psat_rup_out_of_memory(const psat_rup *rup);
void psat_rup_free(psat_rup *rup);

#endif
