/* Checking a clausal proof of unsatisfiability: DRAT or LRAT, text or binary, plain or compressed.
 */
#ifndef PSAT_SAT_PROOFS_PROOF_H
#define PSAT_SAT_PROOFS_PROOF_H

#include "base/io/input.h"
#include "sat/formula.h"

typedef enum psat_proof_verdict {
  PSAT_PROOF_VERIFIED,
  PSAT_PROOF_INVALID,

  PSAT_PROOF_INCOMPLETE
} psat_proof_verdict;

typedef struct psat_proof_report {
  psat_proof_verdict verdict;
  const char *form;
  uint64_t lemmas, deletions;
  char message[200];
} psat_proof_report;

/* A proof that can be read gives PSAT_OK, whatever its verdict. */
psat_status psat_proof_check(const psat_cnf *cnf, const psat_source *proof,
                             psat_proof_report *report, psat_error *error);
/* An engine's fault, unless the proof in the file refutes the formula. */
psat_status psat_require_refutation(const psat_cnf *cnf, const char *proof_path, const char *prover,
                                    const psat_deadline *deadline, psat_error *error);

#endif
