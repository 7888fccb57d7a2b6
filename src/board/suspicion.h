/* When a search looks for pigeonholes: at a node that has cost many nodes and given nothing. If
 * there is one, the nodes above look too, so the search backs out of it at once. "Many" doubles
 * each time that there is none, which keeps the cost slight. */
#ifndef PSAT_BOARD_SUSPICION_H
#define PSAT_BOARD_SUSPICION_H

#include "board/search.h"

/* All zeros is the start. */
typedef struct psat_suspicion {
  int doublings;
} psat_suspicion;

/* How far a search had come when it entered a node. */
typedef struct psat_search_mark {
  uint64_t nodes, count;
} psat_search_mark;

static inline psat_search_mark psat_mark_search(const psat_search *search) {
  return (psat_search_mark){search->effort.nodes, search->count};
}

static inline bool psat_is_suspect(psat_suspicion suspicion, const psat_search *search,
                                   psat_search_mark entered) {
  enum { FEWEST_NODES = 16 };
  return search->effort.nodes - entered.nodes >= (uint64_t)FEWEST_NODES << suspicion.doublings &&
         search->count == entered.count;
}

/* Notes what a look found, and gives it back. */
static inline bool psat_note_look(psat_suspicion *suspicion, psat_search *search, bool is_crowded) {
  enum { MOST_DOUBLINGS = 8 };
  suspicion->doublings =
      is_crowded ? 0 : suspicion->doublings + (suspicion->doublings < MOST_DOUBLINGS);
  search->effort.pigeonholes += is_crowded;
  return is_crowded;
}

#endif
