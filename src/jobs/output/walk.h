/* One offline page that steps through a textbook search. */
#ifndef PSAT_JOBS_OUTPUT_WALK_H
#define PSAT_JOBS_OUTPUT_WALK_H

#include "board/kind.h"

enum { PSAT_WALK_MOST_STEPS = 20000 };

/* All zeros at first. Free `steps` when done. */
typedef struct psat_walk {
  psat_text steps; /* As the items of a JSON list. */
  int count;
} psat_walk;

/* Tells whether there is room for more. */
bool psat_walk_add(psat_walk *self, const psat_step *step);
psat_status psat_walk_save(const psat_walk *self, const psat_board *puzzle, const char *path,
                           psat_error *error);

#endif
