/* Learnt clauses, each watched by its first two literals. A literal is twice a cell, plus a value.
 */
#ifndef PSAT_BINARY_NATIVE_CLAUSES_H
#define PSAT_BINARY_NATIVE_CLAUSES_H

#include "base/memory.h"
#include "puzzles/binary/binary.h"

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

#endif
