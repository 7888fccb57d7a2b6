/* A solution that a file gives beside its puzzle, as a grid. */
#ifndef PSAT_FORMATS_READINGS_PUBLISHED_H
#define PSAT_FORMATS_READINGS_PUBLISHED_H

#include "formats/readings/readings.h"

/* `script` is the puzzle's, and may be null. */
psat_status psat_take_published(const psat_draft *draft, const psat_script *script,
                                psat_puzzle *puzzle, psat_error *error);

#endif
