#include "sat/proofs/proof.h"
#include "jobs/check/checks.h"
#include "jobs/output/show.h"
#include "sat/dimacs.h"

#include <inttypes.h>

psat_status psat_check_proof_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  static const char *const verdicts[] = {"verified", "invalid", "incomplete"};
  const psat_deadline deadline = psat_deadline_within(given->deadline, given->timeout);
  const psat_source formula = psat_file_source(given->operands[0], &deadline);
  const psat_source proof = psat_file_source(given->proof, &deadline);
  psat_dimacs_options reading = {.lenient = given->lenient};
  psat_proof_report report;
  psat_cnf cnf;
  given->label("checking the proof");
  psat_status status = psat_dimacs_read(&formula, &reading, &cnf, error);
  psat_turn_warn(turn, "warning", reading.warning);
  if (status == PSAT_OK)
    status = psat_proof_check(&cnf, &proof, &report, error);
  psat_cnf_free(&cnf);
  PSAT_TRY(status);
  const bool is_valid = report.verdict == PSAT_PROOF_VERIFIED;
  if (given->json) {
    psat_object object = {0};
    psat_put_bool(&object, "valid", is_valid);
    psat_put_string(&object, "verdict", verdicts[report.verdict]);
    psat_put_string(&object, "form", report.form);
    psat_put_count(&object, "lemmas", report.lemmas);
    psat_put_count(&object, "deletions", report.deletions);
    psat_put_string(&object, "message", report.message);
    psat_object_write(&turn->out, &object);
  } else if (is_valid) {
    psat_text_printf(&turn->out,
                     "verified: the formula is unsatisfiable (%" PRIu64 " lemmas, %" PRIu64
                     " deletions)\n",
                     report.lemmas, report.deletions);
  } else {
    psat_text_printf(&turn->out, "not verified: %s\n", report.message);
  }
  turn->code = is_valid ? PSAT_EXIT_DONE : PSAT_EXIT_NO;
  return PSAT_OK;
}
