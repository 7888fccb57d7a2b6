/* Takes from a file all that belongs to its next puzzle, from lines and from values alike. */
#ifndef PSAT_FORMATS_GATHER_H
#define PSAT_FORMATS_GATHER_H

#include "formats/text/gather_lines.h"
#include "formats/values/search.h"

/* Open `text.tokens.lines`, and set `text.tokens.vocabulary`; the rest starts as zeros. */
typedef struct psat_gatherer {
  psat_line_gatherer text;
  psat_value_reader values;
  psat_field held; /* A statement that was read, and belongs to the next puzzle. */
  psat_finds finds;
} psat_gatherer;

/* False at the end of the file, if nothing is left. Failures become the draft's fault. */
bool psat_gather(psat_gatherer *gatherer, psat_draft *draft, psat_puzzle *puzzle);
void psat_gatherer_close(psat_gatherer *gatherer);

#endif
