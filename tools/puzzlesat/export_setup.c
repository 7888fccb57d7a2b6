#include "command/export_setup.h"

#include "command/command.h"
#include "command/output/console.h"

#include <inttypes.h>

psat_status exports_set_up(psat_export_folder *exports, const psat_options *given,
                           psat_error *error) {
  static const char *const endings[] = {"cnf.gz", "cnf.xz", "cnf", "opb", "lp", "smt2", NULL};
  static const char *const projections[] = {"ind", "pmc", "none", NULL};
  int ending = 0;
  int projection = PSAT_PROJECTION_IND;
  PSAT_TRY(psat_options_choose(given->to, "form of formula", endings, &ending, error));
  PSAT_TRY(psat_options_choose(given->projection, "projection", projections, &projection, error));
  *exports = (psat_export_folder){.folder = given->output,
                                  .inputs = given->operands,
                                  .with_verdicts = given->verdict,
                                  .options = {given->seed.value, (psat_projection)projection},
                                  .ending = endings[ending],
                                  .has_long_names = given->long_names,
                                  .timeout = given->timeout,
                                  .deadline = console_deadline()};
  return PSAT_OK;
}

int exports_finish(psat_export_folder *exports, const psat_options *given, int code) {
  psat_text out = {0};
  psat_error error;
  if (psat_export_folder_close(exports, &error) != PSAT_OK)
    return console_fail(&error);
  if (exports->count && !given->json)
    psat_text_printf(&out, "%" PRIu64 " formulas and manifest.jsonl are in %s\n", exports->count,
                     exports->folder);
  return console_finish(
      &out, psat_worse_exit(code, exports->undecided ? PSAT_EXIT_OPEN : PSAT_EXIT_DONE));
}
