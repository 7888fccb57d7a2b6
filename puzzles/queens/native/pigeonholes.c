/* Each row needs a column and two diagonals of its own, and each column two diagonals. */
#include "base/matching.h"
#include "base/memory.h"
#include "puzzles/queens/native/native.h"

#include <string.h>

typedef struct demand {
  const psat_remainder *left;
  int side;
  int *lengths; /* Of each line. */
  int too_long; /* Lines of this length and more are left out. */
  int *starts, *work;
} demand;

/* A line with as many squares as there are lines no longer than it can be placed after those. So
 * on a board that is mostly free there is nothing to match. Gives the squares of the others. */
static size_t find_short_lines(demand *self) {
  const int count = self->left->count;
  int *const with_length = memset(self->work, 0, ((size_t)count + 1) * sizeof(int));
  size_t squares = 0;
  for (int line = 0; line < count; line++)
    with_length[self->lengths[line] = psat_remainder_length(self->left, self->side, line)]++;
  self->too_long = 0;
  for (int length = 0, lines = 0; length <= count; length++) {
    lines += with_length[length];
    self->too_long = with_length[length] && lines > length ? length + 1 : self->too_long;
  }
  for (int length = 0; length < self->too_long; length++)
    squares += (size_t)length * (size_t)with_length[length];
  return squares;
}

/* A square's place is linear in its line and its position there. */
static bool is_met(const demand *self, int slope, int *places) {
  const psat_remainder *const left = self->left;
  const int size = left->puzzle->width;
  int items = 0;
  int count = 0;
  self->starts[0] = 0;
  for (int line = 0; line < left->count; line++) {
    if (self->lengths[line] >= self->too_long)
      continue;
    const int offset = (slope < 0 ? size : 0) + slope * left->lines[self->side][line];
    for (size_t word = 0; word < left->words; word++)
      for (uint64_t squares = psat_free_squares(left, self->side, line)[word]; squares;)
        places[count++] =
            offset + left->lines[!self->side][64 * (int)word + psat_take_lowest(&squares)];
    self->starts[++items] = count;
  }
  return psat_can_place_all(&(psat_choices){items, 2 * size, self->starts, places}, self->work);
}

bool psat_queens_is_crowded(const psat_remainder *left) {
  const size_t count = (size_t)left->count;
  int *const memory = PSAT_NEW(int, 2 * count + 1 + 4 * (size_t)left->puzzle->width);
  bool is_crowded = false;
  for (int side = PSAT_QUEEN_ROWS; memory && side <= PSAT_QUEEN_COLUMNS && !is_crowded; side++) {
    demand wanted = {left, side, memory, 0, memory + count, memory + 2 * count + 1};
    const size_t squares = find_short_lines(&wanted);
    int *const places = wanted.too_long ? PSAT_NEW(int, squares) : NULL;
    /* Rows that have columns of their own are columns that have rows. */
    is_crowded = places && ((side == PSAT_QUEEN_ROWS && !is_met(&wanted, 0, places)) ||
                            !is_met(&wanted, 1, places) || !is_met(&wanted, -1, places));
    free(places);
  }
  free(memory);
  return is_crowded;
}
