/* A puzzle is a random solution, less each clue, in random order, that its level can do without. */
#include "puzzles/binary/native/propagate.h"
#include "puzzles/binary/random_solution.h"

#include <string.h>

typedef enum level { EASY, MEDIUM, HARD, EXTREME } level;
enum { ATTEMPTS = 500, MOST_CELLS = PSAT_BINARY_MAX * PSAT_BINARY_MAX };

static const char *const levels[] = {"easy", "medium", "hard", "extreme", NULL};

typedef struct workshop {
  psat_recipe *recipe;
  psat_board *puzzle;
  psat_error *error;
  int order[MOST_CELLS];
} workshop;

static void prepare_deduction(psat_propagator *propagator, psat_line *clues,
                              const psat_board *puzzle, level skill) {
  psat_propagator_init(propagator, puzzle);
  if (skill == EASY)
    psat_propagator_keep_simple(propagator);
  psat_state_load(propagator, clues, puzzle);
}

static int count_deduced(psat_propagator *propagator, const psat_line *clues) {
  psat_line state[PSAT_BINARY_LINES];
  memcpy(state, clues, psat_state_size(propagator));
  return psat_propagate_all(propagator, state);
}

static bool is_deducible(const psat_board *puzzle, level skill) {
  psat_propagator propagator;
  psat_line clues[PSAT_BINARY_LINES];
  prepare_deduction(&propagator, clues, puzzle, skill);
  return count_deduced(&propagator, clues) == psat_board_count(puzzle, PSAT_OPEN);
}

static void remove_deducible_clues(workshop *shop, level skill) {
  psat_board *const puzzle = shop->puzzle;
  psat_propagator propagator;
  psat_line clues[PSAT_BINARY_LINES];
  prepare_deduction(&propagator, clues, puzzle, skill);
  for (int i = 0, open = 0; i < psat_board_area(puzzle); i++) {
    const int cell = shop->order[i];
    psat_state_toggle(&propagator, clues, cell / puzzle->width, cell % puzzle->width,
                      puzzle->cells[cell]);
    if (count_deduced(&propagator, clues) > open)
      open++;
    else
      psat_state_toggle(&propagator, clues, cell / puzzle->width, cell % puzzle->width,
                        puzzle->cells[cell]);
  }
  psat_state_store(clues, puzzle);
}

static psat_status count_solutions(const workshop *shop, uint64_t limit, uint64_t *count) {
  psat_search search = {.puzzle = shop->puzzle,
                        .limit = limit,
                        .deadline = shop->recipe->deadline,
                        .error = shop->error};
  psat_binary_native(&search);
  *count = search.count;
  return search.status;
}

/* A clue is needless if its opposite leaves no solution. */
static psat_status remove_needless_clues(workshop *shop) {
  for (int i = 0; i < psat_board_area(shop->puzzle); i++) {
    uint8_t *const cell = &shop->puzzle->cells[shop->order[i]];
    uint64_t others = 0;
    if (*cell == PSAT_OPEN)
      continue;
    *cell = !*cell;
    PSAT_TRY(count_solutions(shop, 1, &others));
    *cell = others ? !*cell : PSAT_OPEN;
  }
  return PSAT_OK;
}

static psat_status make_unique(workshop *shop, level wanted) {
  psat_board *const puzzle = shop->puzzle;
  PSAT_TRY(psat_deadline_check(shop->recipe->deadline, shop->error));
  memset(puzzle->cells, PSAT_OPEN, (size_t)psat_board_area(puzzle));
  PSAT_TRY(psat_binary_fill_randomly(puzzle, &shop->recipe->random, shop->recipe->deadline,
                                     shop->error));
  psat_random_order(&shop->recipe->random, shop->order, psat_board_area(puzzle));
  /* Taking the deducible clues first is quick, but leaves those from which deduction starts. */
  if (wanted != EXTREME)
    remove_deducible_clues(shop, wanted);
  return wanted >= HARD ? remove_needless_clues(shop) : PSAT_OK;
}

