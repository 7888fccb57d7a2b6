/* Counts an empty board without listing it. The two middle rows are fixed, one pair for each orbit
 * of the 8 symmetries that keep rows. The half boards on each side are listed and grouped by their
 * columns' counts, and those whose counts add up are joined, 64 at a time, by sets of bits. */
#include "puzzles/binary/native/count_rows.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { PARTS = 64, PAIRS = PSAT_LONGEST_LISTED * (PSAT_LONGEST_LISTED - 1) / 2, AT_A_TIME = 64 };

typedef struct half {
  uint64_t rows; /* A byte for each but the middle one. */
  uint64_t
      facts; /* A bit for each pair of columns that are equal so far; above those, its group. */
} half;

typedef PSAT_ARRAY(half) halves;

typedef struct side {
  halves sorted;
  uint32_t *ends; /* Of each group. */
} side;

typedef struct counter {
  psat_search *search;
  int width, depth; /* The rows of a half, without its middle one. */
  int row_count;
  bool distinct, is_out_of_memory;
  uint32_t groups, least; /* A group is the counts as digits, less the least that they can be. */
  unsigned rows[PSAT_MOST_ROWS];
  uint64_t agreeing[PSAT_MOST_ROWS], digits[PSAT_MOST_ROWS]; /* As in `facts`. */
  psat_row_set following[PSAT_MOST_ROWS][PSAT_MOST_ROWS];
  halves listed;
  side sides[2];
} counter;

uint64_t psat_binary_half_board_parts(const psat_board *puzzle) {
  /* Beyond these, one side has tens of millions of halves. */
  enum { NARROWEST = 6, TALLEST = 16, TALLEST_OF_THE_WIDEST = 12 };
  const int width = PSAT_MIN(puzzle->width, puzzle->height);
  const int height = PSAT_MAX(puzzle->width, puzzle->height);
  const bool fits = width >= NARROWEST && width <= PSAT_LONGEST_LISTED && height > NARROWEST &&
                    height <= (width < PSAT_LONGEST_LISTED ? TALLEST : TALLEST_OF_THE_WIDEST);
  return fits && width % 2 == 0 && height % 2 == 0 &&
                 psat_board_count(puzzle, PSAT_OPEN) == psat_board_area(puzzle)
             ? PARTS
             : 0;
}

/* The last column's count follows from the others, and needs no digit. */
static void describe_rows(counter *self) {
  const uint32_t fewest = (uint32_t)(self->depth + 1) / 3;
  const uint32_t base = (uint32_t)self->depth + 2 - 2 * fewest;
  self->groups = 1;
  for (int column = 0, pair = 0; column < self->width; pair += column++) {
    for (int i = 0; i < self->row_count; i++) {
      const uint64_t value = self->rows[i] >> column & 1;
      self->agreeing[i] |= self->distinct
                               ? ((value ? self->rows[i] : ~self->rows[i]) & (psat_bit(column) - 1))
                                     << pair
                               : 0;
      self->digits[i] += column + 1 < self->width ? value * self->groups << PAIRS : 0;
    }
    self->least += column + 1 < self->width ? fewest * self->groups : 0;
    self->groups *= column + 1 < self->width ? base : 1;
  }
  assert(self->groups <= UINT64_MAX >> PAIRS);
}

static void find_followers(counter *self) {
  const unsigned full = (1U << self->width) - 1;
  const unsigned *const rows = self->rows;
  for (int a = 0; a < self->row_count; a++)
    for (int b = 0; b < self->row_count; b++)
      for (int c = 0; c < self->row_count; c++)
        self->following[a][b].word[c / 64] |=
            (uint64_t)(!(rows[a] & rows[b] & rows[c]) & ((rows[a] | rows[b] | rows[c]) == full))
            << c % 64;
}

static psat_row_set without(const counter *self, psat_row_set set, int row) {
  set.word[row / 64] &= ~((uint64_t)self->distinct << row % 64);
  return set;
}

