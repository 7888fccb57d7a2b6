#include "report/tables.h"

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

static void add_time(psat_table *table, double seconds, bool raw) {
  if (raw)
    psat_table_add(table, "%.6g", seconds);
  else if (isfinite(seconds))
    psat_table_add_duration(table, seconds);
  else
    psat_table_add(table, "unfinished");
}

void psat_tabulate_engines(psat_table *table, const psat_analysis *analysis, bool raw) {
  table->layout = "lrrrrrrrrr";
  psat_table_add_all(
      table, raw ? "engine|runs|solved|time_outs|memory_outs|failures|par2_seconds|lower_quartile_"
                   "seconds|median_seconds|upper_quartile_seconds"
                 : "engine|runs|solved|time-outs|memory-outs|failures|PAR-2|25%|median|75%");
  for (int rank = 0; rank <= analysis->engines; rank++) {
    const int engine = psat_engine_at_rank(analysis, rank);
    const psat_score *const score = &analysis->scores[engine];
    const uint64_t counts[] = {score->runs, score->outcomes[PSAT_FINISHED],
                               score->outcomes[PSAT_TIME_OUT], score->outcomes[PSAT_MEMORY_OUT],
                               score->outcomes[PSAT_CRASH] + score->outcomes[PSAT_WRONG]};
    psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
    for (size_t i = 0; i < PSAT_LENGTH(counts); i++)
      psat_table_add(table, "%" PRIu64, counts[i]);
    add_time(table, score->par2, raw);
    for (int i = 0; i < 3; i++)
      add_time(table, score->quartiles[i], raw);
  }
}

static void add_ratio(psat_table *table, double ratio, bool raw) {
  if (isnan(ratio))
    psat_table_add(table, "%s", raw ? "" : "-");
  else if (raw || ratio < 100 || ratio > 1e7)
    psat_table_add(table, raw ? "%.6g" : "%#.3g", ratio);
  else
    psat_table_add(table, "%.0f", ratio);
}

void psat_tabulate_ratios(psat_table *table, const psat_analysis *analysis, bool raw) {
  enum { MOST_RANKED = 32 };
  const int ranked = PSAT_MIN(analysis->engines, MOST_RANKED);
  int order[MOST_RANKED];
  table->layout = "llrrrrrr";
  psat_table_add_all(table, raw ? "a|b|times_faster|low_95|high_95|both_solved|only_a|only_b"
                                : "A|B|A is faster by|95% from|to|both solved|only A|only B");
  for (int rank = 0; rank < ranked; rank++)
    order[rank] = psat_engine_at_rank(analysis, rank);
  for (int first = 0; first < ranked; first++)
    for (int second = first + 1; second < ranked; second++) {
      const psat_ratio ratio = psat_compare_engines(analysis, order[first], order[second]);
      psat_table_add(table, "%s", psat_analysis_name(analysis, order[first]));
      psat_table_add(table, "%s", psat_analysis_name(analysis, order[second]));
      add_ratio(table, ratio.mean, raw);
      add_ratio(table, ratio.low, raw);
      add_ratio(table, ratio.high, raw);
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
    psat_table_add(table, "version %s: %s",
                   psat_get_string(json_object_iter_value(entry), "version"),
                   psat_get_string(json_object_iter_value(entry), "command"));
  }
  if (!json_is_string(value) && !json_is_number(value))
    return;
  psat_table_add(table, "%s", label);
  if (json_is_string(value))
    psat_table_add(table, "%s", json_string_value(value));
  else
    psat_table_add(table, "%.15g", json_number_value(value));
}

void psat_tabulate_setup(psat_table *table, const psat_analysis *analysis, bool raw) {
  static const char *const fields[][2] = {{"task", "task"},
                                          {"timeout", "time limit (s)"},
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
  table->layout = "ll";
  psat_table_add_all(table, "setting|value");
  for (size_t field = 0; field < PSAT_LENGTH(fields); field++)
    for (size_t i = 0; i < json_array_size(setups); i++)
      if (!is_repeated(setups, i, fields[field][0]))
        add_setting(table, fields[field][!raw],
                    json_object_get(json_array_get(setups, i), fields[field][0]));
}
