#include "bench/report/report.h"

#include "bench/report/cautions.h"
#include "bench/report/finding.h"
#include "bench/report/methods.h"
#include "bench/report/page.h"
#include "bench/report/tables.h"
#include "linux/os/process.h"
#include "linux/store/folder.h"

#include <limits.h>
#include <math.h>
#include <string.h>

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

typedef struct writer {
  psat_report *report;
  psat_folder folder;
  psat_analysis analysis;
  int baseline; /* Negative if none is given. */
  bool has_gnuplot;
  psat_text body; /* The page, after its warnings, which are known last. */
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
  for (psat_markup markup = PSAT_CSV; markup <= PSAT_LATEX && status == PSAT_OK; markup++) {
    psat_text_clear(&text);
    psat_table_write(&text, &tables[markup == PSAT_CSV], markup);
    status = save(self, part->stem, extensions[markup], &text);
  }
  psat_page_table(&self->body, part->is_minor ? 3 : 2, part->heading, part->caption, part->stem,
                  &tables[0]);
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
             : psat_page_figure(&self->body, figure, drawn ? drawing : NULL, self->error);
}

static void summarise_as_json(psat_text *out, const psat_analysis *analysis) {
  for (int engine = 0; engine <= analysis->engines; engine++) {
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

static void summarise(const writer *self, const psat_table *table) {
  if (self->report->json)
    return;
  psat_table_write(&self->report->summary, table, PSAT_PLAIN);
  psat_text_char(&self->report->summary, '\n');
}

static psat_status write_family(writer *self, const psat_analysis *analysis, int number) {
  const char *const name = psat_family_name(analysis->results, analysis->facts->family);
  const int baseline = baseline_of(self, analysis);
  const psat_design design = psat_design_of(analysis);
  psat_table tables[2] = {{0}, {0}};
  psat_table growth = {0};
  psat_figure figure = {0};
  psat_text finding = {0};
  char stem[32];
  psat_print_to(stem, sizeof stem, "family-%d", number);
  psat_write_finding(&finding, analysis, baseline);
  for (int raw = 0; raw < 2; raw++)
    psat_tabulate_family(&tables[raw], analysis, baseline, raw);
  if (!self->report->json)
    psat_text_printf(&self->report->summary, "%s: %s\n", name, psat_text_string(&finding));
  summarise(self, &tables[0]);
  if (design == PSAT_SIZES) {
    psat_tabulate_growth(&growth, analysis, false);
    summarise(self, &growth);
    psat_table_free(&growth);
  }
  const psat_status status =
      write_tables(self, &(section){stem, name, psat_text_string(&finding)}, tables);
  psat_text_free(&finding);
  PSAT_TRY(status);
  psat_plan_family(&figure, analysis, number);
  PSAT_TRY(write_figure(self, &figure));
  if (design != PSAT_A_SET)
    PSAT_TRY(write_details(self, analysis, design == PSAT_SIZES ? &growth_section : &split_section,
                           number));
  return write_details(self, analysis, &effort_section, number);
}

static psat_status write_families(writer *self) {
  const psat_results *const results = self->report->results;
  psat_status status = PSAT_OK;
  int number = 0;
  for (size_t family = 0; family < results->families.count && status == PSAT_OK; family++) {
    psat_results part;
    psat_analysis analysis = {0};
    status = psat_take_family(results, (int)family, &part, self->error);
    if (status == PSAT_OK && part.records.count)
      status = psat_analyse(&analysis, &part, self->analysis.metric, self->error);
    if (status == PSAT_OK && part.records.count)
      status = write_family(self, &analysis, ++number);
    psat_analysis_free(&analysis);
    free(part.records.items);
  }
  return status;
}

static psat_status write_methods(writer *self) {
  psat_text texts[2] = {{0}, {0}};
  psat_write_methods(&texts[0], &self->analysis);
  psat_page_methods(&self->body, psat_text_string(&texts[0]));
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

static psat_status write_pooled(writer *self) {
  psat_figure figures[2] = {0};
  psat_text_add(&self->body,
                "<details><summary>All families pooled, and each pair of engines</summary>\n");
  PSAT_TRY(write_section(self, &self->analysis, &engines_section));
  if (self->analysis.engines > 1)
    PSAT_TRY(write_section(self, &self->analysis, &ratios_section));
  psat_plan_cactus(&figures[0], &self->analysis);
  PSAT_TRY(write_figure(self, &figures[0]));
  psat_plan_scatter(&figures[1], &self->analysis, baseline_of(self, &self->analysis));
  PSAT_TRY(write_figure(self, &figures[1]));
  psat_text_add(&self->body, "</details>\n");
  return PSAT_OK;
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
  if (report->json)
    summarise_as_json(&report->summary, &self->analysis);
  if (!self->has_gnuplot)
    psat_text_add(&results->warnings, "gnuplot is not installed (package gnuplot-nox), so the "
                                      "plots are left as scripts and data\n");
  PSAT_TRY(psat_folder_open(&self->folder, report->folder, "report", report->inputs, self->error));
  PSAT_TRY(psat_folder_expect(&self->folder, "index.html", self->error));
  PSAT_TRY(write_families(self));
  PSAT_TRY(write_methods(self));
  PSAT_TRY(write_section(self, &self->analysis, &setup_section));
  PSAT_TRY(write_pooled(self));
  psat_page_begin(page, &self->analysis);
  psat_page_notice(page, "The engines contradict each other", &report->contradictions);
  psat_page_notice(page, "Warnings", &results->warnings);
  psat_text_append(page, self->body.items, self->body.count);
  psat_page_end(page);
  page->failed |= self->body.failed || results->warnings.failed || report->contradictions.failed;
  return save(self, "index", "html", page);
}

psat_status psat_report_write(psat_report *report, psat_error *error) {
  writer self = {.report = report,
                 .baseline = -1,
                 .has_gnuplot = psat_program_exists("gnuplot"),
                 .error = error};
  psat_text page = {0};
  const psat_status status = psat_folder_close(&self.folder, write_all(&self, &page), error);
  psat_text_free(&page);
  psat_text_free(&self.body);
  psat_analysis_free(&self.analysis);
  return status;
}
