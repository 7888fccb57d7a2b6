/* Two ways to choose the native search's next guess. */
#ifndef PSAT_BINARY_NATIVE_BRANCH_H
#define PSAT_BINARY_NATIVE_BRANCH_H

#include "puzzles/binary/native/propagate.h"

typedef struct psat_guess {
  int row, column, value;
} psat_guess;

typedef enum psat_branching { PSAT_GUESS, PSAT_FILLED, PSAT_DEAD_END } psat_branching;

typedef struct psat_brancher {
  psat_propagator propagator;
  psat_random random;
  /* Without clues, it probes more widely and learns less from a probe. That must stay as it is:
   * the first solution of an empty board decides which puzzles a seed generates. */
  bool has_clues;
  uint64_t weight[PSAT_BINARY_LINES]; /* Grows with each contradiction met in a line. */
  float promise[PSAT_BINARY_MAX][PSAT_BINARY_MAX]; /* What probing a cell has lately given. */
} psat_brancher;

void psat_brancher_init(psat_brancher *self, const psat_board *puzzle, uint64_t seed);
void psat_brancher_forget(psat_brancher *self);
/* Sets a cell and deduces from it. On a contradiction, blames its line and gives false. */
bool psat_brancher_assign(psat_brancher *self, psat_line *state, psat_guess guess);

/* Cheap, for boards with many solutions: the next cell along the short lines. */
psat_branching psat_branch_in_order(psat_brancher *self, const psat_line *state, psat_guess *guess);
/* Thorough, for boards with few: tries both values of the promising cells. A value that fails
 * sets the other in `state`. The guess is the cell whose two values imply the most. */
psat_branching psat_branch_by_probing(psat_brancher *self, psat_line *state, psat_guess *guess);

#endif
