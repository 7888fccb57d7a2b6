/* Counting in parts, for threads, shards and progress. */
#ifndef PSAT_ENGINES_COUNT_H
#define PSAT_ENGINES_COUNT_H

#include "engines/run.h"

/* Adds the job's share of the solutions to `search`. */
void psat_count(const psat_engine *engine, const psat_job *job, psat_search *search);

#endif
