/* Which runs a report is about, and the families into which they fall. */
#ifndef PSAT_BENCH_REPORT_SELECTION_H
#define PSAT_BENCH_REPORT_SELECTION_H

#include "bench/report/analysis.h"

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
/* `part` borrows all but its records, which the caller frees. */
psat_status psat_take_family(const psat_results *results, int family, psat_results *part,
                             psat_error *error);

#endif
