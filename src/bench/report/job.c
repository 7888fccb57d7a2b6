#include "bench/bench.h"
#include "bench/report/report.h"

static psat_status choose_pivot(const psat_options *given, psat_pivot *pivot, psat_error *error) {
  int rows = -1;
  int columns = -1;
  PSAT_TRY(psat_options_choose(given->rows, "field", psat_field_names, &rows, error));
  PSAT_TRY(psat_options_choose(given->columns, "field", psat_field_names, &columns, error));
  *pivot = (psat_pivot){(psat_pivot_field)rows, (psat_pivot_field)columns};
  return rows < 0 || columns < 0 || rows == columns
             ? psat_fail(
                   error, PSAT_BAD_USAGE,
                   "a table needs two different fields, as in --rows encoding --columns solver")
             : PSAT_OK;
}

psat_status psat_report_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const char *metrics[PSAT_METRICS + 1] = {NULL};
  psat_results results = {0};
  psat_pivot pivot;
  psat_report report = {.results = &results,
                        .folder = given->output,
                        .inputs = given->operands,
                        .selection = {given->engines.names, given->engines.count,
                                      given->families.names, given->families.count},
                        .baseline = given->baseline,
                        .json = given->json,
                        .deadline = given->deadline};
  for (int i = 0; i < PSAT_METRICS; i++)
    metrics[i] = psat_metrics[i].name;
  int metric = PSAT_WALL_TIME;
  psat_status status =
      given->output ? psat_options_choose(given->metric, "metric", metrics, &metric, error)
                    : psat_fail(error, PSAT_BAD_USAGE, "report needs a folder to write to: -o DIR");
  if (status == PSAT_OK && (given->rows || given->columns)) {
    status = choose_pivot(given, &pivot, error);
    report.pivot = &pivot;
  }
  report.selection.metric = (psat_metric)metric;
  for (size_t i = 0; i < given->operand_count && status == PSAT_OK; i++) {
    const psat_source source = psat_file_source(given->operands[i], given->deadline);
    status = psat_results_load(&results, &source, error);
  }
  if (status == PSAT_OK)
    status = psat_report_write(&report, error);
  if (status == PSAT_OK && !given->json)
    psat_text_printf(&report.summary, "open %s/index.html for the plots\n", given->output);
  if (status == PSAT_OK)
    psat_text_add(&turn->out, psat_text_string(&report.summary));
  psat_turn_warn(turn, "warning", psat_text_string(&results.warnings));
  psat_turn_warn(turn, "CONTRADICTION", psat_text_string(&report.contradictions));
  turn->code = report.contradictions.count ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
  psat_text_free(&report.summary);
  psat_text_free(&report.contradictions);
  psat_results_free(&results);
  return status;
}
