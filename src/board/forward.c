#include "board/forward.h"

#include "base/memory.h"

typedef struct classroom {
  psat_csp csp;
  const psat_csp_rules *rules;
  psat_search *search;
  bool fewest_first;
  psat_board solution;
} classroom;

void psat_strike(psat_csp *csp, int variable, int value) {
  const int place = variable * csp->values + value;
  if (value < 0 || value >= csp->values || csp->chosen[variable] != PSAT_UNSET ||
      csp->struck[place])
    return;
  csp->struck[place] = true;
  csp->trail[csp->depth++] = place;
  csp->is_dead |= --csp->sizes[variable] == 0;
}

static void take_back(psat_csp *csp, int variable, size_t depth) {
  while (csp->depth > depth) {
    const int place = csp->trail[--csp->depth];
    csp->struck[place] = false;
    csp->sizes[place / csp->values]++;
  }
  csp->chosen[variable] = PSAT_UNSET;
  csp->is_dead = false;
}

/* All before `first` are set. */
static int next_variable(const classroom *room, int first) {
  const psat_csp *const csp = &room->csp;
  int best = first;
  for (int other = first + 1; room->fewest_first && other < csp->variables && csp->sizes[best] > 1;
       other++)
    if (csp->chosen[other] == PSAT_UNSET && csp->sizes[other] < csp->sizes[best])
      best = other;
  return best;
}

static void report_solution(classroom *room) {
  const psat_csp *const csp = &room->csp;
  for (int cell = 0; cell < psat_board_area(csp->puzzle); cell++)
    room->solution.cells[cell] =
        (uint8_t)(room->rules->by_rows ? csp->chosen[cell / csp->values] == cell % csp->values
                                       : csp->chosen[cell]);
  psat_search_found(room->search, &room->solution);
}

static void extend(classroom *room, int first) {
  psat_csp *const csp = &room->csp;
  while (first < csp->variables && csp->chosen[first] != PSAT_UNSET)
    first++;
  if (first == csp->variables) {
    report_solution(room);
    return;
  }
  const int variable = next_variable(room, first);
  const size_t depth = csp->depth;
  for (int i = 0; i < csp->values && !room->search->stopped; i++) {
    const int value = room->rules->ones_first ? 1 - i : i;
    if (csp->struck[variable * csp->values + value] || !psat_search_node(room->search, 0xff))
      continue;
    csp->chosen[variable] = value;
    room->rules->look_ahead(csp, variable);
    if (!csp->is_dead)
      extend(room, first);
    take_back(csp, variable, depth);
  }
}

static void give(classroom *room, int variable, int value) {
  psat_csp *const csp = &room->csp;
  csp->is_dead |=
      csp->chosen[variable] != PSAT_UNSET || csp->struck[variable * csp->values + value];
  csp->chosen[variable] = value;
  room->rules->look_ahead(csp, variable);
}

/* The clues cost no node. */
static void take_clues(classroom *room) {
  psat_csp *const csp = &room->csp;
  for (int cell = 0; cell < psat_board_area(csp->puzzle) && !csp->is_dead; cell++) {
    const uint8_t clue = csp->puzzle->cells[cell];
    if (clue != PSAT_OPEN && !room->rules->by_rows)
      give(room, cell, clue);
    else if (clue == PSAT_ONE)
      give(room, cell / csp->values, cell % csp->values);
    else if (clue == PSAT_ZERO)
      psat_strike(csp, cell / csp->values, cell % csp->values);
  }
}

static void check_forward(psat_search *search, bool fewest_first) {
  const psat_board *const puzzle = search->puzzle;
  const psat_csp_rules *const rules = puzzle->kind->constraints;
  const int variables = rules->by_rows ? puzzle->height : psat_board_area(puzzle);
  const int values = rules->by_rows ? puzzle->width : 2;
  const int pairs = variables * values;
  classroom room = {{puzzle, variables, values, PSAT_NEW(int, variables), PSAT_NEW(int, variables),
                     PSAT_NEW(bool, pairs), PSAT_NEW(int, pairs)},
                    rules,
                    search,
                    fewest_first};
  psat_csp *const csp = &room.csp;
  if (!csp->chosen || !csp->sizes || !csp->struck || !csp->trail) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  } else if (psat_search_goes_on_after(search,
                                       psat_board_copy(&room.solution, puzzle, search->error))) {
    for (int variable = 0; variable < variables; variable++) {
      csp->chosen[variable] = PSAT_UNSET;
      csp->sizes[variable] = values;
    }
    take_clues(&room);
    if (psat_search_node(search, 0xff) && !csp->is_dead)
      extend(&room, 0);
  }
  psat_board_free(&room.solution);
  free(csp->chosen);
  free(csp->sizes);
  free(csp->struck);
  free(csp->trail);
}

void psat_forward_search(psat_search *search) {
  check_forward(search, false);
}

void psat_mrv_search(psat_search *search) {
  check_forward(search, true);
}
