/* The recursion over a batch's stacks. The sweeps themselves are in batch_sweep.h. */
#include "puzzles/queens/native/count/batch.h"

#include "base/memory.h"

#include <assert.h>

enum { LANE_BITS = 32, NODES_BETWEEN_POLLS = 1 << 19 };

static psat_batch_sweep *best_sweep(void) {
#if PSAT_X86
  const psat_instructions best = psat_best_instructions();
  if (best != PSAT_PORTABLE)
    return best == PSAT_AVX512 ? psat_batch_sweep_avx512 : psat_batch_sweep_avx2;
#endif
  return psat_batch_sweep_portable;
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

static void plan(psat_batch *batch, int width, const psat_batch_row *rows, int count) {
  batch->top = count;
  batch->masked = PSAT_BATCH_LINE_WORDS;
  batch->counts[0] = 0;
  for (int level = 1; level <= count; level++) {
    batch->rows[level] = rows[level % 2 ? level / 2 : count - level / 2];
    batch->counts[level] = 0;
  }
  batch->rows[count + 1] = batch->rows[count];
  for (int level = batch->masked + 1; level < count; level++)
    if (width + abs(batch->rows[level].number - batch->rows[level + 1].number) > LANE_BITS)
      batch->masked = level;
}

uint64_t psat_batch_count(psat_batch *batch, int width, const psat_batch_row *rows, int count) {
  assert(count >= PSAT_BATCH_FEWEST_ROWS && count <= PSAT_BATCH_MOST_ROWS);
  psat_batch_sweep *const sweep = best_sweep();
  uint32_t free_columns = 0;
  for (int i = 0; i < count; i++)
    free_columns |= rows[i].allowed;
  plan(batch, width, rows, count);
  const uint32_t lines[PSAT_BATCH_LINE_WORDS] = {batch->rows[count].allowed, ~free_columns, 0, 0};
  for (int word = 0; word < (count > batch->masked ? PSAT_BATCH_LINE_WORDS : count); word++)
    batch->stacks[count][word][0] =
        count > batch->masked ? lines[word] : batch->rows[count - word].allowed;
  batch->counts[count] = batch->rows[count].allowed != 0;
  batch->found = 0;
  for (int level = count; level >= PSAT_BATCH_FEWEST_ROWS; level--)
    descend(batch, sweep, level, 1);
  return batch->found;
}
