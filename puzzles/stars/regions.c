/* Each region starts as its stars and the shortest paths between them, with all other cells shut.
 * Then cells join a neighbour's region one at a time, if the demand still holds with them. Where a
 * cell can join none, the regions around it give some cells back, and grow again. */
#include "puzzles/stars/regions.h"

#include "base/memory.h"
#include "puzzles/stars/native/propagate.h"

#include <string.h>

enum { SIDES = 4, MOST_RETREATS = 300, UNSEEN = -1 };

typedef struct drawer {
  psat_board *board;
  psat_demand demand;
  psat_recipe *recipe;
  psat_error *error;
  int size, area, stars;
  bool is_star[PSAT_STARS_CELLS];
  int regions[PSAT_STARS_CELLS];
  uint32_t refused[PSAT_STARS_CELLS]; /* The regions that a cell cannot join as things are. */
} drawer;

/* Negative if it is off the board. */
static int neighbour(const drawer *self, int cell, int side) {
  const int row = cell / self->size + (side == 0) - (side == 1);
  const int column = cell % self->size + (side == 2) - (side == 3);
  return PSAT_MIN(row, column) < 0 || PSAT_MAX(row, column) >= self->size
             ? -1
             : row * self->size + column;
}

/* Walks from `first` over the cells of `region` and `other`, until it meets a star that has no
 * region, which it gives. `from` gets the step back from each cell reached. */
static int spread(const drawer *self, int first, int region, int other, int *from) {
  int queue[PSAT_STARS_CELLS] = {first};
  const int turn = region == other ? 0 : psat_random_below(&self->recipe->random, SIDES);
  for (int cell = 0; cell < self->area; cell++)
    from[cell] = cell == first ? first : UNSEEN;
  for (int head = 0, tail = 1; head < tail; head++)
    for (int side = 0; side < SIDES; side++) {
      const int next = neighbour(self, queue[head], (side + turn) % SIDES);
      if (next < 0 || from[next] != UNSEEN ||
          (self->regions[next] != region && self->regions[next] != other))
        continue;
      from[next] = queue[head];
      queue[tail++] = next;
      if (self->is_star[next] && self->regions[next] == PSAT_NO_REGION)
        return next;
    }
  return UNSEEN;
}

static bool join_stars(drawer *self) {
  const bool goes_by_columns = psat_random_below(&self->recipe->random, 2);
  int from[PSAT_STARS_CELLS];
  for (int i = 0, region = 0; i < self->area; i++) {
    const int first = goes_by_columns ? i % self->size * self->size + i / self->size : i;
    if (!self->is_star[first] || self->regions[first] != PSAT_NO_REGION)
      continue;
    self->regions[first] = region;
    for (int joined = 1; joined < self->stars; joined++) {
      int cell = spread(self, first, region, PSAT_NO_REGION, from);
      if (cell == UNSEEN)
        return false;
      for (; cell != first; cell = from[cell])
        self->regions[cell] = region;
    }
    region++;
  }
  return true;
}

bool psat_stars_is_deducible(const psat_board *puzzle, psat_demand skill) {
  psat_star_deducer deducer;
  psat_sky sky;
  return psat_sky_load(&deducer, &sky, puzzle) &&
         psat_sky_deduce(&deducer, &sky,
                         skill == PSAT_EASY_TO_DEDUCE ? PSAT_BY_UNITS : PSAT_BY_BANDS) &&
         psat_sky_is_full(&sky, puzzle->width);
}

/* If it held before `added` joined, any new solution has a star there. */
static psat_status meets_demand(const drawer *self, int added, bool *holds) {
  psat_board *const board = self->board;
  psat_search search = {.puzzle = board,
                        .limit = added < 0 ? 2 : 1,
                        .deadline = self->recipe->deadline,
                        .error = self->error};
  PSAT_TRY(psat_stars_set_regions(board, self->stars, self->regions, self->error));
  *holds = self->demand == PSAT_ANY_SOLUTIONS ||
           (self->demand <= PSAT_DEDUCIBLE && psat_stars_is_deducible(board, self->demand));
  if (self->demand != PSAT_ONE_SOLUTION && self->demand != PSAT_NO_SOLUTION)
    return psat_deadline_check(self->recipe->deadline, self->error);
  if (added >= 0)
    board->cells[added] = PSAT_ONE;
  psat_stars_native(&search);
  memset(board->cells, PSAT_OPEN, (size_t)self->area);
  *holds = search.count == (added < 0 && self->demand == PSAT_ONE_SOLUTION);
  return search.status;
}

