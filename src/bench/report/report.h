/* Writing a report. */
#ifndef PSAT_BENCH_REPORT_REPORT_H
#define PSAT_BENCH_REPORT_REPORT_H

#include "base/io/table.h"
#include "bench/report/analysis.h"
#include "bench/report/figures.h"

/* tables.c: the report's tables. With `raw`, times are bare seconds and an unfinished one is "inf".
 */

/* Each takes an empty table. */
void psat_tabulate_engines(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_ratios(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_setup(psat_table *table, const psat_analysis *analysis, bool raw);
/* In these, the analysis is of one family. */
void psat_tabulate_family(psat_table *table, const psat_analysis *analysis, int baseline, bool raw);
void psat_tabulate_effort(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_split(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_growth(psat_table *table, const psat_analysis *analysis, bool raw);

void psat_add_cost(psat_table *table, psat_metric metric, double cost, bool raw);

/* pivot.c: a table by any two fields. */

typedef enum psat_pivot_field {
  PSAT_BY_SIZE,
  PSAT_BY_PARAMETER,
  PSAT_BY_PUZZLE,
  PSAT_BY_ENGINE,
  PSAT_BY_SOLVER,
  PSAT_BY_ENCODING
} psat_pivot_field;
extern const char *const psat_field_names[];

typedef struct psat_pivot {
  psat_pivot_field rows, columns;
} psat_pivot;

/* A cell then has the mean that ranks engines, and otherwise a median. */
bool psat_pivot_pools_puzzles(psat_pivot pivot);
/* The first table is for people, and the second raw. */
psat_status psat_tabulate_pivot(psat_table tables[2], const psat_analysis *analysis,
                                psat_pivot pivot, psat_error *error);

/* finding.c: what one family shows, in a few sentences. */

void psat_write_finding(psat_text *text, const psat_analysis *analysis, int baseline);

/* methods.c: a paragraph on how the runs were made, for a paper to quote. */

void psat_write_methods(psat_text *text, const psat_analysis *analysis);
/* The version of a solver or program of a set-up, or else the hashes of its files. */
void psat_write_identity(psat_text *text, const json_t *solver);

/* report.c: a folder of tables, figures and one page that holds them all. */

typedef struct psat_report {
  psat_results *results; /* It is sorted and cut down to the selection, and gains warnings. */
  const char *folder;
  const char *const *inputs; /* Files that must not be written over. */
  psat_selection selection;
  const char *baseline;    /* Null for the best in each family. */
  const psat_pivot *pivot; /* May be null. */
  bool json; /* Whether `summary` is a line of JSON for each engine, in place of tables. */
  const psat_deadline *deadline;

  psat_text summary; /* The caller frees these two. */
  psat_text contradictions;
} psat_report;

psat_status psat_report_write(psat_report *report, psat_error *error);

/* page.c: the page that holds all of a report, from a list of parts. */

json_t *psat_page_table(int level, const char *heading, const char *caption, const char *stem,
                        const psat_table *table);
/* Adds it to the parts. `svg_path` is null if it was not drawn. */
psat_status psat_page_figure(json_t **parts, const psat_figure *figure, const char *svg_path,
                             psat_error *error);
void psat_write_page(psat_text *page, const psat_report *report, const psat_analysis *analysis,
                     json_t *parts, bool is_pooled);

#endif
