/* A SAT solver as an engine: encode, solve, decode, block, and again. */
#ifndef PSAT_ENGINES_SAT_SEARCH_H
#define PSAT_ENGINES_SAT_SEARCH_H

#include "engines/engine.h"

void psat_sat_search(const psat_engine *engine, psat_search *search);
/* How many of the open cells of the search's puzzle unit propagation fixes in the engine's formula.
 */
psat_status psat_count_propagated(const psat_engine *engine, psat_search *search, uint64_t *cells);

#endif
