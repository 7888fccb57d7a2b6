/* Whether each of some items can have a place of its own: the pigeonhole principle, decided. */
#ifndef PSAT_BASE_MATCHING_H
#define PSAT_BASE_MATCHING_H

#include <stdbool.h>
#include <stdint.h>

/* The places of item i are places[starts[i]] to places[starts[i + 1] - 1]. */
typedef struct psat_choices {
  int items, place_count;
  const int *starts, *places;
} psat_choices;

/* `work` has room for twice `place_count` numbers. */
bool psat_can_place_all(const psat_choices *choices, int *work);

/* When a search looks for pigeonholes: at a node where a choice has just cost many nodes and given
 * nothing. If there is one, the nodes above look too, so the search backs out of it at once. "Many"
 * doubles each time that there is none, which keeps the cost slight. All zeros is the start. */
typedef struct psat_suspicion {
  int doublings;
} psat_suspicion;

static inline bool psat_is_suspect(psat_suspicion suspicion, uint64_t barren_nodes) {
  enum { FEWEST_NODES = 16 };
  return barren_nodes >= (uint64_t)FEWEST_NODES << suspicion.doublings;
}

/* Gives `is_crowded` back. */
static inline bool psat_learn_suspicion(psat_suspicion *suspicion, bool is_crowded) {
  enum { MOST_DOUBLINGS = 8 };
  suspicion->doublings =
      is_crowded ? 0 : suspicion->doublings + (suspicion->doublings < MOST_DOUBLINGS);
  return is_crowded;
}

#endif
