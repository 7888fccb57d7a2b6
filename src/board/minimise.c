#include "board/minimise.h"

#include <string.h>

typedef struct minimiser {
  psat_board *board;
  psat_board before;
  psat_trial_test *test;
  void *context;
  psat_error *error;
} minimiser;

static bool drop_region(psat_board *board, int first_cell) {
  const uint8_t region = board->regions[first_cell];
  int regions[PSAT_MOST_REGION_CELLS] = {0};
  if (psat_region_of(board, first_cell) < 0 || memchr(board->regions, region, (size_t)first_cell))
    return false;
  for (int cell = 0; cell < psat_board_area(board); cell++)
    regions[cell] = board->regions[cell] == region ? PSAT_ANY_REGION : psat_region_of(board, cell);
  return psat_set_regions(board, regions, &(psat_error){0}) == PSAT_OK;
}

/* Whether it was there. */
static bool drop(psat_board *board, int given) {
  const int area = psat_board_area(board);
  if (given >= 3 * area)
    return board->regions && drop_region(board, given - 3 * area);
  if (given >= area && !board->signs)
    return false;
  uint8_t *const place = given < area ? &board->cells[given] : &board->signs[given - area];
  const bool was_there = *place != PSAT_OPEN;
  *place = PSAT_OPEN;
  return was_there;
}

/* A given that is kept was needed among more than remain, so it is needed in the end too. */
static psat_status drop_range(minimiser *self, int first, int count) {
  psat_trial trial = {self->board, &self->before, first};
  int dropped = 0;
  for (int given = first; given < first + count; given++)
    dropped += drop(self->board, given);
  if (!dropped)
    return PSAT_OK;
  const psat_status status = self->test(self->context, &trial);
  if (status == PSAT_OK && trial.holds) {
    psat_board_assign(&self->before, self->board);
    return PSAT_OK;
  }
  psat_board_assign(self->board, &self->before);
  if (status != PSAT_OK || dropped == 1)
    return status;
  PSAT_TRY(drop_range(self, first, count / 2));
  return drop_range(self, first + count / 2, count - count / 2);
}

static psat_status drop_ranges(minimiser self, const int *firsts, int ranges, int length) {
  psat_status status = psat_board_copy(&self.before, self.board, self.error);
  for (int i = 0; i < ranges && status == PSAT_OK; i++)
    status = drop_range(&self, firsts[i], length);
  psat_board_free(&self.before);
  return status;
}

psat_status psat_minimise_in_order(psat_board *board, const int *order, int count,
                                   psat_trial_test *test, void *context, psat_error *error) {
  return drop_ranges((minimiser){board, {0}, test, context, error}, order, count, 1);
}

psat_status psat_minimise(psat_board *board, psat_givens sort, psat_trial_test *test, void *context,
                          psat_error *error) {
  const int area = psat_board_area(board);
  const int firsts[] = {0, area, 3 * area};
  return drop_ranges((minimiser){board, {0}, test, context, error}, &firsts[sort], 1,
                     sort == PSAT_SIGNS ? 2 * area : area);
}
