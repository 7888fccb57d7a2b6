/* The sweep of batch.h, written once for any width of vector. The including file defines:
 *   SWEEP, TARGET    the function's name, and its instruction set
 *   lanes            uint32_t, or a vector of them
 *   selection        a choice of lanes, with the number chosen in `count`
 *   smaller, equal   lane by lane; `equal` gives all ones or 0
 *   select_nonzero   chooses the lanes that are not 0
 *   store_selected   packs the chosen lanes together and stores them; it may write a whole vector
 */
#include <string.h>

enum { LANES = sizeof(lanes) / sizeof(uint32_t), MOST_LOOKED_AT = 6 };

typedef struct boards {
  lanes columns, rising, falling, untried;
} boards;

typedef struct wide_row {
  lanes rising_shift, falling_shift, allowed;
} wide_row;

TARGET PSAT_INLINE lanes load(const uint32_t *from) {
  lanes loaded;
  memcpy(&loaded, from, sizeof loaded);
  return loaded;
}

/* A shift count in each lane is one instruction cheaper than one count for all. */
TARGET PSAT_INLINE wide_row widen(psat_batch_row row) {
  lanes zero = {0};
#if PSAT_X86
  __asm__("" : "+x"(zero)); /* Or the compiler would see that the lanes are alike. */
#endif
  return (wide_row){zero + (uint32_t)row.rising_shift, zero + (uint32_t)row.falling_shift,
                    zero + row.allowed};
}

TARGET PSAT_INLINE lanes free_squares(const boards *state, const wide_row *row) {
  return row->allowed & ~(state->columns | state->rising >> row->rising_shift |
                          state->falling >> row->falling_shift);
}

TARGET PSAT_INLINE size_t push(psat_batch_level *level, size_t at, const boards *state,
                               selection chosen) {
  store_selected(&level->columns[at], state->columns, chosen);
  store_selected(&level->rising[at], state->rising, chosen);
  store_selected(&level->falling[at], state->falling, chosen);
  store_selected(&level->untried[at], state->untried, chosen);
  return at + chosen.count;
}

/* Forward checking. A board is dead, and the result 0, if one of the `later` rows has no square.
 * If those are all the rows left, a free column that none of them can take needs the next row's
 * queen: so that is the only square to try, and two such columns are fatal. */
TARGET PSAT_INLINE lanes look_ahead(boards *child, const wide_row *later, int rows, bool all_rows) {
  const lanes zero = {0};
  lanes least = ~zero;
  lanes covered = child->columns;
#pragma GCC unroll 8
  for (int i = 0; i < rows; i++) {
    const lanes squares = free_squares(child, &later[i]);
    least = smaller(least, squares);
    covered |= squares;
  }
  if (all_rows) {
    const lanes needed = ~covered;
    child->untried &= (needed | equal(needed, zero)) & equal(needed & (needed - 1), zero);
  }
  return smaller(least, child->untried);
}

TARGET PSAT_INLINE void sweep(psat_batch_level *level, size_t size, int rows, bool all_rows) {
  psat_batch_level *const next = level + 1;
  const wide_row row = widen(level->row);
  const wide_row next_row = widen(next->row);
  wide_row later[MOST_LOOKED_AT];
  for (int i = 0; i < rows; i++)
    later[i] = widen(next[i + 1].row);
  const size_t end = level->count;
  size_t kept = end - size;
  size_t pushed = next->count;

  /* Lanes past the end get a board with every column taken, which leaves nothing behind. */
  if (size % LANES) {
    memset(&level->columns[end], 0xff, sizeof(lanes));
    memset(&level->untried[end], 0, sizeof(lanes));
  }
  for (size_t at = kept; at < end; at += LANES) {
    boards parent = {load(&level->columns[at]), load(&level->rising[at]), load(&level->falling[at]),
                     load(&level->untried[at])};
    const lanes queen = parent.untried & -parent.untried; /* The lowest bit. */
    boards child = {parent.columns | queen, parent.rising | queen << row.rising_shift,
                    parent.falling | queen << row.falling_shift, queen};
    child.untried = free_squares(&child, &next_row);
    parent.untried ^= queen;
    const lanes alive = look_ahead(&child, later, rows, all_rows);
    kept = push(level, kept, &parent, select_nonzero(parent.untried));
    pushed = push(next, pushed, &child, select_nonzero(alive));
  }
  level->count = kept;
  next->count = pushed;
}

/* A copy of the loop for each number of rows to look at keeps their shifts in registers. Far from
 * the last row hardly any board dies, so looking ahead does not pay. */
TARGET void SWEEP(psat_batch_level *level, size_t size) {
  switch (level[1].rows_after) {
  case 1:
    sweep(level, size, 1, true);
    break;
  case 2:
    sweep(level, size, 2, true);
    break;
  case 3:
    sweep(level, size, 3, true);
    break;
  case 4:
    sweep(level, size, 4, true);
    break;
  case 5:
    sweep(level, size, 5, true);
    break;
  case 6:
    sweep(level, size, 6, true);
    break;
  default:
    sweep(level, size, 0, false);
    break;
  }
}
