/* The parts of the native search, above the propagator. */
#ifndef PSAT_PUZZLES_BINARY_NATIVE_SEARCH_H
#define PSAT_PUZZLES_BINARY_NATIVE_SEARCH_H

#include "base/memory.h"
#include "puzzles/binary/binary.h"
#include "puzzles/binary/native/propagate.h"

/* branch.c: two ways to choose the native search's next guess. */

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

/* clauses.c: learnt clauses, each watched by its first two literals. A literal is twice a cell,
 * plus a value.
 */

enum { PSAT_BINARY_CELLS = PSAT_BINARY_MAX * PSAT_BINARY_MAX };

/* A clause is these words, and then its literals. It is known by their place, which is never 0. */
enum {
  PSAT_CLAUSE_LEVELS = -4,
  PSAT_CLAUSE_SIZE = -3,
  PSAT_CLAUSE_NEXT = -2,
  PSAT_CLAUSE_HEAD = 4
};

/* All zeros is empty. Free `words.items` when done. */
typedef struct psat_learnt {
  PSAT_ARRAY(int) words;
  int watchers[2 * PSAT_BINARY_CELLS]; /* The first clause of a chain, for each literal. */
} psat_learnt;

/* Takes at least two literals, from so many levels of guessing. 0 when memory ran out. */
int psat_learnt_add(psat_learnt *self, const int *literals, int size, int levels);
/* Forgets those of the older half that span many levels. Every clause gets a new place. */
void psat_learnt_thin(psat_learnt *self);

/* Called with a clause whose literals are all false, but perhaps the first. False to stop. */
typedef bool psat_imply(void *context, int clause);
/* Visits the watchers of a literal that has become false. Gives the clause that stopped it, or 0.
 */
int psat_learnt_visit(psat_learnt *self, int literal, const bool *is_true, psat_imply *imply,
                      void *context);

/* cdcl.c: for a search that is stuck: a second one, which learns a clause from each contradiction.
 * It finds a small knot in a large board, which plain backtracking would meet again under every
 * guess. */

typedef enum psat_cdcl_result { PSAT_CDCL_GAVE_UP, PSAT_HAS_NONE, PSAT_HAS_ONE } psat_cdcl_result;

/* Whether `state` has a solution, if so many contradictions tell. One is left in `solution`. */
psat_cdcl_result psat_cdcl_search(psat_search *search, const psat_propagator *board,
                                  const psat_line *state, uint64_t contradictions,
                                  psat_line *solution);

/* pigeonholes.c: lines that must differ, and have too few completions among them. */

/* Whether that leaves no solution. False too if memory ran out. */
bool psat_binary_is_crowded(const psat_propagator *board, const psat_line *state);

#endif
