#include "report/analysis.h"

#include <math.h>

static const double CLOCK_RESOLUTION = 1e-9;

static int by_size(const void *first, const void *second) {
  const double a = *(const double *)first;
  const double b = *(const double *)second;
  return (a > b) - (a < b);
}

void psat_sort_reals(double *values, size_t count) {
  qsort(values, count, sizeof *values, by_size);
}

double psat_quantile(const double *sorted, size_t count, double fraction) {
  if (!count)
    return NAN;
  const double place = fraction * (double)(count - 1);
  const double below = sorted[(size_t)floor(place)];
  const double above = sorted[(size_t)ceil(place)];
  return isinf(above) ? above : below + (above - below) * (place - floor(place));
}

static double time_of(const psat_analysis *analysis, const psat_record *run) {
  if (run->outcome != PSAT_FINISHED)
    return INFINITY;
  if (analysis->metric == PSAT_NODES) /* A ratio needs more than none. */
    return fmax(run->nodes, 1);
  return fmax(analysis->metric == PSAT_CPU_TIME ? run->cpu_seconds : run->seconds,
              CLOCK_RESOLUTION);
}

static double limit_of(const psat_analysis *analysis, const psat_record *run) {
  return analysis->metric == PSAT_NODES ? analysis->limit : run->timeout;
}

static void add_to_score(psat_score *score, psat_outcome outcome, double time, double timeout) {
  score->runs++;
  score->outcomes[outcome]++;
  score->par2 += isinf(time) ? 2 * timeout : time;
}

static void close_score(psat_score *score, double *times) {
  psat_sort_reals(times, score->runs);
  for (int i = 0; i < 3; i++)
    score->quartiles[i] = psat_quantile(times, score->runs, (i + 1) / 4.0);
  score->par2 = score->runs ? score->par2 / (double)score->runs : INFINITY;
}

static void score_engine(psat_analysis *analysis, int engine) {
  psat_score *const score = &analysis->scores[engine];
  for (size_t i = 0; i < analysis->results->records.count; i++) {
    const psat_record *const run = &analysis->results->records.items[i];
    if (run->engine != engine)
      continue;
    analysis->scratch[score->runs] = time_of(analysis, run);
    add_to_score(score, run->outcome, time_of(analysis, run), limit_of(analysis, run));
  }
  close_score(score, analysis->scratch);
}

/* Takes the runs of one puzzle, and gives where the next puzzle's start. The virtual best has, for
 * each puzzle, the runs of the engine with the least median there. */
static size_t digest_puzzle(psat_analysis *analysis, size_t puzzle, size_t start,
                            double *best_times) {
  const psat_record *const runs = analysis->results->records.items;
  const size_t count = analysis->results->records.count;
  double *const medians = analysis->medians + puzzle * (size_t)(analysis->engines + 1);
  psat_puzzle_facts *const facts = &analysis->facts[puzzle];
  int best = runs[start].engine;
  size_t end = start;
  *facts = (psat_puzzle_facts){runs[start].family, runs[start].size, runs[start].parameter,
                               PSAT_UNKNOWN, start};
  for (int engine = 0; engine < analysis->engines; engine++) {
    size_t repeats = 0;
    for (; end < count && runs[end].puzzle == runs[start].puzzle && runs[end].engine == engine;
         end++) {
      analysis->scratch[repeats++] = time_of(analysis, &runs[end]);
      facts->verdict = runs[end].outcome == PSAT_FINISHED ? runs[end].verdict : facts->verdict;
    }
    psat_sort_reals(analysis->scratch, repeats);
    medians[engine] = psat_quantile(analysis->scratch, repeats, 0.5);
    best = engine > best && medians[engine] < medians[best] ? engine : best;
  }
  medians[analysis->engines] = medians[best];
  psat_score *const score = &analysis->scores[analysis->engines];
  for (size_t i = start; i < end; i++)
    if (runs[i].engine == best) {
      best_times[score->runs] = time_of(analysis, &runs[i]);
      add_to_score(score, runs[i].outcome, best_times[score->runs], limit_of(analysis, &runs[i]));
    }
  return end;
}

static int by_facts(const void *first, const void *second, void *all_facts) {
  const psat_puzzle_facts *const a = (const psat_puzzle_facts *)all_facts + *(const size_t *)first;
  const psat_puzzle_facts *const b = (const psat_puzzle_facts *)all_facts + *(const size_t *)second;
  if (a->family != b->family)
    return a->family - b->family;
  return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                            : (a->parameter > b->parameter) - (a->parameter < b->parameter);
}

psat_status psat_analyse(psat_analysis *analysis, const psat_results *results, psat_metric metric,
                         psat_error *error) {
  const size_t runs = results->records.count;
  *analysis =
      (psat_analysis){.results = results, .metric = metric, .engines = (int)results->engines.count};
  for (size_t i = 0; i < runs; i++) {
    const psat_record *const run = &results->records.items[i];
    analysis->puzzles += i == 0 || run->puzzle != run[-1].puzzle;
    analysis->limit =
        fmax(analysis->limit, metric == PSAT_NODES ? fmax(run->nodes, 1) : run->timeout);
  }
  analysis->order = PSAT_NEW(size_t, analysis->puzzles);
  analysis->facts = PSAT_NEW(psat_puzzle_facts, analysis->puzzles);
  analysis->medians = PSAT_NEW(double, analysis->puzzles *(results->engines.count + 1));
  analysis->scores = PSAT_NEW(psat_score, analysis->engines + 1);
  analysis->scratch = PSAT_NEW(double, 2 * runs);
  if (!analysis->order || !analysis->facts || !analysis->medians || !analysis->scores ||
      !analysis->scratch)
    return psat_no_memory(error);
  for (size_t puzzle = 0, start = 0; puzzle < analysis->puzzles; puzzle++) {
    start = digest_puzzle(analysis, puzzle, start, analysis->scratch + runs);
    analysis->order[puzzle] = puzzle;
  }
  qsort_r(analysis->order, analysis->puzzles, sizeof *analysis->order, by_facts, analysis->facts);
  close_score(&analysis->scores[analysis->engines], analysis->scratch + runs);
  for (int engine = 0; engine < analysis->engines; engine++)
    score_engine(analysis, engine);
  return PSAT_OK;
}

