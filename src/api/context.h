/* The inside of the public psat_context. */
#ifndef PSAT_API_CONTEXT_H
#define PSAT_API_CONTEXT_H

#include <puzzlesat/puzzlesat.h>

#include "engines/run.h"

struct psat_context {
  psat_error error;
  psat_violation violation;
  double timeout;
  int threads;
  bool allow_repeats;
  atomic_int cancelled;
  psat_deadline deadline;          /* Only watches `cancelled`. */
  PSAT_ARRAY(psat_guest *) guests; /* Ends with null, which is not counted. */
};

psat_status psat_context_resolve(psat_context *context, const psat_board *puzzle, const char *name,
                                 psat_engine *engine);
/* Moves a board into a handle of its own. */
psat_status psat_context_hand_over(psat_context *context, psat_board *board, psat_board **handle);

#endif
