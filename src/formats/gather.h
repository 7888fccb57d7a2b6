/* Takes from a file all that belongs to its next puzzle, from lines and from values alike. */
#ifndef PSAT_FORMATS_GATHER_H
#define PSAT_FORMATS_GATHER_H

#include "formats/text/text.h"
#include "formats/values/values.h"

/* Open `text.tokens.lines`, and set `text.tokens.vocabulary`; the rest starts as zeros. */
typedef struct psat_gatherer {
  psat_line_gatherer text;
  psat_value_reader values;
  psat_field held; /* A statement that was read, and belongs to the next puzzle. */
  psat_finds finds;
  const char *path;  /* Where the puzzle is in each record; or null. */
  psat_field record; /* The one that the draft came from, while it is in the tree. */
} psat_gatherer;

/* False at the end of the file, if nothing is left. Failures become the draft's fault. */
bool psat_gather(psat_gatherer *gatherer, psat_draft *draft, psat_puzzle *puzzle);
/* Puts it into the gatherer's draft. */
void psat_take_find(psat_gatherer *gatherer, const psat_find *find);
/* For the text of a field. Close and free `inner` even after a failure, unless it is null. */
psat_status psat_gatherer_open_inner(const psat_gatherer *outer, const char *name, psat_span text,
                                     psat_gatherer **inner, psat_error *error);
/* Adds to the error the fields of the record that hold a puzzle by themselves. False if none does.
 */
bool psat_suggest_paths(psat_gatherer *gatherer, psat_error *error);
void psat_gatherer_close(psat_gatherer *gatherer);

#endif
