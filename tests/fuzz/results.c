/* Result files, through to the tables and plot scripts of a report. */
#include "report/plots.h"
#include "report/tables.h"
#include "target.h"

static void analyse(const psat_results *results) {
  psat_analysis analysis;
  psat_figures figures = {0};
  psat_table tables[3] = {{0}, {0}, {0}};
  psat_error error;
  require(psat_analyse(&analysis, results, false, &error) == PSAT_OK);
  psat_tabulate_engines(&tables[0], &analysis, false);
  psat_tabulate_ratios(&tables[1], &analysis, false);
  psat_tabulate_setup(&tables[2], &analysis, false);
  require(psat_plan_figures(&figures, &analysis, &error) == PSAT_OK);
  for (int i = 0; i < 3; i++)
    psat_table_free(&tables[i]);
  psat_figures_free(&figures);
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
    analyse(&results);
  }
  psat_text_free(&contradictions);
  psat_results_free(&results);
  return 0;
}
