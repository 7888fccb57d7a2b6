/* Solver programs. Each call writes the whole formula and starts the program afresh. */
#ifndef PSAT_SOLVERS_EXTERNAL_H
#define PSAT_SOLVERS_EXTERNAL_H

#include "solvers/solver.h"

psat_status psat_external_solve(psat_solver *solver, psat_error *error);
psat_status psat_external_require(const psat_solver_spec *spec, psat_error *error);
void psat_external_version(const psat_solver_spec *spec, char *buffer, size_t size);

#endif
