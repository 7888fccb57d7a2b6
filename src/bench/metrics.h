/* What is measured of a run. */
#ifndef PSAT_BENCH_METRICS_H
#define PSAT_BENCH_METRICS_H

#include <stdbool.h>

typedef enum psat_metric {
  PSAT_WALL_TIME,
  PSAT_CPU_TIME,
  PSAT_ENCODING_TIME,
  PSAT_SEARCH_TIME,
  PSAT_NODES,
  PSAT_CONFLICTS,
  PSAT_VARIABLES,
  PSAT_CLAUSES,
  PSAT_PROPAGATED,
  PSAT_METRICS
} psat_metric;

typedef struct psat_metric_facts {
  const char *name;  /* As --metric takes it. */
  const char *field; /* In a result file. */
  const char *noun;  /* Such as "wall time". */
  const char *unit;  /* Such as "seconds". */
  bool is_time;
  bool is_of_formula; /* So it does not depend on whether the run finished. */
  bool more_is_better;
} psat_metric_facts;

extern const psat_metric_facts psat_metrics[PSAT_METRICS];

#endif
