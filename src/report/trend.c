#include "report/trend.h"

#include <math.h>

enum { FEWEST_SIZES = 3 };

/* At the size that starts at `place`, which moves on to the next. */
static double next_median(const psat_analysis *analysis, size_t *place, int engine) {
  const psat_group group = psat_group_at(analysis, *place, PSAT_SAME_SIZE);
  double quartiles[3];
  psat_group_quartiles(analysis, group, engine, quartiles);
  *place = group.end;
  return quartiles[1];
}

double psat_growth(const psat_analysis *analysis, int engine) {
  int finished = 0;
  double sum_x = 0;
  double sum_y = 0;
  double sum_xx = 0;
  double sum_xy = 0;
  for (size_t place = 0; place < analysis->puzzles;)
    finished += isfinite(next_median(analysis, &place, engine)) != 0;
  if (finished < FEWEST_SIZES)
    return NAN;
  const int used = PSAT_MAX((finished + 1) / 2, FEWEST_SIZES);
  for (size_t place = 0; place < analysis->puzzles;) {
    const double x = psat_facts_at(analysis, place)->size;
    const double y = log(next_median(analysis, &place, engine));
    if (!isfinite(y) || finished-- > used)
      continue;
    sum_x += x;
    sum_y += y;
    sum_xx += x * x;
    sum_xy += x * y;
  }
  return exp((used * sum_xy - sum_x * sum_y) / (used * sum_xx - sum_x * sum_x));
}

psat_crossing psat_find_crossing(const psat_analysis *analysis, int first, int second) {
  psat_crossing crossing = {0, 0};
  int last_lead = 0;
  int last_size = 0;
  for (size_t place = 0; place < analysis->puzzles;) {
    const int size = psat_facts_at(analysis, place)->size;
    const double a = next_median(analysis, &(size_t){place}, first);
    const double b = next_median(analysis, &place, second);
    const int lead = (a < b) - (a > b);
    if (!lead)
      continue;
    if (lead == -last_lead)
      crossing = (psat_crossing){last_size, size};
    last_lead = lead;
    last_size = size;
  }
  return crossing;
}