static void list_halves(counter *self, int left, int second_last, int last, psat_row_set unused,
                        half done) {
  if (left == 1 && !PSAT_RESERVE(self->listed, PSAT_MOST_ROWS)) {
    self->is_out_of_memory = true;
    return;
  }
  for (int word = 0; word < 2; word++)
    for (uint64_t untried = self->following[second_last][last].word[word] & unused.word[word];
         untried;) {
      const int row = 64 * word + psat_take_lowest(&untried);
      const half next = {done.rows << 8 | (uint64_t)row,
                         (done.facts & (self->agreeing[row] | UINT64_MAX << PAIRS)) +
                             self->digits[row]};
      if (left == 1)
        self->listed.items[self->listed.count++] = next;
      else
        list_halves(self, left - 1, last, row, without(self, unused, row), next);
    }
}

static void make_side(counter *self, side *made, int other_middle, int middle) {
  const psat_row_set unused =
      without(self, without(self, (psat_row_set){{UINT64_MAX, UINT64_MAX}}, middle), other_middle);
  const uint64_t facts = (self->agreeing[middle] & self->agreeing[other_middle]) +
                         self->digits[middle] - ((uint64_t)self->least << PAIRS);
  self->listed.count = 0;
  list_halves(self, self->depth, other_middle, middle, unused, (half){0, facts});
  self->search->effort.nodes += self->listed.count;
  self->is_out_of_memory |= !PSAT_RESERVE(made->sorted, self->listed.count + 1);
  if (self->is_out_of_memory)
    return;
  memset(made->ends, 0, (self->groups + 1) * sizeof *made->ends);
  for (size_t i = 0; i < self->listed.count; i++)
    made->ends[(self->listed.items[i].facts >> PAIRS) + 1]++;
  for (uint32_t group = 0; group < self->groups; group++)
    made->ends[group + 1] += made->ends[group];
  for (size_t i = 0; i < self->listed.count; i++)
    made->sorted.items[made->ends[self->listed.items[i].facts >> PAIRS]++] = self->listed.items[i];
}

/* The pairs that share no row and no pair of equal columns. There are at most 64 `few`. */
PSAT_INLINE uint64_t join(int rows, const half *few, size_t few_count, const half *many,
                          size_t many_count) {
  uint64_t with_row[PSAT_MOST_ROWS] = {0};
  uint64_t with_pair[PAIRS] = {0};
  uint64_t pairs_in_use = 0;
  uint64_t clashes = 0;
  for (size_t i = 0; i < few_count; i++) {
    for (int depth = 0; depth < rows; depth++)
      with_row[few[i].rows >> 8 * depth & 0xff] |= psat_bit((int)i);
    for (uint64_t pairs = few[i].facts & psat_low_bits(PAIRS); pairs;)
      with_pair[psat_take_lowest(&pairs)] |= psat_bit((int)i);
    pairs_in_use |= few[i].facts & psat_low_bits(PAIRS);
  }
  for (size_t i = 0; i < many_count; i++) {
    uint64_t clashing = 0;
    for (int depth = 0; depth < rows; depth++)
      clashing |= with_row[many[i].rows >> 8 * depth & 0xff];
    for (uint64_t pairs = many[i].facts & pairs_in_use; pairs;)
      clashing |= with_pair[psat_take_lowest(&pairs)];
    clashes += (uint64_t)psat_count_bits(clashing);
  }
  return few_count * many_count - clashes;
}

