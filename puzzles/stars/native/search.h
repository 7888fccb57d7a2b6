/* The parts of the native search for stars. */
#ifndef PSAT_PUZZLES_STARS_NATIVE_SEARCH_H
#define PSAT_PUZZLES_STARS_NATIVE_SEARCH_H

#include "base/bits.h"
#include "puzzles/stars/stars.h"

/* propagate.c: a board as a bit mask of open cells for each row and column, and deduction across
 * them. */

/* The three sorts of unit, each of which needs its stars. */
enum { PSAT_STAR_ROWS, PSAT_STAR_COLUMNS, PSAT_STAR_REGIONS, PSAT_STAR_UNITS };

/* Cells that count for no region are kept as one more, which is never looked at. */
enum { PSAT_LOOSE_REGION = PSAT_STARS_MAX };

typedef struct psat_sky {
  uint32_t open[2][PSAT_STARS_MAX + 2]; /* Rows, and columns, from 1: a blank one is at each end. */
  uint32_t stars[PSAT_STARS_MAX];       /* By row. */
  uint8_t need[PSAT_STAR_UNITS][PSAT_STARS_MAX + 1];
} psat_sky;

/* The fixed facts of one board, and the work that is still to do. */
typedef struct psat_star_deducer {
  int size;
  uint8_t region_at[2][PSAT_STARS_MAX][PSAT_STARS_MAX]; /* By row and column, and the reverse. */
  uint32_t region_cells[2][PSAT_STARS_MAX + 1][PSAT_STARS_MAX + 1]; /* By region and line. */
  uint32_t region_lines[2][PSAT_STARS_MAX + 1];
  uint64_t changed[PSAT_STAR_UNITS];
  int failed[2]; /* The sort and the number of the unit in which the last contradiction was met. */
  /* By the room in each line, pair of lines and region. False on a contradiction. */
  bool (*deduce)(struct psat_star_deducer *self, psat_sky *sky);
  int shut; /* Counts the cells that are no longer open. */
} psat_star_deducer;

/* False if the clues contradict each other on sight. */
bool psat_sky_load(psat_star_deducer *self, psat_sky *sky, const psat_board *puzzle);
void psat_sky_store(const psat_sky *sky, psat_board *board);
/* False if the cell is not open. */
bool psat_place_star(psat_star_deducer *self, psat_sky *sky, int row, int column);
void psat_shut_cells(psat_star_deducer *self, psat_sky *sky, int side, int line, uint32_t cells);
bool psat_sky_is_full(const psat_sky *sky, int size);

PSAT_INLINE uint32_t psat_open_in(const psat_sky *sky, int side, int line) {
  return sky->open[side][line + 1];
}

/* Every other cell of each run, from its start: as many as the stars that these cells can hold. The
 * sum's carry runs through the runs that start even. */
PSAT_INLINE uint64_t psat_block_starts(uint64_t cells) {
  const uint64_t even = UINT64_C(0x5555555555555555);
  const uint64_t even_runs = cells & ~(cells + (cells & ~(cells << 1) & even));
  return (even_runs & even) | (cells & ~even_runs & ~even);
}

/* bands.c: deduction across the units, and across bands of lines. */

typedef enum psat_skill {
  PSAT_BY_UNITS, /* The room in each line, pair of lines and region. */
  PSAT_BY_BANDS  /* Also the regions that lie within some lines, and so take their stars. */
} psat_skill;

/* Deduces from what has changed until nothing more follows. False on a contradiction. */
bool psat_sky_deduce(psat_star_deducer *self, psat_sky *sky, psat_skill skill);

/* by_rows.c: counting without listing. Boards whose first rows leave each column and region the
 * same need, and which end in the same row, have the same completions; so they are kept as one,
 * with a number. */

/* At most how many pairs of needs and a next row it would try; 0 if they may not fit in memory. */
double psat_stars_work_by_rows(const psat_star_deducer *board, const psat_sky *sky);
/* Only where that is not 0. */
void psat_stars_count_by_rows(psat_search *search, const psat_star_deducer *board,
                              const psat_sky *sky);

#endif
