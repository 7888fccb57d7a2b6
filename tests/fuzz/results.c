/* Result files, through to the tables and plot scripts of a report. */
#include "bench/report/figures.h"
#include "bench/report/report.h"
#include "target.h"

static void analyse(const psat_results *results) {
  psat_analysis analysis;
  psat_figure figures[3] = {0};
  psat_table tables[7] = {0};
  psat_text methods = {0};
  psat_error error;
  require(psat_analyse(&analysis, results, results->records.count % 2 ? PSAT_WALL_TIME : PSAT_NODES,
                       &error) == PSAT_OK);
  psat_tabulate_engines(&tables[0], &analysis, false);
  psat_tabulate_ratios(&tables[1], &analysis, false);
  psat_tabulate_setup(&tables[2], &analysis, false);
  psat_tabulate_family(&tables[3], &analysis, 0, false);
  psat_tabulate_effort(&tables[4], &analysis, false);
  psat_tabulate_growth(&tables[5], &analysis, false);
  psat_tabulate_split(&tables[6], &analysis, false);
  psat_write_finding(&methods, &analysis, 0);
  psat_plan_cactus(&figures[0], &analysis);
  psat_plan_scatter(&figures[1], &analysis, 0);
  psat_plan_family(&figures[2], &analysis, 1);
  psat_write_methods(&methods, &analysis);
  for (size_t i = 0; i < PSAT_LENGTH(tables); i++)
    psat_table_free(&tables[i]);
  for (size_t i = 0; i < PSAT_LENGTH(figures); i++)
    psat_figure_free(&figures[i]);
  psat_text_free(&methods);
  psat_analysis_free(&analysis);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  psat_results results = {0};
  psat_text contradictions = {0};
  psat_error error;
  if (accepted(psat_results_load(&results, &source, &error), &error) && results.records.count) {
    psat_results_sort(&results);
    (void)psat_results_contradictions(&results, &contradictions);
    psat_results_convict(&results);
    analyse(&results);
  }
  psat_text_free(&contradictions);
  psat_results_free(&results);
  return 0;
}
