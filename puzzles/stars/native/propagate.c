/* No two stars share a block of 2 x 2 cells. So a unit holds at most as many stars as the blocks
 * that cover its open cells; and if it needs just that many, each block has one. */
#include "puzzles/stars/native/search.h"

#include <assert.h>
#include <string.h>

enum { ROWS = PSAT_STAR_ROWS, COLUMNS = PSAT_STAR_COLUMNS, REGIONS = PSAT_STAR_REGIONS };

/* Lines just off the board are allowed. */
PSAT_INLINE void shut(psat_star_deducer *self, psat_sky *sky, int side, int line, uint64_t cells) {
  cells &= psat_open_in(sky, side, line);
  if (!cells)
    return;
  assert(line >= 0); /* They have no open cells. */
  sky->open[side][line + 1] ^= (uint32_t)cells;
  self->changed[side] |= psat_bit(line);
  self->changed[!side] |= cells;
  do {
    const int across = psat_take_lowest(&cells);
    sky->open[!side][across + 1] ^= 1U << line;
    self->changed[REGIONS] |= psat_bit(self->region_at[side][line][across]);
    self->shut++;
  } while (cells);
}

PSAT_INLINE bool fail(psat_star_deducer *self, int sort, int number) {
  self->failed[0] = sort;
  self->failed[1] = number;
  return false;
}

/* A unit that is full is shut at once, so an open cell can always take a star. */
PSAT_INLINE void place(psat_star_deducer *self, psat_sky *sky, int row, int column) {
  const int region = self->region_at[ROWS][row][column];
  sky->stars[row] |= 1U << column;
  for (int line = row - 1; line <= row + 1; line++)
    shut(self, sky, ROWS, line, UINT64_C(7) << column >> 1);
  if (!--sky->need[ROWS][row])
    shut(self, sky, ROWS, row, UINT32_MAX);
  if (!--sky->need[COLUMNS][column])
    shut(self, sky, COLUMNS, column, UINT32_MAX);
  if (region == PSAT_LOOSE_REGION || --sky->need[REGIONS][region])
    return;
  for (uint64_t rows = self->region_lines[ROWS][region]; rows;) {
    const int line = psat_take_lowest(&rows);
    shut(self, sky, ROWS, line, self->region_cells[ROWS][region][line]);
  }
}

bool psat_place_star(psat_star_deducer *self, psat_sky *sky, int row, int column) {
  const bool is_open = psat_open_in(sky, ROWS, row) >> column & 1;
  if (is_open)
    place(self, sky, row, column);
  return is_open;
}

void psat_shut_cells(psat_star_deducer *self, psat_sky *sky, int side, int line, uint32_t cells) {
  shut(self, sky, side, line, cells);
}

/* The cells of a line and the next, of which exactly one is a star. They lie within a block. Shuts
 * what touches them all, or places the star if there is just one. */
PSAT_INLINE void settle_block(psat_star_deducer *self, psat_sky *sky, int side, int line,
                              uint64_t first, uint64_t second) {
  const uint64_t either = first | second;
  const bool is_narrow = !(either & (either - 1));
  if (is_narrow && !(first && second)) {
    const int own = first ? line : line + 1;
    if (psat_open_in(sky, side, own) & either) /* If not, the unit is looked at again, and fails. */
      (void)psat_place_star(self, sky, side == ROWS ? own : psat_lowest(either),
                            side == ROWS ? psat_lowest(either) : own);
    return;
  }
  const uint64_t near = is_narrow ? either | either << 1 | either >> 1 : either;
  for (int other = line - !second; other <= line + 1 + !first; other++)
    shut(self, sky, side, other, near & ~(other == line ? first : other == line + 1 ? second : 0));
}

/* A line by itself, or with the next. In a run of odd length, every other cell has a star. */
PSAT_INLINE bool pack_lines(psat_star_deducer *self, psat_sky *sky, int side, int line,
                            bool is_pair) {
  const uint64_t first = psat_open_in(sky, side, line);
  const uint64_t second = is_pair ? psat_open_in(sky, side, line + 1) : 0;
  const int need = sky->need[side][line] + (is_pair ? sky->need[side][line + 1] : 0);
  uint64_t cells = first | second;
  const uint64_t starts = psat_block_starts(cells);
  const int spare = psat_count_bits(starts) - need;
  if (spare)
    return spare > 0 || fail(self, side, line);
  while (cells) {
    const uint64_t run = cells & ~(cells + (cells & -cells));
    const uint64_t width = (run + (run & -run)) >> 1 & starts ? 1 : 3;
    cells ^= run;
    for (uint64_t blocks = run & starts; blocks;) {
      const uint64_t block = width << psat_take_lowest(&blocks);
      settle_block(self, sky, side, line, first & block, second & block);
    }
  }
  return true;
}

