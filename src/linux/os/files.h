/* Folders, locks, and which names are one file. */
#ifndef PSAT_LINUX_OS_FILES_H
#define PSAT_LINUX_OS_FILES_H

#include "base/system/files.h"

#include <limits.h>
#include <sys/types.h>

typedef enum psat_lock { PSAT_LOCKED, PSAT_LOCK_TAKEN, PSAT_LOCK_UNSUPPORTED } psat_lock;
psat_lock psat_try_lock(int descriptor);

/* Makes the folder and its parents, where missing. */
psat_status psat_make_folder(const char *path, psat_error *error);
/* Bad usage if `output` is the same file as one of `inputs`, which end with null or are null. */
psat_status psat_refuse_overwriting(const char *output, const char *const *inputs,
                                    psat_error *error);

/* Marks a temporary folder as in use, until the descriptor that it gives is closed or we are
 * killed. */
int psat_claim_folder(const char *path);

/* Removes the folders in `parent` that a run had claimed before it was killed. */
void psat_remove_abandoned(const char *parent, const char *prefix);

#endif