PSAT_INLINE uint64_t join_groups(const counter *self, int depth) {
  uint64_t total = 0;
  for (uint32_t group = 0; group < self->groups; group++) {
    const half *firsts[2];
    size_t counts[2];
    for (int i = 0; i < 2; i++) {
      const uint32_t own = i ? self->groups - 1 - group : group;
      const uint32_t start = own ? self->sides[i].ends[own - 1] : 0;
      firsts[i] = self->sides[i].sorted.items + start;
      counts[i] = self->sides[i].ends[own] - start;
    }
    const int few = counts[1] < counts[0];
    total += self->distinct ? 0 : counts[0] * counts[1];
    for (size_t at = 0; self->distinct && at < counts[few]; at += AT_A_TIME)
      total += join(depth, firsts[few] + at, PSAT_MIN(counts[few] - at, (size_t)AT_A_TIME),
                    firsts[!few], counts[!few]);
  }
  return total;
}

#if PSAT_X86
/* The depth of the 10 x 10 board is a constant here, so that its loops unroll. */
PSAT_TARGET_AVX2 static uint64_t join_groups_avx2(const counter *self) {
  return self->depth == 4 ? join_groups(self, 4) : join_groups(self, self->depth);
}
#endif

static uint64_t count_around(counter *self, int upper, int lower) {
  make_side(self, &self->sides[0], lower, upper);
  make_side(self, &self->sides[1], upper, lower);
  if (self->is_out_of_memory)
    return 0;
#if PSAT_X86
  if (psat_best_instructions() != PSAT_PORTABLE)
    return join_groups_avx2(self);
#endif
  return join_groups(self, self->depth);
}

static unsigned image_of(unsigned row, int width, int symmetry) {
  unsigned mirrored = 0;
  for (int column = 0; column < width; column++)
    mirrored = mirrored << 1 | (row >> column & 1);
  return (symmetry & 1 ? mirrored : row) ^ (symmetry & 2 ? (1U << width) - 1 : 0);
}

/* 0 unless the pair is the least of its orbit. */
static uint64_t orbit_size(unsigned upper, unsigned lower, int width) {
  enum { SYMMETRIES = 8, SWAP = 4 };
  uint64_t fixing = 1;
  for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
    const unsigned image = image_of(symmetry & SWAP ? lower : upper, width, symmetry) << width |
                           image_of(symmetry & SWAP ? upper : lower, width, symmetry);
    if (image < (upper << width | lower))
      return 0;
    fixing += image == (upper << width | lower);
  }
  return SYMMETRIES / fixing;
}

static void count_orbits(counter *self) {
  psat_search *const search = self->search;
  uint64_t orbits = 0;
  for (int pair = 0; pair < self->row_count * self->row_count && !search->stopped; pair++) {
    const int upper = pair / self->row_count;
    const int lower = pair % self->row_count;
    const uint64_t size = self->distinct && upper == lower
                              ? 0
                              : orbit_size(self->rows[upper], self->rows[lower], self->width);
    if (!size || (search->part && orbits++ % PARTS != search->part - 1) ||
        !psat_search_poll(search))
      continue;
    const uint64_t count = count_around(self, upper, lower);
    if (self->is_out_of_memory)
      return;
    psat_search_add(search, size * count);
  }
}

void psat_binary_count_by_halves(psat_search *search) {
  const psat_board *const puzzle = search->puzzle;
  counter *const self = calloc(1, sizeof *self);
  if (!self) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }
  self->search = search;
  self->width = PSAT_MIN(puzzle->width, puzzle->height);
  self->depth = PSAT_MAX(puzzle->width, puzzle->height) / 2 - 1;
  self->distinct = !psat_binary_allows_repeats(puzzle);
  self->row_count = psat_binary_list_rows(self->width, self->rows);
  describe_rows(self);
  find_followers(self);
  for (int i = 0; i < 2; i++)
    self->is_out_of_memory |= !(self->sides[i].ends = PSAT_NEW(uint32_t, self->groups + 1));
  if (self->sides[0].ends && self->sides[1].ends)
    count_orbits(self);
  if (self->is_out_of_memory)
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  for (int i = 0; i < 2; i++) {
    free(self->sides[i].sorted.items);
    free(self->sides[i].ends);
  }
  free(self->listed.items);
  free(self);
}
