/* The numbers behind a report. A run that did not finish counts as infinitely slow in every median
 * and ratio, and as twice the limit in PAR-2: never as if it had finished. */
#ifndef PSAT_REPORT_ANALYSIS_H
#define PSAT_REPORT_ANALYSIS_H

#include "bench/results.h"

typedef enum psat_metric { PSAT_WALL_TIME, PSAT_CPU_TIME, PSAT_NODES } psat_metric;

typedef struct psat_puzzle_facts {
  int family, size, parameter;
  psat_verdict verdict;
  size_t first_run; /* Its runs end where the next puzzle's start. */
} psat_puzzle_facts;

typedef struct psat_score {
  uint64_t runs;
  uint64_t outcomes[PSAT_OUTCOMES];
  double par2;
  double quartiles[3]; /* Over runs. */
} psat_score;

typedef struct psat_ratio {
  size_t common;                  /* Puzzles that both finished. */
  size_t only_first, only_second; /* Puzzles that just one did. */
  double mean;                    /* The geometric mean of second / first. */
  double low, high;               /* Its 95% interval; NAN from a single pair of times. */
} psat_ratio;

/* The engine after the last is the virtual best. */
typedef struct psat_analysis {
  const psat_results *results;
  psat_metric metric;
  size_t puzzles;
  int engines;
  psat_puzzle_facts *facts;
  double *medians; /* Over repeats, by puzzle and engine. NAN where there is no run. */
  psat_score *scores;
  double *scratch; /* Room for a number for each run. */
  double limit;    /* The longest time limit, or the most nodes of a finished run. */
  size_t *order;   /* The puzzles, by family, size and parameter. */
} psat_analysis;

/* The results must be sorted. Free the analysis even after a failure. */
psat_status psat_analyse(psat_analysis *analysis, const psat_results *results, psat_metric metric,
                         psat_error *error);
psat_ratio psat_compare_engines(const psat_analysis *analysis, int first, int second);
const char *psat_analysis_name(const psat_analysis *analysis, int engine);
void psat_analysis_free(psat_analysis *analysis);

static inline double psat_median_of(const psat_analysis *analysis, size_t puzzle, int engine) {
  return analysis->medians[puzzle * (size_t)(analysis->engines + 1) + (size_t)engine];
}

typedef enum psat_grouping { PSAT_SAME_FAMILY, PSAT_SAME_SIZE, PSAT_SAME_PARAMETER } psat_grouping;

/* The puzzles order[first] to order[end - 1]. */
typedef struct psat_group {
  size_t first, end;
} psat_group;

static inline const psat_puzzle_facts *psat_facts_at(const psat_analysis *analysis, size_t place) {
  return &analysis->facts[analysis->order[place]];
}

/* Those from `first` on that agree down to `depth`. Empty past the last. */
psat_group psat_group_at(const psat_analysis *analysis, size_t first, psat_grouping depth);
/* Over an engine's runs of the group. NAN if there are none. */
void psat_group_quartiles(const psat_analysis *analysis, psat_group group, int engine,
                          double quartiles[3]);
/* Such as "wall time". */
const char *psat_metric_noun(psat_metric metric);

static inline const char *psat_metric_unit(psat_metric metric) {
  return metric == PSAT_NODES ? "nodes" : "seconds";
}

void psat_sort_reals(double *values, size_t count);
/* Of sorted values, interpolating between neighbours. NAN when there are none. */
double psat_quantile(const double *sorted, size_t count, double fraction);

#endif
