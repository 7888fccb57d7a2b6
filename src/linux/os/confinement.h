/* Keeping a stranger's program to its own folder: Landlock for files, and seccomp for the rest. */
#ifndef PSAT_LINUX_OS_CONFINEMENT_H
#define PSAT_LINUX_OS_CONFINEMENT_H

#include "base/error.h"

enum {
  PSAT_CONFINED_MEGABYTES = 2048,
  PSAT_CONFINED_TASKS = 128,
  PSAT_CONFINED_FILE_MEGABYTES = 64
};

/* Each list of paths ends with null. One that does not exist is passed over. */
typedef struct psat_bounds {
  const char *own_folder;      /* The only one that it can write. */
  const char *const *readable; /* Beside the system. */
  const char *const *hidden;   /* Wherever they lie. This executable and its libraries are too. */
} psat_bounds;

/* Bad usage, with the cause, if this kernel or container cannot do it. */
psat_status psat_confinement_require(psat_error *error);
/* Gives a descriptor for psat_process.rules, which the caller closes. */
psat_status psat_confinement_make(const psat_bounds *bounds, int *rules, psat_error *error);
/* Between fork and exec. Gives the descriptor for psat_supervise; or -1, with errno set, if it
 * could not be done whole. */
int psat_confine_self(int rules);

#endif
