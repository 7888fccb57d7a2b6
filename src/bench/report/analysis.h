/* The numbers behind a report. A run that did not finish, or was wrong, counts as infinitely costly
 * in every median, and at a penalty in PAR-2: never as if it had finished. */
#ifndef PSAT_BENCH_REPORT_ANALYSIS_H
#define PSAT_BENCH_REPORT_ANALYSIS_H

#include "bench/results.h"

typedef struct psat_puzzle_facts {
  int family, size, parameter;
  psat_verdict verdict;
  size_t first_run, end_run;
} psat_puzzle_facts;

typedef struct psat_score {
  uint64_t runs;
  uint64_t outcomes[PSAT_OUTCOMES];
  double par2;
  double quartiles[3]; /* Over runs. */
} psat_score;

/* The engine after the last is the virtual best: for each puzzle and repeat, the best run. */
typedef struct psat_analysis {
  const psat_results *results;
  psat_metric metric;
  size_t puzzles;
  int engines;
  psat_puzzle_facts *facts;
  double *medians; /* Over repeats, by puzzle and engine. NAN where there is no run. */
  psat_score *scores;
  double *scratch; /* Room for a number for each run. */
  double dearest;  /* Of the finished runs. */
  size_t *order;   /* The puzzles, by family, size and parameter. */
  /* Runs of different series are independent. If the puzzles are all of one, the repeats are. */
  size_t *series; /* By run, from 0. */
  size_t series_count;
  bool are_series_repeats;
} psat_analysis;

/* NAN for a fact about a formula that the run lacks. Solvers leave out a statistic that is 0. */
double psat_cost_of(const psat_record *run, psat_metric metric);
/* The same, with twice the limit for an unfinished run; for a count, twice the dearest run. */
double psat_penalised(const psat_analysis *analysis, const psat_record *run);
/* For logarithms: at least a nanosecond, or a count of one. */
double psat_above_zero(const psat_analysis *analysis, double cost);

/* The results must be sorted. Free the analysis even after a failure. */
psat_status psat_analyse(psat_analysis *analysis, const psat_results *results, psat_metric metric,
                         psat_error *error);
const char *psat_analysis_name(const psat_analysis *analysis, int engine);
/* From 0: by PAR-2, but after all others if it gave a wrong answer. */
int psat_engine_at_rank(const psat_analysis *analysis, int rank);
/* Writes their names, and gives their number. */
int psat_name_encodings(const psat_analysis *analysis, int engine, char *buffer, size_t size);
void psat_analysis_free(psat_analysis *analysis);

static inline const psat_metric_facts *psat_metric_of(const psat_analysis *analysis) {
  return &psat_metrics[analysis->metric];
}

static inline double psat_median_of(const psat_analysis *analysis, size_t puzzle, int engine) {
  return analysis->medians[puzzle * (size_t)(analysis->engines + 1) + (size_t)engine];
}

typedef enum psat_grouping { PSAT_SAME_FAMILY, PSAT_SAME_SIZE, PSAT_SAME_PARAMETER } psat_grouping;

/* The puzzles order[first] to order[end - 1]; if `only` is a verdict, just those that have it. */
typedef struct psat_group {
  size_t first, end;
  psat_verdict only;
} psat_group;

static inline const psat_puzzle_facts *psat_facts_at(const psat_analysis *analysis, size_t place) {
  return &analysis->facts[analysis->order[place]];
}

/* Those from `first` on that agree down to `depth`. Empty past the last. */
psat_group psat_group_at(const psat_analysis *analysis, size_t first, psat_grouping depth);
/* How many of the group have each verdict. */
void psat_count_verdicts(const psat_analysis *analysis, psat_group group,
                         size_t counts[PSAT_UNSOLVABLE + 1]);

typedef struct psat_spread {
  double quartiles[3]; /* NAN if no run tells the metric. */
  size_t unfinished;
} psat_spread;

/* Over an engine's runs of the group. */
psat_spread psat_spread_in(const psat_analysis *analysis, psat_group group, int engine,
                           psat_metric metric);

/* What a family varies. */
typedef enum psat_design { PSAT_A_SET, PSAT_SIZES, PSAT_A_SWEEP } psat_design;

psat_design psat_design_of(const psat_analysis *analysis);
/* What a sweep's parameter counts. */
const char *psat_parameter_noun(const psat_analysis *analysis);

void psat_sort_reals(double *values, size_t count);
/* Of sorted values, interpolating between neighbours. NAN when there are none. */
double psat_quantile(const double *sorted, size_t count, double fraction);

#endif
