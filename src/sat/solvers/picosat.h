/* The PicoSAT library, in process. */
#ifndef PSAT_SAT_SOLVERS_PICOSAT_H
#define PSAT_SAT_SOLVERS_PICOSAT_H

#include "sat/solvers/solver.h"

void psat_picosat_close(struct psat_picosat *picosat);
const char *psat_picosat_version(void);

#endif
