#include "bench/report/plots.h"

#include "bench/report/axes.h"
#include "bench/report/trend.h"

#include <math.h>
#include <string.h>

enum { MOST_POINTS = 2000, MOST_MARKERS = 8, LONGEST_TITLE = 200 };

typedef struct planner {
  const psat_analysis *analysis;
  psat_canvas canvas;
  bool has_unfinished;
} planner;

/* A solver's title has its encoding, if that is one throughout. */
static void write_title(const psat_analysis *analysis, int engine, char title[LONGEST_TITLE]) {
  const char *const name = psat_analysis_name(analysis, engine);
  char encoding[64];
  const bool adds =
      psat_name_encodings(analysis, engine, encoding, sizeof encoding) == 1 && !strchr(name, '/');
  psat_print_to(title, LONGEST_TITLE, "%s%s%s", name, adds ? "/" : "", adds ? encoding : "");
}

static psat_extent extent_of_medians(const psat_analysis *analysis) {
  psat_extent extent = {INFINITY, 0};
  for (size_t i = 0; i < analysis->puzzles * (size_t)(analysis->engines + 1); i++)
    psat_extent_add(&extent, analysis, analysis->medians[i]);
  return extent;
}

/* False if no run finished. */
static bool begin_figure(planner *self, psat_figure *figure, const char *stem, int number,
                         double inches) {
  const psat_analysis *const analysis = self->analysis;
  size_t longest = 0;
  int entries = 0;
  if (isinf(extent_of_medians(analysis).least))
    return false;
  for (int engine = 0; engine < analysis->engines + (strcmp(stem, "cactus") == 0); engine++) {
    char title[LONGEST_TITLE];
    write_title(analysis, engine, title);
    entries += analysis->scores[engine].runs > 0;
    longest = analysis->scores[engine].runs ? PSAT_MAX(longest, strlen(title)) : longest;
  }
  psat_print_to(figure->stem, sizeof figure->stem, number ? "%s-%d" : "%s", stem, number);
  self->canvas = (psat_canvas){.figure = figure};
  psat_canvas_begin(&self->canvas, inches, entries, longest);
  return true;
}

static void begin_series(planner *self, int engine, const char *first, const char *second) {
  char title[LONGEST_TITLE];
  char columns[200];
  write_title(self->analysis, engine, title);
  psat_print_to(columns, sizeof columns, "%s %s (%s)", first, second,
                psat_metric_of(self->analysis)->unit);
  psat_canvas_heading(&self->canvas, title, columns);
}

static void end_series(planner *self, int engine, const char *style, bool is_in_key) {
  char title[LONGEST_TITLE];
  write_title(self->analysis, engine, title);
  psat_canvas_series(&self->canvas, is_in_key ? title : "", style,
                     engine < self->analysis->engines ? engine : -1);
}

static void end_figure(planner *self, const char *caption, const char *of_unfinished) {
  psat_figure *const figure = self->canvas.figure;
  psat_print_to(figure->caption, sizeof figure->caption, "%s%s", caption,
                self->has_unfinished ? of_unfinished : "");
  psat_canvas_end(&self->canvas);
}

/* Gives how many of its instances it finished, whose costs are then sorted in the scratch. */
static size_t sort_medians(planner *self, int engine, bool *has_unfinished) {
  const psat_analysis *const analysis = self->analysis;
  size_t count = 0;
  for (size_t puzzle = 0; puzzle < analysis->puzzles; puzzle++) {
    const double median = psat_median_of(analysis, puzzle, engine);
    *has_unfinished |= isinf(median) != 0;
    if (isfinite(median))
      analysis->scratch[count++] = psat_drawn(analysis, median);
  }
  psat_sort_reals(analysis->scratch, count);
  return count;
}

