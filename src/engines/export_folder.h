/* A folder of exported formulas, with a manifest. */
#ifndef PSAT_ENGINES_EXPORT_FOLDER_H
#define PSAT_ENGINES_EXPORT_FOLDER_H

#include "cnf/export.h"
#include "formats/format.h"
#include "io/json.h"

enum { PSAT_MANIFEST_VERSION = 1 };

/* Set the first six; the rest starts as zeros. */
typedef struct psat_export_folder {
  const char *folder;
  const char *const *inputs; /* Files that must not be written over. */
  bool with_verdicts;
  uint64_t seed; /* For shuffling. */
  double timeout;
  const psat_deadline *deadline;
  uint64_t count;
  uint64_t undecided; /* Verdicts that a limit left open. */
  psat_output *manifest;
} psat_export_folder;

/* `entry` gets the puzzle's line of the manifest. */
psat_status psat_export_folder_add(psat_export_folder *exports, const psat_puzzle *puzzle,
                                   const psat_encoding_plan *plan, psat_text *entry,
                                   psat_error *error);
/* Completes the manifest, which then lists whatever was written. */
psat_status psat_export_folder_close(psat_export_folder *exports, psat_error *error);

void psat_describe_export(psat_object *object, const psat_puzzle *puzzle,
                          const psat_encoding_plan *plan, const char *file, psat_formula_size size);

#endif
