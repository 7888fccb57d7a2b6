/* How a kind offers the classroom recursion with the mistakes that learners make. */
#ifndef PSAT_AUDIT_CASES_SLIP_H
#define PSAT_AUDIT_CASES_SLIP_H

#include "base/memory.h"
#include "board/board.h"

typedef struct psat_slip {
  const char *text;
  unsigned flags;    /* For `search_with_slip`. */
  const char *rules; /* Those that its wrong boards may break; null if it gives none. */
} psat_slip;

/* Such a search counts up to `limit`, or all. If it uses up `nodes_left`, the count means nothing.
 */
typedef struct psat_slipped_search {
  const psat_board *puzzle;
  unsigned flags;
  uint64_t limit, count;
  long nodes_left;
} psat_slipped_search;

static inline bool psat_slipped_search_goes_on(const psat_slipped_search *search) {
  return search->nodes_left > 0 && (!search->limit || search->count < search->limit);
}

#endif
