/* A puzzle is a random board of stars, and regions that are drawn around them. */
#include "puzzles/stars/regions.h"

enum { ATTEMPTS = 500, MEDIUM = PSAT_DEDUCIBLE };

/* In the order of psat_demand. */
static const char *const levels[] = {"easy", "medium", "hard", NULL};

psat_status psat_stars_clear(psat_board *board, psat_error *error) {
  int rows[PSAT_STARS_CELLS] = {0};
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    rows[cell] = cell / board->width;
    board->cells[cell] = PSAT_OPEN;
  }
  return psat_set_regions(board, rows, error);
}

static psat_status attempt(psat_board *board, psat_demand demand, psat_recipe *recipe, bool *is_met,
                           psat_error *error) {
  PSAT_TRY(psat_stars_clear(board, error));
  PSAT_TRY(psat_scatter_stars(board, recipe, error));
  return psat_draw_regions(board, demand, recipe, is_met, error);
}

static psat_status generate(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  enum { PATIENCE_WITHOUT_A_LEVEL = 30 };
  const psat_demand wanted = (psat_demand)(recipe->parameter < 0 ? MEDIUM : recipe->parameter);
  for (int attempts = 0; attempts < ATTEMPTS; attempts++) {
    /* Without a level asked for, a tiny board's easy puzzle will do. */
    const bool any_will_do = wanted == PSAT_EASY_TO_DEDUCE ||
                             (recipe->parameter < 0 && attempts >= PATIENCE_WITHOUT_A_LEVEL);
    bool is_met = false;
    PSAT_TRY(attempt(puzzle, wanted, recipe, &is_met, error));
    if (is_met && (any_will_do || !psat_stars_is_deducible(puzzle, wanted - 1)))
      return PSAT_OK;
  }
  return psat_fail(error, PSAT_BAD_USAGE, "a board of %d x %d gave no %s puzzle in %d attempts",
                   puzzle->width, puzzle->height, levels[wanted], ATTEMPTS);
}

const psat_family psat_stars_families[] = {
    {"stars", "exactly one solution, and connected regions; easy, medium or hard; see --stars",
     levels, generate},
    {NULL}};

psat_status psat_stars_draw_up(psat_board *board, int solutions, psat_recipe *recipe,
                               psat_error *error) {
  enum { FEW = 12, TRIES = 100 };
  for (int attempts = 0; attempts < TRIES && board->width >= psat_stars_least_side(board->number);
       attempts++) {
    psat_search search = {
        .puzzle = board, .limit = FEW, .deadline = recipe->deadline, .error = error};
    bool is_met = false;
    PSAT_TRY(psat_stars_clear(board, error));
    PSAT_TRY(psat_scatter_stars(board, recipe, error));
    if (!solutions)
      psat_spoil_stars(board, "column", &recipe->random);
    PSAT_TRY(psat_draw_regions(board,
                               !solutions       ? PSAT_NO_SOLUTION
                               : solutions == 1 ? PSAT_EASY_TO_DEDUCE
                                                : PSAT_ANY_SOLUTIONS,
                               recipe, &is_met, error));
    psat_stars_native(&search);
    PSAT_TRY(search.status);
    if (is_met &&
        (solutions < 2 || (search.count > 1 && (search.count < FEW || 2 * attempts > TRIES))))
      return PSAT_OK;
  }
  return psat_stars_clear(board, error);
}
