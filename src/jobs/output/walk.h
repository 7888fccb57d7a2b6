/* The steps of a textbook search, as walk/walk.js shows them. */
#ifndef PSAT_JOBS_OUTPUT_WALK_H
#define PSAT_JOBS_OUTPUT_WALK_H

#include "board/kind.h"

enum { PSAT_WALK_MOST_STEPS = 20000 };

/* Set `puzzle`, and `board` to a copy of it. Free `steps` and `board` when done. */
typedef struct psat_walk {
  const psat_board *puzzle;
  psat_board board; /* With what the search has placed. */
  psat_text steps;  /* As the items of a JSON list. */
  int count;
} psat_walk;

/* Tells whether there is room for more. */
bool psat_walk_add(psat_walk *self, const psat_step *step);
/* As one offline page; or only the data, if the path ends in ".json". `limit` is the search's. */
psat_status psat_walk_save(const psat_walk *self, uint64_t limit, const char *path,
                           psat_error *error);

#endif
