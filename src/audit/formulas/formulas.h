/* Someone's own formula for a puzzle: which variables are the cells, and whether it is right. */
#ifndef PSAT_AUDIT_FORMULAS_FORMULAS_H
#define PSAT_AUDIT_FORMULAS_FORMULAS_H

#include "board/kind.h"
#include "sat/dimacs.h"

/* Cell (r, c), counted from 0, is variable |first| + r * row_step + c * column_step. If `first` is
 * negative, true means 0. */
typedef struct psat_numbering {
  int first, row_step, column_step;
} psat_numbering;

/* "rows", "columns" or "digits", perhaps with ":FIRST"; or "FIRST,ROW_STEP,COLUMN_STEP". Steps that
 * depend on the board's size are negative. */
psat_status psat_numbering_parse(psat_numbering *numbering, const char *text, psat_error *error);

enum { PSAT_MOST_NUMBERINGS = 26 };

/* What each of the usual rules gives for this board, the commonest first. Where one does not fit
 * the formula, `first` is 0. */
void psat_apply_numbering_rules(const psat_board *board, const psat_cnf *cnf,
                                psat_numbering found[PSAT_MOST_NUMBERINGS]);

/* From a line "c cell ROW COLUMN VARIABLE". */
typedef struct psat_named_cell {
  int row, column, literal;
} psat_named_cell;

typedef struct psat_own_formula {
  psat_cnf cnf;
  PSAT_ARRAY(psat_named_cell) named;
  bool failed;
  psat_literal *cells;      /* For each, the literal that says that it is 1. */
  psat_numbering numbering; /* That gave them; all zeros if the file named them. */
} psat_own_formula;

/* Free it even after a failure. */
psat_status psat_read_own_formula(psat_own_formula *formula, const psat_source *source,
                                  psat_dimacs_options *options, psat_error *error);
void psat_own_formula_free(psat_own_formula *formula);

/* Fills in `cells`: by the numbering, or if that is null, by the file's own lines. */
psat_status psat_number_cells(psat_own_formula *formula, const psat_board *board,
                              const psat_numbering *numbering, psat_error *error);

typedef enum psat_flaw {
  PSAT_NO_FLAW,
  PSAT_ALLOWS_TOO_MUCH,
  PSAT_EXCLUDES_A_SOLUTION,
  PSAT_HAS_A_MODEL, /* Though the puzzle has no solution. No board can be shown. */
  PSAT_FLAW_UNKNOWN /* It is wrong in each numbering that we know, but it may have another. */
} psat_flaw;

/* Set the first four; the rest starts as zeros. Free `board` when done. */
typedef struct psat_formula_check {
  const psat_board *puzzle;
  psat_own_formula *formula;   /* It gains clauses for a while. */
  const psat_numbering *given; /* May be null. */
  const psat_deadline *deadline;

  int rule; /* Of the usual numberings, if one had to be found. */
  bool is_numbering_a_guess;
  int propagated; /* Open cells that unit propagation fixes. */
  psat_flaw flaw;
  psat_board board;
  psat_violation violation;
  bool is_exhaustive; /* Otherwise no flaw is evidence, not proof. */
  uint64_t solutions; /* Compared. */
  uint64_t cases;     /* Aimed ones, if it is not exhaustive. */
} psat_formula_check;

psat_status psat_check_formula(psat_formula_check *check, psat_error *error);

#define PSAT_NUMBERING_UNKNOWN                                                                     \
  "we cannot tell which of its variables are the cells; say so with lines 'c cell ROW COLUMN "     \
  "VARIABLE', or with --numbering"

#endif
