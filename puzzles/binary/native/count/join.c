/* Two halves whose counts add up still clash if they share a row, or a pair of equal columns. For a
 * block of halves on one side, each row and pair gets the set of those that have it, as bits. What
 * a half of the other side clashes with is then the union of a few sets. */
#include "puzzles/binary/native/count/count.h"

#include <string.h>

/* A pair's set is at its number, and the one after the last pair stays empty. */
enum { FIRST_ROW = PSAT_MOST_PAIRS + 1, SETS = FIRST_ROW + PSAT_MOST_ROWS, WIDE = 16 };

typedef uint64_t vector __attribute__((vector_size(32)));

typedef psat_half_span span;

typedef struct joiner {
  const psat_halves *halves;
  uint64_t (*count_clashes)(struct joiner *self, span group, int depth);
  int row_count;
  size_t span_count;
  span spans[1 << PSAT_LONGEST_LISTED]; /* The halves that a group is to be joined with. */
  vector sets[SETS * WIDE / 4];
} joiner;

PSAT_INLINE size_t set_of_row(const uint32_t *half, int index) {
  return FIRST_ROW + (half[1 + index / 4] >> 8 * (index % 4) & 0xff);
}

PSAT_INLINE size_t take_pair(uint64_t *pairs) {
  const size_t pair = (size_t)psat_lowest(*pairs | psat_bit(PSAT_MOST_PAIRS));
  *pairs &= *pairs - 1;
  return pair;
}

PSAT_INLINE size_t stride_of(int depth) {
  return depth <= 4 ? 2 : 3;
}

PSAT_INLINE void fill_sets(joiner *self, span block, int depth, size_t words) {
  uint64_t *const sets =
      memset(self->sets, 0, (size_t)(FIRST_ROW + self->row_count) * words * sizeof(uint64_t));
  for (size_t i = 0; i < block.count; i++) {
    const uint32_t *const half = block.first + i * stride_of(depth);
    uint64_t *const own = sets + (words > 1 ? i / 64 : 0);
    const uint64_t bit = psat_bit((int)(i % 64));
    uint64_t pairs = half[0];
    for (int row = 0; row < depth; row++)
      own[set_of_row(half, row) * words] |= bit;
    own[take_pair(&pairs) * words] |= bit;
    do /* Few halves have more than two pairs, so this branch is predictable. */
      own[take_pair(&pairs) * words] |= bit;
    while (pairs);
  }
  memset(sets + PSAT_MOST_PAIRS * words, 0, words * sizeof *sets);
}

PSAT_INLINE uint64_t clashes_by_words(const joiner *self, span others, int depth) {
  const uint64_t *const sets = (const uint64_t *)self->sets;
  uint64_t clashes = 0;
  for (size_t i = 0; i < others.count; i++) {
    const uint32_t *const half = others.first + i * stride_of(depth);
    uint64_t pairs = half[0];
    uint64_t clashing = sets[take_pair(&pairs)];
    for (int row = 0; row < depth; row++)
      clashing |= sets[set_of_row(half, row)];
    do
      clashing |= sets[take_pair(&pairs)];
    while (pairs);
    clashes += (uint64_t)psat_count_bits(clashing);
  }
  return clashes;
}

PSAT_INLINE uint64_t count_bits_of(const vector *bits) {
  uint64_t count = 0;
  for (int i = 0; i < 4; i++)
    count += (uint64_t)psat_count_bits((*bits)[i]);
  return count;
}

/* Adds three bits in each place, leaving the sum in the first and the carry in the second. */
PSAT_INLINE void add_bits(vector *sum, vector *second, const vector *third) {
  const vector odd = *sum ^ *second;
  *second = (*sum & *second) | (odd & *third);
  *sum = odd ^ *third;
}

PSAT_INLINE void unite(vector *into, const vector *sets, size_t set, size_t vectors) {
  for (size_t v = 0; v < vectors; v++)
    into[v] |= sets[set * vectors + v];
}

/* Neighbouring halves have the same inner rows, whose union is kept. With four vectors, only the
 * carries of their sum are counted. */
PSAT_INLINE uint64_t clashes_by_vectors(const joiner *self, span others, int depth,
                                        size_t vectors) {
  const int outer = vectors > 1 && depth > 4 ? 3 : depth;
  uint64_t inner_rows = UINT64_MAX;
  vector inner[WIDE / 4] = {{0}};
  vector ones = {0};
  vector twos = {0};
  uint64_t clashes = 0;
  for (size_t i = 0; i < others.count; i++) {
    const uint32_t *const half = others.first + i * stride_of(depth);
    if (outer < depth && ((uint64_t)half[2] << 8 | half[1] >> 24) != inner_rows) {
      inner_rows = (uint64_t)half[2] << 8 | half[1] >> 24;
      for (size_t v = 0; v < vectors; v++)
        inner[v] = (vector){0};
      for (int row = outer; row < depth; row++)
        unite(inner, self->sets, set_of_row(half, row), vectors);
    }
    vector clashing[WIDE / 4] = {inner[0], inner[1], inner[2], inner[3]};
    uint64_t pairs = half[0];
    unite(clashing, self->sets, take_pair(&pairs), vectors);
    for (int row = 0; row < outer; row++)
      unite(clashing, self->sets, set_of_row(half, row), vectors);
    do
      unite(clashing, self->sets, take_pair(&pairs), vectors);
    while (pairs);
    if (vectors > 1) {
      add_bits(&ones, &clashing[0], &clashing[1]);
      add_bits(&ones, &clashing[2], &clashing[3]);
      add_bits(&twos, &clashing[0], &clashing[2]);
    }
    clashes += count_bits_of(&clashing[0]);
  }
  return vectors * clashes + 2 * count_bits_of(&twos) + count_bits_of(&ones);
}

