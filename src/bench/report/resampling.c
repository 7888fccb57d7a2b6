#include "bench/report/analysis.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { MOST_DRAWS = 2000, FEWEST_DRAWS = 400, MOST_WORK = 50000000 };

psat_sums psat_sums_for(const psat_analysis *analysis, size_t width) {
  /* One more row holds the totals. */
  return (psat_sums){analysis, width, PSAT_NEW(double, (analysis->series_count + 1) * width)};
}

void psat_sums_add(const psat_sums *sums, size_t run, size_t index, double amount) {
  if (sums->shares)
    sums->shares[sums->analysis->series[run] * sums->width + index] += amount;
}

/* Moves the series that have a share to the front, and gives their number. */
static size_t gather(const psat_sums *sums) {
  size_t kept = 0;
  for (size_t series = 0; series < sums->analysis->series_count; series++) {
    const double *const row = sums->shares + series * sums->width;
    bool has_share = false;
    for (size_t i = 0; i < sums->width; i++)
      has_share |= fabs(row[i]) > 0;
    if (has_share)
      memmove(sums->shares + kept++ * sums->width, row, sums->width * sizeof *row);
  }
  return kept;
}

/* Without a generator, it takes each series once. */
static const double *draw(const psat_sums *sums, size_t count, psat_random *random) {
  double *const totals = sums->shares + sums->analysis->series_count * sums->width;
  memset(totals, 0, sums->width * sizeof *totals);
  for (size_t drawn = 0; drawn < count; drawn++) {
    const size_t series = random ? (size_t)psat_random_below(random, (int)count) : drawn;
    for (size_t i = 0; i < sums->width; i++)
      totals[i] += sums->shares[series * sums->width + i];
  }
  return totals;
}

/* Plain percentiles are too narrow for few series. Hesterberg's are as wide as Student's t would
 * be. */
static double tail_for(size_t count) {
  const double degrees = (double)(count - 1);
  const double t = 1.95996 + 2.3724 / degrees + 3.3 / (degrees * degrees);
  return erfc(t * sqrt((double)count / degrees / 2)) / 2;
}

psat_estimate psat_resample(psat_sums *sums, psat_statistic *statistic, const void *context) {
  psat_estimate estimate = {NAN, NAN, NAN, sums->shares ? gather(sums) : 0};
  psat_random random = {1};
  double values[MOST_DRAWS];
  if (estimate.series)
    estimate.value = statistic(draw(sums, estimate.series, NULL), context);
  if (estimate.series >= PSAT_FEWEST_SERIES && isfinite(estimate.value)) {
    const size_t draws =
        PSAT_MIN(FEWEST_DRAWS + MOST_WORK / (estimate.series * sums->width), (size_t)MOST_DRAWS);
    const double tail = tail_for(estimate.series);
    size_t kept = 0;
    for (size_t i = 0; i < draws; i++) {
      values[kept] = statistic(draw(sums, estimate.series, &random), context);
      kept += isfinite(values[kept]) != 0;
    }
    psat_sort_reals(values, kept);
    if ((double)(draws - kept) <= tail * (double)draws) {
      estimate.low = psat_quantile(values, kept, tail);
      estimate.high = psat_quantile(values, kept, 1 - tail);
    }
  }
  free(sums->shares);
  sums->shares = NULL;
  return estimate;
}
