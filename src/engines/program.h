/* Someone's own puzzle solver as an engine. How it is run and judged is not known here. */
#ifndef PSAT_ENGINES_PROGRAM_H
#define PSAT_ENGINES_PROGRAM_H

#include "board/kind.h"
#include "sat/formula.h"

typedef enum psat_program_task {
  PSAT_SOLVES,
  PSAT_COUNTS,
  PSAT_LISTS,
  PSAT_ENCODES
} psat_program_task;

/* The calls are safe from any thread. */
typedef struct psat_program psat_program;
struct psat_program {
  const char *name;
  const char *command;
  /* Makes contact for such a puzzle, the first time, and tells what the program does. */
  psat_status (*meet)(const psat_program *program, const psat_board *puzzle,
                      psat_program_task *task, psat_error *error);
  void (*search)(const psat_program *program, psat_search *search);
  void *state;
  /* For an encoder, in place of `search`: gives its formula, renumbered so that cell i is variable
   * i + 1. The search has the puzzle, seed, deadline and error. */
  psat_status (*encode)(const psat_program *program, psat_search *search, psat_cnf *cnf);
};

#endif
