/* Step 4 of reading: the choice among the readings, by the rules in docs/formats.md. */
#ifndef PSAT_FORMATS_GRID_CHOICE_H
#define PSAT_FORMATS_GRID_CHOICE_H

#include "formats/grid/readings.h"

typedef struct psat_chooser {
  const psat_vocabulary *vocabulary;
  psat_kinds kinds;
  const psat_script *previous; /* That of the last puzzle; or null. */
} psat_chooser;

/* Reads the layout as one grid, unless it is a puzzle on each line: then it only says so. Fills in
 * the puzzle's doubt either way. */
psat_status psat_choose(psat_chooser *chooser, const psat_layout *layout, psat_shape shape,
                        psat_puzzle *puzzle, bool *one_a_line, psat_error *error);
psat_status psat_choose_for_row(psat_chooser *chooser, const psat_layout *layout, size_t row,
                                psat_puzzle *puzzle, psat_error *error);

#endif
