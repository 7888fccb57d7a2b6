/* The report's tables. With `raw`, times are bare seconds and an unfinished one is "inf". */
#ifndef PSAT_REPORT_TABLES_H
#define PSAT_REPORT_TABLES_H

#include "io/table.h"
#include "report/analysis.h"

/* Each takes an empty table. */
void psat_tabulate_engines(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_ratios(psat_table *table, const psat_analysis *analysis, bool raw);
void psat_tabulate_setup(psat_table *table, const psat_analysis *analysis, bool raw);
/* The analysis is of one family. */
void psat_tabulate_family(psat_table *table, const psat_analysis *analysis, int baseline, bool raw);
/* Such as "10.7 times slower". */
void psat_describe_ratio(char *buffer, size_t size, double ratio, psat_metric metric);
/* The engine at this rank by PAR-2, from 0. */
int psat_engine_at_rank(const psat_analysis *analysis, int rank);

#endif
