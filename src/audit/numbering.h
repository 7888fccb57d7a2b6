/* Which variable of someone's formula stands for each cell. */
#ifndef PSAT_AUDIT_NUMBERING_H
#define PSAT_AUDIT_NUMBERING_H

#include "board/board.h"
#include "cnf/formula.h"

/* Cell (r, c), counted from 0, is variable |first| + r * row_step + c * column_step. If `first` is
 * negative, true means 0. */
typedef struct psat_numbering {
  int first, row_step, column_step;
} psat_numbering;

enum { PSAT_MOST_NUMBERINGS = 26 };

/* "rows", "columns" or "digits", perhaps with ":FIRST"; or "FIRST,ROW_STEP,COLUMN_STEP". Steps that
 * depend on the board's size are negative until psat_numbering_for is called. */
psat_status psat_numbering_parse(psat_numbering *numbering, const char *text, psat_error *error);
psat_numbering psat_numbering_for(psat_numbering numbering, const psat_board *board);
/* What each of the usual rules gives for this board, the commonest first. Where one does not fit
 * the formula, `first` is 0. */
void psat_apply_numbering_rules(const psat_board *board, const psat_cnf *cnf,
                                psat_numbering found[PSAT_MOST_NUMBERINGS]);
/* Only the distinct ones that fit. */
int psat_list_numberings(const psat_board *board, const psat_cnf *cnf,
                         psat_numbering found[PSAT_MOST_NUMBERINGS]);
bool psat_numbering_fits(psat_numbering numbering, const psat_board *board, const psat_cnf *cnf);
/* The literal that says that the cell is 1. */
psat_literal psat_cell_literal(psat_numbering numbering, const psat_board *board, int cell);

#endif
