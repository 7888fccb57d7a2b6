/* Writing a figure's gnuplot script. Users' text goes only into single-quoted strings, in which
 * gnuplot substitutes nothing. */
#ifndef PSAT_BENCH_REPORT_GNUPLOT_H
#define PSAT_BENCH_REPORT_GNUPLOT_H

#include "bench/report/plots.h"

typedef struct psat_canvas {
  psat_figure *figure;
  int blocks; /* Of data, so far. */
  double inches, key_inches;
  int series; /* In the current plot command. */
} psat_canvas;

/* Opens a loop that draws the figure once as SVG and once as PDF, as wide as one column of a paper.
 * The key has `entries` titles of up to `longest` characters, under panels of `inches` in all. */
void psat_canvas_begin(psat_canvas *canvas, double inches, int entries, size_t longest);
/* The next plot is one of several, from `top` to `bottom` as shares of their height. */
void psat_canvas_panel(psat_canvas *canvas, double top, double bottom);
/* Heads the rows of the next series in the data file. */
void psat_canvas_heading(psat_canvas *canvas, const char *name, const char *columns);
/* Such as: set xlabel 'text'. */
void psat_canvas_label(psat_canvas *canvas, const char *setting, const char *text);
void psat_canvas_command(psat_canvas *canvas, const char *format, ...) PSAT_PRINTF(2);
/* Plots the rows added to the data since the last series. Each `colour` has its own dashes and
 * marker too, for grey print. */
void psat_canvas_series(psat_canvas *canvas, const char *title, const char *style, int colour);
/* For the same rows, whose third and fourth numbers are the ends. It comes before their series. */
void psat_canvas_error_bars(psat_canvas *canvas, int colour);
/* Like a series, but crosses without a line or a title. */
void psat_canvas_crosses(psat_canvas *canvas, int colour);
void psat_canvas_end(psat_canvas *canvas);

#endif
