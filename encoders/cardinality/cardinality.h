/* Bounding how many of some literals are true. Each encoding is one file and one row of the table.
 */
#ifndef PSAT_ENCODERS_CARDINALITY_CARDINALITY_H
#define PSAT_ENCODERS_CARDINALITY_CARDINALITY_H

#include "sat/encoder.h"

/* The longest lists of literals that `at_most_one`, and `between`, take. */
enum { PSAT_MAX_LITERALS = PSAT_MAX_SIDE, PSAT_MAX_COUNTED = 1024 };

/* It has either or both functions. */
typedef struct psat_cardinality {
  psat_encoding encoding; /* First, so that it leads to the rest. */
  void (*at_most_one)(psat_cnf *cnf, const psat_literal *literals, int count);
  void (*between)(psat_cnf *cnf, const psat_literal *literals, int count, int least, int most);
  bool quadratic;       /* `at_most_one` makes a clause for each pair. */
  bool forbids_triples; /* `between` also forbids three equal neighbours, and takes constants. */
} psat_cardinality;

extern const psat_cardinality psat_cardinalities[];

static inline const psat_cardinality *psat_cardinality_of(const psat_encoding *encoding) {
  return (const psat_cardinality *)encoding;
}

/* For psat_encoder.next_encoding: those that have the one function, or the other. */
const psat_encoding *psat_next_at_most_one(const psat_encoding *previous);
const psat_encoding *psat_next_between(const psat_encoding *previous);

/* These two accept constants and any bounds, and leave only the proper cases to the encoding. */
void psat_at_most_one(psat_cnf *cnf, const psat_cardinality *encoding, const psat_literal *literals,
                      int count);
void psat_between(psat_cnf *cnf, const psat_cardinality *encoding, const psat_literal *literals,
                  int count, int least, int most);

void psat_pairwise_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
void psat_sequential_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
void psat_commander_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
void psat_product_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
void psat_bitwise_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
void psat_bimander_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
void psat_linear_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count);
/* Makes each literal imply the binary code of its group, a group being `group_size` neighbours. */
void psat_imply_group_codes(psat_cnf *cnf, const psat_literal *literals, int count, int group_size);

void psat_sequential_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                             int most);
void psat_totalizer_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                            int most);
void psat_network_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                          int most);
void psat_automaton_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                            int most);
/* Bounds a count in unary, where sorted[i] means that more than i are true. */
void psat_bound_unary(psat_cnf *cnf, const psat_literal *sorted, int count, int least, int most);

#endif