static void plot_cactus(planner *self) {
  const psat_analysis *const analysis = self->analysis;
  psat_figure *const figure = self->canvas.figure;
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  const psat_extent extent = extent_of_medians(analysis);
  size_t most_solved = 1;
  char style[64];
  psat_print_to(figure->title, sizeof figure->title, "Instances by their %s",
                psat_metric_of(analysis)->noun);
  psat_print_to(style, sizeof style, "with linespoints pointinterval %zu",
                analysis->puzzles / stride / MOST_MARKERS + 1);
  for (int engine = 0; engine <= analysis->engines; engine++) {
    const size_t solved = sort_medians(self, engine, &self->has_unfinished);
    most_solved = PSAT_MAX(most_solved, solved);
  }
  psat_set_cost_axis(&self->canvas, analysis, 'y', extent, self->has_unfinished);
  psat_canvas_label(&self->canvas, "ylabel", psat_metric_of(analysis)->noun);
  psat_canvas_label(&self->canvas, "xlabel", "instances solved");
  psat_set_integer_axis(&self->canvas, !self->has_unfinished, (double)most_solved);
  for (int engine = analysis->engines - (analysis->engines == 1); engine >= 0; engine--) {
    bool stops = false;
    const size_t count = sort_medians(self, engine, &stops);
    if (!analysis->scores[engine].runs)
      continue;
    begin_series(self, engine, "instances", "cost");
    for (size_t i = 0; i < count; i++)
      if (i % stride == 0 || i + 1 == count)
        psat_text_printf(&figure->data, "%zu %g\n", i + 1, analysis->scratch[i]);
    end_series(self, engine,
               engine == analysis->engines ? "with lines linewidth 5 linecolor '#cccccc'" : style,
               true);
    if (!stops || engine == analysis->engines)
      continue;
    begin_series(self, engine, "instances_solved", "place_of_the_cross");
    psat_text_printf(&figure->data, "%zu %g\n", count, psat_unfinished_at(extent, 0));
    psat_canvas_crosses(&self->canvas, engine);
  }
  end_figure(
      self,
      "Each engine's instances, from its cheapest to its dearest, by the median over repeats.",
      " A cross above the dotted line stands at the last instance of an engine that left others "
      "unfinished.");
}

void psat_plan_cactus(psat_figure *figure, const psat_analysis *analysis) {
  planner self = {analysis};
  if (begin_figure(&self, figure, "cactus", 0, 2.4))
    plot_cactus(&self);
}

void psat_plan_scatter(psat_figure *figure, const psat_analysis *analysis, int baseline) {
  planner self = {analysis};
  if (analysis->engines < 2 || !begin_figure(&self, figure, "scatter", 0, 2.95))
    return;
  const psat_extent extent = extent_of_medians(analysis);
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  char label[LONGEST_TITLE];
  for (int engine = 0; engine < analysis->engines; engine++)
    (void)sort_medians(&self, engine, &self.has_unfinished);
  psat_print_to(figure->title, sizeof figure->title, "Instance by instance, against %.150s",
                psat_analysis_name(analysis, baseline));
  psat_set_cost_axis(&self.canvas, analysis, 'x', extent, self.has_unfinished);
  psat_set_cost_axis(&self.canvas, analysis, 'y', extent, self.has_unfinished);
  psat_canvas_command(&self.canvas,
                      "set arrow from graph 0,0 to graph 1,1 nohead linecolor '#555555'");
  psat_print_to(label, sizeof label, "%.100s: %s", psat_analysis_name(analysis, baseline),
                psat_metric_of(analysis)->noun);
  psat_canvas_label(&self.canvas, "xlabel", label);
  psat_canvas_label(&self.canvas, "ylabel", "the other engine");
  for (int engine = 0; engine < analysis->engines; engine++) {
    if (engine == baseline)
      continue;
    begin_series(&self, engine, "baseline", "this_engine");
    for (size_t puzzle = 0; puzzle < analysis->puzzles; puzzle += stride) {
      const double costs[2] = {psat_median_of(analysis, puzzle, baseline),
                               psat_median_of(analysis, puzzle, engine)};
      for (int i = 0; i < 2 && !isnan(costs[0]) && !isnan(costs[1]); i++)
        psat_text_printf(&figure->data, "%g%c",
                         isinf(costs[i]) ? psat_unfinished_at(extent, 0)
                                         : psat_drawn(analysis, costs[i]),
                         i ? '\n' : ' ');
    }
    end_series(&self, engine, "with points", true);
  }
  end_figure(
      &self,
      "One point for each instance and engine. Above the diagonal, the other engine has more.",
      " Points beyond a dotted line did not finish.");
}

