#include "bench/report/report.h"

#include "command/command.h"
#include "command/output/console.h"

static int run(const psat_options *given) {
  const char *metrics[PSAT_METRICS + 1] = {NULL};
  psat_results results = {0};
  psat_report report = {.results = &results,
                        .folder = given->output,
                        .inputs = given->operands,
                        .selection = {given->engines.names, given->engines.count,
                                      given->families.names, given->families.count},
                        .baseline = given->baseline,
                        .json = given->json,
                        .deadline = console_deadline()};
  psat_error error;
  for (int i = 0; i < PSAT_METRICS; i++)
    metrics[i] = psat_metrics[i].name;
  int metric = given->cpu ? PSAT_CPU_TIME : PSAT_WALL_TIME;
  psat_status status =
      given->output
          ? psat_options_choose(given->metric, "metric", metrics, &metric, &error)
          : psat_fail(&error, PSAT_BAD_USAGE, "report needs a folder to write to: -o DIR");
  report.selection.metric = (psat_metric)metric;
  for (size_t i = 0; i < given->operand_count && status == PSAT_OK; i++) {
    const psat_source source = psat_file_source(given->operands[i], console_deadline());
    status = psat_results_load(&results, &source, &error);
  }
  if (status == PSAT_OK)
    status = psat_report_write(&report, &error);
  if (status == PSAT_OK && !given->json)
    psat_text_printf(&report.summary, "open %s/index.html for the plots\n", given->output);
  if (status == PSAT_OK)
    console_print(&report.summary);
  console_complain("warning: ", psat_text_string(&results.warnings));
  console_complain("CONTRADICTION: ", psat_text_string(&report.contradictions));
  const int code = status != PSAT_OK             ? console_fail(&error)
                   : report.contradictions.count ? PSAT_EXIT_NO
                                                 : PSAT_EXIT_DONE;
  psat_text_free(&report.summary);
  psat_text_free(&report.contradictions);
  psat_results_free(&results);
  return code;
}

const command report_command = {
    "report",
    "FILE... -o DIR",
    "make tables and plots from results",
    "Merges result files of 'bench', prints a table for each family, and writes DIR: index.html, "
    "each "
    "table as CSV, Markdown and LaTeX, and each plot as SVG and PDF with its gnuplot script and "
    "data. Warns of missing runs and mixed hardware. Exits with 1 if runs contradict each other.",
    "queens.jsonl -o report",
    "output engines family baseline metric cpu",
    1,
    SIZE_MAX,
    run};
