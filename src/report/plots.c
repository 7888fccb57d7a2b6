#include "report/plots.h"

#include "report/gnuplot.h"
#include "report/tables.h"

#include <math.h>

enum { MOST_FIGURES = 24, MOST_POINTS = 2000, MOST_MARKERS = 25 };

typedef struct planner {
  const psat_analysis *analysis;
  psat_figures *figures;
  psat_canvas canvas;
  size_t *order; /* The puzzles, by family, size and parameter. */
  double shortest;
} planner;

static psat_figure *begin_figure(planner *self, const char *stem, bool numbered,
                                 const char *caption, bool tall) {
  psat_figure *const figure = &self->figures->items[self->figures->count++];
  *figure = (psat_figure){.caption = caption};
  psat_print_to(figure->stem, sizeof figure->stem, numbered ? "%s-%zu" : "%s", stem,
                self->figures->count);
  self->canvas = (psat_canvas){.figure = figure};
  psat_canvas_begin(&self->canvas, tall);
  return figure;
}

static void set_time_axis(planner *self, char axis, double top) {
  static const char *const names[] = {"1 ns",   "10 ns", "100 ns", "1 µs",   "10 µs",
                                      "100 µs", "1 ms",  "10 ms",  "100 ms", "1 s",
                                      "10 s",   "100 s", "1000 s", "10000 s"};
  psat_text *const script = &self->canvas.figure->script;
  psat_canvas_command(&self->canvas, "set logscale %c; set %crange [%g:%g]", axis, axis,
                      pow(10, floor(log10(self->shortest))), top);
  psat_text_printf(script, "  set %ctics (", axis);
  for (int i = 0; i < (int)PSAT_LENGTH(names); i++)
    psat_text_printf(script, "%s'%s' 1e%d", i ? ", " : "", names[i], i - 9);
  psat_text_add(script, ")\n");
}

static double slowest_finished(const psat_analysis *analysis) {
  double slowest = 0;
  for (size_t i = 0; i < analysis->puzzles * (size_t)(analysis->engines + 1); i++)
    slowest = isfinite(analysis->medians[i]) ? fmax(slowest, analysis->medians[i]) : slowest;
  return slowest;
}

static void set_time_as_y(planner *self, const char *statistic) {
  char label[64];
  psat_print_to(label, sizeof label, "%s%s time", statistic,
                self->analysis->uses_cpu ? "CPU" : "wall");
  set_time_axis(self, 'y', pow(10, floor(log10(slowest_finished(self->analysis))) + 1));
  psat_canvas_label(&self->canvas, "ylabel", label);
}

/* Sorts into `scratch` one engine's times on the puzzles order[first] to order[end - 1]. */
static size_t sorted_times(const planner *self, int engine, size_t first, size_t end) {
  size_t count = 0;
  for (size_t i = first; i < end; i++)
    if (!isnan(psat_median_of(self->analysis, self->order[i], engine)))
      self->analysis->scratch[count++] = psat_median_of(self->analysis, self->order[i], engine);
  psat_sort_reals(self->analysis->scratch, count);
  return count;
}

static void plan_cactus(planner *self) {
  const psat_analysis *const analysis = self->analysis;
  psat_figure *const figure =
      begin_figure(self, "cactus", false,
                   "Each engine's puzzles, from its quickest to its slowest. Lower and further "
                   "right is better; a line ends where the engine stops finishing.",
                   false);
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  char style[64];
  psat_print_to(figure->title, sizeof figure->title, "Puzzles solved within a time");
  psat_print_to(style, sizeof style, "with linespoints pointinterval %zu",
                analysis->puzzles / stride / MOST_MARKERS + 1);
  set_time_as_y(self, "");
  psat_canvas_label(&self->canvas, "xlabel", "puzzles solved");
  psat_canvas_command(&self->canvas, "set xrange [0:%zu]%s", analysis->puzzles + 1,
                      analysis->puzzles < 10 ? "; set xtics 1" : "");
  for (int engine = 0; engine < analysis->engines + (analysis->engines > 1); engine++) {
    size_t count = sorted_times(self, engine, 0, analysis->puzzles);
    while (count && isinf(analysis->scratch[count - 1]))
      count--;
    for (size_t i = 0; i < count; i++)
      if (i % stride == 0 || i + 1 == count)
        psat_text_printf(&figure->data, "%zu %g\n", i + 1, analysis->scratch[i]);
    const bool is_virtual = engine == analysis->engines;
    psat_canvas_series(&self->canvas, psat_analysis_name(analysis, engine),
                       is_virtual ? "with lines dashtype 2 linewidth 1.6 linecolor '#555555'"
                                  : style,
                       is_virtual ? -1 : engine);
  }
  psat_canvas_end(&self->canvas);
}