static level level_of(const psat_recipe *recipe) {
  return recipe->parameter < 0 ? MEDIUM : (level)recipe->parameter;
}

static psat_status generate_unique(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  workshop shop = {.recipe = recipe, .puzzle = puzzle, .error = error};
  const level wanted = level_of(recipe);
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    PSAT_TRY(make_unique(&shop, wanted));
    if (wanted == EASY || !is_deducible(puzzle, wanted - 1))
      return PSAT_OK;
  }
  /* Without a level asked for, a tiny board's easy puzzle will do. */
  if (recipe->parameter < 0)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "a board of %d x %d is too small for a %s puzzle",
                   puzzle->width, puzzle->height, levels[wanted]);
}

/* Whether deduction finds no contradiction, even after trying each value of each cell. That does
 * not depend on how `native` searches, so a seed keeps its puzzles when that changes. */
static bool resists_deduction(const psat_board *puzzle) {
  psat_propagator propagator;
  psat_line state[PSAT_BINARY_LINES];
  uint8_t cells[MOST_CELLS];
  psat_board board = *puzzle;
  board.cells = memcpy(cells, puzzle->cells, (size_t)psat_board_area(puzzle));
  prepare_deduction(&propagator, state, puzzle, MEDIUM);
  for (int i = 0, quiet = 0; quiet < 2 * psat_board_area(puzzle); i++, quiet++) {
    const int cell = i / 2 % psat_board_area(puzzle);
    if (!quiet && psat_propagate_all(&propagator, state) < 0)
      return false;
    if (!quiet)
      psat_state_store(state, &board);
    if (cells[cell] != PSAT_OPEN)
      continue;
    psat_state_toggle(&propagator, state, cell / puzzle->width, cell % puzzle->width, i % 2);
    const bool fails = count_deduced(&propagator, state) < 0;
    psat_state_toggle(&propagator, state, cell / puzzle->width, cell % puzzle->width, i % 2);
    if (fails) {
      psat_state_toggle(&propagator, state, cell / puzzle->width, cell % puzzle->width, !(i % 2));
      quiet = -1;
    }
  }
  return true;
}

/* Adds to a unique puzzle one clue that is wrong, but breaks no rule on sight. */
static psat_status generate_unsolvable(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  workshop shop = {.recipe = recipe, .puzzle = puzzle, .error = error};
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    PSAT_TRY(make_unique(&shop, level_of(recipe)));
    for (int i = 0; i < 2 * psat_board_area(puzzle); i++) {
      uint8_t *const cell = &puzzle->cells[shop.order[i / 2]];
      uint64_t solutions = 1;
      psat_violation violation;
      if (*cell != PSAT_OPEN)
        continue;
      *cell = (uint8_t)(i % 2);
      if (psat_binary_check(puzzle, &violation) &&
          (level_of(recipe) != EXTREME || resists_deduction(puzzle)))
        PSAT_TRY(count_solutions(&shop, 1, &solutions));
      if (!solutions)
        return PSAT_OK;
      *cell = PSAT_OPEN;
    }
  }
  return psat_fail(error, PSAT_BAD_USAGE, "a board of %d x %d is too small to hide a contradiction",
                   puzzle->width, puzzle->height);
}

static psat_status generate_multiple(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  workshop shop = {.recipe = recipe, .puzzle = puzzle, .error = error};
  uint64_t solutions = 1;
  PSAT_TRY(make_unique(&shop, level_of(recipe)));
  for (int i = psat_board_area(puzzle); i-- && solutions < 2;) {
    puzzle->cells[shop.order[i]] = PSAT_OPEN;
    PSAT_TRY(count_solutions(&shop, 2, &solutions));
  }
  return PSAT_OK;
}

const psat_family psat_binary_families[] = {
    {"binary", "exactly one solution; easy, medium, hard or extreme", levels, generate_unique},
    {"unsolvable", "no solution, though no clue breaks a rule on sight", levels,
     generate_unsolvable},
    {"multiple", "several solutions", levels, generate_multiple},
    {NULL}};
