#include "bench/report/report.h"

#include "bench/report/analysis.h"
#include "linux/os/process.h"
#include "linux/store/store.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_ENGINES_ACROSS = 7 };

typedef struct section {
  const char *stem, *heading, *caption;
  void (*tabulate)(psat_table *table, const psat_analysis *analysis, bool raw);
  bool is_minor;
} section;

static const section engines_section = {
    "engines", "Engines",
    "Solved counts the runs that finished, with or without a solution. The virtual best takes the "
    "best run of each instance and repeat.",
    psat_tabulate_engines};
static const section ratios_section = {"ratios", "Each pair",
                                       "The first ratio is of PAR-2. The last is a geometric mean "
                                       "that leaves out the runs that either did not finish.",
                                       psat_tabulate_ratios};
static const section setup_section = {"setup", "Set-up", "How the runs were made.",
                                      psat_tabulate_setup};

static const section growth_section = {
    "growth", "Growth",
    "The factor for each 1 added to the side, fitted on the sizes that are named. It says nothing "
    "of the sizes from the first unfinished run on.",
    psat_tabulate_growth};
static const section split_section = {
    "split", "Solvable and unsolvable",
    "For each value of the parameter, the instances of each sort, and their median costs.",
    psat_tabulate_split};
static const section effort_section = {
    "effort", "Formulas and effort",
    "Medians. 'Propagated' counts the open cells that unit propagation alone fixes. A solver's "
    "nodes are its decisions.",
    psat_tabulate_effort};

/* A column of nothing else says nothing. */
static const char IDLE[] = "-|too few";

typedef struct writer {
  psat_report *report;
  psat_folder folder;
  psat_analysis analysis;
  int baseline; /* Negative if none is given. */
  bool has_gnuplot;
  bool has_units; /* The engines count in different ones. */
  int number;     /* Of the latest family. */
  json_t *parts;  /* Of the page. */
  psat_error *error;
} writer;

static psat_status save(const writer *self, const char *stem, const char *extension,
                        const psat_text *text) {
  char name[64];
  psat_print_to(name, sizeof name, "%s.%s", stem, extension);
  return psat_folder_write(&self->folder, name, text, self->error);
}

/* The first table is for people, and the second raw. Both are freed. */
static psat_status write_tables(writer *self, const section *part, psat_table tables[2]) {
  static const char *const extensions[] = {
      [PSAT_CSV] = "csv", [PSAT_MARKDOWN] = "md", [PSAT_LATEX] = "tex"};
  psat_text text = {0};
  psat_status status = PSAT_OK;
  psat_table_drop_idle_columns(&tables[0], IDLE);
  for (psat_markup markup = PSAT_CSV; markup <= PSAT_LATEX && status == PSAT_OK; markup++) {
    psat_text_clear(&text);
    psat_table_write(&text, &tables[markup == PSAT_CSV], markup);
    status = save(self, part->stem, extensions[markup], &text);
  }
  self->parts =
      psat_json_append(self->parts, psat_page_table(part->is_minor ? 3 : 2, part->heading,
                                                    part->caption, part->stem, &tables[0]));
  psat_text_free(&text);
  psat_table_free(&tables[0]);
  psat_table_free(&tables[1]);
  return status;
}

static psat_status write_section(writer *self, const psat_analysis *analysis, const section *part) {
  psat_table tables[2] = {{0}, {0}};
  for (int raw = 0; raw < 2; raw++)
    part->tabulate(&tables[raw], analysis, raw);
  return write_tables(self, part, tables);
}

static psat_status draw(writer *self, const psat_figure *figure) {
  const bool has_gnuplot = self->has_gnuplot;
  char script[64];
  char drawing[PATH_MAX];
  PSAT_TRY(save(self, figure->stem, "gp", &figure->script));
  PSAT_TRY(save(self, figure->stem, "dat", &figure->data));
  psat_print_to(script, sizeof script, "%s.gp", figure->stem);
  psat_print_to(drawing, sizeof drawing, "%s/%s.svg", self->folder.draft, figure->stem);
  psat_process gnuplot = {.arguments =
                              (const char *const[]){"gnuplot", "--default-settings", script, NULL},
                          .folder = self->folder.draft,
                          .deadline = self->report->deadline,
                          .output_limit = 1 << 20};
  const psat_status status = has_gnuplot ? psat_process_run(&gnuplot, self->error) : PSAT_OK;
  const bool drawn = has_gnuplot && gnuplot.ending == PSAT_EXITED && gnuplot.code == 0;
  if (has_gnuplot && !drawn) {
    char ending[300];
    psat_process_describe(&gnuplot, ending, sizeof ending);
    psat_text_printf(&self->report->results->warnings, "%s is not drawn: gnuplot %s\n", script,
                     ending);
  }
  psat_process_free(&gnuplot);
  return status != PSAT_OK
             ? status
             : psat_page_figure(&self->parts, figure, drawn ? drawing : NULL, self->error);
}