/* Takes a block off `group`. */
PSAT_INLINE uint64_t block_clashes(joiner *self, span *group, int depth, size_t words) {
  const span block = {group->first, PSAT_MIN(group->count, 64 * words)};
  uint64_t clashes = 0;
  *group = (span){block.first + block.count * stride_of(depth), group->count - block.count};
  fill_sets(self, block, depth, words);
  for (size_t i = 0; i < self->span_count; i++)
    clashes += (words == 1 ? clashes_by_words(self, self->spans[i], depth)
                           : clashes_by_vectors(self, self->spans[i], depth, words / 4))
               << self->spans[i].doublings;
  return clashes;
}

PSAT_INLINE uint64_t group_clashes(joiner *self, span group, int depth) {
  enum { WORTH_A_VECTOR = 64, WORTH_FOUR = 512 };
  uint64_t clashes = 0;
  while (group.count > WORTH_FOUR)
    clashes += block_clashes(self, &group, depth, WIDE);
  while (group.count > WORTH_A_VECTOR)
    clashes += block_clashes(self, &group, depth, 4);
  return clashes + (group.count ? block_clashes(self, &group, depth, 1) : 0);
}

static uint64_t clashes_portable(joiner *self, span group, int depth) {
  return depth <= 4 ? group_clashes(self, group, 4) : group_clashes(self, group, depth);
}

#if PSAT_X86
/* The depths of the square boards are constants here, so that their loops unroll. */
PSAT_TARGET_AVX2 static uint64_t clashes_avx2(joiner *self, span group, int depth) {
  if (depth <= 4)
    return group_clashes(self, group, 4);
  return depth == 5 ? group_clashes(self, group, 5) : group_clashes(self, group, PSAT_DEEPEST_HALF);
}
#endif

static span group_of(const psat_halves *halves, int side, uint32_t group) {
  const psat_half_side *const own = &halves->sides[side];
  const uint32_t start = own->starts.items[group];
  return (span){own->halves.items ? own->halves.items + start * halves->stride : NULL,
                own->starts.items[group + 1] - start};
}

/* The lower groups whose digits, in the columns before `columns`, may be one more. Gives the number
 * of their halves. */
static uint64_t find_partners(joiner *self, uint32_t group, int columns) {
  const psat_halves *const halves = self->halves;
  const span own = group_of(halves, 1, group);
  uint64_t count = own.count;
  if (own.count)
    self->spans[self->span_count++] = own;
  for (int column = 0; column < columns; column++)
    if (group / halves->weight[column] % halves->radix[column] + 1 < halves->radix[column])
      count += find_partners(self, group + halves->weight[column], column);
  return count;
}

static uint64_t all_clashes(joiner *self, psat_merger mergers[2], span group, int depth) {
  enum { WORTH_MERGING = 3000 };
  const size_t stride = self->halves->stride;
  if (self->span_count == 1 && self->spans[0].count < group.count) { /* Sets cost more to fill. */
    const span other = self->spans[0];
    self->spans[0] = group;
    group = other;
  }
  span classes[PSAT_WEIGHT_CLASSES];
  /* Short of memory, it does without. */
  if (self->span_count > 1 || group.count < WORTH_MERGING ||
      !psat_merge_halves(&mergers[0], group, stride, depth, classes) ||
      !psat_merge_halves(&mergers[1], self->spans[0], stride, depth, self->spans))
    return self->count_clashes(self, group, depth);
  uint64_t clashes = 0;
  self->span_count = PSAT_WEIGHT_CLASSES;
  for (int doublings = 0; doublings < PSAT_WEIGHT_CLASSES; doublings++)
    clashes += self->count_clashes(self, classes[doublings], depth) << doublings;
  return clashes;
}

uint64_t psat_join_halves(psat_halves *self, const psat_short_lines *lines) {
  joiner work;
  work.count_clashes = clashes_portable;
#if PSAT_X86
  if (psat_best_instructions() == PSAT_AVX2)
    work.count_clashes = clashes_avx2;
#endif
  uint64_t total = 0;
  work.halves = self;
  work.row_count = lines->count;
  for (uint32_t group = 0; group < self->groups; group++) {
    const span upper = group_of(self, 0, group);
    work.span_count = 0;
    total += upper.count
                 ? upper.count * find_partners(&work, group, lines->height % 2 * lines->width)
                 : 0;
    if (work.span_count && lines->distinct)
      total -= all_clashes(&work, self->mergers, upper, psat_half_depth(lines, 0));
  }
  return total;
}
