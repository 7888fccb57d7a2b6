/* Takes from a board each of its givens that some property can do without. A given is a clue, a
 * sign or a region: a clue is numbered as its cell, and then come the edges, and then the regions
 * by their first cells. */
#ifndef PSAT_BOARD_MINIMISE_H
#define PSAT_BOARD_MINIMISE_H

#include "board/board.h"

typedef struct psat_trial {
  psat_board *board; /* A test may change it, if it puts it back. */
  const psat_board *before;
  int given; /* The first of those that were just dropped. */
  bool holds;
} psat_trial;

typedef psat_status psat_trial_test(void *context, psat_trial *trial);

typedef enum psat_givens { PSAT_CLUES, PSAT_SIGNS, PSAT_REGIONS } psat_givens;

/* Tries them one at a time, in this order. After a failure, the property still holds. */
psat_status psat_minimise_in_order(psat_board *board, const int *order, int count,
                                   psat_trial_test *test, void *context, psat_error *error);
/* Tries all of a sort at once, and otherwise each half, which is quick where few are needed. */
psat_status psat_minimise(psat_board *board, psat_givens sort, psat_trial_test *test, void *context,
                          psat_error *error);

#endif
