/* The sweep of batch.h, written once for any width of vector. The including file defines:
 *   SWEEP, TARGET    the function's name, and its instruction set
 *   lanes            uint32_t, or a vector of them
 *   selection        a choice of lanes, with the number chosen in `count`
 *   smaller, equal   lane by lane; `equal` gives all ones or 0
 *   select_nonzero   chooses the lanes that are not 0
 *   store_selected   packs the chosen lanes together and stores them; it may write a whole vector
 */
#include <stdlib.h>
#include <string.h>

enum { LANES = sizeof(lanes) / sizeof(uint32_t), MOST = PSAT_BATCH_MOST_ROWS };

/* Among lines, bit c of NEAR is the diagonal through column c of the level's own row, and bit c of
 * FAR the one of the other slope through column c of the row before, which is on the other side of
 * the middle. Each word thus moves left for the rows on its own side, and right for the others. */
enum { UNTRIED, COLUMNS, NEAR, FAR };

typedef enum form { LINES, LINES_TO_MASKS, MASKS } form;

/* Of a later row: its distance from the level's own row and from the row before. */
typedef struct later_row {
  lanes from_near, from_far, allowed;
} later_row;

TARGET PSAT_INLINE lanes load(const uint32_t *from) {
  lanes loaded;
  memcpy(&loaded, from, sizeof loaded);
  return loaded;
}

/* A shift count in each lane is one instruction cheaper than one count for all. */
TARGET PSAT_INLINE lanes widen(uint32_t value) {
  lanes zero = {0};
#if PSAT_X86
  __asm__("" : "+x"(zero)); /* Or the compiler would see that the lanes are alike. */
#endif
  return zero + value;
}

TARGET PSAT_INLINE lanes distance(const psat_batch_row *first, const psat_batch_row *second) {
  return widen((uint32_t)abs(first->number - second->number));
}

TARGET PSAT_INLINE lanes attacked(lanes queen, lanes rows_apart) {
  return queen | queen << rows_apart | queen >> rows_apart;
}

TARGET PSAT_INLINE size_t push(uint32_t (*stack)[PSAT_BATCH_CAPACITY], size_t at,
                               const lanes *board, int words, lanes alive) {
  const selection chosen = select_nonzero(alive);
#pragma GCC unroll 8
  for (int word = 0; word < words; word++)
    store_selected(&stack[word][at], board[word], chosen);
  return at + chosen.count;
}

/* Forward checking on the masks of all the rows left. A board is dead, and the result 0, if one has
 * no square. A free column that no later row can take needs the next row's queen: so that is the
 * only square to try, and two such columns are fatal. */
TARGET PSAT_INLINE lanes look_ahead(lanes *masks, int rows, lanes free_columns) {
  const lanes zero = {0};
  lanes least = masks[1];
  lanes covered = masks[1];
#pragma GCC unroll 8
  for (int i = 2; i < rows; i++) {
    least = smaller(least, masks[i]);
    covered |= masks[i];
  }
  const lanes needed = free_columns & ~covered;
  masks[UNTRIED] &= (needed | equal(needed, zero)) & equal(needed & (needed - 1), zero);
  return smaller(least, masks[UNTRIED]);
}

/* Two rows and two columns are left. All ones, once for each of the two ways that fails. */
TARGET PSAT_INLINE lanes failed_endings(const lanes *masks, lanes rows_apart) {
  const lanes zero = {0};
  const lanes first = masks[0] & -masks[0];
  const lanes second = masks[0] ^ first;
  return equal(smaller(first, masks[1] & ~attacked(first, rows_apart)), zero) +
         equal(smaller(second, masks[1] & ~attacked(second, rows_apart)), zero);
}

/* These two find the masks of the `rows` next rows, and give the columns that are then free. */
TARGET PSAT_INLINE lanes place_among_masks(const lanes *parent, lanes queen, const later_row *later,
                                           int rows, lanes *masks) {
  lanes columns = {0};
#pragma GCC unroll 8
  for (int i = 0; i < rows; i++) {
    masks[i] = parent[i + 1] & ~attacked(queen, later[i].from_near);
    columns |= parent[i + 1];
  }
  return columns & ~queen;
}

TARGET PSAT_INLINE lanes place_among_lines(const lanes *parent, lanes queen, lanes span,
                                           const later_row *later, int rows, lanes *masks,
                                           lanes *child) {
  const lanes columns = parent[COLUMNS] | queen;
  const lanes near = parent[NEAR] | queen;
  const lanes far = parent[FAR] | queen << span;
#pragma GCC unroll 8
  for (int i = 0; i < rows; i++)
    masks[i] = later[i].allowed &
               ~(columns | (i % 2 ? near << later[i].from_near | far >> later[i].from_far
                                  : near >> later[i].from_near | far << later[i].from_far));
  child[COLUMNS] = columns;
  child[NEAR] = far << later[0].from_far;
  child[FAR] = near;
  return ~columns;
}

