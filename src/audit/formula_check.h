/* Whether someone's formula, projected on the cells, has exactly a puzzle's solutions. */
#ifndef PSAT_AUDIT_FORMULA_CHECK_H
#define PSAT_AUDIT_FORMULA_CHECK_H

#include "audit/numbering.h"
#include "board/check.h"

typedef enum psat_flaw { PSAT_NO_FLAW, PSAT_ALLOWS_TOO_MUCH, PSAT_EXCLUDES_A_SOLUTION } psat_flaw;

/* Set the first four; the rest starts as zeros. Free `board` when done. */
typedef struct psat_formula_check {
  const psat_board *puzzle;
  psat_cnf *cnf;               /* It gains clauses for a while. */
  const psat_numbering *given; /* Null to find it. */
  const psat_deadline *deadline;

  psat_numbering numbering;
  bool is_numbering_a_guess; /* Under none does the formula behave like the puzzle. */
  int propagated;            /* Open cells that unit propagation fixes. */
  psat_flaw flaw;
  psat_board board;
  psat_violation violation;
  bool is_exhaustive; /* Otherwise no flaw is evidence, not proof. */
  uint64_t solutions; /* Compared. */
  uint64_t cases;     /* Aimed ones, if it is not exhaustive. */
} psat_formula_check;

psat_status psat_check_formula(psat_formula_check *check, psat_error *error);

#endif
