#include "bench/report/analysis.h"

#include <math.h>

static double quotient(const double *sums, const void *unused) {
  (void)unused;
  return sums[0] > 0 && sums[1] > 0 ? sums[1] / sums[0] : NAN;
}

static void add_pair(psat_ratio *ratio, const psat_sums *sums, size_t first, size_t second) {
  const psat_analysis *const analysis = sums->analysis;
  const psat_record *const runs = analysis->results->records.items;
  const double a = psat_cost_of(&runs[first], analysis->metric);
  const double b = psat_cost_of(&runs[second], analysis->metric);
  psat_sums_add(sums, first, 0, psat_penalised(analysis, &runs[first]));
  psat_sums_add(sums, first, 1, psat_penalised(analysis, &runs[second]));
  ratio->only_first += isfinite(a) && isinf(b);
  ratio->only_second += isinf(a) && isfinite(b);
  if (isfinite(a) && isfinite(b)) {
    ratio->common++;
    ratio->typical += log(psat_above_zero(analysis, b) / psat_above_zero(analysis, a));
  }
}

psat_ratio psat_compare_engines(const psat_analysis *analysis, int first, int second) {
  const psat_record *const runs = analysis->results->records.items;
  psat_sums sums = psat_sums_for(analysis, 2);
  psat_ratio ratio = {{0}};
  for (const psat_puzzle_facts *facts = analysis->facts;
       facts < analysis->facts + analysis->puzzles; facts++)
    for (size_t i = facts->first_run, j = i; i < facts->end_run; i++) {
      if (runs[i].engine != first)
        continue;
      while (j < facts->end_run && (runs[j].engine != second || runs[j].repeat < runs[i].repeat))
        j++;
      if (j < facts->end_run && runs[j].repeat == runs[i].repeat)
        add_pair(&ratio, &sums, i, j);
    }
  ratio.typical = ratio.common ? exp(ratio.typical / (double)ratio.common) : NAN;
  ratio.par2 = psat_resample(&sums, quotient, NULL);
  return ratio;
}

void psat_describe_ratio(char *buffer, size_t size, double ratio, psat_metric metric) {
  static const char *const words[2][2] = {{"fewer ", "more "}, {"faster", "slower"}};
  const psat_metric_facts *const facts = &psat_metrics[metric];
  const double factor = ratio < 1 ? 1 / ratio : ratio;
  if (isnan(ratio))
    psat_print_to(buffer, size, "-");
  else
    psat_print_to(buffer, size, "%.*f times %s%s", psat_decimals_for(factor), factor,
                  words[facts->is_time][ratio >= 1], facts->is_time ? "" : facts->unit);
}
