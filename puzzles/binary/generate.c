/* A puzzle is a random solution, less each clue, in random order, that its level can do without. */
#include "board/minimise.h"
#include "puzzles/binary/binary.h"
#include "puzzles/binary/native/propagate.h"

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

typedef struct deducer {
  psat_propagator propagator;
  psat_line clues[PSAT_BINARY_LINES];
  int open;
} deducer;

static psat_status is_still_deducible(void *context, psat_trial *trial) {
  deducer *const self = context;
  const int row = trial->given / trial->board->width;
  const int column = trial->given % trial->board->width;
  const uint8_t value = trial->before->cells[trial->given];
  psat_state_toggle(&self->propagator, self->clues, row, column, value);
  trial->holds = count_deduced(&self->propagator, self->clues) > self->open;
  self->open += trial->holds;
  if (!trial->holds)
    psat_state_toggle(&self->propagator, self->clues, row, column, value);
  return PSAT_OK;
}

static psat_status thin_out(const workshop *shop, psat_trial_test *test, void *context) {
  return psat_minimise_in_order(shop->puzzle, shop->order, psat_board_area(shop->puzzle), test,
                                context, shop->error);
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
static psat_status is_still_unique(void *context, psat_trial *trial) {
  uint64_t others = 0;
  trial->board->cells[trial->given] = !trial->before->cells[trial->given];
  const psat_status status = count_solutions(context, 1, &others);
  trial->board->cells[trial->given] = PSAT_OPEN;
  trial->holds = !others;
  return status;
}

static psat_status make_unique(workshop *shop, level wanted) {
  psat_board *const puzzle = shop->puzzle;
  PSAT_TRY(psat_deadline_check(shop->recipe->deadline, shop->error));
  memset(puzzle->cells, PSAT_OPEN, (size_t)psat_board_area(puzzle));
  PSAT_TRY(psat_binary_fill_randomly(puzzle, &shop->recipe->random, shop->recipe->deadline,
                                     shop->error));
  psat_random_order(&shop->recipe->random, shop->order, psat_board_area(puzzle));
  /* Taking the deducible clues first is quick, but leaves those from which deduction starts. */
  if (wanted != EXTREME) {
    deducer state;
    state.open = 0;
    prepare_deduction(&state.propagator, state.clues, puzzle, wanted);
    PSAT_TRY(thin_out(shop, is_still_deducible, &state));
  }
  return wanted >= HARD ? thin_out(shop, is_still_unique, shop) : PSAT_OK;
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

/* With one seed, a higher share opens the same cells and more. */
static psat_status generate_blanks(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  enum { WHOLE = 100 };
  const int share = recipe->parameter < 0 ? WHOLE / 2 : recipe->parameter;
  const int area = psat_board_area(puzzle);
  int order[MOST_CELLS];
  if (share > WHOLE)
    return psat_fail(error, PSAT_BAD_USAGE, "blanks takes a share from 0 to 100 per cent, not %d",
                     share);
  PSAT_TRY(psat_binary_fill_randomly(puzzle, &recipe->random, recipe->deadline, error));
  psat_random_order(&recipe->random, order, area);
  for (int i = 0; i < (area * share + WHOLE / 2) / WHOLE; i++)
    puzzle->cells[order[i]] = PSAT_OPEN;
  return PSAT_OK;
}

const psat_family psat_binary_families[] = {
    {"binary", "exactly one solution; easy, medium, hard or extreme", levels, generate_unique},
    {"unsolvable", "no solution, though no clue breaks a rule on sight", levels,
     generate_unsolvable},
    {"multiple", "several solutions", levels, generate_multiple},
    {"blanks", "a random solved board, with that many per cent of its cells opened", NULL,
     generate_blanks, "open cells (%)"},
    {NULL}};
