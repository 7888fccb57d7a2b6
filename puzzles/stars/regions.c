/* Each region starts as its stars and the shortest paths between them. Each space that is left goes
 * whole to one region, which takes little from a puzzle, as the others are settled without it. Then
 * cells move from larger regions to smaller ones, one at a time, if the demand still holds. */
#include "puzzles/stars/regions.h"

#include "base/memory.h"
#include "puzzles/stars/native/search.h"

#include <assert.h>
#include <string.h>

enum { SIDES = 4, MOVES_A_CELL = 12, UNSEEN = -1 };

typedef struct drawer {
  psat_board *board;
  psat_demand demand;
  psat_recipe *recipe;
  psat_error *error;
  int size, area, stars;
  bool is_star[PSAT_STARS_CELLS];
  int regions[PSAT_STARS_CELLS];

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
      assert(next < self->area);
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

/* Leaves things as they were unless the paths add up to at most `longest` cells. */
static bool join_group(drawer *self, int first, int region, int longest) {
  int from[PSAT_STARS_CELLS];
  int length = 0;
  self->regions[first] = region;
  for (int joined = 1; joined < self->stars && length <= longest; joined++) {
    int cell = spread(self, first, region, PSAT_NO_REGION, from);
    length += cell == UNSEEN ? self->area : 0;
    for (; cell != UNSEEN && self->regions[cell] != region; cell = from[cell], length++)
      self->regions[cell] = region;
  }
  for (int cell = 0; length > longest && cell < self->area; cell++)
    self->regions[cell] = self->regions[cell] == region ? PSAT_NO_REGION : self->regions[cell];
  return length <= longest;
}

/* The tightest groups come first, as they leave their stars the least choice. */
static bool join_stars(drawer *self) {
  int order[PSAT_STARS_CELLS];
  int region = 0;
  psat_random_order(&self->recipe->random, order, self->area);
  for (int longest = 2 * (self->stars - 1); region < self->size && longest < self->area;
       longest += 1 + longest / 8)
    for (int i = 0; i < self->area; i++)
      if (self->is_star[order[i]] && self->regions[order[i]] == PSAT_NO_REGION)
        region += join_group(self, order[i], region, longest);
  return region == self->size;
}

bool psat_stars_is_deducible(const psat_board *puzzle, psat_demand skill) {
  psat_star_deducer deducer;
  psat_sky sky;
  return psat_sky_load(&deducer, &sky, puzzle) &&
         psat_sky_deduce(&deducer, &sky,
                         skill == PSAT_EASY_TO_DEDUCE ? PSAT_BY_UNITS : PSAT_BY_BANDS) &&
         psat_sky_is_full(&sky, puzzle->width);
}

/* If it held before one cell `moved`, any new solution has a star there. */
static psat_status meets_demand(const drawer *self, int moved, bool *holds) {
  psat_board *const board = self->board;
  psat_search search = {.puzzle = board,
                        .limit = moved == UNSEEN ? 2 : 1,
                        .deadline = self->recipe->deadline,
                        .error = self->error};
  PSAT_TRY(psat_set_regions(board, self->regions, self->error));
  *holds = self->demand == PSAT_ANY_SOLUTIONS ||
           (self->demand <= PSAT_DEDUCIBLE && psat_stars_is_deducible(board, self->demand));
  if (self->demand != PSAT_ONE_SOLUTION && self->demand != PSAT_NO_SOLUTION)
    return psat_deadline_check(self->recipe->deadline, self->error);
  if (moved != UNSEEN)
    board->cells[moved] = PSAT_ONE;
  psat_stars_native(&search);
  memset(board->cells, PSAT_OPEN, (size_t)self->area);
  *holds = search.count == (moved == UNSEEN && self->demand == PSAT_ONE_SOLUTION);
  return search.status;
}

static uint32_t regions_beside(const drawer *self, int cell) {
  uint32_t found = 0;
  for (int side = 0; side < SIDES; side++) {
    const int next = neighbour(self, cell, side);
    found |= next >= 0 && self->regions[next] >= 0 ? 1U << self->regions[next] : 0;
  }
  return found;
}

static psat_status fill_space(drawer *self, int first, bool *holds) {
  int from[PSAT_STARS_CELLS];
  uint32_t choices = 0;
  (void)spread(self, first, PSAT_NO_REGION, PSAT_NO_REGION, from);
  for (int cell = 0; cell < self->area; cell++)
    choices |= from[cell] == UNSEEN ? 0 : regions_beside(self, cell);
  for (*holds = false; choices && !*holds;) {
    const int region = psat_random_bit(&self->recipe->random, choices);
    choices ^= 1U << region;
    for (int cell = 0; cell < self->area; cell++)
      self->regions[cell] = from[cell] == UNSEEN ? self->regions[cell] : region;
    PSAT_TRY(meets_demand(self, UNSEEN, holds));
  }
  return PSAT_OK;
}

/* Whether a region of this size is all in one piece. */
static bool is_connected(const drawer *self, int region, int size) {
  int from[PSAT_STARS_CELLS];
  int first = 0;
  while (self->regions[first] != region)
    first++;
  (void)spread(self, first, region, region, from);
  for (int cell = 0; cell < self->area; cell++)
    size -= from[cell] != UNSEEN;
  return !size;
}

static psat_status try_move(drawer *self, int cell, int *sizes) {
  const int source = self->regions[cell];
  const uint32_t choices = regions_beside(self, cell) & ~(1U << source);
  if (self->is_star[cell] || !choices)
    return PSAT_OK;
  const int target = psat_random_bit(&self->recipe->random, choices);
  if (sizes[target] > sizes[source])
    return PSAT_OK;
  self->regions[cell] = target;
  bool holds = is_connected(self, source, sizes[source] - 1);
  if (holds)
    PSAT_TRY(meets_demand(self, cell, &holds));
  self->regions[cell] = holds ? target : source;
  sizes[source] -= holds;
  sizes[target] += holds;
  return PSAT_OK;
}

psat_status psat_draw_regions(psat_board *board, psat_demand demand, psat_recipe *recipe,
                              bool *is_met, psat_error *error) {
  drawer self = {board, demand, recipe, error, board->width, psat_board_area(board), board->number};
  int sizes[PSAT_STARS_MAX] = {0};
  for (int cell = 0; cell < self.area; cell++) {
    self.is_star[cell] = board->cells[cell] == PSAT_ONE;
    self.regions[cell] = PSAT_NO_REGION;
    board->cells[cell] = PSAT_OPEN;
  }
  *is_met = join_stars(&self);
  if (*is_met)
    PSAT_TRY(meets_demand(&self, UNSEEN, is_met));
  for (int cell = 0; cell < self.area && *is_met; cell++)
    if (self.regions[cell] == PSAT_NO_REGION)
      PSAT_TRY(fill_space(&self, cell, is_met));
  if (!*is_met)
    return PSAT_OK;
  for (int cell = 0; cell < self.area; cell++)
    sizes[self.regions[cell]]++;
  for (int move = 0; move < MOVES_A_CELL * self.area; move++) {
    PSAT_TRY(try_move(&self, psat_random_below(&recipe->random, self.area), sizes));
    if (recipe->progress && move % self.size == 0)
      recipe->progress(recipe->context, (double)move / (MOVES_A_CELL * self.area));
  }
  return psat_set_regions(board, self.regions, error);
}
