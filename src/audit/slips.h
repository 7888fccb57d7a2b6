/* What may explain a wrong count or a false "no solution": a classic slip, with which the classroom
 * recursion gives all the answers that the solver gave. */
#ifndef PSAT_AUDIT_SLIPS_H
#define PSAT_AUDIT_SLIPS_H

#include "audit/judge.h"

enum { PSAT_MOST_OBSERVATIONS = 96, PSAT_MOST_SLIPS = 2 };

/* How many solutions a solver found to some puzzles. All zeros is none. */
typedef struct psat_observations {
  int count;
  psat_board puzzles[PSAT_MOST_OBSERVATIONS];
  uint64_t found[PSAT_MOST_OBSERVATIONS];
  bool has_fault;
  const char *rule; /* That a board of its broke; or null. */
} psat_observations;

/* Passes over an answer that does not say. Once it is full, only a first fault gets in. */
void psat_observe(psat_observations *seen, const psat_board *puzzle, const psat_finding *finding,
                  psat_program_task task);
void psat_observations_free(psat_observations *seen);

/* Those that fit all that was seen, joined by "or"; or nothing. */
void psat_name_slips(const psat_observations *seen, psat_program_task task, char *text,
                     size_t size);

#endif
