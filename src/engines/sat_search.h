/* A SAT solver as an engine: encode, solve, decode, block, and again. */
#ifndef PSAT_ENGINES_SAT_SEARCH_H
#define PSAT_ENGINES_SAT_SEARCH_H

#include "engines/engine.h"

void psat_sat_search(const psat_engine *engine, psat_search *search);

#endif
