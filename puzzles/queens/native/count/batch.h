/* Backtracking over many boards at once. Each depth of the recursion holds a stack of partial
 * boards, and a sweep advances a block of them by one queen, a vector at a time, with no branch
 * that depends on a board. All boards in a batch fill the same rows in the same order: from the
 * middle outwards, above and below in turn, because a central queen attacks the most squares.
 *
 * A board is a few words, the first of which is the squares of its next row that are still to be
 * tried. The others are either
 *   lines: the taken columns, and the taken diagonals of each slope; or
 *   masks: the free squares of each later row.
 * Masks take over when they are no more words than lines, or when the diagonals outgrow a word. */
#ifndef PSAT_QUEENS_NATIVE_COUNT_BATCH_H
#define PSAT_QUEENS_NATIVE_COUNT_BATCH_H

#include "base/bits.h"
#include "board/search.h"

enum {
  PSAT_BATCH_BLOCK = 128,
  PSAT_BATCH_LANES = 16, /* Of the widest vector. */
  /* A stack is swept once it holds a block, and gains at most a block at a time. */
  PSAT_BATCH_CAPACITY = 2 * PSAT_BATCH_BLOCK + PSAT_BATCH_LANES,
  PSAT_BATCH_LINE_WORDS = 4,
  PSAT_BATCH_FEWEST_ROWS = 3,
  PSAT_BATCH_MOST_ROWS = 28
};

typedef struct psat_batch_row {
  int number;
  uint32_t allowed;
} psat_batch_row;

/* Level k has k rows left to fill. */
typedef struct psat_batch {
  psat_search *search;
  int top;    /* The first level. */
  int masked; /* The first level that has masks. */
  uint64_t found;
  psat_batch_row rows[PSAT_BATCH_MOST_ROWS + 2]; /* The one that each level fills. */
  size_t counts[PSAT_BATCH_MOST_ROWS + 1];
  uint32_t stacks[PSAT_BATCH_MOST_ROWS + 1][PSAT_BATCH_MOST_ROWS][PSAT_BATCH_CAPACITY];
} psat_batch;

/* Takes the top `size` boards of a level, places a queen on each one's first untried square, and
 * pushes the survivors on the level below, or counts them. Boards with more squares to try stay. */
typedef void psat_batch_sweep(psat_batch *batch, int level, size_t size);
psat_batch_sweep psat_batch_sweep_portable, psat_batch_sweep_avx2, psat_batch_sweep_avx512;

/* The ways to put a queen in each of these rows, which come in rising order, and among which as
 * many columns are free as there are rows. Of `batch`, only `search` need be set. */
uint64_t psat_batch_count(psat_batch *batch, int width, const psat_batch_row *rows, int count);

#endif
