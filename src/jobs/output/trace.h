/* Printing the steps of a textbook search. */
#ifndef PSAT_JOBS_OUTPUT_TRACE_H
#define PSAT_JOBS_OUTPUT_TRACE_H

#include "jobs/jobs.h"

typedef struct psat_tracer {
  psat_turn *current;
  psat_board board; /* The puzzle, with what the search has placed. */
  uint64_t steps;
} psat_tracer;

/* Tells whether to go on. */
bool psat_trace_step(psat_tracer *self, const psat_step *step);

#endif
