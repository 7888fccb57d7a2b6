/* A folder of exported formulas, with a manifest. */
#ifndef PSAT_LINUX_STORE_EXPORT_FOLDER_H
#define PSAT_LINUX_STORE_EXPORT_FOLDER_H

#include "formats/family.h"
#include "formats/format.h"
#include "linux/store/folder.h"
#include "sat/export.h"

enum { PSAT_MANIFEST_VERSION = 1 };

typedef struct psat_origin {
  const psat_family_spec *spec;
  uint64_t seed, index;
} psat_origin;

/* Set the fields above the blank line; the rest starts as zeros. */
typedef struct psat_export_folder {
  const char *folder;
  const char *const *inputs; /* Files that must not be written over. */
  bool with_verdicts;
  psat_export_options options;
  const char *ending;  /* Such as "cnf.gz". */
  bool has_long_names; /* They tell a generated puzzle's origin. */
  double timeout;
  const psat_deadline *deadline;

  uint64_t count;
  uint64_t undecided; /* Verdicts that a limit left open. */
  psat_folder files;
  psat_output *manifest;
} psat_export_folder;

/* `entry` gets the puzzle's line of the manifest. `origin` is null unless it was generated. */
psat_status psat_export_folder_add(psat_export_folder *exports, const psat_puzzle *puzzle,
                                   const psat_origin *origin, const psat_encoding_plan *plan,
                                   psat_text *entry, psat_error *error);
/* Completes the manifest, which then lists whatever was written. */
psat_status psat_export_folder_close(psat_export_folder *exports, psat_error *error);

void psat_describe_export(psat_object *object, const psat_puzzle *puzzle,
                          const psat_encoding_plan *plan, const char *file, psat_formula_size size);

#endif
