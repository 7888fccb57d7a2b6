/* One offline page that steps through a textbook search. */
#ifndef PSAT_COMMAND_OUTPUT_WALK_H
#define PSAT_COMMAND_OUTPUT_WALK_H

#include "board/kind.h"

enum { WALK_MOST_STEPS = 20000 };

/* All zeros at first. Free `steps` when done. */
typedef struct walk {
  psat_text steps; /* As the items of a JSON list. */
  int count;
} walk;

/* Tells whether there is room for more. */
bool walk_add(walk *self, const psat_step *step);
psat_status walk_save(const walk *self, const psat_board *puzzle, const char *path,
                      psat_error *error);

#endif