static void summarise_as_json(psat_text *out, const psat_analysis *analysis, bool with_best) {
  for (int engine = 0; engine < analysis->engines + with_best; engine++) {
    const psat_score *const score = &analysis->scores[engine];
    psat_object line = {0};
    psat_put_string(&line, "engine", psat_analysis_name(analysis, engine));
    psat_put_count(&line, "runs", score->runs);
    psat_put_count(&line, "solved", score->outcomes[PSAT_FINISHED]);
    psat_put_count(&line, "time_outs", score->outcomes[PSAT_TIME_OUT]);
    psat_put_count(&line, "wrong", score->outcomes[PSAT_WRONG]);
    for (int is_median = 0; is_median < 2; is_median++) {
      const double cost = is_median ? score->quartiles[1] : score->par2;
      char key[40];
      psat_print_to(key, sizeof key, "%s_%s", is_median ? "median" : "par2",
                    psat_metric_of(analysis)->unit);
      psat_put(&line, key, isfinite(cost) ? json_real(cost) : json_null());
    }
    psat_object_write(out, &line);
  }
}

/* Frees the figure. */
static psat_status write_figure(writer *self, psat_figure *figure) {
  const psat_status status = *figure->stem ? draw(self, figure) : PSAT_OK;
  psat_figure_free(figure);
  return status;
}

static int baseline_of(const writer *self, const psat_analysis *analysis) {
  return self->baseline >= 0 && analysis->scores[self->baseline].runs
             ? self->baseline
             : psat_engine_at_rank(analysis, 0);
}

/* What only the page and the files have. */
static psat_status write_details(writer *self, const psat_analysis *analysis, const section *part,
                                 int number) {
  char stem[32];
  psat_print_to(stem, sizeof stem, "%s-%d", part->stem, number);
  return write_section(self, analysis,
                       &(section){stem, part->heading, part->caption, part->tabulate, true});
}

static void summarise(const writer *self, psat_table *table) {
  psat_table_drop_idle_columns(table, IDLE);
  if (self->report->json || strlen(table->layout) < 2)
    return;
  psat_table_write(&self->report->summary, table, PSAT_PLAIN);
  psat_text_char(&self->report->summary, '\n');
}

typedef psat_status part_writer(writer *self, const psat_analysis *analysis, const char *name);

static psat_status write_part(writer *self, const psat_results *results, psat_slice slice,
                              part_writer *write, const char *name) {
  psat_results part;
  psat_analysis analysis = {0};
  psat_status status = psat_take_part(results, slice, &part, self->error);
  if (status == PSAT_OK && part.records.count)
    status = psat_analyse(&analysis, &part, self->analysis.metric, self->error);
  if (status == PSAT_OK && part.records.count)
    status = write(self, &analysis, name);
  psat_analysis_free(&analysis);
  free(part.records.items);
  return status;
}

/* The size of a formula is a fact about one board, so it is not averaged over several sizes. */
static psat_slice slice_for_ranking(const writer *self) {
  return (psat_slice){-1, NULL, psat_metric_of(&self->analysis)->is_of_formula};
}

static psat_status write_ranking(writer *self, const psat_analysis *analysis, const char *name) {
  const int baseline = baseline_of(self, analysis);
  psat_table tables[2] = {{0}, {0}};
  psat_text finding = {0};
  char stem[32];
  psat_print_to(stem, sizeof stem, "family-%d", self->number);
  if (slice_for_ranking(self).is_largest_size && !analysis->results->records.items->is_formula)
    psat_text_printf(&finding, "At side %d, ", analysis->facts->size);
  psat_write_finding(&finding, analysis, baseline);
  for (int raw = 0; raw < 2; raw++)
    psat_tabulate_family(&tables[raw], analysis, baseline, raw);
  if (!self->report->json)
    psat_text_printf(&self->report->summary, "%s: %s\n", name, psat_text_string(&finding));
  summarise(self, &tables[0]);
  const psat_status status =
      write_tables(self, &(section){stem, name, psat_text_string(&finding)}, tables);
  psat_text_free(&finding);
  return status;
}

