/* The results of an experiment. */
#ifndef PSAT_BENCH_RESULTS_H
#define PSAT_BENCH_RESULTS_H

#include "base/memory.h"
#include "engines/run.h"
#include "linux/store/store.h"

#include <stdbool.h>

/* metrics.c: what is measured of a run. */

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
  PSAT_PLACEMENTS,
  PSAT_PROPAGATIONS,
  PSAT_MEMORY,
  PSAT_ENCODING_CPU_TIME,
  PSAT_SEARCH_CPU_TIME,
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

/* results.c: result files in memory: JSON Lines, in which "setup" lines stand before the runs that
 * they cover.
 */

/* In place of a puzzle, a run of a DIMACS file has this and the file's SHA-256 hash. */
#define PSAT_FORMULA_PREFIX "cnf:"

enum {
  PSAT_BENCH_VERSION = 1,
  PSAT_NO_PARAMETER = -1,
  PSAT_NO_ENCODING = -1,
  PSAT_MOST_NAMES = 1000
};

typedef enum psat_outcome {
  PSAT_FINISHED,
  PSAT_TIME_OUT,
  PSAT_MEMORY_OUT,
  PSAT_CRASH,
  PSAT_WRONG,
  PSAT_OUTCOMES
} psat_outcome;

extern const char *const psat_outcome_names[PSAT_OUTCOMES];

typedef struct psat_record {
  uint64_t key;
  uint64_t puzzle; /* A hash of the puzzle, and of which copy of it this is. */
  uint64_t
      series;  /* The same for puzzles that were made from one seed, or from one file's puzzle. */
  size_t name; /* An offset into `strings`. */
  size_t parameter_name;        /* Likewise. */
  int engine, family, encoding; /* Indices into the lists of names. */
  int size, parameter;
  uint64_t repeat;
  psat_outcome outcome;
  psat_verdict verdict;
  uint64_t count, digest;
  uint64_t formula;  /* A hash of the clauses; or 0. */
  uint64_t restarts; /* Of a SAT program, for further solutions or clauses. */
  bool is_formula;
  bool is_unchecked;             /* It is a count that made no boards. */
  double measures[PSAT_METRICS]; /* NAN where the run does not tell one. */
  double wall_limit, cpu_limit;  /* The second is the first, unless it was given. */
} psat_record;

typedef PSAT_ARRAY(size_t) psat_names;

/* All zeros is empty. */
typedef struct psat_results {
  PSAT_ARRAY(psat_record) records;
  psat_text strings;
  psat_names engines, families, encodings;
  json_t *setups;     /* An array. */
  psat_text warnings; /* A line each. */

} psat_results;

/* `limit` names the one that ended the run, or is null. */
void psat_put_unfinished(psat_object *record, psat_outcome outcome, const char *limit,
                         const char *message);

psat_journal_reader psat_results_reader(psat_results *results);
psat_status psat_results_load(psat_results *results, const psat_source *source, psat_error *error);
/* Adds one line's object. The position is for errors. */
psat_status psat_results_add(psat_results *results, json_t *line, psat_position position,
                             psat_error *error);
/* Finds the name in one of the lists, or adds it. */
psat_status psat_results_intern(psat_results *results, psat_names *names, const char *name,
                                int *index, psat_error *error);
/* Sorts by puzzle, engine and repeat, and drops repeated runs with a warning. */
void psat_results_sort(psat_results *results);
/* After sorting: describes, a line each, wrong answers and puzzles on which runs differ. */
size_t psat_results_contradictions(const psat_results *results, psat_text *out);
/* After sorting: a run that claims to have all solutions, while another has more that were checked,
 * becomes wrong. */
void psat_results_convict(psat_results *results);
void psat_results_free(psat_results *results);

static inline const char *psat_engine_name(const psat_results *results, int engine) {
  return results->strings.items + results->engines.items[engine];
}

static inline const char *psat_encoding_name_of(const psat_results *results, int encoding) {
  return results->strings.items + results->encodings.items[encoding];
}

static inline const char *psat_family_name(const psat_results *results, int family) {
  return results->strings.items + results->families.items[family];
}

#endif
