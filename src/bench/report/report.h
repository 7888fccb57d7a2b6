/* A folder of tables, figures and one page that holds them all. */
#ifndef PSAT_BENCH_REPORT_REPORT_H
#define PSAT_BENCH_REPORT_REPORT_H

#include "bench/report/selection.h"

typedef struct psat_report {
  psat_results *results; /* It is sorted and cut down to the selection, and gains warnings. */
  const char *folder;
  const char *const *inputs; /* Files that must not be written over. */
  psat_selection selection;
  const char *baseline; /* Null for the best in each family. */
  bool json; /* Whether `summary` is a line of JSON for each engine, in place of tables. */
  const psat_deadline *deadline;

  psat_text summary; /* The caller frees these two. */
  psat_text contradictions;
} psat_report;

psat_status psat_report_write(psat_report *report, psat_error *error);

#endif
