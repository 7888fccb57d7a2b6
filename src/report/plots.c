#include "report/plots.h"

#include "report/gnuplot.h"

#include <math.h>

enum { MOST_POINTS = 2000, MOST_MARKERS = 12, MOST_ENGINES_ON_A_LOW_FIGURE = 10 };

typedef struct planner {
  const psat_analysis *analysis;
  psat_canvas canvas;
  double least, most; /* Of the finished runs. */
} planner;

static bool begin_figure(planner *self, psat_figure *figure, const char *stem, int number,
                         bool tall) {
  const psat_analysis *const analysis = self->analysis;
  self->least = INFINITY;
  for (size_t i = 0; i < analysis->puzzles * (size_t)(analysis->engines + 1); i++)
    if (isfinite(analysis->medians[i])) {
      self->least = fmin(self->least, analysis->medians[i]);
      self->most = fmax(self->most, analysis->medians[i]);
    }
  if (isinf(self->least))
    return false;
  psat_print_to(figure->stem, sizeof figure->stem, number ? "%s-%d" : "%s", stem, number);
  self->canvas = (psat_canvas){.figure = figure};
  psat_canvas_begin(&self->canvas, tall || analysis->engines > MOST_ENGINES_ON_A_LOW_FIGURE);
  return true;
}

static void set_cost_axis(planner *self, char axis, double top) {
  static const char *const names[] = {"1 ns",   "10 ns", "100 ns", "1 µs",   "10 µs",
                                      "100 µs", "1 ms",  "10 ms",  "100 ms", "1 s",
                                      "10 s",   "100 s", "1000 s", "10000 s"};
  psat_text *const script = &self->canvas.figure->script;
  psat_canvas_command(&self->canvas, "set logscale %c; set %crange [%g:%g]", axis, axis,
                      pow(10, floor(log10(self->least))), top);
  if (self->analysis->metric == PSAT_NODES)
    return;
  psat_text_printf(script, "  set %ctics (", axis);
  for (int i = 0; i < (int)PSAT_LENGTH(names); i++)
    psat_text_printf(script, "%s'%s' 1e%d", i ? ", " : "", names[i], i - 9);
  psat_text_add(script, ")\n");
}

static void set_cost_as_y(planner *self) {
  set_cost_axis(self, 'y', pow(10, floor(log10(self->most)) + 1));
  psat_canvas_label(&self->canvas, "ylabel", psat_metric_noun(self->analysis->metric));
}

static void plot_cactus(planner *self) {
  const psat_analysis *const analysis = self->analysis;
  psat_figure *const figure = self->canvas.figure;
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  char style[64];
  figure->caption =
      "Each engine's instances, from its cheapest to its dearest, by the median over repeats. "
      "Lower and further right is better; a line ends where the engine stops finishing.";
  psat_print_to(figure->title, sizeof figure->title, "Instances solved within a cost");
  psat_print_to(style, sizeof style, "with linespoints pointinterval %zu",
                analysis->puzzles / stride / MOST_MARKERS + 1);
  set_cost_as_y(self);
  psat_canvas_label(&self->canvas, "xlabel", "instances solved");
  psat_canvas_command(&self->canvas, "set xrange [0:%zu]%s", analysis->puzzles + 1,
                      analysis->puzzles < 10 ? "; set xtics 1" : "");
  for (int engine = 0; engine < analysis->engines + (analysis->engines > 1); engine++) {
    size_t count = 0;
    for (size_t puzzle = 0; puzzle < analysis->puzzles; puzzle++)
      if (isfinite(psat_median_of(analysis, puzzle, engine)))
        analysis->scratch[count++] = psat_median_of(analysis, puzzle, engine);
    psat_sort_reals(analysis->scratch, count);
    for (size_t i = 0; i < count; i++)
      if (i % stride == 0 || i + 1 == count)
        psat_text_printf(&figure->data, "%zu %g\n", i + 1, analysis->scratch[i]);
    if (engine == analysis->engines)
      psat_canvas_series(&self->canvas, psat_analysis_name(analysis, engine),
                         "with lines linewidth 4 linecolor '#80aaaaaa'", -1);
    else if (analysis->scores[engine].runs)
      psat_canvas_series(&self->canvas, psat_analysis_name(analysis, engine), style, engine);
  }
  psat_canvas_end(&self->canvas);
}

