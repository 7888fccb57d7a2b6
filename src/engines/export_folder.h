/* A folder of exported formulas, with a manifest. */
#ifndef PSAT_ENGINES_EXPORT_FOLDER_H
#define PSAT_ENGINES_EXPORT_FOLDER_H

#include "io/json.h"
#include "cnf/export.h"
#include "formats/format.h"

enum { PSAT_MANIFEST_VERSION = 1 };

/* Set the first four; the rest starts as zeros. */
typedef struct psat_collection {
  const char *folder;
  bool with_verdicts;
  double timeout;
  const psat_deadline *deadline;
  uint64_t count;
  uint64_t undecided; /* Verdicts that a limit left open. */
  psat_output *manifest;
} psat_collection;

/* `entry` gets the puzzle's line of the manifest. */
psat_status psat_collection_add(psat_collection *collection, const psat_puzzle *puzzle,
                                const psat_encoding_plan *plan, psat_text *entry,
                                psat_error *error);
/* Completes the manifest, which then lists whatever was written. */
psat_status psat_collection_close(psat_collection *collection, psat_error *error);

void psat_describe_export(psat_object *object, const psat_board *puzzle,
                          const psat_encoding_plan *plan, const char *file, psat_formula_size size);

#endif
