/* The choice among the readings of a patch, by the rules in docs/formats.md. */
#ifndef PSAT_FORMATS_READINGS_CHOICE_H
#define PSAT_FORMATS_READINGS_CHOICE_H

#include "formats/readings/readings.h"

/* `previous` is the script of the last puzzle, or null. With `may_be_lines`, the chosen script may
 * be null: a puzzle on each line. Fills in the puzzle's doubt, and uses its board as room. */
psat_status psat_choose(const psat_patch *patch, const psat_script *previous, bool may_be_lines,
                        psat_puzzle *puzzle, psat_reading *chosen, psat_error *error);

#endif
