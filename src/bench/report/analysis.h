/* The numbers behind a report. */
#ifndef PSAT_BENCH_REPORT_ANALYSIS_H
#define PSAT_BENCH_REPORT_ANALYSIS_H

#include "bench/results.h"

/* analysis.c: the numbers behind a report. A run that did not finish, or was wrong, counts as
 * infinitely costly in every median, and at a penalty in PAR-2: never as if it had finished. */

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

bool psat_has_both_verdicts(const psat_analysis *analysis);

/* What a family varies. */
typedef enum psat_design { PSAT_A_SET, PSAT_SIZES, PSAT_A_SWEEP } psat_design;

psat_design psat_design_of(const psat_analysis *analysis);
/* What a sweep's parameter counts. */
const char *psat_parameter_noun(const psat_analysis *analysis);

void psat_sort_reals(double *values, size_t count);
/* Of sorted values, interpolating between neighbours. NAN when there are none. */
double psat_quantile(const double *sorted, size_t count, double fraction);

/* selection.c: which runs a report is about, and the families into which they fall. */

/* A list that is empty selects all. */
typedef struct psat_selection {
  const char *const *engines;
  size_t engine_count;
  const char *const *families; /* Parts of their names. */
  size_t family_count;
  psat_metric metric; /* An engine that does not tell it is left out, with a warning. */
} psat_selection;

/* Drops the other runs and engines from sorted results. */
psat_status psat_select(psat_results *results, const psat_selection *selection, psat_error *error);
/* Bad usage, with the names that there are, unless it is one of them. */
psat_status psat_find_engine(const psat_results *results, const char *name, int *engine,
                             psat_error *error);
/* Makes each size of a swept family a family of its own. */
psat_status psat_part_sweeps(psat_results *results, psat_error *error);

enum { PSAT_LONGEST_UNIT = 80 };
/* Engines count nodes in different ways, and only those with the same unit can be ranked. It is
 * empty for any other metric. */
void psat_name_unit(const psat_results *results, psat_metric metric, int engine,
                    char unit[PSAT_LONGEST_UNIT]);

typedef struct psat_slice {
  int family;           /* Negative for all. */
  const bool *engines;  /* Null for all. */
  bool is_largest_size; /* Of each family. */
} psat_slice;

/* `part` borrows all but its records, which the caller frees. */
psat_status psat_take_part(const psat_results *results, psat_slice slice, psat_results *part,
                           psat_error *error);

/* cautions.c: what makes a comparison less fair than it looks. Each is added to the warnings. */

/* Of sorted results. Fails if there are none, or if they are of different tasks. */
psat_status psat_add_cautions(psat_results *results, psat_error *error);

/* resampling.c: a statistic with its 95% interval, by drawing whole series again, with replacement.
 */

enum { PSAT_FEWEST_SERIES = 5 };

typedef struct psat_estimate {
  double value;     /* NAN if there is none. */
  double low, high; /* NAN if there is no interval. */
  size_t series;    /* That it rests on. */
} psat_estimate;

/* A statistic is a function of some sums, to which each series adds its share. */
typedef struct psat_sums {
  const psat_analysis *analysis;
  size_t width;
  double *shares; /* `width` for each series; null when memory ran out. */
} psat_sums;

typedef double psat_statistic(const double *sums, const void *context);

psat_sums psat_sums_for(const psat_analysis *analysis, size_t width);
/* Adds to one sum of the series that a run is in. */
void psat_sums_add(const psat_sums *sums, size_t run, size_t index, double amount);
/* Frees the sums. */
psat_estimate psat_resample(psat_sums *sums, psat_statistic *statistic, const void *context);

/* ratio.c: one engine against another, on the puzzles and repeats that both ran. */

typedef struct psat_ratio {
  psat_estimate par2;             /* The second's over the first's. */
  size_t common;                  /* Runs that both finished. */
  double typical;                 /* On those, the geometric mean of second / first. */
  size_t only_first, only_second; /* Runs that just one finished. */
} psat_ratio;

psat_ratio psat_compare_engines(const psat_analysis *analysis, int first, int second);
/* Such as "10.7 times slower". */
void psat_describe_ratio(char *buffer, size_t size, double ratio, psat_metric metric);

static inline int psat_decimals_for(double ratio) {
  return (ratio < 99.95) + (ratio < 9.995);
}

/* trend.c: what changes with the size or the parameter, within one family. */

/* The factor for each 1 added to the side: a least-squares line through the logarithms of the runs.
 * Only the sizes below the first with an unfinished run are whole. It takes the larger half of
 * those, and at least three. There is none if the engine changed its encoding. */
typedef struct psat_growth {
  psat_estimate factor;
  int first, last;     /* The sizes that it rests on. */
  int unfinished_from; /* Or 0. */
} psat_growth;

psat_growth psat_find_growth(const psat_analysis *analysis, int engine);

/* The parameter at which half of a sweep's decided puzzles have a solution, between the two values
 * on either side. Where the share passes one half several times, it is the mean of the first and
 * last. */
psat_estimate psat_find_half_way(const psat_analysis *analysis);

#endif
