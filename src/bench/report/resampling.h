/* A statistic with its 95% interval, by drawing whole series again, with replacement. */
#ifndef PSAT_BENCH_REPORT_RESAMPLING_H
#define PSAT_BENCH_REPORT_RESAMPLING_H

#include "bench/report/analysis.h"

enum { PSAT_FEWEST_SERIES = 5 };

typedef struct psat_estimate {
  double value;     /* NAN if there is none. */
  double low, high; /* NAN if there is no interval. */
  size_t series;    /* That it rests on. */
} psat_estimate;

/* A statistic is a function of some sums, to which each series adds its share. */
typedef struct psat_sums {
  const psat_analysis *analysis;
  size_t width;
  double *shares; /* `width` for each series; null when memory ran out. */
} psat_sums;

typedef double psat_statistic(const double *sums, const void *context);

psat_sums psat_sums_for(const psat_analysis *analysis, size_t width);
/* Adds to one sum of the series that a run is in. */
void psat_sums_add(const psat_sums *sums, size_t run, size_t index, double amount);
/* Frees the sums. */
psat_estimate psat_resample(psat_sums *sums, psat_statistic *statistic, const void *context);

#endif