static void plan_scatter(planner *self) {
  const psat_analysis *const analysis = self->analysis;
  psat_figure *const figure = begin_figure(
      self, "scatter", false,
      "One point for each puzzle and engine, against the engine with the best PAR-2. Above the "
      "diagonal the other engine is slower. Points on the dotted lines did not finish.",
      true);
  const int best = psat_engine_at_rank(analysis, 0);
  const double edge = 2 * fmax(analysis->longest_timeout, slowest_finished(analysis));
  const size_t stride = analysis->puzzles / MOST_POINTS + 1;
  psat_print_to(figure->title, sizeof figure->title, "Puzzle by puzzle, against %.150s",
                psat_analysis_name(analysis, best));
  set_time_axis(self, 'x', 2 * edge);
  set_time_axis(self, 'y', 2 * edge);
  psat_canvas_command(&self->canvas, "set size square");
  psat_canvas_command(&self->canvas,
                      "set arrow from graph 0,0 to graph 1,1 nohead linecolor '#555555'");
  psat_canvas_command(
      &self->canvas,
      "set arrow from graph 0, first %g to graph 1, first %g nohead dashtype 3 linecolor '#555555'",
      edge, edge);
  psat_canvas_command(
      &self->canvas,
      "set arrow from first %g, graph 0 to first %g, graph 1 nohead dashtype 3 linecolor '#555555'",
      edge, edge);
  char label[200];
  psat_print_to(label, sizeof label, "time of %.150s", psat_analysis_name(analysis, best));
  psat_canvas_label(&self->canvas, "xlabel", label);
  psat_canvas_label(&self->canvas, "ylabel", "time of the other engine");
  for (int engine = 0; engine < analysis->engines; engine++) {
    for (size_t puzzle = 0; engine != best && puzzle < analysis->puzzles; puzzle += stride) {
      const double times[2] = {psat_median_of(analysis, puzzle, best),
                               psat_median_of(analysis, puzzle, engine)};
      if (!isnan(times[0]) && !isnan(times[1]))
        psat_text_printf(&figure->data, "%g %g\n", fmin(times[0], edge), fmin(times[1], edge));
    }
    if (engine != best)
      psat_canvas_series(&self->canvas, psat_analysis_name(analysis, engine), "with points",
                         engine);
  }
  psat_canvas_end(&self->canvas);
}

typedef enum grouping { BY_FAMILY, BY_SIZE, BY_PARAMETER } grouping;

static const psat_puzzle_facts *facts_at(const planner *self, size_t index) {
  return &self->analysis->facts[self->order[index]];
}

static size_t end_of_group(const planner *self, size_t first, grouping depth) {
  const psat_puzzle_facts *const lead = facts_at(self, first);
  size_t end = first;
  for (; end < self->analysis->puzzles; end++) {
    const psat_puzzle_facts *const facts = facts_at(self, end);
    if (facts->family != lead->family || (depth >= BY_SIZE && facts->size != lead->size) ||
        (depth == BY_PARAMETER && facts->parameter != lead->parameter))
      break;
  }
  return end;
}

static int abscissa(const planner *self, size_t index, grouping depth) {
  return depth == BY_SIZE ? facts_at(self, index)->size : facts_at(self, index)->parameter;
}

static void set_integer_x(planner *self, size_t first, size_t end, grouping depth) {
  const int low = abscissa(self, first, depth);
  const int high = abscissa(self, end - 1, depth);
  psat_canvas_command(&self->canvas, "set xrange [%g:%g]%s", low - (high - low) / 40.0,
                      high + (high - low) / 40.0, high - low < 12 ? "; set xtics 1" : "");
}

static void plot_medians(planner *self, size_t first, size_t end, grouping depth) {
  set_time_as_y(self, "median ");
  for (int engine = 0; engine < self->analysis->engines; engine++) {
    for (size_t group = first; group < end; group = end_of_group(self, group, depth)) {
      const double median =
          psat_quantile(self->analysis->scratch,
                        sorted_times(self, engine, group, end_of_group(self, group, depth)), 0.5);
      if (isfinite(median))
        psat_text_printf(&self->canvas.figure->data, "%d %g\n", abscissa(self, group, depth),
                         median);
      else if (isinf(median))
        psat_text_printf(&self->canvas.figure->data, "%d NaN\n", abscissa(self, group, depth));
    }
    psat_canvas_series(&self->canvas, psat_analysis_name(self->analysis, engine),
                       "with linespoints", engine);
  }
}

static void plan_sizes(planner *self, size_t first, size_t end) {
  psat_figure *const figure = begin_figure(self, "size", true,
                                           "The median over the puzzles of each size. A point is "
                                           "missing where half or more did not finish.",
                                           false);
  psat_print_to(figure->title, sizeof figure->title, "Time against size: %.150s",
                psat_family_name(self->analysis->results, facts_at(self, first)->family));
  psat_canvas_label(&self->canvas, "title", figure->title);
  psat_canvas_label(&self->canvas, "xlabel", "side of the board");
  set_integer_x(self, first, end, BY_SIZE);
  plot_medians(self, first, end, BY_SIZE);
  psat_canvas_end(&self->canvas);
}

