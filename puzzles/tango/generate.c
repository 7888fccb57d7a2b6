/* A puzzle is a random solution with some of its signs, less each clue and sign, in random order,
 * that its level can do without. */
#include "base/memory.h"
#include "board/minimise.h"
#include "puzzles/binary/binary.h"
#include "puzzles/tango/native/signed_line.h"

typedef enum level { EASY, MEDIUM, HARD } level;
enum { ATTEMPTS = 500, PERCENT_SIGNED = 25 };

static const char *const levels[] = {"easy", "medium", "hard", NULL};

typedef struct workshop {
  psat_recipe *recipe;
  psat_board *puzzle;
  psat_error *error;
  int order[PSAT_MOST_EDGES + PSAT_MOST_EDGES / 2];
  level skill;
} workshop;

static bool is_deducible(const psat_board *puzzle, level skill) {
  psat_propagator propagator;
  psat_line_signs signs;
  psat_line state[PSAT_BINARY_LINES];
  psat_line_signs_load(&signs, puzzle);
  psat_propagator_init(&propagator, puzzle);
  psat_propagator_use_rule(
      &propagator,
      (psat_line_rule){skill == EASY ? psat_signed_line_deduce_simply : psat_signed_line_deduce,
                       &signs});
  psat_state_load(&propagator, state, puzzle);
  return psat_propagate_all(&propagator, state) == psat_board_count(puzzle, PSAT_OPEN);
}

static psat_status is_enough(void *context, psat_trial *trial) {
  const workshop *const shop = context;
  psat_search search = {
      .puzzle = trial->board, .limit = 2, .deadline = shop->recipe->deadline, .error = shop->error};
  if (shop->skill != HARD) {
    trial->holds = is_deducible(trial->board, shop->skill);
    return psat_deadline_check(shop->recipe->deadline, shop->error);
  }
  psat_tango_native(&search);
  trial->holds = search.count == 1;
  return search.status;
}

static psat_status thin_out(workshop *shop, level skill) {
  shop->skill = skill;
  return psat_minimise_in_order(shop->puzzle, shop->order, 3 * psat_board_area(shop->puzzle),
                                is_enough, shop, shop->error);
}

static psat_status make_unique(workshop *shop, level wanted) {
  psat_board *const puzzle = shop->puzzle;
  psat_random *const random = &shop->recipe->random;
  PSAT_TRY(psat_board_init(puzzle, &psat_tango, puzzle->width, puzzle->height, shop->error));
  PSAT_TRY(psat_binary_fill_randomly(puzzle, random, shop->recipe->deadline, shop->error));
  for (int edge = 0; edge < 2 * psat_board_area(puzzle); edge++)
    puzzle->signs[edge] =
        (uint8_t)(psat_has_edge(puzzle, edge) && psat_random_below(random, 100) < PERCENT_SIGNED
                      ? psat_true_sign(puzzle, edge)
                      : PSAT_NO_SIGN);
  const int area = psat_board_area(puzzle);
  psat_random_order(random, shop->order, area);
  psat_random_order(random, shop->order + area, 2 * area);
  for (int i = area; i < 3 * area; i++) /* Clues go first, or few signs would be left. */
    shop->order[i] += area;
  PSAT_TRY(thin_out(shop, PSAT_MIN(wanted, MEDIUM)));
  return wanted == HARD ? thin_out(shop, HARD) : PSAT_OK;
}

static psat_status generate(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  workshop shop = {.recipe = recipe, .puzzle = puzzle, .error = error};
  const level wanted = recipe->parameter < 0 ? MEDIUM : (level)recipe->parameter;
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    PSAT_TRY(make_unique(&shop, wanted));
    if (!psat_board_is_plain(puzzle) && (wanted == EASY || !is_deducible(puzzle, wanted - 1)))
      return PSAT_OK;
  }
  /* Without a level asked for, a tiny board's easy puzzle will do. */
  return recipe->parameter < 0
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE, "a board of %d x %d is too small for a %s puzzle",
                         puzzle->width, puzzle->height, levels[wanted]);
}

const psat_family psat_tango_families[] = {
    {"tango", "exactly one solution; easy, medium or hard", levels, generate}, {NULL}};
