/* How cost changes with size, within one family. */
#ifndef PSAT_REPORT_TREND_H
#define PSAT_REPORT_TREND_H

#include "report/analysis.h"

/* The factor by which the median grows when the size grows by 1: a least-squares line through its
 * logarithms, over the larger half of the sizes that the engine finished. NAN with under three. */
double psat_growth(const psat_analysis *analysis, int engine);

/* Two neighbouring sizes, between which the lead changes for the last time. Zeros if it never does.
 */
typedef struct psat_crossing {
  int below, above;
} psat_crossing;

psat_crossing psat_find_crossing(const psat_analysis *analysis, int first, int second);

#endif
