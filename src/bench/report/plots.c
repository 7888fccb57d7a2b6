/* The figures of one family: medians against its size or its parameter. */
#include "bench/report/figures.h"

#include <math.h>

/* One plot of medians against the size or the parameter. */
typedef struct panel {
  psat_grouping depth;
  psat_verdict only;
  psat_extent extent;
  int rows; /* Engines with unfinished runs. */
} panel;

static int abscissa(const psat_planner *self, size_t place, psat_grouping depth) {
  const psat_puzzle_facts *const facts = psat_facts_at(self->analysis, place);
  return depth == PSAT_SAME_SIZE ? facts->size : facts->parameter;
}

/* Of the group that starts at `place`, which moves on to the next. */
static psat_spread next_spread(const psat_planner *self, const panel *plot, int engine,
                               size_t *place) {
  psat_group group = psat_group_at(self->analysis, *place, plot->depth);
  group.only = plot->only;
  *place = group.end;
  return psat_spread_in(self->analysis, group, engine, self->analysis->metric);
}

static bool leaves_unfinished(const psat_planner *self, int engine) {
  const psat_analysis *const analysis = self->analysis;
  return psat_spread_in(analysis, (psat_group){0, analysis->puzzles}, engine, analysis->metric)
             .unfinished > 0;
}

/* Widens the panel's extent to what it shows. */
static void fit(const psat_planner *self, panel *plot) {
  for (int engine = 0; engine < self->analysis->engines; engine++) {
    for (size_t place = 0; place < self->analysis->puzzles;) {
      const psat_spread spread = next_spread(self, plot, engine, &place);
      for (int i = 0; i < 3 && isfinite(spread.quartiles[1]); i++)
        psat_extent_add(&plot->extent, self->analysis, spread.quartiles[i]);
    }
  }
}

static void plot_engine(psat_planner *self, const panel *plot, int engine, int row) {
  const psat_analysis *const analysis = self->analysis;
  const char *const along = plot->depth == PSAT_SAME_SIZE ? "side" : "parameter";
  psat_text *const data = &self->canvas.figure->data;
  psat_begin_series(self, engine, along, "median lower_quartile upper_quartile");
  for (size_t place = 0; place < analysis->puzzles;) {
    const int x = abscissa(self, place, plot->depth);
    const psat_spread spread = next_spread(self, plot, engine, &place);
    const double *const costs = spread.quartiles;
    if (isfinite(costs[1]))
      psat_text_printf(
          data, "%d %g %g %g\n", x, psat_drawn(analysis, costs[1]), psat_drawn(analysis, costs[0]),
          isinf(costs[2]) ? psat_unfinished_at(plot->extent, -1) : psat_drawn(analysis, costs[2]));
    else if (isinf(costs[1]))
      psat_text_printf(data, "%d NaN NaN NaN\n", x);
  }
  psat_canvas_error_bars(&self->canvas, psat_look_of(self, engine));
  psat_end_series(self, engine, "with linespoints");
  if (row < 0)
    return;
  /* A faint line leads from its last point to its first mark. */
  char last_point[64] = "";
  bool has_mark = false;
  psat_begin_series(self, engine, along, "place_of_the_mark unfinished_runs");
  for (size_t place = 0; place < analysis->puzzles;) {
    const int x = abscissa(self, place, plot->depth);
    const psat_spread spread = next_spread(self, plot, engine, &place);
    if (isfinite(spread.quartiles[1]))
      psat_print_to(last_point, sizeof last_point, "%d %g 0\n", x,
                    psat_drawn(analysis, spread.quartiles[1]));
    if (spread.unfinished)
      psat_text_printf(data, "%s%d %g %zu\n", has_mark ? "" : last_point, x,
                       psat_unfinished_at(plot->extent, row), spread.unfinished);
    else if (has_mark)
      psat_text_printf(data, "%d NaN 0\n", x);
    has_mark = spread.unfinished;
  }
  psat_canvas_unfinished(&self->canvas, psat_look_of(self, engine));
}

static void plot_medians(psat_planner *self, panel plot, const char *label) {
  if (isinf(plot.extent.least))
    plot.extent = psat_extent_of_medians(self->analysis);
  psat_set_cost_axis(&self->canvas, self->analysis, 'y', plot.extent, plot.rows);
  psat_canvas_label(&self->canvas, "ylabel", label);
  for (int engine = 0, row = 0; engine < self->analysis->engines; engine++)
    if (psat_is_in_panel(self, engine))
      plot_engine(self, &plot, engine, leaves_unfinished(self, engine) ? row++ : -1);
}

/* The panels have one scale, so all get as many rows as the fullest needs. */
static int count_rows(psat_planner *self) {
  int most = 0;
  for (self->panel = 0; self->panel < self->panels; self->panel++) {
    int rows = 0;
    for (int engine = 0; engine < self->analysis->engines; engine++)
      rows += psat_is_in_panel(self, engine) && leaves_unfinished(self, engine);
    most = PSAT_MAX(most, rows);
  }
  self->has_unfinished = most > 0;
  return most;
}

