/* The report's figures, each as a gnuplot script and a file of data. */
#ifndef PSAT_BENCH_REPORT_PLOTS_H
#define PSAT_BENCH_REPORT_PLOTS_H

#include "bench/report/analysis.h"

/* All zeros at first. It stays empty if no run finished. */
typedef struct psat_figure {
  char stem[32]; /* Of its files: .gp, .dat, .svg and .pdf. */
  char title[200];
  char caption[500];
  psat_text script, data;
} psat_figure;

void psat_plan_cactus(psat_figure *figure, const psat_analysis *analysis);
void psat_plan_scatter(psat_figure *figure, const psat_analysis *analysis, int baseline);
/* For an analysis of one family: a sweep of its parameter if it has one size, its growth if it has
 * several, or else a cactus. */
void psat_plan_family(psat_figure *figure, const psat_analysis *analysis, int number);
void psat_figure_free(psat_figure *figure);

#endif