/* One plot of medians against the size or the parameter. */
typedef struct panel {
  psat_grouping depth;
  psat_verdict only;
  bool has_key;
  psat_extent extent;
  int rows; /* Engines with unfinished runs. */
} panel;

static int abscissa(const planner *self, size_t place, psat_grouping depth) {
  const psat_puzzle_facts *const facts = psat_facts_at(self->analysis, place);
  return depth == PSAT_SAME_SIZE ? facts->size : facts->parameter;
}

/* Of the group that starts at `place`, which moves on to the next. */
static psat_spread next_spread(const planner *self, const panel *plot, int engine, size_t *place) {
  psat_group group = psat_group_at(self->analysis, *place, plot->depth);
  group.only = plot->only;
  *place = group.end;
  return psat_spread_in(self->analysis, group, engine, self->analysis->metric);
}

static bool leaves_unfinished(const planner *self, int engine) {
  const psat_analysis *const analysis = self->analysis;
  return psat_spread_in(analysis, (psat_group){0, analysis->puzzles}, engine, analysis->metric)
             .unfinished > 0;
}

/* Widens the panel's extent to what it shows. */
static void fit(const planner *self, panel *plot) {
  plot->rows = 0;
  for (int engine = 0; engine < self->analysis->engines; engine++) {
    plot->rows += leaves_unfinished(self, engine);
    for (size_t place = 0; place < self->analysis->puzzles;) {
      const psat_spread spread = next_spread(self, plot, engine, &place);
      for (int i = 0; i < 3 && isfinite(spread.quartiles[1]); i++)
        psat_extent_add(&plot->extent, self->analysis, spread.quartiles[i]);
    }
  }
}

static void plot_engine(planner *self, const panel *plot, int engine, int row) {
  const psat_analysis *const analysis = self->analysis;
  const char *const along = plot->depth == PSAT_SAME_SIZE ? "side" : "parameter";
  psat_text *const data = &self->canvas.figure->data;
  begin_series(self, engine, along, "median lower_quartile upper_quartile");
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
  psat_canvas_error_bars(&self->canvas, engine);
  end_series(self, engine, "with linespoints", plot->has_key);
  if (row < 0)
    return;
  begin_series(self, engine, along, "place_of_the_cross unfinished_runs");
  for (size_t place = 0; place < analysis->puzzles;) {
    const int x = abscissa(self, place, plot->depth);
    const size_t unfinished = next_spread(self, plot, engine, &place).unfinished;
    if (unfinished)
      psat_text_printf(data, "%d %g %zu\n", x, psat_unfinished_at(plot->extent, row), unfinished);
  }
  psat_canvas_crosses(&self->canvas, engine);
}

static void plot_medians(planner *self, panel plot, const char *label) {
  if (isinf(plot.extent.least))
    plot.extent = extent_of_medians(self->analysis);
  self->has_unfinished |= plot.rows > 0;
  psat_set_cost_axis(&self->canvas, self->analysis, 'y', plot.extent, plot.rows);
  psat_canvas_label(&self->canvas, "ylabel", label);
  for (int engine = 0, row = 0; engine < self->analysis->engines; engine++)
    if (self->analysis->scores[engine].runs)
      plot_engine(self, &plot, engine, leaves_unfinished(self, engine) ? row++ : -1);
}

static const char CROSSES[] =
    " A cross above the dotted line marks where some runs of the engine of that colour did not "
    "finish; where half or more did not, it has no point.";

