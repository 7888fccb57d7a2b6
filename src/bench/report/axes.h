/* Axes that fit their data. */
#ifndef PSAT_BENCH_REPORT_AXES_H
#define PSAT_BENCH_REPORT_AXES_H

#include "bench/report/gnuplot.h"

/* Begin with `least` infinite. */
typedef struct psat_extent {
  double least, most;
} psat_extent;

/* Passes over what is not finite. */
void psat_extent_add(psat_extent *extent, const psat_analysis *analysis, double cost);
/* Where a value is drawn: one of 0 stands at the least that a logarithmic axis shows. */
double psat_drawn(const psat_analysis *analysis, double cost);
/* Where unfinished runs are drawn: in rows above all else, of which this is one from 0. */
double psat_unfinished_at(psat_extent extent, int row);
/* With `rows` for unfinished runs, above a dotted line. */
void psat_set_cost_axis(psat_canvas *canvas, const psat_analysis *analysis, char axis,
                        psat_extent extent, int rows);
void psat_set_integer_axis(psat_canvas *canvas, double least, double most);

#endif
