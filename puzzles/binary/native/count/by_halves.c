/* Counts a board without listing it. The two middle rows are fixed, one pair for each orbit of the
 * symmetries that keep rows and clues, and the half boards on their two sides are joined. */
#include "puzzles/binary/native/count/count.h"

enum { MIRROR = 1, INVERT = 2, FLIP = 4, SYMMETRIES = 8 };

typedef struct counter {
  psat_search *search;
  const psat_short_lines *lines;
  unsigned symmetries; /* Bit s: symmetry s leaves the board as it is. */
  psat_halves halves;
} counter;

uint64_t psat_binary_parts_by_halves(const psat_board *puzzle) {
  enum { FEW = 32, MANY = 1024, LARGE = 100 };
  return psat_board_area(puzzle) > LARGE ? MANY : FEW;
}

static unsigned mirrored(uint64_t cells, int width, int symmetry) {
  unsigned image = 0;
  for (int column = 0; column < width; column++)
    image |= (unsigned)(cells >> column & 1) << (symmetry & MIRROR ? width - 1 - column : column);
  return image;
}

static bool is_invariant(const psat_short_lines *lines, int symmetry) {
  bool holds = !(symmetry & FLIP) || lines->height % 2 == 0; /* Or the middle rows would move. */
  for (int line = 0; line < lines->height; line++)
    for (int value = 0; value < 2; value++)
      holds &= mirrored(lines->clues[line].has[value], lines->width, symmetry) ==
               lines->clues[symmetry & FLIP ? lines->height - 1 - line : line]
                   .has[symmetry & INVERT ? !value : value];
  return holds;
}

static unsigned image_of(const psat_short_lines *lines, const int middles[2], int symmetry) {
  const unsigned inverted = symmetry & INVERT ? (1U << lines->width) - 1 : 0;
  unsigned image = 0;
  for (int side = 0; side < 2; side++)
    image = image << lines->width |
            (inverted ^ mirrored(lines->rows[middles[symmetry & FLIP ? !side : side]], lines->width,
                                 symmetry));
  return image;
}

/* 0 unless the pair can stand in the middle, and is the least of its orbit. */
static uint64_t orbit_size(const counter *self, const int middles[2]) {
  const psat_short_lines *const lines = self->lines;
  for (int side = 0; side < 2; side++)
    if (!(lines->fitting[psat_half_line(lines, side, 0)].word[middles[side] / 64] >>
              middles[side] % 64 &
          1) ||
        (lines->distinct && middles[0] == middles[1]))
      return 0;
  const unsigned own = image_of(lines, middles, 0);
  int fixing = 1;
  for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
    const unsigned image =
        self->symmetries >> symmetry & 1 ? image_of(lines, middles, symmetry) : UINT32_MAX;
    if (image < own)
      return 0;
    fixing += image == own;
  }
  return (uint64_t)(psat_count_bits(self->symmetries) / fixing);
}

static void count_around(counter *self, const int middles[2]) {
  psat_search *const search = self->search;
  const uint64_t orbit = orbit_size(self, middles);
  if (!orbit || !psat_search_poll(search))
    return;
  if (!psat_list_halves(&self->halves, self->lines, middles)) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }
  for (int side = 0; side < 2 && self->halves.groups; side++)
    search->effort.nodes += self->halves.sides[side].starts.items[self->halves.groups];
  const uint64_t count = psat_join_halves(&self->halves, self->lines);
  for (uint64_t image = 0; image < orbit && !search->stopped; image++)
    psat_search_add(search, count); /* A product could wrap unseen. */
}

void psat_binary_count_by_halves(psat_search *search, const psat_short_lines *lines) {
  counter self = {.search = search, .lines = lines};
  const uint64_t parts = psat_binary_parts_by_halves(search->puzzle);
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
    self.symmetries |= (unsigned)is_invariant(lines, symmetry) << symmetry;
  /* Hashing makes each part a fair sample, so that the time left can be told from any. */
  for (int pair = 0; pair < lines->count * lines->count && !search->stopped; pair++)
    if (!search->part || psat_mix((uint64_t)pair) % parts == search->part - 1)
      count_around(&self, (const int[]){pair / lines->count, pair % lines->count});
  psat_halves_free(&self.halves);
}
