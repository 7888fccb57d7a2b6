/* What one family shows, in a few sentences. */
#ifndef PSAT_REPORT_FINDING_H
#define PSAT_REPORT_FINDING_H

#include "report/analysis.h"

void psat_write_finding(psat_text *text, const psat_analysis *analysis, int baseline);

#endif
