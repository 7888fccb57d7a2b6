/* The ways to hand a puzzle to a function. */
#ifndef PSAT_REACH_ARGUMENTS_H
#define PSAT_REACH_ARGUMENTS_H

#include "programs/probes.h"
#include "reach/functions.h"

typedef struct psat_binding {
  const psat_function *function;
  int variant;
  int shown; /* Which changed variable is the answer, from 1; or 0 for the result and the arguments.
              */
} psat_binding;

typedef enum psat_fit {
  PSAT_NO_SUCH_VARIANT, /* Nor any later one. */
  PSAT_UNFIT,
  PSAT_GUESSED_SIGNS,
  PSAT_GUESSED,
  PSAT_PLAIN_FIT /* It gets the size or the board, and nothing else. */
} psat_fit;

psat_fit psat_fit_of(psat_binding binding, const psat_kind *kind, psat_sort sort);
/* As a driver reads it. */
void psat_write_request(psat_text *text, psat_binding binding, const psat_board *puzzle,
                        psat_sort sort);
/* The call as a person would write it. */
void psat_write_call(psat_text *text, psat_binding binding, const psat_board *puzzle,
                     psat_sort sort);

#endif
