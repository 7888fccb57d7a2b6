/* The random families of Gent, Jefferson and Nightingale (JAIR 59, 2017). */
#include "puzzles/queens/queens.h"

#include <string.h>

enum { FREE_SQUARES_KEPT = 4, ATTEMPTS = 100 };

typedef struct workshop {
  psat_board *board;
  int size;
  int free_in_row[PSAT_MAX_SIDE], free_in_column[PSAT_MAX_SIDE];
  bool taken[4][2 * PSAT_MAX_SIDE]; /* Rows, columns and both diagonals, by queens. */
} workshop;

/* Applies one of the shuffled candidates if it may, and tells whether it did. */
typedef bool step_function(workshop *shop, int candidate);

static bool place_queen(workshop *shop, int cell) {
  const int row = cell / shop->size;
  const int column = cell % shop->size;
  const int lines[4] = {row, column, row + column, row - column + shop->size};
  for (int i = 0; i < 4; i++)
    if (shop->taken[i][lines[i]])
      return false;
  for (int i = 0; i < 4; i++)
    shop->taken[i][lines[i]] = true;
  shop->board->cells[cell] = PSAT_ONE;
  return true;
}

static bool can_block(const workshop *shop, int row, int column) {
  return psat_cell(shop->board, row, column) == PSAT_ZERO ||
         PSAT_MIN(shop->free_in_row[row], shop->free_in_column[column]) > FREE_SQUARES_KEPT;
}

static bool block_square(workshop *shop, int cell) {
  const int row = cell / shop->size;
  const int column = cell % shop->size;
  if (!can_block(shop, row, column))
    return false;
  shop->free_in_row[row] -= shop->board->cells[cell] == PSAT_OPEN;
  shop->free_in_column[column] -= shop->board->cells[cell] == PSAT_OPEN;
  shop->board->cells[cell] = PSAT_ZERO;
  return true;
}

static bool block_diagonal(workshop *shop, int candidate) {
  for (int apply = 0; apply < 2; apply++)
    for (int row = 0; row < shop->size; row++) {
      const int column = psat_diagonal_column(shop->size, candidate / 2, candidate % 2, row);
      if (column >= 0 && column < shop->size &&
          !(apply ? block_square(shop, row * shop->size + column) : can_block(shop, row, column)))
        return false;
    }
  return true;
}

static psat_status apply_shuffled(psat_recipe *recipe, psat_board *puzzle, step_function *step,
                                  int candidates, int by_default, psat_error *error) {
  const int wanted = recipe->parameter < 0 ? PSAT_MAX(by_default, 0) : recipe->parameter;
  int *const order = PSAT_NEW(int, candidates);
  psat_status status = order ? PSAT_OK : psat_no_memory(error);
  int most = -1;
  for (int attempt = 0; status == PSAT_OK && most < wanted && attempt < ATTEMPTS; attempt++) {
    workshop shop = {.board = puzzle, .size = puzzle->width};
    int applied = 0;
    memset(puzzle->cells, PSAT_OPEN, (size_t)psat_board_area(puzzle));
    for (int line = 0; line < shop.size; line++)
      shop.free_in_row[line] = shop.free_in_column[line] = shop.size;
    psat_random_order(&recipe->random, order, candidates);
    for (int i = 0; i < candidates && applied < wanted; i++)
      applied += step(&shop, order[i]);
    most = PSAT_MAX(most, applied);
    status = psat_deadline_check(recipe->deadline, error);
  }
  free(order);
  if (status == PSAT_OK && most < wanted)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "%d is too many for a board of %d: %d attempts reached at most %d", wanted,
                     puzzle->width, ATTEMPTS, most);
  return status;
}

static psat_status generate_completion(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  return apply_shuffled(recipe, puzzle, place_queen, psat_board_area(puzzle), puzzle->width / 2,
                        error);
}

/* CSPLib's instances leave about seven free squares in a row. */
static psat_status generate_blocked(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  return apply_shuffled(recipe, puzzle, block_square, psat_board_area(puzzle),
                        puzzle->width * (puzzle->width - 7), error);
}

/* From n = 18 on, the default is one below the point at which half the boards are solvable. Seeds
 * that users hold depend on it. */
static psat_status generate_diagonals(psat_recipe *recipe, psat_board *puzzle, psat_error *error) {
  return apply_shuffled(recipe, puzzle, block_diagonal, 2 * (2 * puzzle->width - 1),
                        6 * puzzle->width / 5 - 6, error);
}

const psat_family psat_queens_families[] = {
    {"completion", "that many random queens, none attacking another", NULL, generate_completion,
     "placed queens"},
    {"blocked", "that many random blocked squares", NULL, generate_blocked, "blocked squares"},
    {"diagonals", "that many random excluded diagonals", NULL, generate_diagonals,
     "excluded diagonals"},
    {NULL}};