static psat_status write_pivot(writer *self, const psat_analysis *analysis, const char *stem) {
  const bool is_asked_for = strcmp(stem, "pivot") == 0;
  /* A page has room for few columns. */
  const psat_pivot pivot = is_asked_for ? *self->report->pivot
                           : analysis->engines > MOST_ENGINES_ACROSS
                               ? (psat_pivot){PSAT_BY_ENGINE, PSAT_BY_SIZE}
                               : (psat_pivot){PSAT_BY_SIZE, PSAT_BY_ENGINE};
  const psat_metric_facts *const metric = psat_metric_of(analysis);
  psat_table tables[2] = {{0}, {0}};
  char heading[64];
  char caption[128];
  psat_print_to(heading, sizeof heading, "By %s and %s", psat_field_names[pivot.rows],
                psat_field_names[pivot.columns]);
  psat_print_to(caption, sizeof caption, "Each cell is the %s of %s%s.",
                !psat_pivot_pools_puzzles(pivot) ? "median"
                : metric->is_of_formula          ? "mean"
                                                 : "PAR-2",
                metric->noun,
                psat_pivot_pools_puzzles(pivot) && metric->is_of_formula ? ", at the largest size"
                                                                         : "");
  const psat_status status = psat_tabulate_pivot(tables, analysis, pivot, self->error);
  if (status != PSAT_OK)
    return status == PSAT_BAD_USAGE && !is_asked_for ? PSAT_OK : status;
  if (is_asked_for && !self->report->json) {
    psat_text_printf(&self->report->summary, "%s\n", caption);
    summarise(self, &tables[0]);
  }
  return write_tables(self, &(section){stem, heading, caption, .is_minor = !is_asked_for}, tables);
}

static psat_status write_sizes(writer *self, const psat_analysis *analysis) {
  psat_table growth = {0};
  char stem[32];
  psat_tabulate_growth(&growth, analysis, false);
  summarise(self, &growth);
  psat_table_free(&growth);
  psat_print_to(stem, sizeof stem, "sizes-%d", self->number);
  PSAT_TRY(write_pivot(self, analysis, stem));
  return write_details(self, analysis, &growth_section, self->number);
}

static psat_status write_family(writer *self, const psat_analysis *analysis, const char *name) {
  const psat_design design = psat_design_of(analysis);
  psat_figure figure = {0};
  self->number++;
  PSAT_TRY(write_part(self, analysis->results, slice_for_ranking(self), write_ranking, name));
  psat_plan_family(&figure, analysis, self->number);
  PSAT_TRY(write_figure(self, &figure));
  if (design == PSAT_SIZES)
    PSAT_TRY(write_sizes(self, analysis));
  if (design == PSAT_A_SWEEP && psat_has_both_verdicts(analysis))
    PSAT_TRY(write_details(self, analysis, &split_section, self->number));
  return write_details(self, analysis, &effort_section, self->number);
}

/* Marks the engines that count in the unit of this one. False if it is not the first of them. */
static bool find_unit(const writer *self, int engine, char unit[PSAT_LONGEST_UNIT], bool *shares) {
  bool is_first = true;
  psat_name_unit(self->report->results, self->analysis.metric, engine, unit);
  for (int other = 0; other < self->analysis.engines && is_first; other++) {
    char theirs[PSAT_LONGEST_UNIT];
    psat_name_unit(self->report->results, self->analysis.metric, other, theirs);
    shares[other] = strcmp(unit, theirs) == 0;
    is_first = other >= engine || !shares[other];
  }
  return is_first;
}

/* A family comes once for each unit. */
static psat_status write_families(writer *self) {
  psat_results *const results = self->report->results;
  bool shares[PSAT_MOST_NAMES] = {false};
  char unit[PSAT_LONGEST_UNIT];
  char name[300];
  (void)find_unit(self, 0, unit, shares);
  self->has_units = memchr(shares, false, (size_t)self->analysis.engines);
  if (self->has_units)
    psat_text_add(&results->warnings,
                  "these engines count nodes in different units, so they are reported apart; "
                  "--metric placements compares the classroom backtrackers\n");
  for (int family = 0; (size_t)family < results->families.count; family++)
    for (int engine = 0; engine < self->analysis.engines; engine++) {
      if (!find_unit(self, engine, unit, shares))
        continue;
      psat_print_to(name, sizeof name, "%s%s%s", psat_family_name(results, family),
                    self->has_units ? ", in " : "", self->has_units ? unit : "");
      PSAT_TRY(write_part(self, results, (psat_slice){family, shares}, write_family, name));
    }
  return PSAT_OK;
}

