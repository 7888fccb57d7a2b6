/* The functions of a source, and the arguments that they might take. Their names decide only what
 * is tried, and in which order. */
#ifndef PSAT_REACH_FUNCTIONS_H
#define PSAT_REACH_FUNCTIONS_H

#include "board/kind.h"
#include "reach/code.h"

enum { PSAT_LONGEST_NAMES = 160 };

typedef struct psat_function {
  char name[PSAT_LONGEST_NAMES];
  char parameters[2][PSAT_LONGEST_NAMES]; /* Of its class, and its own; parted by commas. */
  char flags[2 * PSAT_LONGEST_NAMES];     /* For building the driver around it. */
  bool seems_solver;
  int rank;
} psat_function;

typedef PSAT_ARRAY(psat_function) psat_functions;

/* From the lines that a driver prints. False when memory ran out. */
bool psat_read_functions(psat_functions *functions, const char *listing);
/* For C and C++: those of one parameter, and the one that coding sites ask for. */
bool psat_find_functions(psat_functions *functions, const psat_code *code);
/* The likeliest first. With `wanted`, only those of that name, or of that class. */
void psat_rank_functions(psat_functions *functions, const psat_code *code, const psat_kind *kind,
                         const char *wanted);

#endif
