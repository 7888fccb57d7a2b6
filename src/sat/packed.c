/* A literal is a number in groups of 7 bits: its distance, the distance's sign, its own sign, and
 * whether a 0 follows. A 0 by itself is variable 0. */
#include "sat/formula.h"

enum { ENDS_CLAUSE = 1, IS_NEGATIVE = 2, IS_BELOW = 4, FLAG_BITS = 3, MORE = 0x80, LONGEST = 5 };

static void advance(psat_packing_state *at, int32_t variable, bool ends_clause) {
  at->before[at->place] = variable;
  at->place = ends_clause ? 0 : PSAT_MIN(at->place + 1, PSAT_PACKED_PLACES - 1U);
}

bool psat_pack_literals(psat_packed_clauses *packed, const int32_t *literals, size_t count) {
  if (!PSAT_RESERVE(packed->bytes, LONGEST * count + 1))
    return false;
  uint8_t *const bytes = packed->bytes.items;
  psat_packing_state at = packed->end;
  int32_t highest = packed->highest;
  for (size_t i = 0; i < count; i++) {
    const int32_t variable = abs(literals[i]);
    const int32_t distance = variable - at.before[at.place];
    const bool ends_clause = i + 1 < count && !literals[i + 1];
    uint64_t code = (uint64_t)abs(distance) << FLAG_BITS | (distance < 0 ? IS_BELOW : 0U) |
                    (literals[i] < 0 ? IS_NEGATIVE : 0U) | (ends_clause ? ENDS_CLAUSE : 0U);
    for (; code >= MORE; code >>= 7)
      bytes[at.offset++] = (uint8_t)(code | MORE);
    bytes[at.offset++] = (uint8_t)code;
    highest = PSAT_MAX(highest, variable);
    advance(&at, variable, ends_clause);
    i += ends_clause;
  }
  packed->highest = highest;
  packed->end = at;
  packed->bytes.count = at.offset;
  return true;
}

size_t psat_unpack_literals(const psat_packed_clauses *packed, psat_packing_state *at,
                            int32_t literals[PSAT_UNPACKED_BLOCK]) {
  size_t count = 0;
  while (at->offset < packed->bytes.count && count + 2 <= PSAT_UNPACKED_BLOCK) {
    uint64_t code = 0;
    for (unsigned shift = 0, byte = MORE; byte & MORE; shift += 7) {
      byte = packed->bytes.items[at->offset++];
      code |= (uint64_t)(byte % MORE) << shift;
    }
    const int32_t distance = (int32_t)(code >> FLAG_BITS);
    const int32_t variable = at->before[at->place] + (code & IS_BELOW ? -distance : distance);
    literals[count] = code & IS_NEGATIVE ? -variable : variable;
    literals[count + 1] = 0;
    count += 1 + (code & ENDS_CLAUSE);
    advance(at, variable, code & ENDS_CLAUSE);
  }
  return count;
}
