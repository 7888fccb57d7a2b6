#include "board/forward.h"

#include "base/memory.h"

typedef enum method { IN_ORDER, FEWEST_FIRST, ARC_CONSISTENT } method;

typedef struct classroom {
  psat_csp csp;
  const psat_csp_rules *rules;
  psat_search *search;
  method way;
  int *forced; /* Room for each variable. */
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
  for (int other = first + 1;
       room->way != IN_ORDER && other < csp->variables && csp->sizes[best] > 1; other++)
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

static int first_value(const psat_csp *csp, int variable) {
  int value = 0;
  while (csp->struck[variable * csp->values + value])
    value++;
  return value;
}

/* A value has no support if taking it would leave some other variable without any. */
static void strike_unsupported(classroom *room, int variable) {
  psat_csp *const csp = &room->csp;
  for (int value = 0; value < csp->values && !csp->is_dead; value++) {
    const size_t depth = csp->depth;
    if (csp->struck[variable * csp->values + value])
      continue;
    csp->chosen[variable] = value;
    room->rules->look_ahead(csp, variable);
    const bool is_unsupported = csp->is_dead;
    take_back(csp, variable, depth);
    if (is_unsupported)
      psat_strike(csp, variable, value);
  }
}

/* A variable with one value left counts as set while this runs, so that rules over many variables
 * see it. With two values to a variable, that is all there is to arc consistency. Afterwards only
 * the strikes remain, and the search places such a variable like any other. */
static void make_arc_consistent(classroom *room) {
  psat_csp *const csp = &room->csp;
  int forced = 0;
  for (size_t before = SIZE_MAX; before != csp->depth && !csp->is_dead;) {
    before = csp->depth;
    for (int variable = 0; variable < csp->variables && !csp->is_dead; variable++) {
      if (csp->chosen[variable] == PSAT_UNSET && csp->sizes[variable] == 1) {
        room->forced[forced++] = variable;
        csp->chosen[variable] = first_value(csp, variable);
        room->rules->look_ahead(csp, variable);
      } else if (csp->chosen[variable] == PSAT_UNSET && csp->values > 2 &&
                 psat_search_poll(room->search)) {
        strike_unsupported(room, variable);
      }
    }
  }
  while (forced)
    csp->chosen[room->forced[--forced]] = PSAT_UNSET;
}

/* Whether the search may go on below this node. */
static bool survives(classroom *room) {
  if (room->way == ARC_CONSISTENT)
    make_arc_consistent(room);
  return !room->csp.is_dead && !room->search->stopped;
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
    if (survives(room)) {
      /* To leave a cell empty is no placement, as the textbook search makes none for it. */
      room->search->effort.placements +=
          room->rules->by_rows || value || !csp->puzzle->kind->places_ones;
      extend(room, first);
    }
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

static void check_forward(psat_search *search, method way) {
  const psat_board *const puzzle = search->puzzle;
  const psat_csp_rules *const rules = puzzle->kind->constraints;
  const int variables = rules->by_rows ? puzzle->height : psat_board_area(puzzle);
  const int values = rules->by_rows ? puzzle->width : 2;
  const int pairs = variables * values;
  classroom room = {{puzzle, variables, values, PSAT_NEW(int, variables), PSAT_NEW(int, variables),
                     PSAT_NEW(bool, pairs), PSAT_NEW(int, pairs)},
                    rules,
                    search,
                    way,
                    PSAT_NEW(int, variables)};
  psat_csp *const csp = &room.csp;
  if (!csp->chosen || !csp->sizes || !csp->struck || !csp->trail || !room.forced) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  } else if (psat_search_goes_on_after(search,
                                       psat_board_copy(&room.solution, puzzle, search->error))) {
    for (int variable = 0; variable < variables; variable++) {
      csp->chosen[variable] = PSAT_UNSET;
      csp->sizes[variable] = values;
    }
    take_clues(&room);
    if (psat_search_node(search, 0xff) && survives(&room))
      extend(&room, 0);
  }
  psat_board_free(&room.solution);
  free(csp->chosen);
  free(csp->sizes);
  free(csp->struck);
  free(csp->trail);
  free(room.forced);
}

void psat_forward_search(psat_search *search) {
  check_forward(search, IN_ORDER);
}

void psat_mrv_search(psat_search *search) {
  check_forward(search, FEWEST_FIRST);
}

void psat_mac_search(psat_search *search) {
  check_forward(search, ARC_CONSISTENT);
}