void psat_plan_cactus(psat_figure *figure, const psat_analysis *analysis) {
  planner self = {analysis};
  if (begin_figure(&self, figure, "cactus", 0, false))
    plot_cactus(&self);
}

void psat_plan_scatter(psat_figure *figure, const psat_analysis *analysis, int baseline) {
  planner self = {analysis};
  if (analysis->engines < 2 || !begin_figure(&self, figure, "scatter", 0, true))
    return;
  const double edge = 2 * fmax(analysis->limit, self.most);
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  char label[200];
  figure->caption = "One point for each instance and engine. Above the diagonal the other engine "
                    "costs more. Points on the dotted lines did not finish.";
  psat_print_to(figure->title, sizeof figure->title, "Instance by instance, against %.150s",
                psat_analysis_name(analysis, baseline));
  set_cost_axis(&self, 'x', 2 * edge);
  set_cost_axis(&self, 'y', 2 * edge);
  psat_canvas_command(&self.canvas,
                      "set size square; set style arrow 1 nohead dashtype 3 linecolor '#555555'");
  psat_canvas_command(&self.canvas,
                      "set arrow from graph 0,0 to graph 1,1 nohead linecolor '#555555'");
  psat_canvas_command(&self.canvas,
                      "set arrow from graph 0, first %g to graph 1, first %g arrowstyle 1", edge,
                      edge);
  psat_canvas_command(&self.canvas,
                      "set arrow from first %g, graph 0 to first %g, graph 1 arrowstyle 1", edge,
                      edge);
  psat_print_to(label, sizeof label, "%s of %.150s", psat_metric_noun(analysis->metric),
                psat_analysis_name(analysis, baseline));
  psat_canvas_label(&self.canvas, "xlabel", label);
  psat_print_to(label, sizeof label, "%s of the other engine", psat_metric_noun(analysis->metric));
  psat_canvas_label(&self.canvas, "ylabel", label);
  for (int engine = 0; engine < analysis->engines; engine++) {
    for (size_t puzzle = 0; engine != baseline && puzzle < analysis->puzzles; puzzle += stride) {
      const double costs[2] = {psat_median_of(analysis, puzzle, baseline),
                               psat_median_of(analysis, puzzle, engine)};
      if (!isnan(costs[0]) && !isnan(costs[1]))
        psat_text_printf(&figure->data, "%g %g\n", fmin(costs[0], edge), fmin(costs[1], edge));
    }
    if (engine != baseline)
      psat_canvas_series(&self.canvas, psat_analysis_name(analysis, engine), "with points", engine);
  }
  psat_canvas_end(&self.canvas);
}

static int abscissa(const planner *self, size_t place, psat_grouping depth) {
  const psat_puzzle_facts *const facts = psat_facts_at(self->analysis, place);
  return depth == PSAT_SAME_SIZE ? facts->size : facts->parameter;
}

static void set_integer_x(planner *self, psat_grouping depth) {
  const double low = abscissa(self, 0, depth);
  const double high = abscissa(self, self->analysis->puzzles - 1, depth);
  psat_canvas_command(&self->canvas, "set xrange [%g:%g]%s", low - (high - low) / 40,
                      high + (high - low) / 40, high - low < 12 ? "; set xtics 1" : "");
}

static void plot_medians(planner *self, psat_grouping depth) {
  const psat_analysis *const analysis = self->analysis;
  psat_text *const data = &self->canvas.figure->data;
  set_cost_as_y(self);
  for (int engine = 0; engine < analysis->engines; engine++) {
    if (!analysis->scores[engine].runs)
      continue;
    for (psat_group group = {0, 0}; group.end < analysis->puzzles;) {
      double quartiles[3];
      group = psat_group_at(analysis, group.end, depth);
      psat_group_quartiles(analysis, group, engine, quartiles);
      if (isfinite(quartiles[1]))
        psat_text_printf(data, "%d %g %g %g\n", abscissa(self, group.first, depth), quartiles[1],
                         quartiles[0], fmin(quartiles[2], fmax(analysis->limit, self->most)));
      else if (isinf(quartiles[1]))
        psat_text_printf(data, "%d NaN NaN NaN\n", abscissa(self, group.first, depth));
    }
    psat_canvas_error_bars(&self->canvas, engine);
    psat_canvas_series(&self->canvas, psat_analysis_name(analysis, engine), "with linespoints",
                       engine);
  }
}

