/* What one family shows, in a few sentences. */
#ifndef PSAT_BENCH_REPORT_FINDING_H
#define PSAT_BENCH_REPORT_FINDING_H

#include "bench/report/analysis.h"

void psat_write_finding(psat_text *text, const psat_analysis *analysis, int baseline);

#endif
