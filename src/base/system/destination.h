/* A file that is replaced whole or not at all, and keeps its links, owner and mode. */
#ifndef PSAT_BASE_SYSTEM_DESTINATION_H
#define PSAT_BASE_SYSTEM_DESTINATION_H

#include "base/system/files.h"

typedef struct psat_destination {
  int descriptor;
  char path[PSAT_LONGEST_PATH];
  char temporary[PSAT_LONGEST_PATH + 32]; /* Empty when writing in place. */
  bool copies; /* A rename would cut the old file from its other names, or from its owner. */
  bool skip_sync;
} psat_destination;

/* A descriptor, a device or a pipe is written in place. */
psat_status psat_destination_open(psat_destination *self, const char *path, psat_error *error);
/* Keeps what was written if `status` is PSAT_OK, and otherwise discards it. */
psat_status psat_destination_close(psat_destination *self, psat_status status, psat_error *error);

#endif
