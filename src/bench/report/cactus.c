/* The figures that have a point for each instance. */
#include "bench/report/figures.h"

#include <math.h>

enum { MOST_POINTS = 2000, MOST_MARKERS = 8 };

/* Gives how many of its instances it finished, whose costs are then sorted in the scratch. */
static size_t sort_medians(psat_planner *self, int engine, bool *has_unfinished) {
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

static void plot_instances(psat_planner *self, int engine, psat_extent extent) {
  const psat_analysis *const analysis = self->analysis;
  psat_text *const data = &self->canvas.figure->data;
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  const bool is_best = engine == analysis->engines;
  bool stops = false;
  const size_t count = sort_medians(self, engine, &stops);
  char style[64];
  psat_print_to(style, sizeof style, "with linespoints pointinterval %zu",
                analysis->puzzles / stride / MOST_MARKERS + 1);
  psat_begin_series(self, engine, "instances", "cost");
  for (size_t i = 0; i < count; i++)
    if (i % stride == 0 || i + 1 == count)
      psat_text_printf(data, "%zu %g\n", i + 1, analysis->scratch[i]);
  psat_end_series(self, engine, is_best ? "with lines linewidth 5 linecolor '#cccccc'" : style);
  if (!stops || is_best)
    return;
  psat_begin_series(self, engine, "instances_solved", "place_of_the_mark");
  if (count)
    psat_text_printf(data, "%zu %g\n", count, analysis->scratch[count - 1]);
  psat_text_printf(data, "%zu %g\n", count, psat_unfinished_at(extent, 0));
  psat_canvas_unfinished(&self->canvas, psat_look_of(self, engine));
}

void psat_plot_cactus(psat_planner *self) {
  const psat_analysis *const analysis = self->analysis;
  psat_figure *const figure = self->canvas.figure;
  const psat_extent extent = psat_extent_of_medians(analysis);
  const bool shows_best = analysis->engines > 1 && self->panels == 1;
  size_t most_solved = 1;
  psat_print_to(figure->title, sizeof figure->title, "Instances by their %s",
                psat_metric_of(analysis)->noun);
  for (int engine = 0; engine <= analysis->engines; engine++) {
    const size_t solved = sort_medians(self, engine, &self->has_unfinished);
    most_solved = PSAT_MAX(most_solved, solved);
  }
  self->has_key = true;
  for (int panel = 0; panel < self->panels; panel++) {
    psat_begin_panel(self, panel, 1, "instances solved");
    psat_set_cost_axis(&self->canvas, analysis, 'y', extent, self->has_unfinished);
    psat_canvas_label(&self->canvas, "ylabel", psat_metric_of(analysis)->noun);
    psat_set_integer_axis(&self->canvas, !self->has_unfinished, (double)most_solved);
    for (int engine = analysis->engines - !shows_best; engine >= 0; engine--)
      if (psat_is_in_panel(self, engine))
        plot_instances(self, engine, extent);
  }
  psat_end_figure(
      self,
      "Each engine's instances, from its cheapest to its dearest, by the median over repeats.",
      " An engine that left others unfinished has its marker above the dotted line.");
}

void psat_plan_cactus(psat_figure *figure, const psat_analysis *analysis) {
  psat_planner self = {analysis};
  if (psat_begin_figure(&self, figure, "cactus", 0, 2.4))
    psat_plot_cactus(&self);
}

void psat_plan_scatter(psat_figure *figure, const psat_analysis *analysis, int baseline) {
  psat_planner self = {analysis, .has_key = true};
  if (analysis->engines < 2 || !psat_begin_figure(&self, figure, "scatter", 0, 2.95))
    return;
  const psat_extent extent = psat_extent_of_medians(analysis);
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  char label[PSAT_LONGEST_TITLE];
  for (int engine = 0; engine < analysis->engines; engine++)
    (void)sort_medians(&self, engine, &self.has_unfinished);
  psat_print_to(figure->title, sizeof figure->title, "Instance by instance, against %.150s",
                psat_analysis_name(analysis, baseline));
  psat_begin_panel(&self, 0, 1, "");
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
    psat_begin_series(&self, engine, "baseline", "this_engine");
    for (size_t puzzle = 0; puzzle < analysis->puzzles; puzzle += stride) {
      const double costs[2] = {psat_median_of(analysis, puzzle, baseline),
                               psat_median_of(analysis, puzzle, engine)};
      for (int i = 0; i < 2 && !isnan(costs[0]) && !isnan(costs[1]); i++)
        psat_text_printf(&figure->data, "%g%c",
                         isinf(costs[i]) ? psat_unfinished_at(extent, 0)
                                         : psat_drawn(analysis, costs[i]),
                         i ? '\n' : ' ');
    }
    psat_end_series(&self, engine, "with points");
  }
  psat_end_figure(
      &self,
      "One point for each instance and engine. Above the diagonal, the other engine has more.",
      " Points beyond a dotted line did not finish.");
}