static psat_status write_methods(writer *self) {
  psat_text texts[2] = {{0}, {0}};
  psat_write_methods(&texts[0], &self->analysis);
  self->parts = psat_json_append(
      self->parts, json_pack("{so}", "methods", psat_json_string(psat_text_string(&texts[0]))));
  psat_text_add(&texts[1], "\\begin{sloppypar}\n"); /* Engines' names cannot be hyphenated. */
  psat_text_escaped(&texts[1], psat_text_string(&texts[0]), PSAT_LATEX);
  psat_text_add(&texts[1], "\n\\end{sloppypar}");
  psat_status status = PSAT_OK;
  for (int i = 0; i < 2; i++) {
    psat_text_char(&texts[i], '\n');
    if (status == PSAT_OK)
      status = save(self, "methods", i ? "tex" : "txt", &texts[i]);
    psat_text_free(&texts[i]);
  }
  return status;
}

static psat_status write_pooled(writer *self, const psat_analysis *analysis, const char *unused) {
  psat_figure figures[2] = {0};
  (void)unused;
  self->parts = psat_json_append(self->parts, json_pack("{sb}", "opens", true));
  PSAT_TRY(write_section(self, analysis, &engines_section));
  if (analysis->engines > 1)
    PSAT_TRY(write_section(self, analysis, &ratios_section));
  psat_plan_cactus(&figures[0], analysis);
  PSAT_TRY(write_figure(self, &figures[0]));
  psat_plan_scatter(&figures[1], analysis, baseline_of(self, analysis));
  return write_figure(self, &figures[1]);
}

static psat_status analyse(writer *self) {
  psat_report *const report = self->report;
  psat_results *const results = report->results;
  psat_results_sort(results);
  PSAT_TRY(psat_add_cautions(results, self->error));
  psat_results_contradictions(results, &report->contradictions);
  psat_results_convict(results);
  PSAT_TRY(psat_part_sweeps(results, self->error));
  PSAT_TRY(psat_select(results, &report->selection, self->error));
  if (report->baseline)
    PSAT_TRY(psat_find_engine(results, report->baseline, &self->baseline, self->error));
  return psat_analyse(&self->analysis, results, report->selection.metric, self->error);
}

static psat_status write_all(writer *self, psat_text *page) {
  psat_report *const report = self->report;
  psat_results *const results = report->results;
  PSAT_TRY(analyse(self));
  if (!self->has_gnuplot)
    psat_text_add(&results->warnings, "gnuplot is not installed (package gnuplot-nox), so the "
                                      "plots are left as scripts and data\n");
  PSAT_TRY(psat_folder_open(&self->folder, report->folder, "report", report->inputs, self->error));
  PSAT_TRY(psat_folder_expect(&self->folder, "index.html", self->error));
  PSAT_TRY(write_families(self));
  if (report->json)
    summarise_as_json(&report->summary, &self->analysis, !self->has_units);
  if (report->pivot)
    PSAT_TRY(write_part(self, results,
                        psat_pivot_pools_puzzles(*report->pivot) ? slice_for_ranking(self)
                                                                 : (psat_slice){-1},
                        write_pivot, "pivot"));
  PSAT_TRY(write_methods(self));
  PSAT_TRY(write_section(self, &self->analysis, &setup_section));
  if (!self->has_units)
    PSAT_TRY(write_part(self, results, slice_for_ranking(self), write_pooled, NULL));
  psat_write_page(page, report, &self->analysis, self->parts, !self->has_units);
  return save(self, "index", "html", page);
}

psat_status psat_report_write(psat_report *report, psat_error *error) {
  writer self = {.report = report,
                 .baseline = -1,
                 .has_gnuplot = psat_program_exists("gnuplot"),
                 .parts = json_array(),
                 .error = error};
  psat_text page = {0};
  const psat_status status = psat_folder_close(&self.folder, write_all(&self, &page), error);
  psat_text_free(&page);
  json_decref(self.parts);
  psat_analysis_free(&self.analysis);
  return status;
}
