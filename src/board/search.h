/* One request to an engine, and its tally. Solving, deciding uniqueness, counting and listing
 * differ only in `limit` and `visit`. */
#ifndef PSAT_BOARD_SEARCH_H
#define PSAT_BOARD_SEARCH_H

#include "base/deadline.h"
#include "board/board.h"

typedef struct psat_effort {
  uint64_t nodes; /* For a SAT solver, its decisions. */
  uint64_t propagations, conflicts;
  uint64_t placements; /* Of a classroom backtracker: the values that it placed and went on from. */
  uint64_t calls;      /* Of a SAT solver. */
  uint64_t pigeonholes; /* That a backtracker found, each of which ended a branch. */
  uint64_t proofs;      /* That were checked. */
  bool
      was_disturbed; /* By a full disk or a signal from outside, which is not the engine's fault. */
  bool has_told;     /* Whether another program has told its nodes. */
  uint64_t variables, clauses;
  psat_time encode, load; /* For a program, loading is its start-up. */
  psat_time aside;        /* Shuffling and statistics are no part of the method, nor of its time. */
  psat_time own_time;     /* Set by an engine that knows its time better than its caller does. */
} psat_effort;

typedef struct psat_search {
  const psat_board *puzzle;
  uint64_t limit; /* Stop at this many solutions; 0 for all. */
  uint64_t seed;
  uint64_t part;  /* From 1, for psat_backtracker.count_parts; 0 for the whole puzzle. */
  bool times_cpu; /* Whether phases are timed on the CPU clock too. */
  const psat_deadline *deadline;
  double
      *movable_end; /* That deadline's end, if work that is not timed should put it off; or null. */
  /* Gets each solution, and returns false to stop. When null, only the count is wanted. */
  bool (*visit)(void *context, const psat_board *solution);
  bool (*trace)(void *context, const psat_step *step);
  void *context;
  psat_error *error;

  uint64_t count;
  psat_effort effort;
  psat_status status; /* Not PSAT_OK when the search was cut short. */
  bool stopped;
} psat_search;

typedef void psat_search_function(psat_search *search);

/* Ends the search if `status` is a failure, whose message is in search->error. These four all
 * tell whether to go on. */
bool psat_search_goes_on_after(psat_search *search, psat_status status);
bool psat_search_poll(psat_search *search);
bool psat_search_found(psat_search *search, const psat_board *solution);
/* Counts solutions in bulk, and detects overflow. */
bool psat_search_add(psat_search *search, uint64_t solutions);

/* Counts a node, and looks at the clock whenever the bits of `mask` are clear in the count. */
static inline bool psat_search_node(psat_search *search, uint64_t mask) {
  return (++search->effort.nodes & mask) ? !search->stopped : psat_search_poll(search);
}

static inline void psat_search_trace(psat_search *search, psat_step step) {
  if (search->trace && psat_search_poll(search) && !search->trace(search->context, &step))
    search->stopped = true;
}

/* A visitor whose context is a board of the same size: it gets the solution's cells, and stops. */
bool psat_keep_first(void *context, const psat_board *solution);
void psat_effort_add(psat_effort *total, const psat_effort *part);

#endif
