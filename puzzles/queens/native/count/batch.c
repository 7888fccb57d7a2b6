/* The recursion over a batch's stacks. The sweeps themselves are in batch_sweep.h. */
#include "puzzles/queens/native/count/batch.h"

#include "base/memory.h"

#include <assert.h>

enum { NODES_BETWEEN_POLLS = 1 << 19, MOST_ROWS = 32 };

static psat_batch_sweep *best_sweep(void) {
#if PSAT_X86
  if (psat_best_instructions() == PSAT_AVX2)
    return psat_batch_sweep_avx2;
#endif
#if PSAT_HAS_VECTORS
  if (psat_best_instructions() == PSAT_PORTABLE)
    return psat_batch_sweep_portable;
#endif
  return psat_batch_sweep_scalar;
}

/* Sweeps this level until fewer than `least` boards are left on it. */
static void descend(psat_batch *batch, psat_batch_sweep *sweep, int level, size_t least) {
  psat_search *const search = batch->search;
  while (batch->counts[level] >= least && !search->stopped) {
    const size_t size = PSAT_MIN(batch->counts[level], (size_t)PSAT_BATCH_BLOCK);
    sweep(batch, level, size);
    /* A store is a whole vector. */
    assert(batch->counts[level - 1] + PSAT_BATCH_LANES <= PSAT_BATCH_CAPACITY);
    search->effort.nodes += size;
    if (search->effort.nodes % NODES_BETWEEN_POLLS < size)
      psat_search_poll(search);
    if (batch->counts[level - 1] >= PSAT_BATCH_BLOCK)
      descend(batch, sweep, level - 1, PSAT_BATCH_BLOCK);
  }
}

static uint64_t attacked(uint64_t queen, int rows_apart) {
  return queen | queen << rows_apart | queen >> rows_apart;
}

/* Those of the squares that are in the columns, packed together. */
static uint16_t narrow(uint64_t squares, uint64_t columns) {
  uint64_t packed = 0;
  for (squares &= columns; squares;)
    packed |= psat_bit(psat_count_bits(columns & psat_low_bits(psat_take_lowest(&squares))));
  return (uint16_t)packed;
}

static void tabulate(psat_batch *batch, uint64_t columns, int farthest) {
  uint16_t padded[3 * MOST_ROWS] = {0};
  uint16_t *const bit_of = padded + MOST_ROWS;
  int place = 0;
  for (uint64_t left = columns; left;)
    bit_of[psat_take_lowest(&left)] = (uint16_t)psat_bit(place++);
  for (uint64_t left = columns; left;) {
    const uint16_t *const own = &bit_of[psat_take_lowest(&left)];
    const int hash = (uint16_t)(PSAT_BATCH_HASH * *own) >> PSAT_BATCH_HASH_SHIFT;
    for (int apart = 1; apart <= farthest; apart++) {
      const int mask = own[-apart] | own[0] | own[apart];
      batch->by_distance[apart].low[hash] = (uint8_t)mask;
      batch->by_distance[apart].high[hash] = (uint8_t)(mask >> 8);
    }
  }
}

/* A line with few squares near the middle is the one to fill first. */
static int cost_of(int line, int squares, int width) {
  return 4 * squares + abs(2 * line + 1 - width);
}

static int cost_of_row(psat_batch_row row, int width) {
  return cost_of(row.number, psat_count_bits(row.allowed), width);
}

static uint64_t count_in_lanes(psat_batch *batch, int width, const psat_batch_row *rows, int count,
                               uint64_t columns) {
  psat_batch_sweep *const sweep = best_sweep();
  psat_batch_row ordered[PSAT_BATCH_MOST_ROWS] = {{0}}; /* The last is filled first. */
  for (int i = 0; i < count; i++) {
    int at = i;
    for (; at && cost_of_row(ordered[at - 1], width) < cost_of_row(rows[i], width); at--)
      ordered[at] = ordered[at - 1];
    ordered[at] = rows[i];
  }
  tabulate(batch, columns, rows[count - 1].number - rows[0].number);
  for (int level = 1; level <= count; level++) {
    for (int later = 1; later < level; later++)
      batch->attacks[level][later] =
          &batch->by_distance[abs(ordered[level - 1].number - ordered[level - 1 - later].number)];

    batch->counts[level - 1] = 0;
  }
  for (int row = count - 1; row >= 0; row -= 2)
    batch->stacks[count][(count - 1 - row) / 2][0] =
        narrow(ordered[row].allowed, columns) |
        (row ? (uint32_t)narrow(ordered[row - 1].allowed, columns) << 16 : 0);
  batch->counts[count] = ordered[count - 1].allowed != 0;
  batch->found = 0;
  for (int level = count; level >= PSAT_BATCH_FEWEST_ROWS; level--)
    descend(batch, sweep, level, 1);
  return batch->found;
}

/* Writes the squares of the cheapest row or column, as a mask for each row. */
static void choose_line(int width, const psat_batch_row *rows, int count, uint64_t columns,
                        uint32_t *squares) {
  int best_row = 0;
  for (int i = 1; i < count; i++)
    if (cost_of_row(rows[i], width) < cost_of_row(rows[best_row], width))
      best_row = i;
  int least = cost_of_row(rows[best_row], width);
  uint32_t best_column = 0;
  while (columns) {
    const int column = psat_take_lowest(&columns);
    int free_squares = 0;
    for (int i = 0; i < count; i++)
      free_squares += (int)(rows[i].allowed >> column & 1);
    if (cost_of(column, free_squares, width) <= least) {
      least = cost_of(column, free_squares, width);
      best_column = 1U << column;
    }
  }
  for (int i = 0; i < count; i++)
    squares[i] = best_column || i != best_row ? rows[i].allowed & best_column : rows[i].allowed;
}

/* The first queens are placed one board at a time, so that each can choose its line. */
uint64_t psat_batch_count(psat_batch *batch, int width, const psat_batch_row *rows, int count) {
  assert(count >= PSAT_BATCH_FEWEST_ROWS && count <= MOST_ROWS);
  uint64_t columns = 0;
  for (int i = 0; i < count; i++)
    columns |= rows[i].allowed;
  if (psat_count_bits(columns) < count)
    return 0;
  if (count <= PSAT_BATCH_MOST_ROWS)
    return count_in_lanes(batch, width, rows, count, columns);
  uint32_t squares[MOST_ROWS];
  uint64_t found = 0;
  choose_line(width, rows, count, columns, squares);
  for (int own = 0; own < count; own++)
    for (uint64_t untried = squares[own]; untried && !batch->search->stopped;) {
      const uint64_t queen = psat_bit(psat_take_lowest(&untried));
      psat_batch_row rest[MOST_ROWS];
      for (int i = 0; i < count - 1; i++) {
        rest[i] = rows[i < own ? i : i + 1];
        rest[i].allowed &= (uint32_t)~attacked(queen, abs(rows[own].number - rest[i].number));
      }
      psat_search_node(batch->search, NODES_BETWEEN_POLLS - 1);
      found += psat_batch_count(batch, width, rest, count - 1);
    }
  return found;
}
