/* The finished parts of a long count, in a file. Such files may be joined end to end. */
#ifndef PSAT_ENGINES_LEDGER_H
#define PSAT_ENGINES_LEDGER_H

#include "board/board.h"
#include "io/digest.h"
#include "io/journal.h"

enum { PSAT_LEDGER_VERSION = 2 };

typedef struct psat_ledger {
  /* What is counted and how it is split. A file that says otherwise is refused. */
  const psat_board *puzzle;
  const char *engine;
  uint64_t parts;
  bool engine_splits;

  struct psat_ledger_entry {
    bool is_done;
    uint64_t count, nodes;
  } * entries; /* By part, from 0. */
  json_t *heading;
  uint64_t version;                /* Of the latest heading; 0 before the first. */
  char identity[PSAT_DIGEST_SIZE]; /* Of the puzzle. */
  psat_journal journal;
} psat_ledger;

/* Close it even after a failure. */
psat_status psat_ledger_open(psat_ledger *ledger, const char *path, psat_text *warnings,
                             psat_error *error);
psat_status psat_ledger_add(psat_ledger *ledger, uint64_t part, uint64_t count, uint64_t nodes,
                            psat_error *error);
psat_status psat_ledger_close(psat_ledger *ledger, psat_status status, psat_error *error);

#endif
