/* A folder from which someone else can confirm that a puzzle has exactly certain solutions. */
#ifndef PSAT_LINUX_STORE_CERTIFICATE_H
#define PSAT_LINUX_STORE_CERTIFICATE_H

#include "base/text.h"
#include "engines/proof_keeper.h"
#include "linux/store/folder.h"

typedef struct psat_certificate {
  psat_proof_keeper keeper; /* First, so that it leads to the rest. */
  const char *folder;
  const char *const *inputs;
  const psat_deadline *deadline;
  psat_folder files;
  psat_text readme;
  uint64_t puzzles; /* That have been begun. The rest is about the latest. */
  const psat_board *puzzle;
  psat_text solutions;
  uint64_t solution_count, parts;
  psat_cnf cover; /* A clause that excludes each part. */
} psat_certificate;

/* The `inputs` are never written over. */
psat_certificate psat_certificate_in(const char *folder, const char *const *inputs,
                                     const psat_deadline *deadline);
/* Writes the README, if any puzzle was completed, and frees all. */
psat_status psat_certificate_close(psat_certificate *self, psat_error *error);

#endif
