#include "board/search.h"

#include "base/memory.h"

#include <string.h>

bool psat_search_goes_on_after(psat_search *search, psat_status status) {
  if (status != PSAT_OK) {
    search->status = status;
    search->stopped = true;
  }
  return !search->stopped;
}

bool psat_search_poll(psat_search *search) {
  return !search->stopped &&
         psat_search_goes_on_after(search, psat_deadline_check(search->deadline, search->error));
}

bool psat_search_add(psat_search *search, uint64_t solutions) {
  if (__builtin_add_overflow(search->count, solutions, &search->count))
    return psat_search_goes_on_after(
        search, psat_fail(search->error, PSAT_BAD_INPUT, "the count does not fit in 64 bits"));
  if (search->limit && search->count >= search->limit) {
    search->count = search->limit;
    search->stopped = true;
  }
  return !search->stopped;
}

bool psat_search_found(psat_search *search, const psat_board *solution) {
  if (search->visit && !search->visit(search->context, solution))
    search->stopped = true;
  /* A visitor may take far longer than a node does. */
  return psat_search_add(search, 1) && (!search->visit || psat_search_poll(search));
}

void psat_effort_add(psat_effort *total, const psat_effort *part) {
  total->nodes += part->nodes;
  total->propagations += part->propagations;
  total->placements += part->placements;
  total->conflicts += part->conflicts;
  total->proofs += part->proofs;
  total->calls += part->calls;
  total->pigeonholes += part->pigeonholes;
  total->has_told |= part->has_told;
  total->was_disturbed |= part->was_disturbed;
  total->variables = PSAT_MAX(total->variables, part->variables);
  total->clauses = PSAT_MAX(total->clauses, part->clauses);
  psat_time_add(&total->encode, part->encode);
  psat_time_add(&total->aside, part->aside);
  psat_time_add(&total->load, part->load);
}

bool psat_keep_first(void *context, const psat_board *solution) {
  psat_board *const board = context;
  memcpy(board->cells, solution->cells, (size_t)psat_board_area(board));
  return false;
}
