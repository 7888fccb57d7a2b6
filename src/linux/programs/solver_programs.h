/* Solver programs. Each call writes the whole formula and starts the program afresh. */
#ifndef PSAT_LINUX_PROGRAMS_SOLVER_PROGRAMS_H
#define PSAT_LINUX_PROGRAMS_SOLVER_PROGRAMS_H

#include "sat/solvers/solver.h"

extern const psat_solver_calls psat_program_calls;

#endif
