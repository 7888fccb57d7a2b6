#include "report/report.h"

#include "bench/setup.h"
#include "io/output.h"
#include "os/files.h"
#include "os/process.h"
#include "report/page.h"
#include "report/tables.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <string.h>

typedef struct section {
  const char *stem, *heading, *caption;
  void (*tabulate)(psat_table *table, const psat_analysis *analysis, bool raw);
} section;

static const section engines_section = {
    "engines", "Engines",
    "Solved counts the runs that finished, with or without a solution. PAR-2 is the mean time, "
    "with twice the limit for each unfinished run. The virtual best takes the quickest engine for "
    "each puzzle.",
    psat_tabulate_engines};
static const section ratios_section = {
    "ratios", "Speed ratios",
    "The geometric mean over the puzzles that both engines solved, with its 95% confidence "
    "interval. Puzzles that only one solved are counted beside it.",
    psat_tabulate_ratios};
static const section setup_section = {"setup", "Set-up", "How the runs were made.",
                                      psat_tabulate_setup};

typedef struct writer {
  psat_report *report;
  psat_analysis analysis;
  psat_figures figures;
  psat_text body; /* The page, after its warnings, which are known last. */
  psat_error *error;
} writer;

static psat_status save(const writer *self, const char *stem, const char *extension,
                        const psat_text *text) {
  char path[PATH_MAX];
  psat_print_to(path, sizeof path, "%s/%s.%s", self->report->folder, stem, extension);
  PSAT_TRY(psat_refuse_overwriting(path, self->report->inputs, self->error));
  return psat_write_file(path, text, self->error);
}

static psat_status write_section(writer *self, const section *part) {
  static const char *const extensions[] = {
      [PSAT_CSV] = "csv", [PSAT_MARKDOWN] = "md", [PSAT_LATEX] = "tex"};
  psat_table tables[2] = {{0}, {0}};
  psat_text text = {0};
  psat_status status = PSAT_OK;
  for (int raw = 0; raw < 2; raw++)
    part->tabulate(&tables[raw], &self->analysis, raw);
  for (psat_markup markup = PSAT_CSV; markup <= PSAT_LATEX && status == PSAT_OK; markup++) {
    psat_text_clear(&text);
    psat_table_write(&text, &tables[markup == PSAT_CSV], markup);
    status = save(self, part->stem, extensions[markup], &text);
  }
  psat_page_table(&self->body, part->heading, part->caption, part->stem, &tables[0]);
  if (part != &setup_section && !self->report->json) {
    psat_table_write(&self->report->summary, &tables[0], PSAT_PLAIN);
    psat_text_char(&self->report->summary, '\n');
  }
  psat_text_free(&text);
  psat_table_free(&tables[0]);
  psat_table_free(&tables[1]);
  return status;
}

