/* The report's tables. With `raw`, times are bare seconds and an unfinished one is "inf". */
#ifndef PSAT_BENCH_REPORT_TABLES_H
#define PSAT_BENCH_REPORT_TABLES_H

#include "base/io/table.h"
#include "bench/report/analysis.h"

/* Each takes an empty table. */
void psat_tabulate_engines(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_ratios(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_setup(psat_table *table, const psat_analysis *analysis, bool raw);
/* In these, the analysis is of one family. */
void psat_tabulate_family(psat_table *table, const psat_analysis *analysis, int baseline, bool raw);
void psat_tabulate_effort(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_split(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_growth(psat_table *table, const psat_analysis *analysis, bool raw);

#endif
