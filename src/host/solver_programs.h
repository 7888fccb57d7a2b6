/* Solver programs. Each call writes the whole formula and starts the program afresh. */
#ifndef PSAT_HOST_SOLVER_PROGRAMS_H
#define PSAT_HOST_SOLVER_PROGRAMS_H

#include "solvers/solver.h"

extern const psat_solver_calls psat_program_calls;

#endif
