/* What changes with the size or the parameter, within one family. */
#ifndef PSAT_BENCH_REPORT_TREND_H
#define PSAT_BENCH_REPORT_TREND_H

#include "bench/report/resampling.h"

/* The factor for each 1 added to the side: a least-squares line through the logarithms of the runs.
 * Only the sizes below the first with an unfinished run are whole. It takes the larger half of
 * those, and at least three. There is none if the engine changed its encoding. */
typedef struct psat_growth {
  psat_estimate factor;
  int first, last;     /* The sizes that it rests on. */
  int unfinished_from; /* Or 0. */
} psat_growth;

psat_growth psat_find_growth(const psat_analysis *analysis, int engine);

/* The parameter at which half of a sweep's decided puzzles have a solution, between the two values
 * on either side. Where the share passes one half several times, it is the mean of the first and
 * last. */
psat_estimate psat_find_half_way(const psat_analysis *analysis);

/* Two neighbouring sizes, between which the lead changes for the last time. Zeros if it never does.
 */
typedef struct psat_crossing {
  int below, above;
} psat_crossing;

psat_crossing psat_find_crossing(const psat_analysis *analysis, int first, int second);

#endif
