/* Which engines of an experiment run on what. */
#ifndef PSAT_BENCH_ENTRANTS_H
#define PSAT_BENCH_ENTRANTS_H

#include "bench/experiment.h"

/* An encoding or a backtracker is for some kinds only, so one experiment can hold those of several.
 */
bool psat_is_run_on(const psat_experiment *experiment, const psat_item *item, const char *engine);
/* A name that is wrong should stop the experiment now, not fill its file with crashes. */
psat_status psat_check_engines(const psat_experiment *experiment, psat_error *error);

#endif
