/* A folder from which someone else can confirm that a puzzle has exactly certain solutions. */
#ifndef PSAT_ENGINES_CERTIFICATE_H
#define PSAT_ENGINES_CERTIFICATE_H

#include "base/text.h"
#include "board/board.h"
#include "cnf/formula.h"
#include "io/folder.h"

/* Set the first three; the rest starts as zeros. */
typedef struct psat_certificate {
  const char *folder;
  const char *const *inputs; /* Files that must not be written over. */
  const psat_deadline *deadline;
  psat_folder files;
  psat_text readme;
  uint64_t puzzles; /* That have been begun. The rest is about the latest. */
  const psat_board *puzzle;
  psat_text solutions;
  uint64_t solution_count, parts;
  psat_cnf cover; /* A clause that excludes each part. */
} psat_certificate;

void psat_certificate_begin(psat_certificate *self, const psat_board *puzzle);
void psat_certificate_add_solution(psat_certificate *self, const psat_board *solution);
/* `part` is the puzzle with more clues, and the proof at `proof_path` has been checked. */
psat_status psat_certificate_add_part(psat_certificate *self, const psat_board *part,
                                      const psat_cnf *cnf, const char *proof_path,
                                      psat_error *error);
/* Call it only if all the puzzle's parts are in. */
psat_status psat_certificate_complete(psat_certificate *self, psat_error *error);
/* Writes the README, if any puzzle was completed, and frees all. */
psat_status psat_certificate_close(psat_certificate *self, psat_error *error);

/* An engine's fault, unless the proof in the file refutes the formula. */
psat_status psat_require_refutation(const psat_cnf *cnf, const char *proof_path, const char *prover,
                                    const psat_deadline *deadline, psat_error *error);

#endif
