/* Backtracking over many boards at once. Each depth of the recursion holds a stack of partial
 * boards, and a sweep advances a block of them by one queen, a vector at a time, with no branch
 * that depends on a board. All boards in a batch fill the same rows in the same order: the
 * most central first, because a central queen attacks the most squares.
 *
 * A board is a mask of free squares for each row that is left, the next row first. A mask has a bit
 * only for the columns that were free when the batch began, so 16 bits do at every size. A diagonal
 * is then no shift, and what a queen attacks is looked up, by shuffling bytes. */
#ifndef PSAT_QUEENS_NATIVE_COUNT_BATCH_H
#define PSAT_QUEENS_NATIVE_COUNT_BATCH_H

#include "base/bits.h"
#include "board/search.h"

enum {
  PSAT_BATCH_BLOCK = 256,
  PSAT_BATCH_LANES = 16, /* Of the widest vector. */
  /* A stack is swept once it holds a block, and gains at most a block at a time. */
  PSAT_BATCH_CAPACITY = 2 * PSAT_BATCH_BLOCK + PSAT_BATCH_LANES,
  PSAT_BATCH_FEWEST_ROWS = 3,
  PSAT_BATCH_MOST_ROWS = 13,
  PSAT_BATCH_WIDTH = 16,
  /* A de Bruijn sequence: times a single bit, its top four bits tell which bit that was. */
  PSAT_BATCH_HASH = 0x09af,
  PSAT_BATCH_HASH_SHIFT = 12
};

/* The two bytes of the mask that a queen attacks in some row, by the hash of her column. */
typedef struct psat_attacks {
  uint8_t low[PSAT_BATCH_WIDTH], high[PSAT_BATCH_WIDTH];
} psat_attacks;

/* Level k has k rows left to fill. */
typedef struct psat_batch {
  psat_search *search;
  uint64_t found;
  const psat_attacks *attacks[PSAT_BATCH_MOST_ROWS + 1][PSAT_BATCH_WIDTH]; /* On each later row. */
  psat_attacks by_distance[32];
  size_t counts[PSAT_BATCH_MOST_ROWS + 1];
  /* Two masks to a word, as some processors store slowly where four does not divide the address. */
  uint32_t stacks[PSAT_BATCH_MOST_ROWS + 1][PSAT_BATCH_WIDTH / 2][PSAT_BATCH_CAPACITY];
} psat_batch;

/* Takes the top `size` boards of a level, places a queen on each one's first untried square, and
 * pushes the survivors on the level below, or counts them. Boards with more squares to try stay. */
typedef void psat_batch_sweep(psat_batch *batch, int level, size_t size);
psat_batch_sweep psat_batch_sweep_scalar, psat_batch_sweep_portable, psat_batch_sweep_avx2;

typedef struct psat_batch_row {
  int number;
  uint32_t allowed;
} psat_batch_row;

/* The ways to put a queen in each of these rows, which come in rising order, and among which no
 * more columns are free than there are rows. Of `batch`, only `search` need be set. */
uint64_t psat_batch_count(psat_batch *batch, int width, const psat_batch_row *rows, int count);

#endif
