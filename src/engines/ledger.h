/* Where a long count keeps its finished parts, so that it can be resumed. */
#ifndef PSAT_ENGINES_LEDGER_H
#define PSAT_ENGINES_LEDGER_H

#include "board/board.h"

typedef struct psat_ledger psat_ledger;
struct psat_ledger {
  /* Fills in the entries. It is closed even after a failure. */
  psat_status (*open)(psat_ledger *ledger, psat_error *error);
  psat_status (*add)(psat_ledger *ledger, uint64_t part, uint64_t count, uint64_t nodes,
                     psat_error *error);
  psat_status (*close)(psat_ledger *ledger, psat_status status, psat_error *error);

  /* What is counted and how it is split, which the count sets before it opens the ledger. */
  const psat_board *puzzle;
  const char *engine;
  uint64_t parts;
  bool engine_splits;

  struct psat_ledger_entry {
    bool is_done;
    uint64_t count, nodes;
  } * entries; /* By part, from 0. */
};

#endif