/* Tries one region for the cell, if there is one left to try. */
static psat_status try_cell(drawer *self, int cell, bool *has_tried) {
  uint32_t choices = 0;
  bool holds = false;
  for (int side = 0; side < SIDES && self->regions[cell] == PSAT_NO_REGION; side++) {
    const int next = neighbour(self, cell, side);
    choices |= next >= 0 && self->regions[next] >= 0
                   ? 1U << self->regions[next] & ~self->refused[cell]
                   : 0;
  }
  if (!choices)
    return PSAT_OK;
  *has_tried = true;
  self->regions[cell] = psat_random_bit(&self->recipe->random, choices);
  self->refused[cell] |= 1U << self->regions[cell];
  PSAT_TRY(meets_demand(self, cell, &holds));
  self->regions[cell] = holds ? self->regions[cell] : PSAT_NO_REGION;
  return PSAT_OK;
}

static psat_status grow(drawer *self) {
  int order[PSAT_STARS_CELLS];
  memset(self->refused, 0, sizeof self->refused);
  for (bool has_tried = true; has_tried;) {
    has_tried = false;
    psat_random_order(&self->recipe->random, order, self->area);
    for (int i = 0; i < self->area; i++)
      PSAT_TRY(try_cell(self, order[i], &has_tried));
  }
  return PSAT_OK;
}

/* Unless it is a star, or its region would come apart. */
static void give_back(drawer *self, int cell) {
  const int region = self->regions[cell];
  int from[PSAT_STARS_CELLS];
  int star = 0;
  if (region < 0 || self->is_star[cell])
    return;
  while (!self->is_star[star] || self->regions[star] != region)
    star++;
  self->regions[cell] = PSAT_NO_REGION;
  (void)spread(self, star, region, region, from);
  for (int other = 0; other < self->area; other++)
    if (self->regions[other] == region && from[other] == UNSEEN)
      self->regions[cell] = region;
}

static int count_shut(const drawer *self, int *last) {
  int count = 0;
  for (int cell = 0; cell < self->area; cell++)
    if (self->regions[cell] == PSAT_NO_REGION && !psat_random_below(&self->recipe->random, ++count))
      *last = cell;
  return count;
}

/* A shut cell joins a region by force, and others give way until the demand holds again. */
static psat_status retreat(drawer *self, int stuck) {
  psat_random *const random = &self->recipe->random;
  int order[PSAT_STARS_CELLS];
  int before[PSAT_STARS_CELLS];
  const int next = neighbour(self, stuck, psat_random_below(random, SIDES));
  bool holds = false;
  if (next < 0 || self->regions[next] < 0)
    return PSAT_OK;
  memcpy(before, self->regions, sizeof before);
  const int shut_before = count_shut(self, order);
  self->regions[stuck] = self->regions[next];
  self->is_star[stuck] = true; /* So that it is not given back. */
  psat_random_order(random, order, self->area);
  for (int i = 0; i < self->area && !holds; i++) {
    give_back(self, order[i]);
    if (i % self->size == 0)
      PSAT_TRY(meets_demand(self, self->demand == PSAT_ANY_SOLUTIONS ? stuck : -1, &holds));
  }
  self->is_star[stuck] = false;
  if (holds)
    PSAT_TRY(grow(self));
  if (!holds || count_shut(self, order) > shut_before)
    memcpy(self->regions, before, sizeof before);
  return PSAT_OK;
}

psat_status psat_draw_regions(psat_board *board, psat_demand demand, psat_recipe *recipe,
                              bool *is_met, psat_error *error) {
  drawer self = {
      board, demand, recipe, error, board->width, psat_board_area(board), psat_stars_each(board)};
  for (int cell = 0; cell < self.area; cell++) {
    self.is_star[cell] = board->cells[cell] == PSAT_ONE;
    self.regions[cell] = PSAT_NO_REGION;
    board->cells[cell] = PSAT_OPEN;
  }
  *is_met = join_stars(&self);
  if (*is_met)
    PSAT_TRY(meets_demand(&self, -1, is_met));
  if (!*is_met)
    return PSAT_OK;
  PSAT_TRY(grow(&self));
  int stuck = 0;
  for (int retreats = 0; retreats < MOST_RETREATS && count_shut(&self, &stuck); retreats++)
    PSAT_TRY(retreat(&self, stuck));
  *is_met = !count_shut(&self, &stuck);
  return psat_stars_set_regions(board, self.stars, self.regions, error);
}
