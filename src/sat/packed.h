/* Clauses in a third of the room, for a copy that is read only to be loaded and to verify a model.
 */
#ifndef PSAT_SAT_PACKED_H
#define PSAT_SAT_PACKED_H

#include "base/memory.h"

#include <stdint.h>

enum { PSAT_PACKED_PLACES = 4, PSAT_UNPACKED_BLOCK = 1 << 12 };

/* A variable is stored as its distance from the one in the same place of the clause before. */
typedef struct psat_packing_state {
  size_t offset;
  unsigned place;
  int32_t before[PSAT_PACKED_PLACES];
} psat_packing_state;

/* All zeros is empty. Free `bytes.items` when done. */
typedef struct psat_packed_clauses {
  PSAT_ARRAY(uint8_t) bytes;
  int32_t highest;
  psat_packing_state end;
} psat_packed_clauses;

/* Appends literals and the zeros that end their clauses. False when memory ran out. */
bool psat_pack_literals(psat_packed_clauses *packed, const int32_t *literals, size_t count);
/* Gives the number of the next ones; 0 at the end. `at` starts as all zeros. */
size_t psat_unpack_literals(const psat_packed_clauses *packed, psat_packing_state *at,
                            int32_t literals[PSAT_UNPACKED_BLOCK]);

#endif