static void plot_sizes(planner *self, const char *family) {
  psat_figure *const figure = self->canvas.figure;
  figure->caption = "The median over the runs of each size, with bars from the lower to the upper "
                    "quartile. A point is missing where half or more did not finish.";
  psat_print_to(figure->title, sizeof figure->title, "Cost against size: %.150s", family);
  psat_canvas_label(&self->canvas, "xlabel", "side of the board");
  set_integer_x(self, PSAT_SAME_SIZE);
  plot_medians(self, PSAT_SAME_SIZE);
  psat_canvas_end(&self->canvas);
}

static void plot_sweep(planner *self, const char *family) {
  const psat_analysis *const analysis = self->analysis;
  psat_figure *const figure = self->canvas.figure;
  const char *const noun =
      analysis->results->strings.items + analysis->results->records.items->parameter_name;
  figure->caption = "Above, the share of the decided puzzles that have a solution. Below, the "
                    "median cost, with bars from the lower to the upper quartile.";
  psat_print_to(figure->title, sizeof figure->title, "Share solvable and cost: %.150s", family);
  psat_canvas_command(&self->canvas,
                      "set multiplot layout 2,1; set lmargin at screen 0.13; set rmargin at screen "
                      "0.74; set key at screen 0.75, graph 1 left top");
  psat_canvas_label(&self->canvas, "ylabel", "solvable (%)");
  psat_canvas_command(&self->canvas, "set yrange [-3:103]; set ytics 25");
  set_integer_x(self, PSAT_SAME_PARAMETER);
  for (psat_group group = {0, 0}; group.end < analysis->puzzles;) {
    size_t verdicts[PSAT_UNSOLVABLE + 1] = {0};
    group = psat_group_at(analysis, group.end, PSAT_SAME_PARAMETER);
    for (size_t place = group.first; place < group.end; place++)
      verdicts[psat_facts_at(analysis, place)->verdict]++;
    const size_t decided = verdicts[PSAT_SOLVED] + verdicts[PSAT_UNSOLVABLE];
    if (decided)
      psat_text_printf(&figure->data, "%d %g\n", abscissa(self, group.first, PSAT_SAME_PARAMETER),
                       100.0 * (double)verdicts[PSAT_SOLVED] / (double)decided);
  }
  psat_canvas_series(&self->canvas, "",
                     "with linespoints linecolor '#333333' linewidth 1.6 pointtype 7 pointsize 0.6",
                     -1);
  psat_canvas_label(&self->canvas, "xlabel", *noun ? noun : "parameter");
  plot_medians(self, PSAT_SAME_PARAMETER);
  psat_canvas_command(&self->canvas, "unset multiplot");
  psat_canvas_end(&self->canvas);
}

void psat_plan_family(psat_figure *figure, const psat_analysis *analysis, int number) {
  planner self = {analysis};
  const char *const family = psat_family_name(analysis->results, analysis->facts->family);
  if (analysis->results->records.items->is_formula ||
      psat_group_at(analysis, 0, PSAT_SAME_PARAMETER).end == analysis->puzzles) {
    if (begin_figure(&self, figure, "cactus", number, false))
      plot_cactus(&self);
  } else if (psat_group_at(analysis, 0, PSAT_SAME_SIZE).end < analysis->puzzles) {
    if (begin_figure(&self, figure, "size", number, false))
      plot_sizes(&self, family);
  } else if (begin_figure(&self, figure, "sweep", number, true)) {
    plot_sweep(&self, family);
  }
}

void psat_figure_free(psat_figure *figure) {
  psat_text_free(&figure->script);
  psat_text_free(&figure->data);
}
