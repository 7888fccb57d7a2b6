/* A formula with its variables, clauses and literals in a random order. */
#ifndef PSAT_SAT_SHUFFLE_H
#define PSAT_SAT_SHUFFLE_H

#include "base/random.h"
#include "sat/formula.h"

/* Set `random`; the rest starts as zeros. */
typedef struct psat_shuffle {
  psat_random random;
  psat_cnf cnf;
  int *images;     /* From 0, for the variables that there were at first. */
  int32_t renamed; /* How many those are. Later ones keep their numbers. */
  size_t taken;    /* Of the original's literals. */
} psat_shuffle;

/* Appends, shuffled among themselves, the clauses that `original` has gained since the last call.
 */
psat_status psat_shuffle_update(psat_shuffle *shuffle, const psat_cnf *original, psat_error *error);
void psat_shuffle_free(psat_shuffle *shuffle);

static inline int32_t psat_shuffled_variable(const psat_shuffle *shuffle, int32_t variable) {
  return variable <= shuffle->renamed ? shuffle->images[variable - 1] + 1 : variable;
}

#endif