/* Covers it greedily, from the top left. */
PSAT_INLINE bool pack_region(psat_star_deducer *self, psat_sky *sky, int region) {
  const uint32_t *const own = self->region_cells[ROWS][region];
  const int need = sky->need[REGIONS][region];
  struct {
    int row;
    uint64_t first, second;
  } blocks[PSAT_MOST_STARS];
  int count = 0;
  if (!need)
    return true;
  uint64_t covered = 0;
  for (int row = psat_lowest(self->region_lines[ROWS][region]);
       row <= psat_highest(self->region_lines[ROWS][region]); row++) {
    uint64_t first = psat_open_in(sky, ROWS, row) & own[row] & ~covered;
    for (covered = 0; first;) {
      if (count == need)
        return true;
      const uint64_t second = psat_open_in(sky, ROWS, row + 1) & own[row + 1] & ~covered;
      const uint64_t cell = first & -first;
      const uint64_t block =
          cell | (second & cell >> 1 && !(first & cell << 1) ? cell >> 1 : cell << 1);
      blocks[count].row = row;
      blocks[count].first = first & block;
      blocks[count++].second = second & block;
      first &= ~block;
      covered |= block;
    }
  }
  for (int i = 0; count == need && i < count; i++)
    settle_block(self, sky, ROWS, blocks[i].row, blocks[i].first, blocks[i].second);
  return count == need || fail(self, REGIONS, region);
}

PSAT_INLINE bool deduce_by_units(psat_star_deducer *self, psat_sky *sky) {
  uint64_t *const changed = self->changed;
  while (changed[ROWS] | changed[COLUMNS] | (uint32_t)changed[REGIONS]) {
    while ((uint32_t)changed[REGIONS])
      if (!pack_region(self, sky, psat_take_lowest(&changed[REGIONS])))
        return false;
    for (int side = ROWS; side <= COLUMNS; side++) {
      uint64_t lines = changed[side];
      uint64_t pairs = (lines | lines >> 1) & psat_low_bits(self->size - 1);
      changed[side] = 0;
      while (lines)
        if (!pack_lines(self, sky, side, psat_take_lowest(&lines), false))
          return false;
      while (pairs)
        if (!pack_lines(self, sky, side, psat_take_lowest(&pairs), true))
          return false;
    }
  }
  return true;
}

static bool deduce_portable(psat_star_deducer *self, psat_sky *sky) {
  return deduce_by_units(self, sky);
}

#if PSAT_X86
PSAT_TARGET_AVX2 static bool deduce_avx2(psat_star_deducer *self, psat_sky *sky) {
  return deduce_by_units(self, sky);
}
#endif

static void load_cell(psat_star_deducer *self, psat_sky *sky, const psat_board *puzzle, int row,
                      int column) {
  const int named = psat_region_of(puzzle, row * self->size + column);
  const int region = named >= 0 ? named : PSAT_LOOSE_REGION;
  const bool is_open = named != PSAT_NO_REGION && psat_cell(puzzle, row, column) != PSAT_ZERO;
  const int lines[2] = {row, column};
  for (int side = ROWS; side <= COLUMNS; side++) {
    self->region_at[side][lines[side]][lines[!side]] = (uint8_t)region;
    self->region_cells[side][region][lines[side]] |= 1U << lines[!side];
    self->region_lines[side][region] |= 1U << lines[side];
    sky->open[side][lines[side] + 1] |= (uint32_t)is_open << lines[!side];
    sky->need[side][lines[side]] = (uint8_t)puzzle->number;
  }
  sky->need[REGIONS][region] = (uint8_t)(named >= 0 ? puzzle->number : 0);
}

bool psat_sky_load(psat_star_deducer *self, psat_sky *sky, const psat_board *puzzle) {
  const int size = puzzle->width;
  const uint64_t all = psat_low_bits(size);
  *self = (psat_star_deducer){.size = size, .changed = {all, all, all}, .deduce = deduce_portable};
#if PSAT_X86
  if (psat_best_instructions() == PSAT_AVX2)
    self->deduce = deduce_avx2;
#endif
  memset(sky, 0, sizeof *sky);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      load_cell(self, sky, puzzle, row, column);
  for (int cell = 0; cell < size * size; cell++)
    if (puzzle->cells[cell] == PSAT_ONE && !psat_place_star(self, sky, cell / size, cell % size))
      return false;
  return true;
}

void psat_sky_store(const psat_sky *sky, psat_board *board) {
  for (int row = 0; row < board->height; row++)
    for (int column = 0; column < board->width; column++)
      psat_set_cell(board, row, column, sky->stars[row] >> column & 1);
}

bool psat_sky_is_full(const psat_sky *sky, int size) {
  for (int row = 0; row < size; row++)
    if (sky->need[ROWS][row])
      return false;
  return true;
}
