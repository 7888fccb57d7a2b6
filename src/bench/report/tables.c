#include "bench/report/report.h"

#include "bench/report/analysis.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void add_number(psat_table *table, double value, bool raw) {
  if (isnan(value))
    psat_table_add(table, "%s", raw ? "" : "-");
  else
    psat_table_add(table, raw ? "%.6g" : "%.2f", value);
}

void psat_add_cost(psat_table *table, psat_metric metric, double cost, bool raw) {
  if (raw || isnan(cost))
    add_number(table, cost, raw);
  else if (isinf(cost))
    psat_table_add(table, "unfinished");
  else if (psat_metrics[metric].is_time)
    psat_table_add_duration(table, cost);
  else
    psat_table_add(table, "%.*f", metric == PSAT_MEMORY, cost);
}

static void add_interval(psat_table *table, psat_estimate estimate, bool raw) {
  if (raw) {
    add_number(table, estimate.low, true);
    add_number(table, estimate.high, true);
  } else if (isnan(estimate.low)) {
    psat_table_add(table, isnan(estimate.value) ? "-" : "too few");
  } else {
    psat_table_add(table, "%.*f to %.*f", psat_decimals_for(estimate.low), estimate.low,
                   psat_decimals_for(estimate.high), estimate.high);
  }
}

static const char *mean_name(const psat_analysis *analysis) {
  return psat_metric_of(analysis)->is_of_formula ? "mean" : "PAR-2";
}

void psat_tabulate_engines(psat_table *table, const psat_analysis *analysis, bool raw) {
  const char *const statistics[2][4] = {{mean_name(analysis), "25%", "median", "75%"},
                                        {"par2", "lower_quartile", "median", "upper_quartile"}};
  table->layout = "lrrrrrrrrrr";
  psat_table_add_all(table, raw ? "engine|runs|solved|time_outs|memory_outs|failures"
                                : "engine|runs|solved|time-outs|memory-outs|failures");
  for (int i = 0; i < 4; i++)
    psat_table_add(table, "%s%s%s", statistics[raw][i], raw ? "_" : "",
                   raw ? psat_metric_of(analysis)->unit : "");
  psat_table_add(table, "wrong");
  for (int rank = 0; rank <= analysis->engines; rank++) {
    const int engine = psat_engine_at_rank(analysis, rank);
    const psat_score *const score = &analysis->scores[engine];
    psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
    psat_table_add(table, "%" PRIu64, score->runs);
    for (psat_outcome outcome = PSAT_FINISHED; outcome < PSAT_WRONG; outcome++)
      psat_table_add(table, "%" PRIu64, score->outcomes[outcome]);
    psat_add_cost(table, analysis->metric, score->par2, raw);
    for (int i = 0; i < 3; i++)
      psat_add_cost(table, analysis->metric, score->quartiles[i], raw);
    psat_table_add(table, "%" PRIu64, score->outcomes[PSAT_WRONG]);
  }
}

/* For people, the interval is turned round with the ratio. No speed is quoted for a wrong engine.
 */
static void add_comparison(psat_table *table, const psat_analysis *analysis, int first, int second,
                           psat_estimate ratio, bool raw) {
  const uint64_t wrong = analysis->scores[second].outcomes[PSAT_WRONG];
  char words[64];
  if (wrong || analysis->scores[first].outcomes[PSAT_WRONG])
    ratio = (psat_estimate){NAN, NAN, NAN, 0};
  psat_describe_ratio(words, sizeof words, ratio.value, analysis->metric);
  if (raw)
    add_number(table, ratio.value, true);
  else if (wrong)
    psat_table_add(table, "WRONG in %" PRIu64 " run%s", wrong, wrong == 1 ? "" : "s");
  else
    psat_table_add(table, "%s", first == second ? "baseline" : words);
  if (!raw && first == second)
    psat_table_add(table, "-");
  else
    add_interval(table,
                 !raw && ratio.value < 1
                     ? (psat_estimate){1 / ratio.value, 1 / ratio.high, 1 / ratio.low, 0}
                     : ratio,
                 raw);
}

