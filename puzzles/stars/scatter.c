/* A search for a board of stars that guesses at random, and starts again when it is stuck. */
#include "puzzles/stars/native/propagate.h"
#include "puzzles/stars/regions.h"

enum { DEAD_ENDS_A_RUN = 200, RUNS = 2000 };

typedef struct scatterer {
  psat_star_deducer deducer;
  psat_random *random;
  int dead_ends;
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

static bool fill(scatterer *self, psat_sky *sky) {
  while (self->dead_ends < DEAD_ENDS_A_RUN && psat_sky_deduce(&self->deducer, sky, PSAT_BY_UNITS)) {
    const int row = choose_row(sky, self->deducer.size);
    if (row < 0)
      return true;
    const int column = psat_random_bit(self->random, psat_open_in(sky, PSAT_STAR_ROWS, row));
    psat_sky child = *sky;
    (void)psat_place_star(&self->deducer, &child, row, column);
    if (fill(self, &child)) {
      *sky = child;
      return true;
    }
    psat_shut_cells(&self->deducer, sky, PSAT_STAR_ROWS, row, 1U << column);
  }
  self->dead_ends++;
  return false;
}

psat_status psat_scatter_stars(psat_board *board, psat_recipe *recipe, psat_error *error) {
  const int stars = psat_stars_each(board);
  const bool fits =
      board->width >= psat_stars_least_side(stars) || (board->width == 1 && stars == 1);
  for (int run = 0; fits && run < RUNS; run++) {
    scatterer self = {.random = &recipe->random};
    psat_sky sky;
    PSAT_TRY(psat_deadline_check(recipe->deadline, error));
    if (psat_sky_load(&self.deducer, &sky, board) && fill(&self, &sky)) {
      psat_sky_store(&sky, board);
      return PSAT_OK;
    }
  }
  return psat_fail(
      error, PSAT_BAD_USAGE,
      "a board of %d x %d has no room for %d star%s in each line; its side must be at least %d",
      board->width, board->width, stars, stars == 1 ? "" : "s", psat_stars_least_side(stars));
}
