#include "base/io/template.h"
#include "bench/report/figures.h"
#include "report_files.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static void add_quoted(psat_text *script, const char *text) {
  psat_text_char(script, '\'');
  for (; *text; text++) {
    psat_text_append(script, (unsigned char)*text < ' ' ? " " : text, 1);
    psat_text_add(script, *text == '\'' ? "'" : "");
  }
  psat_text_char(script, '\'');
}

static void end_plot_command(psat_canvas *canvas) {
  if (canvas->series)
    psat_text_char(&canvas->figure->script, '\n');
  canvas->series = 0;
}

void psat_canvas_command(psat_canvas *canvas, const char *format, ...) {
  char command[400];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(command, sizeof command, format, arguments);
  va_end(arguments);
  end_plot_command(canvas);
  psat_text_printf(&canvas->figure->script, "  %s\n", command);
}

void psat_canvas_label(psat_canvas *canvas, const char *setting, const char *text) {
  end_plot_command(canvas);
  psat_text_printf(&canvas->figure->script, "  set %s ", setting);
  add_quoted(&canvas->figure->script, text);
  psat_text_char(&canvas->figure->script, '\n');
}

void psat_canvas_begin(psat_canvas *canvas, double inches, int entries, size_t longest) {
  enum { PIXELS_AN_INCH = 130, LONGEST_IN_THREE = 9, LONGEST_IN_TWO = 18 };
  static const double LINE = 0.15;
  const char *const stem = canvas->figure->stem;
  const int columns = 1 + (longest <= LONGEST_IN_TWO) + (longest <= LONGEST_IN_THREE);
  const int rows = (entries + columns - 1) / columns;
  canvas->key_inches = LINE * rows + LINE / 2;
  canvas->inches = inches + canvas->key_inches;
  psat_fill_template(&canvas->figure->script, figure_gp,
                     json_pack("{sssfsfsfsi}", "stem", stem, "pixels",
                               round(canvas->inches * PIXELS_AN_INCH), "inches",
                               round(canvas->inches * 100) / 100, "key_top",
                               round(canvas->key_inches / canvas->inches * 1000) / 1000, "key_rows",
                               PSAT_MAX(rows, 1)),
                     PSAT_PLAIN);
  psat_canvas_command(canvas, "set multiplot");
}

void psat_canvas_panel(psat_canvas *canvas, double top, double bottom, bool has_title) {
  static const double X_AXIS = 0.42;
  const double gap = has_title ? 0.27 : 0.1;
  const double base = canvas->key_inches + X_AXIS;
  const double height = canvas->inches - base;
  psat_canvas_command(canvas, "unset arrow; set tmargin at screen %.3f; set bmargin at screen %.3f",
                      (base + top * height - gap) / canvas->inches,
                      (base + bottom * height) / canvas->inches);
}

void psat_canvas_heading(psat_canvas *canvas, const char *name, const char *columns) {
  psat_text *const data = &canvas->figure->data;
  psat_text_printf(data, "# index %d: ", canvas->blocks);
  add_quoted(data, name);
  psat_text_printf(data, "\n# %s\n", columns);
}

/* Okabe and Ito's palette, for readers with any common colour blindness. Its yellow is too pale. */
static const char *colour_of(int colour) {
  static const char *const colours[] = {"0072B2", "D55E00", "009E73", "CC79A7",
                                        "E69F00", "56B4E9", "000000"};
  return colours[(size_t)colour % PSAT_LENGTH(colours)];
}

static int marker_of(int colour) {
  static const int markers[] = {7, 4, 9, 12, 5, 6, 11, 8, 13, 10, 14, 15};
  return markers[(size_t)colour % PSAT_LENGTH(markers)];
}

static void begin_series(psat_canvas *canvas, const char *style) {
  psat_text_printf(&canvas->figure->script, "%s'%s.dat' index %d %s",
                   canvas->series++ ? ", \\\n       " : "  plot ", canvas->figure->stem,
                   canvas->blocks, style);
}

void psat_canvas_error_bars(psat_canvas *canvas, int colour) {
  begin_series(canvas, "using 1:2:3:4 with yerrorbars");
  psat_text_printf(&canvas->figure->script, " linecolor '#%s' linewidth 0.8 pointtype -1 notitle",
                   colour_of(colour));
}

/* A last row with no value keeps even an empty series in its place. */
static void end_block(psat_canvas *canvas) {
  canvas->blocks++;
  psat_text_add(&canvas->figure->data, "NaN NaN NaN NaN\n\n\n");
}

void psat_canvas_unfinished(psat_canvas *canvas, int colour) {
  begin_series(canvas, "with linespoints");
  psat_text_printf(
      &canvas->figure->script,
      " linecolor '#%s' linewidth 0.7 dashtype (1,3) pointtype %d pointsize 0.7 notitle",
      colour_of(colour), marker_of(colour));
  end_block(canvas);
}

void psat_canvas_series(psat_canvas *canvas, const char *title, const char *style, int colour) {
  /* The three lengths share no factor, so no two series look alike. */
  static const char *const dashes[] = {"solid", "(9,4)", "(2,3)", "(9,3,2,3)", "(4,4)"};
  psat_figure *const figure = canvas->figure;
  begin_series(canvas, style);
  if (colour >= 0)
    psat_text_printf(
        &figure->script, " linecolor '#%s' linewidth 1.6 dashtype %s pointtype %d pointsize 0.7",
        colour_of(colour), dashes[(size_t)colour % PSAT_LENGTH(dashes)], marker_of(colour));
  psat_text_add(&figure->script, " title ");
  add_quoted(&figure->script, title);
  end_block(canvas);
}

void psat_canvas_end(psat_canvas *canvas) {
  psat_canvas_command(canvas, "unset multiplot; unset output");
  psat_text_add(&canvas->figure->script, "}\n");
}