/* For people, it does not repeat what the engine's name says. */
static void add_encodings(psat_table *table, const psat_analysis *analysis, int engine, bool raw) {
  char names[200];
  const bool tells = psat_name_encodings(analysis, engine, names, sizeof names) &&
                     !strchr(psat_analysis_name(analysis, engine), '/');
  psat_table_add(table, "%s", tells || raw ? names : "-");
}

static void add_family_row(psat_table *table, const psat_analysis *analysis, int baseline,
                           int engine, bool raw) {
  const psat_score *const score = &analysis->scores[engine];
  const psat_ratio ratio = psat_compare_engines(analysis, baseline, engine);
  const bool has_sizes = psat_design_of(analysis) == PSAT_SIZES;
  char runs[64];
  psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
  if (!raw)
    add_encodings(table, analysis, engine, raw);
  psat_print_to(runs, sizeof runs, "%" PRIu64 "%c%" PRIu64, score->outcomes[PSAT_FINISHED],
                raw ? '|' : '/', score->runs);
  psat_table_add_all(table, runs);
  psat_add_cost(table, analysis->metric, score->quartiles[1], raw);
  psat_add_cost(table, analysis->metric, score->par2, raw);
  add_comparison(table, analysis, baseline, engine, ratio.par2, raw);
  if (!raw)
    return;
  psat_table_add(table, "%zu", ratio.common);
  add_number(table, has_sizes ? psat_find_growth(analysis, engine).factor.value : NAN, true);
  psat_table_add(table, "%" PRIu64, score->outcomes[PSAT_WRONG]);
  add_encodings(table, analysis, engine, raw);
}

/* Those without a run in this family rank last. */
static int count_present(const psat_analysis *analysis) {
  int count = 0;
  for (int engine = 0; engine < analysis->engines; engine++)
    count += analysis->scores[engine].runs > 0;
  return count;
}

void psat_tabulate_family(psat_table *table, const psat_analysis *analysis, int baseline,
                          bool raw) {
  table->layout = raw ? "lrrrrrrrrrrl" : "llrrrrr";
  if (raw) {
    psat_table_add_all(table, "engine|solved|runs|median|par2|ratio|low_95|high_95|both_solved|"
                              "growth|wrong|encoding");
  } else {
    psat_table_add_all(table, "engine|encoding|solved|median");
    psat_table_add(table, "%s", mean_name(analysis));
    psat_table_add(table, "%s against baseline", mean_name(analysis));
    psat_table_add_all(table, "95% interval");
  }
  for (int rank = 0; rank < count_present(analysis); rank++)
    add_family_row(table, analysis, baseline, psat_engine_at_rank(analysis, rank), raw);
}

void psat_tabulate_growth(psat_table *table, const psat_analysis *analysis, bool raw) {
  table->layout = raw ? "lrrrrrr" : "lrrrrr";
  psat_table_add_all(table,
                     raw ? "engine|growth|low_95|high_95|first_size|last_size|unfinished_from"
                         : "engine|growth|95% interval|from size|to size|unfinished from");
  for (int rank = 0; rank < count_present(analysis); rank++) {
    const int engine = psat_engine_at_rank(analysis, rank);
    const psat_growth growth = psat_find_growth(analysis, engine);
    const int sizes[] = {growth.last ? growth.first : 0, growth.last, growth.unfinished_from};
    psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
    add_number(table, growth.factor.value, raw);
    add_interval(table, growth.factor, raw);
    for (size_t i = 0; i < PSAT_LENGTH(sizes); i++)
      psat_add_cost(table, PSAT_NODES, sizes[i] ? (double)sizes[i] : NAN, raw);
  }
}

