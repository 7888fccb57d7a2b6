/* A private temporary folder, whose path is safe even for a program that pastes it into a shell. */
#ifndef PSAT_BASE_SYSTEM_SCRATCH_H
#define PSAT_BASE_SYSTEM_SCRATCH_H

#include "base/error.h"

enum { PSAT_SCRATCH_PATH = 320 };

typedef struct psat_scratch {
  char folder[256]; /* Empty when there is none. */
} psat_scratch;

/* For the name of a temporary file. */
uint64_t psat_unique_number(void);

psat_status psat_scratch_open(psat_scratch *scratch, psat_error *error);
void psat_scratch_path(const psat_scratch *scratch, const char *name, char path[PSAT_SCRATCH_PATH]);

/* These two remove the folder with all that is in it. */
void psat_remove_folder(const char *path);
void psat_scratch_close(psat_scratch *scratch);

#endif