static psat_status write_figure(writer *self, const psat_figure *figure, bool has_gnuplot) {
  char script[64];
  char drawing[PATH_MAX];
  PSAT_TRY(save(self, figure->stem, "gp", &figure->script));
  PSAT_TRY(save(self, figure->stem, "dat", &figure->data));
  psat_print_to(script, sizeof script, "%s.gp", figure->stem);

  for (int is_svg = 0; is_svg < 2; is_svg++) {
    psat_print_to(drawing, sizeof drawing, "%s/%s.%s", self->report->folder, figure->stem,
                  is_svg ? "svg" : "pdf");
    PSAT_TRY(psat_refuse_overwriting(drawing, self->report->inputs, self->error));
  }
  psat_process gnuplot = {.arguments =
                              (const char *const[]){"gnuplot", "--default-settings", script, NULL},
                          .folder = self->report->folder,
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

static psat_status check_setups(psat_results *results, psat_error *error) {
  static const char *const tasks[] = {"task", NULL};
  static const struct {
    const char *name;
    const char *fields[5];
  } mixtures[] = {{"mixed hardware", {"cpu", "instructions"}},
                  {"mixed builds", {"puzzlesat", "compiler", "flags", "solvers"}},
                  {"mixed limits", {"timeout", "memory_mb"}}};
  const json_t *const first = json_array_get(results->setups, 0);
  for (size_t kind = 0; kind < PSAT_LENGTH(mixtures); kind++) {
    const char *field = NULL;
    for (size_t i = 1; i < json_array_size(results->setups) && !field; i++)
      field =
          psat_setup_difference(first, json_array_get(results->setups, i), mixtures[kind].fields);
    if (field)
      psat_text_printf(&results->warnings,
                       "%s: the runs differ in '%s', so their times may not be comparable\n",
                       mixtures[kind].name, field);
  }
  for (size_t i = 1; i < json_array_size(results->setups); i++)
    if (psat_setup_difference(first, json_array_get(results->setups, i), tasks))
      return psat_fail(error, PSAT_BAD_INPUT,
                       "these results are of different tasks, whose times do not compare; report "
                       "each task by itself");
  return results->records.count ? PSAT_OK
                                : psat_fail(error, PSAT_BAD_INPUT, "these files hold no runs");
}

static void warn_of_missing_runs(psat_results *results, const psat_analysis *analysis) {
  uint64_t expected = 0;
  for (size_t i = 0; i < results->records.count; i++)
    expected = PSAT_MAX(expected, results->records.items[i].repeat * analysis->puzzles *
                                      (uint64_t)analysis->engines);
  for (size_t i = 0; i < json_array_size(results->setups); i++)
    expected =
        PSAT_MAX(expected, psat_get_count(json_array_get(results->setups, i), "planned_runs"));
  if (expected > results->records.count)
    psat_text_printf(&results->warnings,
                     "%" PRIu64 " of %" PRIu64
                     " runs are missing: resume the bench, or add the other shards\n",
                     expected - results->records.count, expected);
}

static void summarise_as_json(psat_text *out, const psat_analysis *analysis) {
  for (int engine = 0; engine <= analysis->engines; engine++) {
    const psat_score *const score = &analysis->scores[engine];
    psat_object line = {0};
    psat_put_string(&line, "engine", psat_analysis_name(analysis, engine));
    psat_put_count(&line, "runs", score->runs);
    psat_put_count(&line, "solved", score->outcomes[PSAT_FINISHED]);
    psat_put_count(&line, "time_outs", score->outcomes[PSAT_TIME_OUT]);
    psat_put_real(&line, "par2_seconds", score->par2);
    psat_put(&line, "median_seconds",
             isfinite(score->quartiles[1]) ? json_real(score->quartiles[1]) : json_null());
    psat_object_write(out, &line);
  }
}

static psat_status write_all(writer *self, psat_text *page) {
  psat_report *const report = self->report;
  psat_results *const results = report->results;
  const bool has_gnuplot = psat_program_exists("gnuplot");
  PSAT_TRY(psat_analyse(&self->analysis, results, report->uses_cpu, self->error));
  warn_of_missing_runs(results, &self->analysis);
  if (report->json)
    summarise_as_json(&report->summary, &self->analysis);
  PSAT_TRY(psat_make_folder(report->folder, self->error));
  PSAT_TRY(write_section(self, &engines_section));
  if (self->analysis.engines > 1)
    PSAT_TRY(write_section(self, &ratios_section));
  PSAT_TRY(psat_plan_figures(&self->figures, &self->analysis, self->error));
  if (!has_gnuplot)
    psat_text_add(&results->warnings, "gnuplot is not installed (package gnuplot-nox), so the "
                                      "plots are left as scripts and data\n");
  for (size_t i = 0; i < self->figures.count; i++)
    PSAT_TRY(write_figure(self, &self->figures.items[i], has_gnuplot));
  PSAT_TRY(write_section(self, &setup_section));
  psat_page_begin(page, &self->analysis);
  psat_page_notice(page, "The engines contradict each other", &report->contradictions);
  psat_page_notice(page, "Warnings", &results->warnings);
  psat_text_append(page, self->body.items, self->body.count);
  psat_page_end(page);
  page->failed |= self->body.failed || results->warnings.failed || report->contradictions.failed;
  return save(self, "index", "html", page);
}

psat_status psat_report_write(psat_report *report, psat_error *error) {
  writer self = {.report = report, .error = error};
  psat_text page = {0};
  PSAT_TRY(check_setups(report->results, error));
  psat_results_sort(report->results);
  psat_results_contradictions(report->results, &report->contradictions);
  const psat_status status = write_all(&self, &page);
  psat_text_free(&page);
  psat_text_free(&self.body);
  psat_figures_free(&self.figures);
  psat_analysis_free(&self.analysis);
  return status;
}
