/* The recursion over a batch's stacks. The sweeps themselves are in batch_sweep.h. */
#include "puzzles/queens/native/batch.h"

#include "base/memory.h"

#include <assert.h>

void psat_batch_start(psat_batch *batch, const psat_batch_row *rows, int depth, uint64_t weight) {
  batch->sweep = psat_batch_sweep_portable;
#if PSAT_X86
  const psat_instructions best = psat_best_instructions();
  if (best != PSAT_PORTABLE)
    batch->sweep = best == PSAT_AVX512 ? psat_batch_sweep_avx512 : psat_batch_sweep_avx2;
#endif
  assert(depth >= 2 && depth <= PSAT_BATCH_DEPTH);
  batch->depth = depth;
  batch->weight = weight;
  for (int i = 0; i < depth; i++) {
    batch->levels[i].count = 0;
    batch->levels[i].row = rows[i];
    batch->levels[i].rows_after = depth - 1 - i;
  }
}

/* Sweeps this depth until fewer than `least` boards are left on it. */
static void descend(psat_batch *batch, int depth, size_t least) {
  psat_batch_level *const level = &batch->levels[depth];
  psat_search *const search = batch->search;
  if (depth == batch->depth - 1) { /* One column is left, so a free square is a solution. */
    psat_search_add(search, level->count * batch->weight);
    level->count = 0;
    return;
  }
  while (level->count >= least && !search->stopped) {
    const size_t size = PSAT_MIN(level->count, (size_t)PSAT_BATCH_BLOCK);
    batch->sweep(level, size);
    assert(level[1].count + PSAT_BATCH_LANES <=
           PSAT_BATCH_CAPACITY); /* A store is a whole vector. */
    search->effort.nodes += size;
    if (++batch->sweeps % 4096 == 0)
      psat_search_poll(search);
    if (level[1].count >= PSAT_BATCH_BLOCK)
      descend(batch, depth + 1, PSAT_BATCH_BLOCK);
  }
}

void psat_batch_add(psat_batch *batch, uint32_t columns, uint32_t rising, uint32_t falling) {
  psat_batch_level *const top = batch->levels;
  const uint32_t untried = top->row.allowed & ~(columns | rising >> top->row.rising_shift |
                                                falling >> top->row.falling_shift);
  if (!untried || batch->search->stopped)
    return;
  assert(top->count < PSAT_BATCH_BLOCK);
  top->columns[top->count] = columns;
  top->rising[top->count] = rising;
  top->falling[top->count] = falling;
  top->untried[top->count++] = untried;
  descend(batch, 0, PSAT_BATCH_BLOCK);
}

void psat_batch_finish(psat_batch *batch) {
  for (int depth = 0; depth < batch->depth && !batch->search->stopped; depth++)
    descend(batch, depth, 1);
}
