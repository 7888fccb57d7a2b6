#include "report/tables.h"
#include "report/methods.h"
#include "report/trend.h"

#include <inttypes.h>
#include <math.h>

int psat_engine_at_rank(const psat_analysis *analysis, int rank) {
  for (int engine = 0; engine < analysis->engines; engine++) {
    int better = 0;
    for (int other = 0; other < analysis->engines; other++) {
      const double lead = analysis->scores[engine].par2 - analysis->scores[other].par2;
      better += lead > 0 || (!(lead < 0) && other < engine);
    }
    if (better == rank)
      return engine;
  }
  return analysis->engines;
}

static void add_cost(psat_table *table, const psat_analysis *analysis, double cost, bool raw) {
  if (raw)
    psat_table_add(table, "%.6g", cost);
  else if (!isfinite(cost))
    psat_table_add(table, "unfinished");
  else if (analysis->metric == PSAT_NODES)
    psat_table_add(table, "%.0f", cost);
  else
    psat_table_add_duration(table, cost);
}

void psat_tabulate_engines(psat_table *table, const psat_analysis *analysis, bool raw) {
  static const char *const statistics[] = {"par2", "lower_quartile", "median", "upper_quartile"};
  table->layout = "lrrrrrrrrr";
  psat_table_add_all(
      table, raw ? "engine|runs|solved|time_outs|memory_outs|failures"
                 : "engine|runs|solved|time-outs|memory-outs|failures|PAR-2|25%|median|75%");
  for (size_t i = 0; raw && i < PSAT_LENGTH(statistics); i++)
    psat_table_add(table, "%s_%s", statistics[i], psat_metric_unit(analysis->metric));
  for (int rank = 0; rank <= analysis->engines; rank++) {
    const int engine = psat_engine_at_rank(analysis, rank);
    const psat_score *const score = &analysis->scores[engine];
    const uint64_t counts[] = {score->runs, score->outcomes[PSAT_FINISHED],
                               score->outcomes[PSAT_TIME_OUT], score->outcomes[PSAT_MEMORY_OUT],
                               score->outcomes[PSAT_CRASH] + score->outcomes[PSAT_WRONG]};
    psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
    for (size_t i = 0; i < PSAT_LENGTH(counts); i++)
      psat_table_add(table, "%" PRIu64, counts[i]);
    add_cost(table, analysis, score->par2, raw);
    for (int i = 0; i < 3; i++)
      add_cost(table, analysis, score->quartiles[i], raw);
  }
}

static void add_number(psat_table *table, double value, bool raw) {
  if (isnan(value))
    psat_table_add(table, "%s", raw ? "" : "-");
  else
    psat_table_add(table, raw ? "%.6g" : "%.2f", value);
}

static int decimals_for(double ratio) {
  return (ratio < 99.95) + (ratio < 9.995);
}

void psat_describe_ratio(char *buffer, size_t size, double ratio, psat_metric metric) {
  static const char *const words[2][2] = {{"faster", "slower"}, {"fewer nodes", "more nodes"}};
  const double factor = ratio < 1 ? 1 / ratio : ratio;
  if (isnan(ratio))
    psat_print_to(buffer, size, "-");
  else
    psat_print_to(buffer, size, "%.*f times %s", decimals_for(factor), factor,
                  words[metric == PSAT_NODES][ratio >= 1]);
}

/* For people, the interval is turned round with the ratio. */
static void add_comparison(psat_table *table, psat_ratio ratio, psat_metric metric, bool raw) {
  char words[64];
  const double low = ratio.mean < 1 ? 1 / ratio.high : ratio.low;
  const double high = ratio.mean < 1 ? 1 / ratio.low : ratio.high;
  if (raw) {
    add_number(table, ratio.mean, true);
    add_number(table, ratio.low, true);
    add_number(table, ratio.high, true);
    return;
  }
  psat_describe_ratio(words, sizeof words, ratio.mean, metric);
  psat_table_add(table, "%s", words);
  if (isnan(low))
    psat_table_add(table, "-");
  else
    psat_table_add(table, "%.*f to %.*f", decimals_for(low), low, decimals_for(high), high);
}

static void add_trend(psat_table *table, const psat_analysis *analysis, int engine, int baseline,
                      bool raw) {
  const psat_crossing crossing = psat_find_crossing(analysis, baseline, engine);
  add_number(table, psat_growth(analysis, engine), raw);
  if (crossing.above)
    psat_table_add(table, "%d to %d", crossing.below, crossing.above);
  else
    add_number(table, NAN, raw);
}