static void plot_panels(psat_planner *self, panel plot, double top, const char *x_label,
                        const char *y_label) {
  self->has_key = true;
  for (int each = 0; each < self->panels; each++) {
    psat_begin_panel(self, each, top, x_label);
    plot_medians(self, plot, y_label);
  }
}

static const char MARKS[] =
    " An engine's marker above the dotted line shows where some of its runs did not finish; where "
    "half or more did not, it has no point.";

static void plot_sizes(psat_planner *self, const char *family) {
  psat_figure *const figure = self->canvas.figure;
  const char *const noun = psat_metric_of(self->analysis)->noun;
  panel plot = {PSAT_SAME_SIZE, .extent = {INFINITY, 0}, count_rows(self)};
  psat_print_to(figure->title, sizeof figure->title, "%.150s: %s against size", family, noun);
  psat_set_integer_axis(&self->canvas, abscissa(self, 0, plot.depth),
                        abscissa(self, self->analysis->puzzles - 1, plot.depth));
  fit(self, &plot);
  plot_panels(self, plot, 1, "side of the board", noun);
  psat_end_figure(
      self,
      "The median over the runs of each size, with bars from the lower to the upper quartile.",
      MARKS);
}

static void plot_share(psat_planner *self) {
  const psat_analysis *const analysis = self->analysis;
  psat_canvas_label(&self->canvas, "ylabel", "solvable (%)");
  psat_canvas_command(&self->canvas, "set yrange [-5:105]; set ytics 50");
  psat_canvas_heading(&self->canvas, "share solvable", "parameter per_cent");
  for (psat_group group = {0}; group.end < analysis->puzzles;) {
    size_t verdicts[PSAT_UNSOLVABLE + 1];
    group = psat_group_at(analysis, group.end, PSAT_SAME_PARAMETER);
    psat_count_verdicts(analysis, group, verdicts);
    const size_t decided = verdicts[PSAT_SOLVED] + verdicts[PSAT_UNSOLVABLE];
    if (decided)
      psat_text_printf(&self->canvas.figure->data, "%d %g\n",
                       abscissa(self, group.first, PSAT_SAME_PARAMETER),
                       100.0 * (double)verdicts[PSAT_SOLVED] / (double)decided);
  }
  psat_canvas_series(&self->canvas, "",
                     "with linespoints linecolor '#333333' linewidth 1.6 pointtype 7 pointsize 0.6",
                     -1);
}

/* With panels for the solvers, there is no room for one of each verdict too. */
static void plot_sweep(psat_planner *self, const char *family) {
  const psat_analysis *const analysis = self->analysis;
  const char *const noun = psat_metric_of(analysis)->noun;
  const bool has_share = psat_has_both_verdicts(analysis);
  const bool is_split = has_share && self->panels == 1;
  const double top = has_share ? 0.75 : 1;
  psat_canvas *const canvas = &self->canvas;
  panel plot = {PSAT_SAME_PARAMETER, .extent = {INFINITY, 0}, count_rows(self)};
  psat_print_to(canvas->figure->title, sizeof canvas->figure->title, "%.150s: %s%s", family,
                has_share ? "share solvable, and " : "", noun);
  psat_canvas_command(canvas, "set format x ''");
  psat_set_integer_axis(canvas, abscissa(self, 0, plot.depth),
                        abscissa(self, analysis->puzzles - 1, plot.depth));
  if (has_share) {
    psat_canvas_panel(canvas, 1, top, false);
    plot_share(self);
  }
  if (is_split) {
    for (plot.only = PSAT_SOLVED; plot.only <= PSAT_UNSOLVABLE; plot.only++)
      fit(self, &plot);
    plot.only = PSAT_SOLVED;
    psat_canvas_panel(canvas, top, top / 2, false);
    plot_medians(self, plot, "solvable");
    plot.only = PSAT_UNSOLVABLE;
  }
  fit(self, &plot);
  plot_panels(self, plot, is_split ? top / 2 : top, psat_parameter_noun(analysis),
              is_split ? "unsolvable" : noun);
  psat_end_figure(
      self,
      is_split    ? "At the top, the share of the decided instances that have a solution. "
                    "Below it, the medians for those that have one, and for those that have "
                    "none, with bars from the lower to the upper quartile."
      : has_share ? "Above, the share of the decided instances that have a solution. Below, "
                    "the median, with bars from the lower to the upper quartile."
                  : "The median, with bars from the lower to the upper quartile.",
      MARKS);
}

void psat_plan_family(psat_figure *figure, const psat_analysis *analysis, int number) {
  psat_planner self = {analysis};
  const char *const family = psat_family_name(analysis->results, analysis->facts->family);
  const psat_design design = psat_design_of(analysis);
  if (design == PSAT_A_SET && psat_begin_figure(&self, figure, "cactus", number, 2.4))
    psat_plot_cactus(&self);
  if (design == PSAT_SIZES && psat_begin_figure(&self, figure, "size", number, 2.7))
    plot_sizes(&self, family);
  if (design == PSAT_A_SWEEP && psat_begin_figure(&self, figure, "sweep", number,
                                                  psat_has_both_verdicts(analysis) ? 4.4 : 2.7))
    plot_sweep(&self, family);
}
