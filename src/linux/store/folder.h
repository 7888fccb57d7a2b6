/* An output folder. It is written aside and then moved in, so that it replaces all that we wrote
 * there before and that is unchanged, and touches nothing else. */
#ifndef PSAT_LINUX_STORE_FOLDER_H
#define PSAT_LINUX_STORE_FOLDER_H

#include "base/io/json.h"

#include <limits.h>

/* All zeros is closed. */
typedef struct psat_folder {
  const char *path;
  const char *job;
  char draft[PATH_MAX]; /* Write the files here. */
  int claim;
  json_t *earlier; /* The SHA-256 of each file that we wrote there, by its name. */
} psat_folder;

/* Each `job` keeps its own record, so that a report does not replace the formulas beside it. The
 * `inputs`, which may be null, are never replaced. */
psat_status psat_folder_open(psat_folder *folder, const char *path, const char *job,
                             const char *const *inputs, psat_error *error);
/* Fails now if a file of this name could not be moved in, so that no long work is lost. */
psat_status psat_folder_expect(const psat_folder *folder, const char *name, psat_error *error);
/* Where in the draft a file of this name goes. */
psat_status psat_folder_place(const psat_folder *folder, const char *name, char path[PATH_MAX],
                              psat_error *error);
/* Writes a file of the draft. Its name may have a folder in it. */
psat_status psat_folder_write(const psat_folder *folder, const char *name, const psat_text *text,
                              psat_error *error);
/* Moves the draft in if `status` is PSAT_OK, and discards it otherwise. Returns the final status.
 */
psat_status psat_folder_close(psat_folder *folder, psat_status status, psat_error *error);

#endif