void psat_tabulate_family(psat_table *table, const psat_analysis *analysis, int baseline,
                          bool raw) {
  const bool has_sizes = psat_group_at(analysis, 0, PSAT_SAME_SIZE).end < analysis->puzzles &&
                         !analysis->results->records.items[0].is_formula;
  const bool has_trend = raw || has_sizes;
  table->layout = raw ? "lrrrrrrrrrr" : has_trend ? "lrrrrrrrr" : "lrrrrrr";
  psat_table_add_all(
      table, raw ? "engine|solved|runs|median|par2|ratio|low_95|high_95|both_solved|growth|crossing"
                 : "engine|solved|median|PAR-2|against baseline|95% interval|on");
  if (has_trend && !raw)
    psat_table_add_all(table, "growth|crosses at");
  for (int rank = 0; rank < analysis->engines; rank++) {
    const int engine = psat_engine_at_rank(analysis, rank);
    const psat_score *const score = &analysis->scores[engine];
    if (!score->runs)
      continue;
    const psat_ratio ratio = psat_compare_engines(analysis, baseline, engine);
    psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
    char runs[64];
    psat_print_to(runs, sizeof runs, "%" PRIu64 "%c%" PRIu64, score->outcomes[PSAT_FINISHED],
                  raw ? '|' : '/', score->runs);
    psat_table_add_all(table, runs);
    add_cost(table, analysis, score->quartiles[1], raw);
    add_cost(table, analysis, score->par2, raw);
    if (engine == baseline && !raw)
      psat_table_add_all(table, "baseline|-");
    else
      add_comparison(table, ratio, analysis->metric, raw);
    psat_table_add(table, "%zu", ratio.common);
    if (has_sizes)
      add_trend(table, analysis, engine, baseline, raw);
    else if (raw)
      psat_table_add_all(table, "|");
  }
}

void psat_tabulate_ratios(psat_table *table, const psat_analysis *analysis, bool raw) {
  enum { MOST_RANKED = 32 };
  const int ranked = PSAT_MIN(analysis->engines, MOST_RANKED);
  int order[MOST_RANKED];
  table->layout = raw ? "llrrrrrr" : "llrrrrr";
  psat_table_add_all(table, raw ? "a|b|times_faster|low_95|high_95|both_solved|only_a|only_b"
                                : "A|B|B against A|95% interval|both solved|only A|only B");
  for (int rank = 0; rank < ranked; rank++)
    order[rank] = psat_engine_at_rank(analysis, rank);
  for (int first = 0; first < ranked; first++)
    for (int second = first + 1; second < ranked; second++) {
      const psat_ratio ratio = psat_compare_engines(analysis, order[first], order[second]);
      psat_table_add(table, "%s", psat_analysis_name(analysis, order[first]));
      psat_table_add(table, "%s", psat_analysis_name(analysis, order[second]));
      add_comparison(table, ratio, analysis->metric, raw);
      psat_table_add(table, "%zu", ratio.common);
      psat_table_add(table, "%zu", ratio.only_first);
      psat_table_add(table, "%zu", ratio.only_second);
    }
}

static bool is_repeated(const json_t *setups, size_t index, const char *field) {
  for (size_t i = 0; i < index; i++)
    if (json_equal(json_object_get(json_array_get(setups, i), field),
                   json_object_get(json_array_get(setups, index), field)))
      return true;
  return false;
}

static void add_setting(psat_table *table, const char *label, json_t *value) {
  for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry)) {
    psat_table_add(table, "%s %s", label, json_object_iter_key(entry));
    psat_text identity = {0};
    psat_write_identity(&identity, json_object_iter_value(entry));
    psat_table_add(table, "%s: %s", psat_text_string(&identity),
                   psat_get_string(json_object_iter_value(entry), "command"));
    psat_text_free(&identity);
  }
  if (!json_is_string(value) && !json_is_number(value) && !json_is_true(value))
    return;
  psat_table_add(table, "%s", label);
  if (!json_is_number(value))
    psat_table_add(table, "%s", json_is_true(value) ? "yes" : json_string_value(value));
  else
    psat_table_add(table, "%.15g", json_number_value(value));
}

void psat_tabulate_setup(psat_table *table, const psat_analysis *analysis, bool raw) {
  static const char *const fields[][2] = {{"task", "task"},
                                          {"timeout", "time limit (s)"},
                                          {"cpu_limit", "CPU limit (s)"},
                                          {"shuffle", "shuffled"},
                                          {"memory_mb", "memory limit (MB)"},
                                          {"seed", "seed"},
                                          {"jobs", "parallel jobs"},
                                          {"cpu", "CPU"},
                                          {"instructions", "instructions"},
                                          {"puzzlesat", "puzzlesat"},
                                          {"compiler", "compiler"},
                                          {"flags", "flags"},
                                          {"solvers", "solver"}};
  const json_t *const setups = analysis->results->setups;
  table->layout = "lp";
  psat_table_add_all(table, "setting|value");
  for (size_t field = 0; field < PSAT_LENGTH(fields); field++)
    for (size_t i = 0; i < json_array_size(setups); i++)
      if (!is_repeated(setups, i, fields[field][0]))
        add_setting(table, fields[field][!raw],
                    json_object_get(json_array_get(setups, i), fields[field][0]));
}
