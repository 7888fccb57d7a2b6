#include "bench/report/analysis.h"

#include "base/hash_map.h"

#include <math.h>
#include <string.h>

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

double psat_cost_of(const psat_record *run, psat_metric metric) {
  if (psat_metrics[metric].is_of_formula)
    return run->measures[metric];
  return run->outcome == PSAT_FINISHED ? fmax(run->measures[metric], 0) : INFINITY;
}

/* It is the limit on the clock that is reported, so no finished run costs more than a failed one.
 */
double psat_penalised(const psat_analysis *analysis, const psat_record *run) {
  const double cost = psat_cost_of(run, analysis->metric);
  if (!isinf(cost))
    return cost;
  if (!psat_metric_of(analysis)->is_time)
    return 2 * fmax(analysis->dearest, 1);
  return 2 * (analysis->metric == PSAT_CPU_TIME || analysis->metric == PSAT_SEARCH_CPU_TIME
                  ? run->cpu_limit
                  : run->wall_limit);
}

double psat_above_zero(const psat_analysis *analysis, double cost) {
  return fmax(cost, psat_metric_of(analysis)->is_time ? CLOCK_RESOLUTION : 1);
}

/* `costs` has those of the score's runs. */
static void add_to_score(const psat_analysis *analysis, psat_score *score, const psat_record *run,
                         double *costs) {
  costs[score->runs++] = psat_cost_of(run, analysis->metric);
  score->outcomes[run->outcome]++;
  score->par2 += psat_penalised(analysis, run);
}

static void find_quartiles(double *costs, size_t count, double quartiles[3]) {
  psat_sort_reals(costs, count);
  for (int i = 0; i < 3; i++)
    quartiles[i] = psat_quantile(costs, count, (i + 1) / 4.0);
}

static void close_score(psat_score *score, double *costs) {
  find_quartiles(costs, score->runs, score->quartiles);
  score->par2 = score->runs ? score->par2 / (double)score->runs : NAN;
}

static void score_engine(psat_analysis *analysis, int engine) {
  psat_score *const score = &analysis->scores[engine];
  for (size_t i = 0; i < analysis->results->records.count; i++)
    if (analysis->results->records.items[i].engine == engine)
      add_to_score(analysis, score, &analysis->results->records.items[i], analysis->scratch);
  close_score(score, analysis->scratch);
}

static double badness(const psat_analysis *analysis, double cost) {
  return psat_metric_of(analysis)->more_is_better ? -cost : cost;
}

static int by_repeat_and_cost(const void *first, const void *second, void *context) {
  const psat_analysis *const analysis = context;
  const psat_record *const a = *(const psat_record *const *)first;
  const psat_record *const b = *(const psat_record *const *)second;
  if (a->repeat != b->repeat)
    return a->repeat < b->repeat ? -1 : 1;
  const double costs[2] = {badness(analysis, psat_cost_of(a, analysis->metric)),
                           badness(analysis, psat_cost_of(b, analysis->metric))};
  return by_size(&costs[0], &costs[1]);
}

/* `runs` has room for the puzzle's, and `costs` has those of the virtual best so far. */
static double add_virtual_best(psat_analysis *analysis, const psat_puzzle_facts *facts,
                               const psat_record **runs, double *costs) {
  psat_score *const score = &analysis->scores[analysis->engines];
  const size_t count = facts->end_run - facts->first_run;
  const size_t before = score->runs;
  for (size_t i = 0; i < count; i++)
    runs[i] = &analysis->results->records.items[facts->first_run + i];
  qsort_r(runs, count, sizeof(psat_record *), by_repeat_and_cost, analysis);
  for (size_t i = 0; i < count; i++)
    if (!i || runs[i]->repeat != runs[i - 1]->repeat)
      add_to_score(analysis, score, runs[i], costs);
  psat_sort_reals(costs + before, score->runs - before);
  return psat_quantile(costs + before, score->runs - before, 0.5);
}

static void digest_puzzle(psat_analysis *analysis, size_t puzzle, const psat_record **room) {
  const psat_record *const runs = analysis->results->records.items;
  const size_t count = analysis->results->records.count;
  double *const medians = analysis->medians + puzzle * (size_t)(analysis->engines + 1);
  psat_puzzle_facts *const facts = &analysis->facts[puzzle];
  const size_t start = puzzle ? facts[-1].end_run : 0;
  size_t end = start;
  *facts = (psat_puzzle_facts){runs[start].family, runs[start].size, runs[start].parameter,
                               PSAT_UNKNOWN, start};
  for (int engine = 0; engine < analysis->engines; engine++) {
    size_t repeats = 0;
    for (; end < count && runs[end].puzzle == runs[start].puzzle && runs[end].engine == engine;
         end++) {
      analysis->scratch[repeats++] = psat_cost_of(&runs[end], analysis->metric);
      facts->verdict = runs[end].outcome == PSAT_FINISHED ? runs[end].verdict : facts->verdict;
    }
    psat_sort_reals(analysis->scratch, repeats);
    medians[engine] = psat_quantile(analysis->scratch, repeats, 0.5);
  }
  facts->end_run = end;
  medians[analysis->engines] = add_virtual_best(analysis, facts, room, analysis->scratch + count);
}

