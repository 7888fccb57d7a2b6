/* The finished parts of a long count, in a file. Such files may be joined end to end. */
#ifndef PSAT_LINUX_STORE_LEDGER_FILE_H
#define PSAT_LINUX_STORE_LEDGER_FILE_H

#include "engines/ledger.h"
#include "linux/store/digest.h"
#include "linux/store/journal.h"

enum { PSAT_LEDGER_VERSION = 2 };

typedef struct psat_ledger_file {
  psat_ledger ledger; /* First, so that it leads to the rest. */
  const char *path;
  psat_text *warnings;
  json_t *heading;
  uint64_t version;                /* Of the latest heading; 0 before the first. */
  char identity[PSAT_DIGEST_SIZE]; /* Of the puzzle. */
  psat_journal journal;
} psat_ledger_file;

/* A file of another count is refused when the ledger is opened. */
psat_ledger_file psat_ledger_in(const char *path, psat_text *warnings);

#endif
