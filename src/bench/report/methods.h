/* A paragraph on how the runs were made, for a paper to quote. */
#ifndef PSAT_BENCH_REPORT_METHODS_H
#define PSAT_BENCH_REPORT_METHODS_H

#include "bench/report/analysis.h"

void psat_write_methods(psat_text *text, const psat_analysis *analysis);
/* The version of a solver or program of a set-up, or else the hashes of its files. */
void psat_write_identity(psat_text *text, const json_t *solver);

#endif
