/* The sweep of batch.h, written once for any width of vector. The including file defines:
 *   SWEEP, TARGET    the function's name, and its instruction set
 *   lanes            uint16_t, or a vector of them
 *   smaller, is_zero lane by lane; `is_zero` gives all ones or 0
 *   hash_of          lane by lane, of a single bit
 *   look_up          lane by lane, in a table of attacks
 *   selection        a choice of lanes, with the number chosen in `count`
 *   select_zero      chooses the lanes that are 0, where the others are all ones
 *   load_pair        gives the low and the high halves of as many words as there are lanes
 *   store_pair       joins the chosen lanes into words, packed together; it may write
 *                    a word for every lane
 */
#include <string.h>

enum { LANES = sizeof(lanes) / sizeof(uint16_t), MOST = PSAT_BATCH_WIDTH, UNTRIED = 0 };

typedef uint32_t stack[PSAT_BATCH_CAPACITY];

TARGET PSAT_INLINE lanes without(lanes squares, lanes taken) {
  return (lanes)(squares & ~taken);
}

TARGET PSAT_INLINE lanes without_lowest(lanes squares) {
  return (lanes)(squares & (squares - 1));
}

/* Forward checking. A board is dead if a row has no square. A free column that no later row can
 * take needs the next row's queen: so that is the only square to try, and two such are fatal. */
TARGET PSAT_INLINE lanes look_ahead(lanes *masks, int rows, lanes free_columns) {
  lanes least = masks[1];
  lanes covered = masks[1];
#pragma GCC unroll 16
  for (int i = 2; i < rows; i++) {
    least = smaller(least, masks[i]);
    covered |= masks[i];
  }
  const lanes needed = without(free_columns, covered);
  masks[UNTRIED] &= (lanes)((needed | is_zero(needed)) & is_zero(without_lowest(needed)));
  return is_zero(smaller(least, masks[UNTRIED]));
}

/* Two rows and two columns are left. All ones, once for each of the two ways that fails. */
TARGET PSAT_INLINE lanes failed_endings(const lanes *masks, const psat_attacks *attacks) {
  const lanes right = without_lowest(masks[0]);
  const lanes left = masks[0] ^ right;
  const lanes after_left = without(masks[1], look_up(attacks, hash_of(left)));
  const lanes after_right = without(masks[1], look_up(attacks, hash_of(right)));
  return (lanes)(is_zero(smaller(left, after_left)) + is_zero(smaller(right, after_right)));
}

TARGET PSAT_INLINE size_t push(stack *stacks, size_t at, const lanes *masks, int rows, lanes dead) {
  const selection chosen = select_zero(dead);
#pragma GCC unroll 8
  for (int i = 0; i < rows; i += 2)
    store_pair(&stacks[i / 2][at], masks[i], masks[i + 1 < rows ? i + 1 : i], chosen);
  return at + chosen.count;
}

TARGET PSAT_INLINE void sweep(psat_batch *batch, int level, size_t size) {
  const bool is_last = level == PSAT_BATCH_FEWEST_ROWS;
  stack *const own = batch->stacks[level];
  const size_t end = batch->counts[level];
  size_t kept = end - size;
  size_t pushed = batch->counts[level - 1];
  psat_attacks attacks[MOST];
#pragma GCC unroll 16
  for (int i = 1; i < level; i++)
    attacks[i] = *batch->attacks[level][i];
  const psat_attacks last = *batch->attacks[2][1];
  /* Lanes past the end get a board with no square, which leaves nothing behind. */
  for (int i = 0; size % LANES && i < level; i += 2)
    memset(&own[i / 2][end], 0, LANES * sizeof(uint32_t));
  lanes endings = {0};
  for (size_t at = kept; at < end; at += LANES) {
    lanes parent[MOST];
    lanes masks[MOST];
    lanes columns = {0};
#pragma GCC unroll 8
    for (int i = 0; i < level; i += 2)
      load_pair(&own[i / 2][at], &parent[i], &parent[i + 1]);
    const lanes queen = without(parent[UNTRIED], without_lowest(parent[UNTRIED]));
    const lanes hash = hash_of(queen);
    parent[UNTRIED] = without_lowest(parent[UNTRIED]);
    kept = push(own, kept, parent, level, is_zero(parent[UNTRIED]));
#pragma GCC unroll 16
    for (int i = 1; i < level; i++) {
      masks[i - 1] = without(parent[i], look_up(&attacks[i], hash));
      columns |= parent[i];
    }
    if (is_last)
      endings += (lanes)(2 + failed_endings(masks, &last));
    else
      pushed = push(batch->stacks[level - 1], pushed, masks, level - 1,
                    look_ahead(masks, level - 1, without(columns, queen)));
  }
  batch->counts[level] = kept;
  batch->counts[level - 1] = pushed;
  uint16_t found[LANES];
  memcpy(found, &endings, sizeof found);
  for (size_t lane = 0; is_last && lane < LANES; lane++)
    batch->found += found[lane];
}

/* A copy of the loop for each number of rows keeps their masks in registers. */
#define LEVEL(level)                                                                               \
  case level:                                                                                      \
    sweep(batch, level, size);                                                                     \
    break

TARGET void SWEEP(psat_batch *batch, int level, size_t size) {
  switch (level) {
    LEVEL(3);
    LEVEL(4);
    LEVEL(5);
    LEVEL(6);
    LEVEL(7);
    LEVEL(8);
    LEVEL(9);
    LEVEL(10);
    LEVEL(11);
    LEVEL(12);
    LEVEL(13);

  default:
    break;
  }
}