psat_group psat_group_at(const psat_analysis *analysis, size_t first, psat_grouping depth) {
  psat_group group = {first, first};
  for (; group.end < analysis->puzzles; group.end++) {
    const psat_puzzle_facts *const lead = psat_facts_at(analysis, first);
    const psat_puzzle_facts *const facts = psat_facts_at(analysis, group.end);
    if (facts->family != lead->family || (depth >= PSAT_SAME_SIZE && facts->size != lead->size) ||
        (depth == PSAT_SAME_PARAMETER && facts->parameter != lead->parameter))
      break;
  }
  return group;
}

void psat_group_quartiles(const psat_analysis *analysis, psat_group group, int engine,
                          double quartiles[3]) {
  const psat_record *const runs = analysis->results->records.items;
  size_t count = 0;
  for (size_t place = group.first; place < group.end; place++) {
    const size_t first = psat_facts_at(analysis, place)->first_run;
    for (size_t i = first;
         i < analysis->results->records.count && runs[i].puzzle == runs[first].puzzle; i++)
      if (runs[i].engine == engine)
        analysis->scratch[count++] = time_of(analysis, &runs[i]);
  }
  psat_sort_reals(analysis->scratch, count);
  for (int i = 0; i < 3; i++)
    quartiles[i] = psat_quantile(analysis->scratch, count, (i + 1) / 4.0);
}

const char *psat_metric_noun(psat_metric metric) {
  static const char *const nouns[] = {"wall time", "CPU time", "search nodes"};
  return nouns[metric];
}

/* Student's t at 97.5%: from a table, then by its expansion around the normal quantile. */
static double t_quantile(size_t degrees) {
  static const double small[] = {12.706, 4.303, 3.182, 2.776, 2.571,
                                 2.447,  2.365, 2.306, 2.262, 2.228};
  return degrees <= PSAT_LENGTH(small)
             ? small[degrees - 1]
             : 1.95996 + 2.3724 / (double)degrees + 3.05 / ((double)degrees * (double)degrees);
}

static void summarise_logs(const double *logs, size_t count, psat_ratio *ratio) {
  double mean = 0;
  double squares = 0;
  for (size_t i = 0; i < count; i++)
    mean += logs[i] / (double)count;
  for (size_t i = 0; i < count; i++)
    squares += (logs[i] - mean) * (logs[i] - mean);
  const double margin =
      count > 1 ? t_quantile(count - 1) * sqrt(squares / (double)(count - 1) / (double)count) : NAN;
  ratio->mean = count ? exp(mean) : NAN;
  ratio->low = exp(mean - margin);
  ratio->high = exp(mean + margin);
}

/* With one puzzle in all, its repeats are the sample. */
static size_t pair_repeats(const psat_analysis *analysis, int first, int second) {
  const psat_record *const runs = analysis->results->records.items;
  const size_t total = analysis->results->records.count;
  size_t count = 0;
  for (size_t i = 0, j = 0; i < total; i++) {
    if (runs[i].engine != first)
      continue;
    while (j < total && (runs[j].engine != second || runs[j].repeat < runs[i].repeat))
      j++;
    if (j < total && runs[j].repeat == runs[i].repeat && runs[i].outcome == PSAT_FINISHED &&
        runs[j].outcome == PSAT_FINISHED)
      analysis->scratch[count++] = log(time_of(analysis, &runs[j]) / time_of(analysis, &runs[i]));
  }
  return count;
}

psat_ratio psat_compare_engines(const psat_analysis *analysis, int first, int second) {
  psat_ratio ratio = {0};
  for (size_t puzzle = 0; puzzle < analysis->puzzles; puzzle++) {
    const double a = psat_median_of(analysis, puzzle, first);
    const double b = psat_median_of(analysis, puzzle, second);
    ratio.only_first += isfinite(a) && isinf(b);
    ratio.only_second += isinf(a) && isfinite(b);
    if (isfinite(a) && isfinite(b))
      analysis->scratch[ratio.common++] = log(b / a);
  }
  summarise_logs(analysis->scratch,
                 analysis->puzzles == 1 && ratio.common ? pair_repeats(analysis, first, second)
                                                        : ratio.common,
                 &ratio);
  return ratio;
}

const char *psat_analysis_name(const psat_analysis *analysis, int engine) {
  return engine == analysis->engines ? "virtual best" : psat_engine_name(analysis->results, engine);
}

void psat_analysis_free(psat_analysis *analysis) {
  free(analysis->order);
  free(analysis->facts);
  free(analysis->medians);
  free(analysis->scores);
  free(analysis->scratch);
}
