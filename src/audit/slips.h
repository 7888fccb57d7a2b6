/* What may explain a wrong count or a false "no solution": a classic slip, with which the classroom
 * recursion gives all the answers that the program gave. */
#ifndef PSAT_AUDIT_SLIPS_H
#define PSAT_AUDIT_SLIPS_H

#include "programs/judge.h"

enum { PSAT_MOST_TESTIMONY = 96 };

/* How many solutions the program found to some puzzles. All zeros is none. */
typedef struct psat_testimony {
  int count;
  psat_board puzzles[PSAT_MOST_TESTIMONY];
  uint64_t found[PSAT_MOST_TESTIMONY];
} psat_testimony;

/* Passes over an answer that does not say, and one for which there is no room. */
void psat_testimony_add(psat_testimony *testimony, const psat_board *puzzle,
                        const psat_answer *answer, psat_duty duty);
void psat_testimony_free(psat_testimony *testimony);
/* Those that fit the finding and all the testimony, joined by "or"; or nothing. */
void psat_name_slips(const psat_testimony *testimony, const psat_finding *finding, psat_duty duty,
                     char *text, size_t size);

#endif
