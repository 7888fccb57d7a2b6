/* Makes the puzzle of a draft, and holds it against all that the file says of it. */
#ifndef PSAT_FORMATS_READINGS_ASSEMBLY_H
#define PSAT_FORMATS_READINGS_ASSEMBLY_H

#include "formats/vocabulary.h"

/* What carries over from one puzzle of a file to the next. Set the first two; the rest is zeros. */
typedef struct psat_assembler {
  const psat_vocabulary *vocabulary;
  const psat_deadline *deadline;
  const psat_script *previous;
  const psat_kind *titled; /* Where only a title told the kind. It may speak for the whole file. */
  psat_offers offers;      /* Likewise, the latest. */
  psat_size promised;      /* In `rows`, how many puzzles a header says there are. */
  int next_row;            /* In a draft of a puzzle on each line; 0 when there is no other. */
  bool is_odd;             /* The last puzzle has an unusual shape, and nothing gave its size. */
} psat_assembler;

psat_status psat_assemble(psat_assembler *assembler, const psat_draft *draft, psat_puzzle *puzzle,
                          psat_error *error);

#endif
