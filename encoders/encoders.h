/* Each kind of puzzle as clauses. */
#ifndef PSAT_ENCODERS_ENCODERS_H
#define PSAT_ENCODERS_ENCODERS_H

#include "sat/encoder.h"

/* binary.c: binary puzzles as CNF. */

extern const psat_encoder psat_binary_encoder;

/* Its parts, for a relative. */
void psat_binary_encode(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                        const psat_encoding_plan *plan);
bool psat_binary_break_symmetry(psat_cnf *cnf, const psat_board *puzzle);
const char *psat_binary_default_encoding(const psat_board *puzzle);
bool psat_binary_ones_identify(const psat_board *puzzle);

/* A binary puzzle has rules of its own only to say this. A relative that cannot relax the rule does
 * not have it. */
static inline bool psat_binary_allows_repeats(const psat_board *board) {
  return board->number != 0;
}

typedef enum psat_binary_rule {
  PSAT_RULE_TRIPLE,
  PSAT_RULE_BALANCE,
  PSAT_RULE_DISTINCT
} psat_binary_rule;

/* One part of one rule. */
typedef struct psat_binary_waiver {
  psat_binary_rule rule;
  bool in_rows;
  int line;
  /* For a triple, where it starts. For the other rules, a second line: the twin, or the one that
   * makes up for the first's imbalance, since the crossing lines fix the total. */
  int other;
  int value; /* Of the triple, or the one that is in excess. */
} psat_binary_waiver;

/* For audits: a full board that breaks just this part, and obeys all else. */
void psat_binary_encode_waived(psat_cnf *cnf, const psat_board *puzzle,
                               const psat_binary_waiver *waiver);

/* queens.c: N-Queens as CNF. */

extern const psat_encoder psat_queens_encoder;

/* For audits: the rules, except that the queens on these two cells may attack each other. */
void psat_queens_encode_waived(psat_cnf *cnf, const psat_board *puzzle, int first, int second);

/* stars.c: star Battle as CNF. */

extern const psat_encoder psat_stars_encoder;

/* tango.c: tango as CNF. */

extern const psat_encoder psat_tango_encoder;

#endif