static void plot_sizes(planner *self, const char *family) {
  psat_figure *const figure = self->canvas.figure;
  const char *const noun = psat_metric_of(self->analysis)->noun;
  panel plot = {PSAT_SAME_SIZE, .has_key = true, .extent = {INFINITY, 0}};
  psat_print_to(figure->title, sizeof figure->title, "%.150s: %s against size", family, noun);
  psat_canvas_label(&self->canvas, "xlabel", "side of the board");
  psat_set_integer_axis(&self->canvas, abscissa(self, 0, plot.depth),
                        abscissa(self, self->analysis->puzzles - 1, plot.depth));
  fit(self, &plot);
  plot_medians(self, plot, noun);
  end_figure(
      self,
      "The median over the runs of each size, with bars from the lower to the upper quartile.",
      CROSSES);
}

static void plot_share(planner *self) {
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

static void plot_sweep(planner *self, const char *family, bool has_both) {
  const psat_analysis *const analysis = self->analysis;
  psat_canvas *const canvas = &self->canvas;
  panel plot = {PSAT_SAME_PARAMETER, .extent = {INFINITY, 0}};
  psat_print_to(canvas->figure->title, sizeof canvas->figure->title,
                "%.150s: share solvable, and %s", family, psat_metric_of(analysis)->noun);
  psat_canvas_command(canvas, "set multiplot; set format x ''");
  psat_set_integer_axis(canvas, abscissa(self, 0, plot.depth),
                        abscissa(self, analysis->puzzles - 1, plot.depth));
  psat_canvas_panel(canvas, 1, 0.75);
  plot_share(self);
  if (has_both) {
    for (plot.only = PSAT_SOLVED; plot.only <= PSAT_UNSOLVABLE; plot.only++)
      fit(self, &plot);
    plot.only = PSAT_SOLVED;
    psat_canvas_panel(canvas, 0.75, 0.375);
    plot_medians(self, plot, "solvable");
    plot.only = PSAT_UNSOLVABLE;
  }
  fit(self, &plot);
  plot.has_key = true;
  psat_canvas_panel(canvas, has_both ? 0.375 : 0.75, 0);
  psat_canvas_command(canvas, "set format x '%%g'");
  psat_canvas_label(canvas, "xlabel", psat_parameter_noun(analysis));
  plot_medians(self, plot, has_both ? "unsolvable" : psat_metric_of(analysis)->noun);
  psat_canvas_command(canvas, "unset multiplot");
  end_figure(self,
             has_both ? "At the top, the share of the decided instances that have a solution. "
                        "Below it, the medians for those that have one, and for those that have "
                        "none, with bars from the lower to the upper quartile."
                      : "Above, the share of the decided instances that have a solution. Below, "
                        "the median, with bars from the lower to the upper quartile.",
             CROSSES);
}

void psat_plan_family(psat_figure *figure, const psat_analysis *analysis, int number) {
  planner self = {analysis};
  const char *const family = psat_family_name(analysis->results, analysis->facts->family);
  const psat_design design = psat_design_of(analysis);
  size_t verdicts[PSAT_UNSOLVABLE + 1];
  psat_count_verdicts(analysis, (psat_group){0, analysis->puzzles}, verdicts);
  const bool has_both = verdicts[PSAT_SOLVED] && verdicts[PSAT_UNSOLVABLE];
  if (design == PSAT_A_SET && begin_figure(&self, figure, "cactus", number, 2.4))
    plot_cactus(&self);
  if (design == PSAT_SIZES && begin_figure(&self, figure, "size", number, 2.7))
    plot_sizes(&self, family);
  if (design == PSAT_A_SWEEP && begin_figure(&self, figure, "sweep", number, has_both ? 4.4 : 3.6))
    plot_sweep(&self, family, has_both);
}

void psat_figure_free(psat_figure *figure) {
  psat_text_free(&figure->script);
  psat_text_free(&figure->data);
}
