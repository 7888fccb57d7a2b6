/* A counting sort with no list in between: the halves are made once to size the groups, and again
 * to fill them. */
#include "puzzles/binary/native/count/count.h"

#include <string.h>

enum { AHEAD = 16 }; /* A cache line. */

typedef struct lister {
  const psat_short_lines *lines;
  int side, depth;
  size_t stride;
  uint32_t *cursors; /* By group. */
  uint32_t *halves;  /* Null while they are only counted. */
  uint32_t group_step[PSAT_MOST_ROWS];
  uint32_t agreeing[PSAT_MOST_ROWS];
} lister;

typedef struct partial {
  psat_row_set unused;
  uint64_t rows;
  uint32_t group, pairs;
  int second_last, last;
} partial;

typedef struct range {
  int least, most;
} range;

/* How many ones some more cells can hold, with no three alike, after these two. */
static range ones_after(unsigned second_last, unsigned last, int cells) {
  /* Each extreme is a run as long as may be, then one cell of the other value, and so on. */
  const int lead = 1 + (second_last == last);
  const int breakers_of_last = (cells + lead) / 3;
  const int breakers_of_other = cells / 3;
  return last ? (range){breakers_of_other, cells - breakers_of_last}
              : (range){breakers_of_last, cells - breakers_of_other};
}

/* Gives the group of each side's half while it has no rows. */
static void choose_digits(psat_halves *self, const psat_short_lines *lines, const int middles[2],
                          uint32_t origins[2]) {
  /* If both sides are even, the last column's count follows from the others. */
  const int columns = lines->width - (lines->width % 2 == 0 && lines->height % 2 == 0);
  self->groups = 1;
  origins[0] = origins[1] = 0;
  for (int column = 0; column < lines->width; column++) {
    const unsigned upper = lines->rows[middles[0]] >> column & 1;
    const unsigned lower = lines->rows[middles[1]] >> column & 1;
    const int room = (lines->height + 1) / 2 - (int)(upper + lower);
    const range above = ones_after(lower, upper, psat_half_depth(lines, 0));
    const range below = ones_after(upper, lower, psat_half_depth(lines, 1));
    const int least = PSAT_MIN(above.least, room - below.most);
    const int most = PSAT_MAX(above.most, room - below.least);
    self->radix[column] = column < columns ? (uint32_t)(most - least + 1) : 1;
    self->weight[column] = column < columns ? self->groups : 0;
    self->groups *= self->radix[column];
    origins[0] -= (uint32_t)least * self->weight[column];
    origins[1] += (uint32_t)(room - least) * self->weight[column];
  }
}

static void describe_rows(lister *self, const psat_halves *halves, const int middles[2]) {
  const psat_short_lines *const lines = self->lines;
  memset(self->group_step, 0, sizeof self->group_step);
  memset(self->agreeing, 0, sizeof self->agreeing);
  for (int column = 0, pair = 0; column < lines->width; column++) {
    for (int row = 0; row < lines->count; row++)
      self->group_step[row] += (lines->rows[row] >> column & 1) * halves->weight[column];
    for (int other = 0; other < column && lines->distinct; other++) {
      const unsigned upper = lines->rows[middles[0]];
      const unsigned lower = lines->rows[middles[1]];
      if (((upper >> column ^ upper >> other) | (lower >> column ^ lower >> other)) & 1)
        continue;
      assert(pair < PSAT_MOST_PAIRS); /* At most two sets of six columns are alike. */
      for (int row = 0; row < lines->count; row++)
        self->agreeing[row] |= (~(lines->rows[row] >> column ^ lines->rows[row] >> other) & 1)
                               << pair;
      pair++;
    }
  }
}

PSAT_INLINE void use_row(const lister *self, partial *half, int row) {
  half->unused.word[row / 64] &= ~((uint64_t)self->lines->distinct << row % 64);
  half->rows = half->rows << 8 | (uint64_t)row;
  half->pairs &= self->agreeing[row];
  half->second_last = half->last;
  half->last = row;
}

