#include "sat/proofs/proof.h"
#include "command/commands/check/checks.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "jobs/output/show.h"
#include "sat/dimacs.h"

#include <inttypes.h>

int check_proof(const psat_options *given) {
  static const char *const verdicts[] = {"verified", "invalid", "incomplete"};
  const psat_deadline deadline = psat_deadline_within(console_deadline(), given->timeout);
  const psat_source formula = psat_file_source(given->operands[0], &deadline);
  const psat_source proof = psat_file_source(given->proof, &deadline);
  psat_dimacs_options reading = {.lenient = given->lenient};
  psat_proof_report report;
  psat_text out = {0};
  psat_error error;
  psat_cnf cnf;
  progress_label("checking the proof");
  psat_status status = psat_dimacs_read(&formula, &reading, &cnf, &error);
  console_complain("warning: ", reading.warning);
  if (status == PSAT_OK)
    status = psat_proof_check(&cnf, &proof, &report, &error);
  psat_cnf_free(&cnf);
  if (status != PSAT_OK)
    return console_fail(&error);
  const bool is_valid = report.verdict == PSAT_PROOF_VERIFIED;
  if (given->json) {
    psat_object object = {0};
    psat_put_bool(&object, "valid", is_valid);
    psat_put_string(&object, "verdict", verdicts[report.verdict]);
    psat_put_string(&object, "form", report.form);
    psat_put_count(&object, "lemmas", report.lemmas);
    psat_put_count(&object, "deletions", report.deletions);
    psat_put_string(&object, "message", report.message);
    psat_object_write(&out, &object);
  } else if (is_valid) {
    psat_text_printf(&out,
                     "verified: the formula is unsatisfiable (%" PRIu64 " lemmas, %" PRIu64
                     " deletions)\n",
                     report.lemmas, report.deletions);
  } else {
    psat_text_printf(&out, "not verified: %s\n", report.message);
  }
  return console_finish(&out, is_valid ? PSAT_EXIT_DONE : PSAT_EXIT_NO);
}
