/* The report's figures, each as a gnuplot script and a file of data. */
#ifndef PSAT_REPORT_PLOTS_H
#define PSAT_REPORT_PLOTS_H

#include "report/analysis.h"

typedef struct psat_figure {
  char stem[32]; /* Of its files: .gp, .dat, .svg and .pdf. */
  char title[200];
  const char *caption;
  psat_text script, data;
} psat_figure;

typedef PSAT_ARRAY(psat_figure) psat_figures;

psat_status psat_plan_figures(psat_figures *figures, const psat_analysis *analysis,
                              psat_error *error);
void psat_figures_free(psat_figures *figures);

#endif
