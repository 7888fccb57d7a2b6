/* Someone's own puzzle solver as an engine. How it is run and judged is not known here. */
#ifndef PSAT_ENGINES_PROGRAM_H
#define PSAT_ENGINES_PROGRAM_H

#include "board/kind.h"

typedef enum psat_duty { PSAT_SOLVES, PSAT_COUNTS, PSAT_LISTS, PSAT_ENCODES } psat_duty;

/* Both calls are safe from any thread. */
typedef struct psat_program psat_program;
struct psat_program {
  const char *name;
  const char *command;
  /* Makes contact for such a puzzle, the first time, and tells what the program does. */
  psat_status (*meet)(const psat_program *program, const psat_board *puzzle, psat_duty *duty,
                      psat_error *error);
  void (*search)(const psat_program *program, psat_search *search);
  void *state;
};

#endif
