/* The native engine: deduce, guess, recurse.
 *
 * No one way of guessing suits both a nearly empty board and a minimal puzzle, so runs take turns
 * between the two of branch.h, each with a budget of dead ends that grows. Between long runs
 * comes a result. Only a branch that has given no solution is ever abandoned, which keeps counts
 * exact. */
#include "base/memory.h"
#include "board/suspicion.h"
#include "puzzles/binary/native/count/count.h"
#include "puzzles/binary/native/search.h"

#include <assert.h>
#include <string.h>

enum { FIRST_ORDERED_BUDGET = 16, PROBING_BUDGET_FACTOR = 8, PATIENCE_WHEN_LISTING = 16 };

enum { CDCL_FROM = 256, BUDGET_WHEN_LISTING = 1024 };

typedef struct solver {
  psat_search *search;
  psat_brancher brancher;
  psat_suspicion suspicion;
  psat_board board;
  uint64_t dead_ends; /* Since the run began, or since the last solution. */
  uint64_t patience;  /* Probing starts at this many. */
  uint64_t budget;    /* A branch without a solution is abandoned past this many. */
  bool abandoned;
  bool is_guided; /* To a solution that a result has found. */
  psat_line guide[PSAT_BINARY_LINES];
} solver;

static void report_solution(solver *self, const psat_line *state) {
  if (self->search->visit)
    psat_state_store(state, &self->board);
  psat_search_found(self->search, &self->board);
  self->dead_ends = 0;
  self->is_guided = false;
  self->budget =
      self->brancher.has_clues ? PSAT_MAX(self->budget, (uint64_t)BUDGET_WHEN_LISTING) : UINT64_MAX;
  if (self->search->count > 1)
    self->patience = PATIENCE_WHEN_LISTING;
}

static bool is_crowded(solver *self, const psat_line *state) {
  return self->brancher.has_clues &&
         psat_note_look(&self->suspicion, self->search,
                        psat_binary_is_crowded(&self->brancher.propagator, state));
}

/* False if it shows that there is no solution. */
static bool try_cdcl(solver *self, const psat_line *state) {
  const psat_cdcl_result result = self->brancher.has_clues && self->budget >= CDCL_FROM
                                      ? psat_cdcl_search(self->search, &self->brancher.propagator,
                                                         state, 2 * self->budget, self->guide)
                                      : PSAT_CDCL_GAVE_UP;
  self->is_guided = result == PSAT_HAS_ONE;
  return result != PSAT_HAS_NONE && !self->search->stopped;
}

static psat_branching branch(solver *self, psat_line *state, psat_guess *guess) {
  const bool probing = self->dead_ends >= self->patience && !self->is_guided;
  const psat_branching next = probing ? psat_branch_by_probing(&self->brancher, state, guess)
                                      : psat_branch_in_order(&self->brancher, state, guess);
  if (next == PSAT_GUESS && self->is_guided)
    guess->value = (int)(self->guide[guess->row].has[1] >> guess->column & 1);
  if (next == PSAT_GUESS)
    psat_search_node(self->search, probing ? 0x3 : 0xff);
  return next;
}

/* Either the guess holds, which is the recursion, or its opposite does, which is the loop. */
static void explore(solver *self, psat_line *state) {
  const size_t size = psat_state_size(&self->brancher.propagator);
  psat_line *const child = state + size / sizeof *state;
  const psat_search_mark start = psat_mark_search(self->search);
  const uint64_t found_before = self->search->count;
  psat_guess guess = {0, 0, 0};
  for (bool holds = true; holds;) {
    if (psat_is_suspect(self->suspicion, self->search, start) && is_crowded(self, state))
      break;
    const psat_branching next = branch(self, state, &guess);
    if (next == PSAT_DEAD_END)
      break;
    if (next == PSAT_FILLED)
      report_solution(self, state);
    if (next == PSAT_FILLED || self->search->stopped)
      return;
    self->abandoned = self->dead_ends > self->budget;
    memcpy(child, state, size);
    if (!self->abandoned && psat_brancher_assign(&self->brancher, child, guess))
      explore(self, child);
    else
      self->dead_ends++;
    if (self->search->stopped || (self->abandoned && self->search->count == found_before))
      return;
    guess.value = !guess.value;
    holds = self->abandoned ? try_cdcl(self, state)
                            : psat_brancher_assign(&self->brancher, state, guess);
    if (self->abandoned) {
      self->budget += self->budget / 2;
      self->dead_ends = 0;
      self->abandoned = false;
    }
  }
  self->dead_ends++;
}

