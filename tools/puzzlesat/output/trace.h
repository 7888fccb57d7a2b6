/* Printing the steps of a textbook search. */
#ifndef PSAT_COMMAND_OUTPUT_TRACE_H
#define PSAT_COMMAND_OUTPUT_TRACE_H

#include "command/puzzle_loop.h"

typedef struct tracer {
  turn *current;
  psat_board board; /* The puzzle, with what the search has placed. */
  uint64_t steps;
} tracer;

/* Tells whether to go on. */
bool trace_step(tracer *self, const psat_step *step);

#endif