/* `stride` is 0 to count them. */
PSAT_INLINE void end_halves(const lister *self, const partial *half, psat_row_set choices,
                            size_t stride) {

  uint32_t *const cursors = self->cursors;
  uint32_t *const halves = self->halves;
  const partial done = *half;
  for (int word = 0; word < PSAT_ROW_WORDS; word++)
    while (choices.word[word]) {
      const int row = 64 * word + psat_take_lowest(&choices.word[word]);
      uint32_t *const cursor = &cursors[(uint32_t)(done.group + self->group_step[row])];
      const size_t at = stride * (*cursor)++;
      const uint64_t rows = done.rows << 8 | (uint64_t)row;
      if (stride) {
        __builtin_prefetch(&halves[at + AHEAD],
                           1); /* There are more groups than the CPU can follow. */
        halves[at] = done.pairs & self->agreeing[row];
        halves[at + 1] = (uint32_t)rows;
      }
      if (stride > 2)
        halves[at + 2] = (uint32_t)(rows >> 32);
    }
}

static void extend(const lister *self, const partial *half, int step) {
  psat_row_set choices = psat_rows_in_both(
      half->unused, psat_rows_after(self->lines, psat_half_line(self->lines, self->side, step),
                                    half->second_last, half->last));
  if (step < self->depth) {
    for (int word = 0; word < PSAT_ROW_WORDS; word++)
      while (choices.word[word]) {
        partial next = *half;
        use_row(self, &next, 64 * word + psat_take_lowest(&choices.word[word]));
        next.group += self->group_step[next.last];
        extend(self, &next, step + 1);
      }
  } else if (!self->halves) {
    end_halves(self, half, choices, 0);
  } else if (self->stride == 2) {
    end_halves(self, half, choices, 2);
  } else {
    end_halves(self, half, choices, 3);
  }
}

static bool list_side(lister *self, psat_halves *halves, const int middles[2], uint32_t origin) {
  psat_half_side *const made = &halves->sides[self->side];
  partial start = {.group = origin, .pairs = UINT32_MAX};
  memset(&start.unused, 0xff, sizeof start.unused);
  use_row(self, &start, middles[!self->side]);
  use_row(self, &start, middles[self->side]);
  start.rows = (uint64_t)start.last * UINT64_C(0x0101010101010101);
  if (!PSAT_RESERVE(made->starts, (size_t)halves->groups + 2))
    return false;
  /* Counted two places on, a group's start is one place on, and moves to its end as it fills. */
  uint32_t *const starts =
      memset(made->starts.items, 0, ((size_t)halves->groups + 2) * sizeof(uint32_t));
  self->cursors = starts + 1 + self->lines->distinct;
  self->halves = NULL;
  extend(self, &start, 1);
  for (uint32_t group = 0, sum = 0; group < halves->groups; group++)
    self->cursors[group] = sum += self->cursors[group];
  const size_t total = self->cursors[halves->groups - 1];
  halves->groups = total ? halves->groups : 0;
  if (!total || !self->lines->distinct)
    return true;
  if (!PSAT_RESERVE(made->halves, total * self->stride + AHEAD))
    return false;
  self->cursors--;
  self->halves = made->halves.items;
  extend(self, &start, 1);
  return true;
}

bool psat_list_halves(psat_halves *self, const psat_short_lines *lines, const int middles[2]) {
  uint32_t origins[2];
  assert(psat_half_depth(lines, 0) <= PSAT_DEEPEST_HALF && psat_half_depth(lines, 1) >= 1);
  self->stride = psat_half_depth(lines, 0) <= 4 ? 2 : 3;
  lister each = {.lines = lines, .stride = self->stride};
  choose_digits(self, lines, middles, origins);
  describe_rows(&each, self, middles);
  for (; each.side < 2 && self->groups; each.side++) {
    each.depth = psat_half_depth(lines, each.side);
    if (!list_side(&each, self, middles, origins[each.side]))
      return false;
    for (int row = 0; row < lines->count; row++)
      each.group_step[row] = -each.group_step[row];
  }
  return true;
}

void psat_halves_free(psat_halves *self) {
  for (int side = 0; side < 2; side++) {
    free(self->sides[side].halves.items);
    free(self->sides[side].starts.items);
    psat_merger_free(&self->mergers[side]);
  }
}
