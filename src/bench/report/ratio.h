/* One engine against another, on the puzzles and repeats that both ran. */
#ifndef PSAT_BENCH_REPORT_RATIO_H
#define PSAT_BENCH_REPORT_RATIO_H

#include "bench/report/resampling.h"

typedef struct psat_ratio {
  psat_estimate par2;             /* The second's over the first's. */
  size_t common;                  /* Runs that both finished. */
  double typical;                 /* On those, the geometric mean of second / first. */
  size_t only_first, only_second; /* Runs that just one finished. */
} psat_ratio;

psat_ratio psat_compare_engines(const psat_analysis *analysis, int first, int second);
/* Such as "10.7 times slower". */
void psat_describe_ratio(char *buffer, size_t size, double ratio, psat_metric metric);

static inline int psat_decimals_for(double ratio) {
  return (ratio < 99.95) + (ratio < 9.995);
}

#endif