static void plan_sweep(planner *self, size_t first, size_t end) {
  psat_figure *const figure = begin_figure(
      self, "sweep", true,
      "Above, the share of the decided puzzles that have a solution. Below, the median time.",
      true);
  const char *const family =
      psat_family_name(self->analysis->results, facts_at(self, first)->family);
  char label[200];
  psat_print_to(figure->title, sizeof figure->title, "Share solvable and cost: %.100s, n = %d",
                family, facts_at(self, first)->size);
  psat_canvas_command(&self->canvas,
                      "set multiplot layout 2,1; set lmargin at screen 0.13; set rmargin at screen "
                      "0.74; set key at screen 0.75, graph 1 left top");
  psat_canvas_label(&self->canvas, "title", figure->title);
  psat_canvas_label(&self->canvas, "ylabel", "solvable (%)");
  psat_canvas_command(&self->canvas, "set yrange [-3:103]; set ytics 25");
  set_integer_x(self, first, end, BY_PARAMETER);
  for (size_t group = first; group < end; group = end_of_group(self, group, BY_PARAMETER)) {
    size_t verdicts[PSAT_UNSOLVABLE + 1] = {0};
    for (size_t i = group, stop = end_of_group(self, group, BY_PARAMETER); i < stop; i++)
      verdicts[facts_at(self, i)->verdict]++;
    const size_t decided = verdicts[PSAT_SOLVED] + verdicts[PSAT_UNSOLVABLE];
    if (decided)
      psat_text_printf(&figure->data, "%d %g\n", facts_at(self, group)->parameter,
                       100.0 * (double)verdicts[PSAT_SOLVED] / (double)decided);
  }
  psat_canvas_series(&self->canvas, "",
                     "with linespoints linecolor '#333333' linewidth 1.6 pointtype 7 pointsize 0.6",
                     -1);
  psat_canvas_command(&self->canvas, "unset title");
  psat_print_to(label, sizeof label, "parameter of %.150s", family);
  psat_canvas_label(&self->canvas, "xlabel", label);
  plot_medians(self, first, end, BY_PARAMETER);
  psat_canvas_command(&self->canvas, "unset multiplot");
  psat_canvas_end(&self->canvas);
}

static int by_facts(const void *first, const void *second, void *all_facts) {
  const psat_puzzle_facts *const a = (const psat_puzzle_facts *)all_facts + *(const size_t *)first;
  const psat_puzzle_facts *const b = (const psat_puzzle_facts *)all_facts + *(const size_t *)second;
  if (a->family != b->family)
    return a->family - b->family;
  return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                            : (a->parameter > b->parameter) - (a->parameter < b->parameter);
}

static void plan_families(planner *self) {
  const size_t puzzles = self->analysis->puzzles;
  for (size_t first = 0, end = 0; first < puzzles && self->figures->count < MOST_FIGURES;
       first = end) {
    end = end_of_group(self, first, BY_FAMILY);
    if (end_of_group(self, first, BY_SIZE) < end)
      plan_sizes(self, first, end);
  }
  for (size_t first = 0, end = 0; first < puzzles && self->figures->count < MOST_FIGURES;
       first = end) {
    end = end_of_group(self, first, BY_SIZE);
    if (facts_at(self, first)->parameter == PSAT_NO_PARAMETER)
      end = end_of_group(self, first, BY_PARAMETER);
    else if (end_of_group(self, first, BY_PARAMETER) < end)
      plan_sweep(self, first, end);
  }
}

psat_status psat_plan_figures(psat_figures *figures, const psat_analysis *analysis,
                              psat_error *error) {
  planner self = {.analysis = analysis,
                  .figures = figures,
                  .order = PSAT_NEW(size_t, analysis->puzzles),
                  .shortest = INFINITY};
  const bool allocated = self.order && PSAT_RESERVE(*figures, MOST_FIGURES);
  for (size_t puzzle = 0; allocated && puzzle < analysis->puzzles; puzzle++) {
    self.order[puzzle] = puzzle;
    self.shortest = fmin(self.shortest, psat_median_of(analysis, puzzle, analysis->engines));
  }
  if (allocated && isfinite(self.shortest)) {
    qsort_r(self.order, analysis->puzzles, sizeof *self.order, by_facts, analysis->facts);
    plan_cactus(&self);
    if (analysis->engines > 1)
      plan_scatter(&self);
    plan_families(&self);
  }
  free(self.order);
  return allocated ? PSAT_OK : psat_no_memory(error);
}

void psat_figures_free(psat_figures *figures) {
  for (size_t i = 0; i < figures->count; i++) {
    psat_text_free(&figures->items[i].script);
    psat_text_free(&figures->items[i].data);
  }
  free(figures->items);
}