static bool number_series(psat_analysis *analysis) {
  const psat_record *const runs = analysis->results->records.items;
  const size_t count = analysis->results->records.count;
  psat_hash_map numbers = {0};
  uint64_t *number = &(uint64_t){0};
  analysis->are_series_repeats = true;
  for (size_t i = 0; i < count; i++)
    analysis->are_series_repeats &= runs[i].series == runs[0].series;
  for (size_t i = 0; i < count && number; i++) {
    number = psat_hash_map_place(
        &numbers, 2 * (analysis->are_series_repeats ? runs[i].repeat : runs[i].series) + 1);
    if (number && !*number)
      *number = ++analysis->series_count;
    analysis->series[i] = number ? *number - 1 : 0;
  }
  free(numbers.slots);
  return number != NULL;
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
    if (isfinite(psat_cost_of(run, metric)))
      analysis->dearest = fmax(analysis->dearest, psat_cost_of(run, metric));
  }
  analysis->order = PSAT_NEW(size_t, analysis->puzzles);
  analysis->facts = PSAT_NEW(psat_puzzle_facts, analysis->puzzles);
  analysis->medians = PSAT_NEW(double, analysis->puzzles *(results->engines.count + 1));
  analysis->scores = PSAT_NEW(psat_score, analysis->engines + 1);
  analysis->scratch = PSAT_NEW(double, 2 * runs);
  analysis->series = PSAT_NEW(size_t, runs);
  const psat_record **const room = PSAT_NEW(const psat_record *, runs);
  const bool has_room = room && analysis->order && analysis->facts && analysis->medians &&
                        analysis->scores && analysis->scratch && analysis->series &&
                        number_series(analysis);
  for (size_t puzzle = 0; has_room && puzzle < analysis->puzzles; puzzle++) {
    digest_puzzle(analysis, puzzle, room);
    analysis->order[puzzle] = puzzle;
  }
  free(room);
  if (!has_room)
    return psat_no_memory(error);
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

void psat_count_verdicts(const psat_analysis *analysis, psat_group group,
                         size_t counts[PSAT_UNSOLVABLE + 1]) {
  memset(counts, 0, (PSAT_UNSOLVABLE + 1) * sizeof *counts);
  for (size_t place = group.first; place < group.end; place++)
    counts[psat_facts_at(analysis, place)->verdict]++;
}

bool psat_has_both_verdicts(const psat_analysis *analysis) {
  size_t counts[PSAT_UNSOLVABLE + 1];
  psat_count_verdicts(analysis, (psat_group){0, analysis->puzzles}, counts);
  return counts[PSAT_SOLVED] && counts[PSAT_UNSOLVABLE];
}

psat_spread psat_spread_in(const psat_analysis *analysis, psat_group group, int engine,
                           psat_metric metric) {
  psat_spread spread = {{0}};
  size_t count = 0;
  bool is_told = metric == analysis->metric;
  for (size_t place = group.first; place < group.end; place++) {
    const psat_puzzle_facts *const facts = psat_facts_at(analysis, place);
    for (size_t i = facts->first_run;
         i < facts->end_run && (!group.only || facts->verdict == group.only); i++) {
      const psat_record *const run = &analysis->results->records.items[i];
      if (run->engine != engine || isnan(psat_cost_of(run, metric)))
        continue;
      is_told |= !isnan(run->measures[metric]);
      spread.unfinished += isinf(psat_cost_of(run, metric)) != 0;
      analysis->scratch[count++] = psat_cost_of(run, metric);
    }
  }
  find_quartiles(analysis->scratch, is_told ? count : 0, spread.quartiles);
  return spread;
}

psat_design psat_design_of(const psat_analysis *analysis) {
  if (analysis->results->records.items->is_formula ||
      psat_group_at(analysis, 0, PSAT_SAME_PARAMETER).end == analysis->puzzles)
    return PSAT_A_SET;
  return psat_group_at(analysis, 0, PSAT_SAME_SIZE).end < analysis->puzzles ? PSAT_SIZES
                                                                            : PSAT_A_SWEEP;
}

const char *psat_parameter_noun(const psat_analysis *analysis) {
  const char *const noun =
      analysis->results->strings.items + analysis->results->records.items->parameter_name;
  return *noun ? noun : "parameter";
}

static bool is_ahead(const psat_analysis *analysis, int engine, int other) {
  const psat_score *const scores[2] = {&analysis->scores[engine], &analysis->scores[other]};
  int classes[2];
  for (int i = 0; i < 2; i++)
    classes[i] = !scores[i]->runs ? 2 : scores[i]->outcomes[PSAT_WRONG] > 0;
  const double lead = badness(analysis, scores[1]->par2 - scores[0]->par2);
  return classes[0] != classes[1] ? classes[0] < classes[1]
                                  : lead > 0 || (!(lead < 0) && engine < other);
}

int psat_engine_at_rank(const psat_analysis *analysis, int rank) {
  for (int own = 0; own < analysis->engines; own++) {
    int better = 0;
    for (int rival = 0; rival < analysis->engines; rival++)
      better += is_ahead(analysis, rival, own);
    if (better == rank)
      return own;
  }
  return analysis->engines;
}

int psat_name_encodings(const psat_analysis *analysis, int engine, char *buffer, size_t size) {
  bool is_named[PSAT_MOST_NAMES] = {false};
  int count = 0;
  *buffer = '\0';
  for (size_t i = 0; i < analysis->results->records.count; i++) {
    const psat_record *const run = &analysis->results->records.items[i];
    if (run->engine != engine || run->encoding == PSAT_NO_ENCODING || is_named[run->encoding])
      continue;
    is_named[run->encoding] = true;
    psat_print_to(buffer + strlen(buffer), size - strlen(buffer), "%s%s", count++ ? " and " : "",
                  psat_encoding_name_of(analysis->results, run->encoding));
  }
  return count;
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
  free(analysis->series);
}
