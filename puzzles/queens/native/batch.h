/* Backtracking over many boards at once. Each depth of the recursion holds a stack of partial
 * boards, and a sweep advances a block of them by one queen, a vector at a time, with no branch
 * that depends on a board. All boards in a batch fill the same rows in the same order. */
#ifndef PSAT_QUEENS_NATIVE_BATCH_H
#define PSAT_QUEENS_NATIVE_BATCH_H

#include "base/bits.h"
#include "board/search.h"

enum {
  PSAT_BATCH_BLOCK = 128,
  PSAT_BATCH_LANES = 16, /* Of the widest vector. */
  /* A stack is swept once it holds a block, and gains at most a block at a time. */
  PSAT_BATCH_CAPACITY = 2 * PSAT_BATCH_BLOCK + PSAT_BATCH_LANES,
  PSAT_BATCH_DEPTH = 16
};

/* Shifting a mask of diagonals right by these lines it up with the row's columns. */
typedef struct psat_batch_row {
  int rising_shift, falling_shift;
  uint32_t allowed;
} psat_batch_row;

typedef struct psat_batch_level {
  uint32_t columns[PSAT_BATCH_CAPACITY]; /* The lines that are taken. */
  uint32_t rising[PSAT_BATCH_CAPACITY];
  uint32_t falling[PSAT_BATCH_CAPACITY];
  uint32_t untried[PSAT_BATCH_CAPACITY]; /* The free squares of this level's row; never 0. */
  size_t count;
  psat_batch_row row;
  int rows_after; /* How many levels follow. */
} psat_batch_level;

/* Takes the top `size` boards of `level`, places a queen on each one's first untried square, and
 * pushes the survivors on level[1]. Boards with more squares to try stay. */
typedef void psat_batch_sweep(psat_batch_level *level, size_t size);
psat_batch_sweep psat_batch_sweep_portable, psat_batch_sweep_avx2, psat_batch_sweep_avx512;

typedef struct psat_batch {
  psat_search *search;
  psat_batch_sweep *sweep;
  int depth;       /* The number of rows to fill: 2 or more. */
  uint64_t weight; /* How many solutions each one found stands for. */
  unsigned sweeps;
  psat_batch_level levels[PSAT_BATCH_DEPTH];
} psat_batch;

void psat_batch_start(psat_batch *batch, const psat_batch_row *rows, int depth, uint64_t weight);
/* The bits of `columns` beyond the board must be set. */
void psat_batch_add(psat_batch *batch, uint32_t columns, uint32_t rising, uint32_t falling);
/* Searches whatever is left on the stacks. */
void psat_batch_finish(psat_batch *batch);

#endif
