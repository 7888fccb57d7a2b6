/* When a search for queens starts again from the top.
 *
 * An unlucky early queen can leave a huge subtree with no solution. So a run that has used its
 * budget of nodes and is still stuck deep down is abandoned, and the next one gets a larger budget.
 * A run that has found a solution always goes on to its end, which keeps counts exact. */
#ifndef PSAT_QUEENS_NATIVE_RESTART_H
#define PSAT_QUEENS_NATIVE_RESTART_H

#include "board/search.h"

#include <assert.h>
#include <limits.h>

typedef struct psat_restarts {
  uint64_t budget;
  uint64_t review_at; /* The node count at which the budget ends. */
  int shallowest;     /* The least depth at which this run has refuted a choice. */
  bool abandoned;
} psat_restarts;

static inline void psat_restarts_begin_run(psat_restarts *restarts, const psat_search *search,
                                           int rows) {
  assert(!search->count); /* Or a solution would be counted twice. */
  restarts->budget += restarts->budget ? restarts->budget / 4 : 2 * (uint64_t)rows + 100;
  restarts->review_at = search->effort.nodes + restarts->budget;
  restarts->shallowest = INT_MAX;
  restarts->abandoned = false;
}

/* Counts a node, and tells whether the run goes on. */
static inline bool psat_restarts_node(psat_restarts *restarts, psat_search *search) {
  enum { NEAR_THE_TOP = 10 };
  if (search->effort.nodes == restarts->review_at && !search->count) {
    restarts->abandoned = restarts->shallowest > NEAR_THE_TOP;
    restarts->review_at *= 256; /* A run this near the top should end well before then. */
    restarts->shallowest = INT_MAX;
  }
  return !restarts->abandoned && psat_search_node(search, 0x3ff);
}

/* Notes that a choice has been searched, and tells whether the run goes on. */
static inline bool psat_restarts_back(psat_restarts *restarts, const psat_search *search,
                                      int depth) {
  if (depth < restarts->shallowest)
    restarts->shallowest = depth;
  return !restarts->abandoned && !search->stopped;
}

#endif
