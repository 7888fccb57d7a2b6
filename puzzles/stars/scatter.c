/* A search for a board of stars that guesses at random, and starts again when it is stuck. */
#include "puzzles/stars/native/search.h"
#include "puzzles/stars/regions.h"

#include <stdlib.h>

enum { DEAD_ENDS_A_RUN = 200, RUNS = 2000 };

typedef struct scatterer {
  psat_star_deducer deducer;
  psat_random *random;
  int stars, dead_ends;
} scatterer;

/* The row with the fewest open cells; negative if none has any. */
static int choose_row(const psat_sky *sky, int size) {
  int chosen = -1;
  for (int row = 0, least = INT32_MAX; row < size; row++) {
    const int open = psat_count_bits(psat_open_in(sky, PSAT_STAR_ROWS, row));
    if (open && open < least) {
      least = open;
      chosen = row;
    }
  }
  return chosen;
}

/* The open cell nearest to the given one, or that one if none is near. */
static int find_nearest(const scatterer *self, const psat_sky *sky, int cell) {
  enum { FARTHEST = 3 };
  const int size = self->deducer.size;
  int nearest = cell;
  for (int other = 0, least = FARTHEST, ties = 0; other < size * size; other++) {
    const int distance = abs(other / size - cell / size) + abs(other % size - cell % size);
    if (distance > least || !(psat_open_in(sky, PSAT_STAR_ROWS, other / size) >> other % size & 1))
      continue;
    ties = distance < least ? 1 : ties + 1;
    least = distance;
    nearest = psat_random_below(self->random, ties) ? nearest : other;
  }
  return nearest;
}

/* Stars come in tight groups, of a region's size, so that small regions can hold them. */
static bool fill(scatterer *self, psat_sky *sky, int placed, int last) {
  while (self->dead_ends < DEAD_ENDS_A_RUN && psat_sky_deduce(&self->deducer, sky, PSAT_BY_UNITS)) {
    const int size = self->deducer.size;
    const int near = placed % self->stars ? find_nearest(self, sky, last) : last;
    const int row = near != last ? near / size : choose_row(sky, size);
    if (row < 0)
      return true;
    const int column = near != last
                           ? near % size
                           : psat_random_bit(self->random, psat_open_in(sky, PSAT_STAR_ROWS, row));
    psat_sky child = *sky;
    (void)psat_place_star(&self->deducer, &child, row, column);
    if (fill(self, &child, near != last ? placed + 1 : 1, row * size + column)) {
      *sky = child;
      return true;
    }
    psat_shut_cells(&self->deducer, sky, PSAT_STAR_ROWS, row, 1U << column);
  }
  self->dead_ends++;
  return false;
}

psat_status psat_scatter_stars(psat_board *board, psat_recipe *recipe, psat_error *error) {
  const int stars = board->number;
  const bool fits =
      board->width >= psat_stars_least_side(stars) || (board->width == 1 && stars == 1);
  for (int run = 0; fits && run < RUNS; run++) {
    scatterer self = {.random = &recipe->random, .stars = stars};
    psat_sky sky;
    PSAT_TRY(psat_deadline_check(recipe->deadline, error));
    if (psat_sky_load(&self.deducer, &sky, board) && fill(&self, &sky, 0, 0)) {
      psat_sky_store(&sky, board);
      return PSAT_OK;
    }
  }
  return psat_fail(
      error, PSAT_BAD_USAGE,
      "a board of %d x %d has no room for %d star%s in each line; its side must be at least %d",
      board->width, board->width, stars, stars == 1 ? "" : "s", psat_stars_least_side(stars));
}
