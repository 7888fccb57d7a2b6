/* A source as the subject of judging: run as a program, with a literal changed, or by one function.
 */
#ifndef PSAT_REACH_RUNNER_H
#define PSAT_REACH_RUNNER_H

#include "reach/arguments.h"
#include "reach/literals.h"
#include "reach/script.h"

typedef enum psat_approach_type {
  PSAT_AS_PROGRAM,
  PSAT_AS_IT_STANDS,
  PSAT_BY_CHANGE,
  PSAT_BY_FUNCTION
} psat_approach_type;

typedef struct psat_approach {
  psat_approach_type type;
  psat_change change;
  psat_binding binding;
} psat_approach;

/* Set `script` and `sort`; the rest starts as zeros. */
typedef struct psat_runner {
  psat_subject subject; /* First, so that it leads to the rest. */
  psat_script *script;
  psat_sort sort;
  psat_approach approach;
  int time_outs;
} psat_runner;

void psat_runner_take(psat_runner *runner, psat_approach approach);
/* Builds or loads the source. If it cannot, that is in the script's log, and `is_built` is false.
 */
psat_status psat_runner_list_functions(psat_runner *runner, psat_functions *functions,
                                       bool *is_built);
/* How it is reached, in words. */
void psat_runner_describe(const psat_runner *runner, char *text, size_t size);

#endif
