/* Proofs, text and binary. The formula is satisfiable, so no proof of it may ever be verified. */
#include "sat/proofs/proof.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  psat_proof_report report;
  psat_error error;
  psat_cnf cnf = {.variables = 5, .error = &error};
  /* Each assignment of the first three variables is ruled out, but for one. */
  for (int signs = 1; signs < 8; signs++)
    PSAT_CLAUSE(&cnf, signs & 1 ? 1 : -1, signs & 2 ? 2 : -2, signs & 4 ? 3 : -3);
  PSAT_CLAUSE(&cnf, -1, 4, 5);
  PSAT_CLAUSE(&cnf, -4, -5);
  if (accepted(psat_proof_check(&cnf, &source, &report, &error), &error))
    require(report.verdict != PSAT_PROOF_VERIFIED);
  psat_cnf_free(&cnf);
  return 0;
}
