#include "puzzles/binary/native/count/count.h"

#include <stdlib.h>

int psat_binary_list_rows(int width, unsigned rows[PSAT_MOST_ROWS]) {
  const uint64_t full = psat_low_bits(width);
  int count = 0;
  for (unsigned ones = 0; ones <= full; ones++) {
    psat_line line = {{full & ~ones, ones}};
    if (!psat_line_deduce(&line, full, (width + 1) / 2))
      continue;
    assert(count < PSAT_MOST_ROWS);
    rows[count++] = ones;
  }
  return count;
}

psat_short_lines *psat_short_lines_new(const psat_propagator *board, const psat_line *state) {
  const int side = board->count[PSAT_ROWS] >= board->count[PSAT_COLUMNS] ? PSAT_ROWS : PSAT_COLUMNS;
  assert(board->count[!side] <= PSAT_LONGEST_LISTED);
  psat_short_lines *const self =
      calloc(1, sizeof *self + (2 * sizeof(psat_row_set) << board->count[!side]));
  if (!self)
    return NULL;
  self->width = board->count[!side];
  self->height = board->count[side];
  self->distinct = board->distinct;
  self->count = psat_binary_list_rows(self->width, self->rows);
  for (int i = 0; i < self->count; i++)
    for (size_t value = 0; value < 2; value++) {
      const size_t cells = value ? self->rows[i] : board->full[side] & ~self->rows[i];
      size_t subset = 0;
      do { /* Steps through every subset of `cells`. */
        self->having[2 * subset + value].word[i / 64] |= psat_bit(i % 64);
        subset = (subset - cells) & cells;
      } while (subset);
    }
  for (int line = 0; line < self->height; line++) {
    const psat_line clues = self->clues[line] = state[board->first[side] + line];
    self->fitting[line] = psat_rows_having(self, (unsigned)clues.has[0], (unsigned)clues.has[1]);
  }
  return self;
}
