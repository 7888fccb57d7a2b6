/* A puzzle is a random solution with some of its signs, less each clue and sign, in random order,
 * that its level can do without. */
#include "base/memory.h"
#include "puzzles/binary/random_solution.h"
#include "puzzles/tango/native/signed_line.h"

typedef enum level { EASY, MEDIUM, HARD } level;
enum { ATTEMPTS = 500, PERCENT_SIGNED = 25 };

static const char *const levels[] = {"easy", "medium", "hard", NULL};

typedef struct workshop {
  psat_recipe *recipe;
  psat_board *puzzle;
  psat_error *error;
  int order[PSAT_MOST_EDGES + PSAT_MOST_EDGES / 2]; /* A cell is numbered after the edges. */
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

static psat_status is_enough(const workshop *shop, level skill, bool *suffices) {
  psat_search search = {
      .puzzle = shop->puzzle, .limit = 2, .deadline = shop->recipe->deadline, .error = shop->error};
  if (skill == HARD)
    psat_tango_native(&search);
  *suffices = skill == HARD ? search.count == 1 : is_deducible(shop->puzzle, skill);
  return skill == HARD ? search.status : psat_deadline_check(shop->recipe->deadline, shop->error);
}

/* A sign and a clue have the same values, and PSAT_OPEN takes either away. */
static psat_status put(const workshop *shop, int item, uint8_t value) {
  const int edges = 2 * psat_board_area(shop->puzzle);
  if (item < edges)
    return psat_tango_set_sign(shop->puzzle, item, (psat_sign)value, shop->error);
  shop->puzzle->cells[item - edges] = value;
  return PSAT_OK;
}

static psat_status thin_out(const workshop *shop, level skill) {
  const psat_board *const puzzle = shop->puzzle;
  const int edges = 2 * psat_board_area(puzzle);
  for (int i = 0; i < 3 * psat_board_area(puzzle); i++) {
    const int item = shop->order[i];
    const uint8_t value = item < edges ? (uint8_t)psat_sign_after(puzzle, item / 2, item % 2)
                                       : puzzle->cells[item - edges];
    bool suffices = false;
    if (value == PSAT_OPEN)
      continue;
    PSAT_TRY(put(shop, item, PSAT_OPEN));
    PSAT_TRY(is_enough(shop, skill, &suffices));
    if (!suffices)
      PSAT_TRY(put(shop, item, value));
  }
  return PSAT_OK;
}

static psat_status make_unique(workshop *shop, level wanted) {
  psat_board *const puzzle = shop->puzzle;
  psat_random *const random = &shop->recipe->random;
  uint8_t signs[PSAT_MOST_EDGES];
  PSAT_TRY(psat_board_init(puzzle, &psat_tango, puzzle->width, puzzle->height, shop->error));
  PSAT_TRY(psat_binary_fill_randomly(puzzle, random, shop->recipe->deadline, shop->error));
  for (int edge = 0; edge < 2 * psat_board_area(puzzle); edge++)
    signs[edge] = (uint8_t)(psat_tango_has_edge(puzzle, edge) &&
                                    psat_random_below(random, 100) < PERCENT_SIGNED
                                ? psat_tango_true_sign(puzzle, edge)
                                : PSAT_NO_SIGN);
  PSAT_TRY(psat_tango_set_signs(puzzle, signs, shop->error));
  const int area = psat_board_area(puzzle);
  psat_random_order(random, shop->order, area);
  psat_random_order(random, shop->order + area, 2 * area);
  for (int i = 0; i < area; i++) /* Clues go first, or few signs would be left. */
    shop->order[i] += 2 * area;
  PSAT_TRY(thin_out(shop, PSAT_MIN(wanted, MEDIUM)));
  return wanted == HARD ? thin_out(shop, HARD) : PSAT_OK;
}

static psat_status generate(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  workshop shop = {.recipe = recipe, .puzzle = puzzle, .error = error};
  const level wanted = recipe->parameter < 0 ? MEDIUM : (level)recipe->parameter;
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    PSAT_TRY(make_unique(&shop, wanted));
    if (puzzle->rules && (wanted == EASY || !is_deducible(puzzle, wanted - 1)))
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