/* Lanes past the end get a board with no square, which leaves nothing behind. */
TARGET PSAT_INLINE void pad(uint32_t (*stack)[PSAT_BATCH_CAPACITY], size_t end, int words,
                            form kept_as) {
  for (int word = 0; word < words; word++)
    memset(&stack[word][end], kept_as != MASKS && word == COLUMNS ? 0xff : 0, sizeof(lanes));
}

/* `rows` are looked at: all that are left below this level, or just the next. */
TARGET PSAT_INLINE void sweep(psat_batch *batch, int level, size_t size, int rows, form kept_as) {
  const psat_batch_row *const own = &batch->rows[level];
  const int words = kept_as == MASKS ? rows + 1 : PSAT_BATCH_LINE_WORDS;
  const bool is_last = kept_as == MASKS && rows + 1 == PSAT_BATCH_FEWEST_ROWS;
  const lanes span = is_last ? distance(own - 1, own - 2) : distance(own, own + 1);
  const size_t end = batch->counts[level];
  size_t kept = end - size;
  size_t pushed = batch->counts[level - 1];
  const int child_words = kept_as == LINES ? PSAT_BATCH_LINE_WORDS : rows;
  lanes endings = {0};
  /* The children are pushed a round late, so that nothing waits for the look ahead. */
  lanes waiting[MOST];
  lanes alive = {0};
#pragma GCC unroll 8
  for (int word = 0; word < child_words; word++)
    waiting[word] = alive;
  later_row later[MOST];
#pragma GCC unroll 8
  for (int i = 0; i < rows; i++)
    later[i] = (later_row){distance(own - 1 - i, own), distance(own - 1 - i, own + 1),
                           widen(own[-1 - i].allowed)};
  if (size % LANES)
    pad(batch->stacks[level], end, words, kept_as);
  for (size_t at = kept; at < end; at += LANES) {
    lanes parent[MOST];
    lanes masks[MOST];
    lanes child[PSAT_BATCH_LINE_WORDS];
#pragma GCC unroll 8
    for (int word = 0; word < words; word++)
      parent[word] = load(&batch->stacks[level][word][at]);
    const lanes queen = parent[UNTRIED] & -parent[UNTRIED]; /* The lowest bit. */
    parent[UNTRIED] ^= queen;
    kept = push(batch->stacks[level], kept, parent, words, parent[UNTRIED]);
    const lanes columns = kept_as == MASKS
                              ? place_among_masks(parent, queen, later, rows, masks)
                              : place_among_lines(parent, queen, span, later, rows, masks, child);
    if (is_last) {
      endings += 2 + failed_endings(masks, span);
      continue;
    }
    pushed = push(batch->stacks[level - 1], pushed, waiting, child_words, alive);
    alive = rows > 1 ? look_ahead(masks, rows, columns) : masks[UNTRIED];
    child[UNTRIED] = masks[UNTRIED];
#pragma GCC unroll 8
    for (int word = 0; word < child_words; word++)
      waiting[word] = kept_as == LINES ? child[word] : masks[word];
  }
  if (!is_last)
    pushed = push(batch->stacks[level - 1], pushed, waiting, child_words, alive);
  batch->counts[level] = kept;
  batch->counts[level - 1] = pushed;
  uint32_t found[LANES];
  memcpy(found, &endings, sizeof found);
  for (size_t lane = 0; is_last && lane < LANES; lane++)
    batch->found += found[lane];
}

/* A copy of the loop for each number of rows keeps their masks in registers. Far from the last row
 * hardly any board dies, so looking ahead does not pay. */
TARGET PSAT_INLINE void sweep_unrolled(psat_batch *batch, int level, size_t size, form kept_as) {
  switch (level) {
  case 5:
    sweep(batch, 5, size, 4, kept_as);
    break;
  case 6:
    sweep(batch, 6, size, 5, kept_as);
    break;
  case 7:
    sweep(batch, 7, size, 6, kept_as);
    break;
  case 8:
    sweep(batch, 8, size, 7, kept_as);
    break;
  default:
    if (level < 5)
      __builtin_unreachable();
    sweep(batch, level, size, kept_as == LINES ? 1 : level - 1, kept_as);
    break;
  }
}

TARGET void SWEEP(psat_batch *batch, int level, size_t size) {
  if (level == 3)
    sweep(batch, 3, size, 2, MASKS);
  else if (level == 4)
    sweep(batch, 4, size, 3, MASKS);
  else if (level <= batch->masked)
    sweep_unrolled(batch, level, size, MASKS);
  else if (level == batch->masked + 1)
    sweep_unrolled(batch, level, size, LINES_TO_MASKS);
  else
    sweep_unrolled(batch, level, size, LINES);
}
