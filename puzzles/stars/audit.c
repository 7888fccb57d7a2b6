/* The cases that audit a solver of Star Battle. None has clues: its regions alone aim each. */
#include "audit/cases/examiner.h"
#include "puzzles/stars/regions.h"

#include <string.h>

enum {
  SIZES_AIMED_AT = 5,
  LARGEST_WITH_TWO = 9,
  LARGEST = 14,
  ATTEMPTS = 40,
  ORDINARY_PUZZLES = 3
};

static int stars_in(const psat_scope *scope) {
  int stars = 1;
  return psat_setting(&scope->settings, "stars", &stars) ? stars : 1;
}

static bool admits(const psat_scope *scope, int width, int height) {
  return width == height && width >= psat_stars_least_side(stars_in(scope));
}

static bool has_star(const psat_board *board, int row, int column) {
  return row < board->height && column >= 0 && column < board->width &&
         psat_cell(board, row, column) == PSAT_ONE;
}

/* A case's board has a star with another so many rows down and columns right of it. */
typedef struct aim {
  const char *spoiled; /* The rule that the board breaks; null if it is a solution. */
  int down, right;
  bool wraps; /* `right` counts back from the width. */
  const char *text;
} aim;

static const aim aims[] = {
    {"touch", 1, 1, false, "it can be filled only with two stars that touch at a corner"},
    {"touch", 1, -1, false, "it can be filled only with two stars that touch at a corner"},
    {"touch", 0, 1, false, "it can be filled only with two stars side by side"},
    {"touch", 1, 0, false, "it can be filled only with one star above another"},
    {"column", 0, 0, false, "it can be filled only with too many stars in a column"},
    {"row", 0, 0, false, "it can be filled only with too many stars in a row"},
    {NULL, 2, 2, false, "its solution has two stars on one diagonal, which do not touch"},
    {NULL, 2, -2, false, "its solution has two stars on one diagonal, which do not touch"},
    {NULL, 1, 2, false, "its solution has two stars a knight's move apart"},
    {NULL, 1, -1, true, "its solution has two stars that touch only if the board wraps around"},
    {NULL, 1, 1, true, "its solution has two stars that touch only if the board wraps around"}};

static bool has_feature(const psat_board *board, const aim *wanted) {
  const int size = board->width;
  const int right = wanted->wraps ? wanted->right * (size - 1) : wanted->right;
  for (int cell = 0; cell < size * size; cell++)
    if (board->cells[cell] == PSAT_ONE &&
        has_star(board, cell / size + wanted->down, cell % size + right))
      return true;
  return false;
}

static psat_status ask_aimed(psat_exam *exam, int size, const aim *wanted, psat_recipe *recipe) {
  psat_board *const board = &exam->work;
  bool is_met = false;
  for (int attempt = 0; attempt < ATTEMPTS && !is_met; attempt++) {
    PSAT_TRY(psat_exam_clear(exam, size, size));
    PSAT_TRY(psat_scatter_stars(board, recipe, exam->error));
    if ((!wanted->spoiled || psat_spoil_stars(board, wanted->spoiled, &recipe->random)) &&
        has_feature(board, wanted))
      PSAT_TRY(psat_draw_regions(board, wanted->spoiled ? PSAT_NO_SOLUTION : PSAT_EASY_TO_DEDUCE,
                                 recipe, &is_met, exam->error));
  }
  exam->rule = wanted->spoiled;
  const psat_status status = is_met ? psat_exam_offer_hard(exam, board, wanted->text) : PSAT_OK;
  exam->rule = NULL;
  return status;
}

/* Cells without a star move to other regions, which keeps the solution. */
static psat_status ask_in_pieces(psat_exam *exam, int size, psat_recipe *recipe) {
  psat_board *const board = &exam->work;
  uint8_t stars[PSAT_STARS_CELLS];
  int regions[PSAT_STARS_CELLS];
  bool is_met = false;
  for (int attempt = 0; attempt < ATTEMPTS && !is_met; attempt++) {
    PSAT_TRY(psat_exam_clear(exam, size, size));
    PSAT_TRY(psat_scatter_stars(board, recipe, exam->error));
    memcpy(stars, board->cells, (size_t)psat_board_area(board));
    PSAT_TRY(psat_draw_regions(board, PSAT_EASY_TO_DEDUCE, recipe, &is_met, exam->error));
  }
  for (int cell = 0; cell < size * size; cell++)
    regions[cell] = stars[cell] == PSAT_ONE || psat_random_below(&recipe->random, 4)
                        ? psat_region_of(board, cell)
                        : psat_random_below(&recipe->random, size);
  PSAT_TRY(psat_set_regions(board, regions, exam->error));
  return is_met ? psat_exam_offer_hard(exam, board, "some of its regions are in pieces") : PSAT_OK;
}

static psat_status compose_for_stars(psat_exam *exam, int size) {
  static const char *const counts[] = {"its regions leave no solution", "it has one solution",
                                       "it has several solutions"};
  const bool is_aimed = size < psat_stars_least_side(stars_in(&exam->scope)) + SIZES_AIMED_AT ||
                        (exam->scope.has_one_size && size <= LARGEST);
  psat_recipe recipe = {-1, {psat_random_next(&exam->random)}, exam->deadline};
  if (size > LARGEST && size != exam->scope.max_size && !exam->scope.are_sizes_named)
    return PSAT_OK;
  for (size_t i = 0; is_aimed && i < PSAT_LENGTH(aims); i++)
    PSAT_TRY(ask_aimed(exam, size, &aims[i], &recipe));
  for (int solutions = 0; solutions < (is_aimed ? 3 : 2); solutions++) {
    PSAT_TRY(psat_exam_clear(exam, size, size));
    PSAT_TRY(psat_stars_draw_up(&exam->work, solutions, &recipe, exam->error));
    PSAT_TRY(psat_exam_offer_hard(exam, &exam->work, counts[solutions]));
  }
  if (is_aimed)
    PSAT_TRY(ask_in_pieces(exam, size, &recipe));
  return psat_exam_ask_generated(exam, "stars", size, -1, is_aimed ? ORDINARY_PUZZLES : 1);
}

/* Unless the number of stars is set, the smallest boards that have room for two get those too. */
static psat_status compose(psat_exam *exam, int size, int height) {
  const psat_settings settings = exam->scope.settings;
  PSAT_TRY(compose_for_stars(exam, size));
  if (psat_setting(&settings, "stars", NULL) || height < psat_stars_least_side(2) ||
      height > LARGEST_WITH_TWO)
    return PSAT_OK;
  psat_settings_put(&exam->scope.settings, "stars", 2);
  const psat_status status = compose_for_stars(exam, size);
  exam->scope.settings = settings;
  return status;
}

const psat_examiner psat_stars_examiner = {
    .title = "Star Battle",
    .statement = "Place K stars in each row, each column and each region.\n"
                 "No two stars touch, not even at a corner.\n"
                 "A region need not be in one piece.\n",
    .rules = "touch column row",
    .default_max_size = LARGEST,
    .most_tries = 100000,
    .admits = admits,
    .compose = compose,
    .slips = psat_stars_slips,
    .search_with_slip = psat_stars_search_with_slip};
