#include "bench/report/analysis.h"

#include <math.h>

enum { FEWEST_SIZES = 3 };

/* At the size that starts at `place`, which moves on to the next. */
static double next_median(const psat_analysis *analysis, size_t *place, int engine) {
  const psat_group group = psat_group_at(analysis, *place, PSAT_SAME_SIZE);
  *place = group.end;
  return psat_spread_in(analysis, group, engine, analysis->metric).quartiles[1];
}

static psat_growth choose_sizes(const psat_analysis *analysis, int engine) {
  psat_growth growth = {{NAN, NAN, NAN, 0}};
  int whole = 0;
  for (psat_group group = {0}; group.end < analysis->puzzles && !growth.unfinished_from;) {
    group = psat_group_at(analysis, group.end, PSAT_SAME_SIZE);
    const psat_spread spread = psat_spread_in(analysis, group, engine, analysis->metric);
    const int size = psat_facts_at(analysis, group.first)->size;
    if (spread.unfinished) {
      growth.unfinished_from = size;
    } else if (!isnan(spread.quartiles[1])) {
      growth.last = size;
      whole++;
    }
  }
  int skipped = whole - PSAT_MAX((whole + 1) / 2, FEWEST_SIZES);
  for (size_t place = 0; skipped >= 0;) {
    growth.first = psat_facts_at(analysis, place)->size;
    skipped -= !isnan(next_median(analysis, &place, engine));
  }
  growth.last = whole < FEWEST_SIZES ? 0 : growth.last;
  return growth;
}

enum { RUNS, X, Y, XX, XY, SUMS };

static double factor_of(const double *sums, const void *unused) {
  const double spread = sums[RUNS] * sums[XX] - sums[X] * sums[X];
  (void)unused;
  return spread > 0 ? exp((sums[RUNS] * sums[XY] - sums[X] * sums[Y]) / spread) : NAN;
}

psat_growth psat_find_growth(const psat_analysis *analysis, int engine) {
  char names[64];
  psat_growth growth = choose_sizes(analysis, engine);
  if (psat_name_encodings(analysis, engine, names, sizeof names) > 1)
    growth.last = 0;
  if (!growth.last)
    return growth;
  psat_sums sums = psat_sums_for(analysis, SUMS);
  for (size_t i = 0; i < analysis->results->records.count; i++) {
    const psat_record *const run = &analysis->results->records.items[i];
    if (run->engine != engine || run->size < growth.first || run->size > growth.last)
      continue;
    const double x = (double)run->size - growth.first;
    const double y = log(psat_above_zero(analysis, psat_cost_of(run, analysis->metric)));
    const double terms[SUMS] = {1, x, y, x * x, x * y};
    for (size_t term = 0; term < SUMS; term++)
      psat_sums_add(&sums, i, term, terms[term]);
  }
  growth.factor = psat_resample(&sums, factor_of, NULL);
  return growth;
}

typedef struct sweep {
  size_t count;
  const double *values; /* Of the parameter. Each has two sums: the solvable, and the decided. */
} sweep;

static double half_way_of(const double *sums, const void *context) {
  const sweep *const swept = context;
  double crossings[2] = {NAN, NAN};
  double last_value = NAN;
  double last_excess = NAN;
  for (size_t i = 0; i < swept->count; i++) {
    if (sums[2 * i + 1] <= 0)
      continue;
    const double excess = sums[2 * i] / sums[2 * i + 1] - 0.5;
    if (excess * last_excess <= 0 && islessgreater(excess, last_excess)) {
      crossings[1] =
          last_value + (swept->values[i] - last_value) * last_excess / (last_excess - excess);
      crossings[0] = isnan(crossings[0]) ? crossings[1] : crossings[0];
    }
    last_value = swept->values[i];
    last_excess = excess;
  }
  return (crossings[0] + crossings[1]) / 2;
}

psat_estimate psat_find_half_way(const psat_analysis *analysis) {
  sweep swept = {0, analysis->scratch};
  for (size_t place = 0; place < analysis->puzzles;
       place = psat_group_at(analysis, place, PSAT_SAME_PARAMETER).end)
    analysis->scratch[swept.count++] = psat_facts_at(analysis, place)->parameter;
  psat_sums sums = psat_sums_for(analysis, 2 * swept.count);
  for (size_t place = 0, index = 0; place < analysis->puzzles; place++) {
    const psat_puzzle_facts *const facts = psat_facts_at(analysis, place);
    index += facts->parameter > swept.values[index];
    psat_sums_add(&sums, facts->first_run, 2 * index, facts->verdict == PSAT_SOLVED);
    psat_sums_add(&sums, facts->first_run, 2 * index + 1, facts->verdict != PSAT_UNKNOWN);
  }
  return psat_resample(&sums, half_way_of, &swept);
}