/* What a run refutes at the top stays refuted in `root`, so later runs build on it. */
static void run_until_complete(solver *self, const psat_line *root, int open_cells) {
  const size_t size = psat_state_size(&self->brancher.propagator);
  psat_line *const states = malloc(((size_t)open_cells + 1) * size);
  if (!states) {
    psat_search_goes_on_after(self->search, psat_no_memory(self->search->error));
    return;
  }
  memcpy(states, root, size);

  for (uint64_t run = 0, scale = FIRST_ORDERED_BUDGET;; run++) {
    assert(!self->search->count); /* Or a solution would be counted twice. */
    const bool probing = run % 2;
    self->dead_ends = 0;
    self->patience = probing ? 0 : scale + 1;
    self->budget = probing ? PROBING_BUDGET_FACTOR * scale : scale;
    self->abandoned = false;
    explore(self, states);
    if (!self->abandoned || is_crowded(self, states) || (probing && !try_cdcl(self, states)))
      break;
    if (run == 0 && self->brancher.has_clues) /* It has blamed only the lines that come first. */
      psat_brancher_forget(&self->brancher);
    scale += probing ? scale / 2 : 0;
  }
  free(states);
}

/* Gives the number of cells that are still open, or -1 if there is plainly no solution. */
static int deduce_from_clues(const psat_board *puzzle, psat_propagator *board, psat_line *root) {
  if (psat_binary_lacks_distinct_lines(puzzle))
    return -1;
  psat_state_load(board, root, puzzle);
  const int deduced = psat_propagate_all(board, root);
  return deduced < 0 ? -1 : psat_board_count(puzzle, PSAT_OPEN) - deduced;
}

uint64_t psat_binary_native_parts(const psat_board *puzzle) {
  psat_line root[PSAT_BINARY_LINES];
  psat_propagator board;
  psat_propagator_init(&board, puzzle);
  return deduce_from_clues(puzzle, &board, root) >= 0 && psat_binary_suits_halves(&board, root)
             ? psat_binary_parts_by_halves(puzzle)
             : 0;
}

/* False if no counter suits the board. */
static bool count_in_bulk(psat_search *search, psat_propagator *board, const psat_line *root,
                          int open_cells) {
  const bool by_halves =
      search->part || (!search->visit && !search->limit && psat_binary_suits_halves(board, root));
  if (!by_halves && !psat_binary_suits_rows(search, open_cells))
    return false;
  psat_short_lines *const lines = psat_short_lines_new(board, root);
  if (lines)
    (by_halves ? psat_binary_count_by_halves : psat_binary_count_by_rows)(search, lines);
  else
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  free(lines);
  return true;
}

void psat_binary_search_by_rule(psat_search *search, psat_line_rule rule) {
  const psat_board *const puzzle = search->puzzle;
  psat_line root[PSAT_BINARY_LINES];
  solver self = {.search = search};
  psat_propagator *const board = &self.brancher.propagator;
  psat_brancher_init(&self.brancher, puzzle, search->seed);
  if (rule.deduce) {
    psat_propagator_use_rule(board, rule);
    self.brancher.has_clues = true;
  }
  const int open_cells = deduce_from_clues(puzzle, board, root);
  if (open_cells >= 0 && (rule.deduce || !count_in_bulk(search, board, root, open_cells)) &&
      psat_search_goes_on_after(search, psat_board_copy(&self.board, puzzle, search->error)))
    run_until_complete(&self, root, open_cells);
  psat_board_free(&self.board);
}

void psat_binary_native(psat_search *search) {
  psat_binary_search_by_rule(search, (psat_line_rule){NULL});
}
