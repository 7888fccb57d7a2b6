#include "bench/report/figures.h"

#include <math.h>

/* Cells are few, and none is a common number of them. */
static bool is_linear(const psat_analysis *analysis) {
  return analysis->metric == PSAT_PROPAGATED;
}

double psat_drawn(const psat_analysis *analysis, double cost) {
  return is_linear(analysis) ? cost : psat_above_zero(analysis, cost);
}

void psat_extent_add(psat_extent *extent, const psat_analysis *analysis, double cost) {
  if (!isfinite(cost))
    return;
  extent->least = fmin(extent->least, psat_drawn(analysis, cost));
  extent->most = fmax(extent->most, psat_drawn(analysis, cost));
}

/* A thirtieth of the axis, as a factor. */
static double step_of(psat_extent extent) {
  return pow(fmax(extent.most / extent.least, 2), 1.0 / 30);
}

double psat_unfinished_at(psat_extent extent, int row) {
  return extent.most * pow(step_of(extent), 3 + row);
}

static void add_tic(psat_text *script, double value, bool is_time) {
  static const char *const units[2][7] = {{"", "", "", "", "k", "M", "G"},
                                          {" ns", " µs", " ms", " s", " ks", " Ms", " Gs"}};
  const int power = (int)fmin(fmax(floor(log10(value * 1.001) / 3), -3), is_time ? 0 : 3);
  psat_text_printf(script, "'%g%s' %g, ", value / pow(1000, power), units[is_time][power + 3],
                   value);
}

/* The closest of these spacings that leaves room for the labels. */
static void add_tics(psat_text *script, psat_extent shown, int most, bool is_time) {
  static const struct {
    int digits; /* A bit for each first digit. */
    double in_a_decade;
  } spacings[] = {{0x3fe, 20}, {0x26, 3.4}, {0x0a, 2.1}, {0x02, 1}};
  const double decades = log10(shown.most / shown.least);
  size_t choice = 0;
  while (choice + 1 < PSAT_LENGTH(spacings) &&
         decades * spacings[choice].in_a_decade > most * (choice ? 1 : 1.8))
    choice++;
  const int stride = (int)ceil(decades / most);
  for (int power = (int)floor(log10(shown.least)); power <= log10(shown.most); power++)
    for (int digit = 1; digit < 10 && power % stride == 0; digit++) {
      const double value = digit * pow(10, power);
      if (spacings[choice].digits >> digit & 1 && value >= shown.least && value <= shown.most)
        add_tic(script, value, is_time);
    }
}

void psat_set_cost_axis(psat_canvas *canvas, const psat_analysis *analysis, char axis,
                        psat_extent extent, int rows) {
  psat_text *const script = &canvas->figure->script;
  if (is_linear(analysis)) {
    const double margin = fmax(extent.most - extent.least, 1) / 20;
    psat_canvas_command(canvas, "set %crange [%g:%g]; set %ctics autofreq", axis,
                        extent.least - margin, extent.most + margin, axis);
    return;
  }
  const double step = step_of(extent);
  const double slack = fmax(step, sqrt(2.5 * extent.least / extent.most));
  const psat_extent shown = {extent.least / slack, extent.most * (rows ? step : slack)};
  const double line = psat_unfinished_at(extent, -1) / sqrt(step);
  psat_canvas_command(canvas, "set logscale %c; set %crange [%g:%g]", axis, axis, shown.least,
                      rows ? psat_unfinished_at(extent, rows) : shown.most);
  psat_text_printf(script, "  set %ctics (", axis);
  add_tics(script, shown, axis == 'x' ? 4 : 6, psat_metric_of(analysis)->is_time);
  psat_text_printf(script, "'' %g 1)\n", shown.least);
  if (rows)
    psat_canvas_command(
        canvas,
        axis == 'y' ? "set arrow from graph 0, first %g to graph 1, first %g nohead dashtype 3"
                    : "set arrow from first %g, graph 0 to first %g, graph 1 nohead dashtype 3",
        line, line);
}

void psat_set_integer_axis(psat_canvas *canvas, double least, double most) {
  enum { MOST_TICS = 8 };
  const double margin = fmax(most - least, 1) / 30;
  const double rough = fmax((most - least) / MOST_TICS, 1) * (most >= 1000 ? 1.5 : 1);
  const double power = pow(10, floor(log10(rough)));
  const double digit = rough / power;
  psat_canvas_command(canvas, "set xrange [%g:%g]; set xtics %g", least - margin, most + margin,
                      power * (digit <= 1   ? 1
                               : digit <= 2 ? 2
                               : digit <= 5 ? 5
                                            : 10));
}
