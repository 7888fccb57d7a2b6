/* The figures of a report. */
#ifndef PSAT_BENCH_REPORT_FIGURES_H
#define PSAT_BENCH_REPORT_FIGURES_H

#include "bench/report/analysis.h"

/* plots.c: the report's figures, each as a gnuplot script and a file of data. */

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

/* gnuplot.c: writing a figure's gnuplot script. Users' text goes only into single-quoted strings,
 * in which gnuplot substitutes nothing. */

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
void psat_canvas_panel(psat_canvas *canvas, double top, double bottom, bool has_title);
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
/* Like a series, with its marker but a faint line, and no title. */
void psat_canvas_unfinished(psat_canvas *canvas, int colour);
void psat_canvas_end(psat_canvas *canvas);

/* axes.c: axes that fit their data. */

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

/* panels.c: which lines go into which panel, and how each looks. A factorial study has a panel for
 * each solver and a look for each encoding. Any other engine is in every panel. */

enum { PSAT_MOST_PANELS = 8, PSAT_LONGEST_TITLE = 200 };

typedef struct psat_planner {
  const psat_analysis *analysis;
  psat_canvas canvas;
  int panels, panel;
  int solvers[PSAT_MOST_PANELS]; /* The first engine of each panel. */
  bool has_unfinished, has_key;
} psat_planner;

psat_extent psat_extent_of_medians(const psat_analysis *analysis);
/* False if no run finished. `inches` is its height if it has one panel. */
bool psat_begin_figure(psat_planner *self, psat_figure *figure, const char *stem, int number,
                       double inches);
/* The panels fill the figure up to `top`, a share of its height. */
void psat_begin_panel(psat_planner *self, int panel, double top, const char *x_label);
bool psat_is_in_panel(const psat_planner *self, int engine);
/* As psat_canvas_series takes it. */
int psat_look_of(const psat_planner *self, int engine);
/* The two texts name the columns of its data. */
void psat_begin_series(psat_planner *self, int engine, const char *first, const char *second);
void psat_end_series(psat_planner *self, int engine, const char *style);
void psat_end_figure(psat_planner *self, const char *caption, const char *of_unfinished);

/* cactus.c */
void psat_plot_cactus(psat_planner *self);

#endif
