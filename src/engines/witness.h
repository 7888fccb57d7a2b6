/* Finding the board that two engines disagree about. */
#ifndef PSAT_ENGINES_WITNESS_H
#define PSAT_ENGINES_WITNESS_H

#include "engines/compare.h"

/* `complete` finished, and `other` has a solution beyond its list. Fills in the comparison's
 * dispute and, where it can, its witness. For long lists this runs both engines again. */
psat_status psat_find_witness(psat_comparison *comparison, const psat_entrant *complete,
                              const psat_entrant *other, psat_error *error);

#endif
