/* What makes a comparison less fair than it looks. Each is added to the warnings. */
#ifndef PSAT_BENCH_REPORT_CAUTIONS_H
#define PSAT_BENCH_REPORT_CAUTIONS_H

#include "bench/results.h"

/* Of sorted results. Fails if there are none, or if they are of different tasks. */
psat_status psat_add_cautions(psat_results *results, psat_error *error);

#endif
