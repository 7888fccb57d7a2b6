/* A solution that a file gives beside its puzzle, as a grid. */
#ifndef PSAT_FORMATS_PUBLISHED_H
#define PSAT_FORMATS_PUBLISHED_H

#include "formats/grid/readings.h"

/* `script` is the puzzle's, and may be null. */
psat_status psat_take_published(psat_puzzle *puzzle, const psat_layout *layout,
                                const psat_script *script, psat_error *error);

#endif
