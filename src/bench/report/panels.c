#include "bench/report/figures.h"

#include <math.h>
#include <string.h>

static const char *name_of(const psat_planner *self, int engine) {
  return psat_analysis_name(self->analysis, engine);
}

static bool is_drawn(const psat_planner *self, int engine) {
  return self->analysis->scores[engine].runs > 0;
}

/* Null unless it has runs, and is named as SOLVER/ENCODING. */
static const char *encoding_in(const psat_planner *self, int engine) {
  return is_drawn(self, engine) ? strchr(name_of(self, engine), '/') : NULL;
}

/* The first engine that has this one's solver, or else its encoding. */
static int first_alike(const psat_planner *self, int engine, bool in_solver) {
  const char *const own = encoding_in(self, engine);
  for (int other = 0; own && other < engine; other++) {
    const char *const theirs = encoding_in(self, other);
    if (theirs && (in_solver ? strncmp(name_of(self, engine), name_of(self, other),
                                       (size_t)(own - name_of(self, engine)) + 1)
                             : strcmp(own, theirs)) == 0)
      return other;
  }
  return engine;
}

/* A study is factorial if some encoding comes with a second solver, and some solver with a second
 * encoding. */
static void find_panels(psat_planner *self) {
  bool shares[2] = {false, false};
  self->panels = 0;
  for (int engine = 0; engine < self->analysis->engines; engine++) {
    for (int in_solver = 0; in_solver < 2; in_solver++)
      shares[in_solver] |= first_alike(self, engine, in_solver) != engine;
    if (encoding_in(self, engine) && first_alike(self, engine, true) == engine &&
        self->panels++ < PSAT_MOST_PANELS)
      self->solvers[self->panels - 1] = engine;
  }
  self->panels = shares[0] && shares[1] && self->panels <= PSAT_MOST_PANELS ? self->panels : 1;
}

/* The engine whose look and whose entry in the key this one shares. */
static int model_of(const psat_planner *self, int engine) {
  return self->panels > 1 ? first_alike(self, engine, false) : engine;
}

static void write_title(const psat_planner *self, int engine, char title[PSAT_LONGEST_TITLE]) {
  const char *const name = name_of(self, engine);
  char encoding[64];
  const bool adds = psat_name_encodings(self->analysis, engine, encoding, sizeof encoding) == 1 &&
                    !strchr(name, '/');
  psat_print_to(title, PSAT_LONGEST_TITLE, "%s%s%s", name, adds ? "/" : "", adds ? encoding : "");
}

static void write_key_entry(const psat_planner *self, int engine, char title[PSAT_LONGEST_TITLE]) {
  write_title(self, engine, title);
  if (self->panels > 1 && encoding_in(self, engine))
    psat_print_to(title, PSAT_LONGEST_TITLE, "%s", encoding_in(self, engine) + 1);
}

int psat_look_of(const psat_planner *self, int engine) {
  int look = 0;
  for (int other = 0; other < model_of(self, engine); other++)
    look += model_of(self, other) == other;
  return engine < self->analysis->engines ? look : -1;
}

psat_extent psat_extent_of_medians(const psat_analysis *analysis) {
  psat_extent extent = {INFINITY, 0};
  for (size_t i = 0; i < analysis->puzzles * (size_t)(analysis->engines + 1); i++)
    psat_extent_add(&extent, analysis, analysis->medians[i]);
  return extent;
}

bool psat_begin_figure(psat_planner *self, psat_figure *figure, const char *stem, int number,
                       double inches) {
  static const double INCHES_A_PANEL = 1.7;
  const psat_analysis *const analysis = self->analysis;
  size_t longest = 0;
  int entries = 0;
  if (isinf(psat_extent_of_medians(analysis).least))
    return false;
  find_panels(self);
  self->panels = strcmp(stem, "scatter") == 0 ? 1 : self->panels;
  for (int engine = 0; engine < analysis->engines + (strcmp(stem, "cactus") == 0); engine++) {
    char title[PSAT_LONGEST_TITLE];
    if (!is_drawn(self, engine) || model_of(self, engine) != engine)
      continue;
    write_key_entry(self, engine, title);
    entries++;
    longest = PSAT_MAX(longest, strlen(title));
  }
  psat_print_to(figure->stem, sizeof figure->stem, number ? "%s-%d" : "%s", stem, number);
  self->canvas = (psat_canvas){.figure = figure};
  psat_canvas_begin(&self->canvas, self->panels > 1 ? 0.5 + INCHES_A_PANEL * self->panels : inches,
                    entries, longest);
  return true;
}

void psat_begin_panel(psat_planner *self, int panel, double top, const char *x_label) {
  const bool is_last = panel + 1 == self->panels;
  char solver[PSAT_LONGEST_TITLE];
  self->panel = panel;
  psat_canvas_panel(&self->canvas, top * (self->panels - panel) / self->panels,
                    top * (self->panels - panel - 1) / self->panels, self->panels > 1);
  psat_canvas_command(&self->canvas, "set format x '%s'", is_last ? "%g" : "");
  psat_canvas_label(&self->canvas, "xlabel", is_last ? x_label : "");
  if (self->panels == 1)
    return;
  const char *const name = name_of(self, self->solvers[panel]);
  psat_print_to(solver, sizeof solver, "%.*s", (int)strcspn(name, "/"), name);
  psat_canvas_label(&self->canvas, "label 1 at graph 0, graph 1 offset 0,0.6", solver);
}

bool psat_is_in_panel(const psat_planner *self, int engine) {
  return is_drawn(self, engine) && (self->panels == 1 || !encoding_in(self, engine) ||
                                    first_alike(self, engine, true) == self->solvers[self->panel]);
}

void psat_begin_series(psat_planner *self, int engine, const char *first, const char *second) {
  char title[PSAT_LONGEST_TITLE];
  char columns[200];
  write_title(self, engine, title);
  psat_print_to(columns, sizeof columns, "%s %s (%s)", first, second,
                psat_metric_of(self->analysis)->unit);
  psat_canvas_heading(&self->canvas, title, columns);
}

void psat_end_series(psat_planner *self, int engine, const char *style) {
  char title[PSAT_LONGEST_TITLE] = "";
  if (self->has_key && self->panels == 1)
    write_key_entry(self, engine, title);
  psat_canvas_series(&self->canvas, title, style, psat_look_of(self, engine));
}

/* The last panel may lack some of the key's entries, so each comes from a series with no points. */
void psat_end_figure(psat_planner *self, const char *caption, const char *of_unfinished) {
  psat_figure *const figure = self->canvas.figure;
  for (int engine = 0; self->panels > 1 && engine < self->analysis->engines; engine++) {
    char title[PSAT_LONGEST_TITLE];
    write_key_entry(self, engine, title);
    if (is_drawn(self, engine) && model_of(self, engine) == engine)
      psat_canvas_series(&self->canvas, title, "with linespoints", psat_look_of(self, engine));
  }
  psat_print_to(figure->caption, sizeof figure->caption, "%s%s%s", caption,
                self->panels > 1 ? " Each solver has a panel, and each encoding one look." : "",
                self->has_unfinished ? of_unfinished : "");
  psat_canvas_end(&self->canvas);
}

void psat_figure_free(psat_figure *figure) {
  psat_text_free(&figure->script);
  psat_text_free(&figure->data);
}