/* A row for each size, as a median over several is true of no board. */
void psat_tabulate_effort(psat_table *table, const psat_analysis *analysis, bool raw) {
  const bool is_cpu =
      analysis->metric == PSAT_CPU_TIME || analysis->metric >= PSAT_ENCODING_CPU_TIME;
  const bool has_sizes = psat_design_of(analysis) == PSAT_SIZES;
  const psat_metric shown[] = {PSAT_VARIABLES,
                               PSAT_CLAUSES,
                               PSAT_PROPAGATED,
                               PSAT_NODES,
                               PSAT_CONFLICTS,
                               is_cpu ? PSAT_ENCODING_CPU_TIME : PSAT_ENCODING_TIME,
                               is_cpu ? PSAT_SEARCH_CPU_TIME : PSAT_SEARCH_TIME,
                               PSAT_PLACEMENTS};
  table->layout = "llrrrrrrrrr";
  psat_table_add_all(table, "engine|encoding|size");
  for (size_t i = 0; i < PSAT_LENGTH(shown); i++)
    psat_table_add(table, "%s", raw ? psat_metrics[shown[i]].field : psat_metrics[shown[i]].name);
  for (psat_group group = {0}; group.end < analysis->puzzles;) {
    group = psat_group_at(analysis, group.end, has_sizes ? PSAT_SAME_SIZE : PSAT_SAME_FAMILY);
    for (int rank = 0; rank < count_present(analysis); rank++) {
      const int engine = psat_engine_at_rank(analysis, rank);
      psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
      add_encodings(table, analysis, engine, raw);
      psat_add_cost(table, PSAT_NODES,
                    has_sizes ? (double)psat_facts_at(analysis, group.first)->size : NAN, raw);
      for (size_t i = 0; i < PSAT_LENGTH(shown); i++)
        psat_add_cost(table, shown[i],
                      psat_spread_in(analysis, group, engine, shown[i]).quartiles[1], raw);
    }
  }
}

void psat_tabulate_split(psat_table *table, const psat_analysis *analysis, bool raw) {
  table->layout = "rrrrlrr";
  psat_table_add_all(
      table,
      raw ? "parameter|solvable|unsolvable|undecided|engine|median_solvable|median_unsolvable"
          : "parameter|solvable|unsolvable|undecided|engine|median, solvable|median, unsolvable");
  for (psat_group group = {0}; group.end < analysis->puzzles;) {
    size_t counts[PSAT_UNSOLVABLE + 1];
    group = psat_group_at(analysis, group.end, PSAT_SAME_PARAMETER);
    psat_count_verdicts(analysis, group, counts);
    for (int rank = 0; rank < count_present(analysis); rank++) {
      const int engine = psat_engine_at_rank(analysis, rank);
      char shared[100] = "|||";
      if (raw || !rank)
        psat_print_to(shared, sizeof shared, "%d|%zu|%zu|%zu",
                      psat_facts_at(analysis, group.first)->parameter, counts[PSAT_SOLVED],
                      counts[PSAT_UNSOLVABLE], counts[PSAT_UNKNOWN]);
      psat_table_add_all(table, shared);
      psat_table_add(table, "%s", psat_analysis_name(analysis, engine));
      for (group.only = PSAT_SOLVED; group.only <= PSAT_UNSOLVABLE; group.only++)
        psat_add_cost(table, analysis->metric,
                      psat_spread_in(analysis, group, engine, analysis->metric).quartiles[1], raw);
    }
  }
}

void psat_tabulate_ratios(psat_table *table, const psat_analysis *analysis, bool raw) {
  enum { MOST_RANKED = 32 };
  const int ranked = PSAT_MIN(analysis->engines, MOST_RANKED);
  int order[MOST_RANKED];
  table->layout = raw ? "llrrrrrrr" : "llrrrrrr";
  psat_table_add_all(
      table, raw ? "a|b|times_faster|low_95|high_95|both_solved|only_a|only_b|geometric_mean"
                 : "A|B|B against A|95% interval|both solved|only A|only B|where both solved");
  for (int rank = 0; rank < ranked; rank++)
    order[rank] = psat_engine_at_rank(analysis, rank);
  for (int first = 0; first < ranked; first++)
    for (int second = first + 1; second < ranked; second++) {
      const psat_ratio ratio = psat_compare_engines(analysis, order[first], order[second]);
      char words[64];
      psat_table_add(table, "%s", psat_analysis_name(analysis, order[first]));
      psat_table_add(table, "%s", psat_analysis_name(analysis, order[second]));
      add_comparison(table, analysis, order[first], order[second], ratio.par2, raw);
      psat_table_add(table, "%zu", ratio.common);
      psat_table_add(table, "%zu", ratio.only_first);
      psat_table_add(table, "%zu", ratio.only_second);
      psat_describe_ratio(words, sizeof words, ratio.typical, analysis->metric);
      if (raw)
        add_number(table, ratio.typical, true);
      else
        psat_table_add(table, "%s", words);
    }
}
