#include "puzzles/binary/native/propagate.h"

#include <assert.h>

PSAT_INLINE bool has_twin(const psat_line *lines, int count, psat_line complete) {
  int equal = 0;
  for (int i = 0; i < count; i++)
    equal += (lines[i].has[0] == complete.has[0]) & (lines[i].has[1] == complete.has[1]);
  return equal > 1;
}

typedef enum reasoning { SIMPLE, EXACT, BY_RULE } reasoning;

PSAT_INLINE bool deduce(psat_propagator *self, reasoning way, int number, psat_line *line,
                        uint64_t full, int most) {
  if (way == BY_RULE)
    return self->rule.deduce(self->rule.context, number, line, full, most);
  return way == SIMPLE ? psat_line_deduce_simply(line, full, most)
                       : psat_line_deduce(line, full, most);
}

/* Deduces in the `changed` lines of one side, and marks in `crossed` the lines of the other side
 * that gained a cell. Gives the number of cells set, or -1. */
PSAT_INLINE int sweep(psat_propagator *self, psat_line *state, int side, uint64_t changed,
                      uint64_t *crossed, reasoning way) {
  psat_line *const lines = state + self->first[side];
  psat_line *const crossing = state + self->first[!side];
  const uint64_t full = self->full[side];
  const int most = (self->count[!side] + 1) / 2;
  int cells_set = 0;
  while (changed) {
    const int index = psat_take_lowest(&changed);
    const psat_line before = lines[index];
    psat_line after = before;
    const bool feasible = deduce(self, way, self->first[side] + index, &after, full, most);
    lines[index] = after;
    if (!feasible || ((after.has[0] | after.has[1]) == full && self->distinct &&
                      has_twin(lines, self->count[side], after))) {
      self->failed = self->first[side] + index;
      return -1;
    }
    /* Deduction only adds cells, and never gives one both values. */
    assert(!(before.has[0] & ~after.has[0]) && !(before.has[1] & ~after.has[1]));
    assert(!(after.has[0] & after.has[1]));
    uint64_t fresh = (after.has[0] ^ before.has[0]) | (after.has[1] ^ before.has[1]);
    *crossed |= fresh;
    for (; fresh; cells_set++) {
      const int position = psat_take_lowest(&fresh);
      crossing[position].has[after.has[1] >> position & 1] |= psat_bit(index);
    }
  }
  return cells_set;
}

PSAT_INLINE int propagate(psat_propagator *self, psat_line *state, uint64_t rows, uint64_t columns,
                          reasoning way) {
  int cells_set = 0;
  while (rows | columns) {
    const int by_rows = sweep(self, state, PSAT_ROWS, rows, &columns, way);
    if (by_rows < 0)
      return -1;
    rows = 0;
    const int by_columns = sweep(self, state, PSAT_COLUMNS, columns, &rows, way);
    if (by_columns < 0)
      return -1;
    columns = 0;
    cells_set += by_rows + by_columns;
  }
  return cells_set;
}

static int propagate_portable(psat_propagator *self, psat_line *state, uint64_t rows,
                              uint64_t columns) {
  return propagate(self, state, rows, columns, EXACT);
}

#if PSAT_X86
PSAT_TARGET_AVX2 static int propagate_avx2(psat_propagator *self, psat_line *state, uint64_t rows,
                                           uint64_t columns) {
  return propagate(self, state, rows, columns, EXACT);
}
#endif

static int propagate_simply(psat_propagator *self, psat_line *state, uint64_t rows,
                            uint64_t columns) {
  return propagate(self, state, rows, columns, SIMPLE);
}

void psat_propagator_keep_simple(psat_propagator *self) {
  self->run = propagate_simply;
}

static int propagate_by_rule(psat_propagator *self, psat_line *state, uint64_t rows,
                             uint64_t columns) {
  return propagate(self, state, rows, columns, BY_RULE);
}

void psat_propagator_use_rule(psat_propagator *self, psat_line_rule rule) {
  self->rule = rule;
  self->run = propagate_by_rule;
}

void psat_propagator_init(psat_propagator *self, const psat_board *board) {
  *self = (psat_propagator){.first = {0, board->height},
                            .count = {board->height, board->width},
                            .full = {psat_low_bits(board->width), psat_low_bits(board->height)},
                            .distinct = !psat_binary_allows_repeats(board),
                            .run = propagate_portable};
#if PSAT_X86
  if (psat_best_instructions() == PSAT_AVX2)
    self->run = propagate_avx2;
#endif
}

void psat_state_load(const psat_propagator *self, psat_line *state, const psat_board *board) {
  for (int i = 0; i < board->height + board->width; i++)
    state[i] = (psat_line){{0, 0}};
  for (int row = 0; row < board->height; row++) {
    uint64_t clues = 0;
    for (int column = 0; column < board->width; column++)
      clues |= (uint64_t)(psat_cell(board, row, column) != PSAT_OPEN) << column;
    while (clues) {
      const int column = psat_take_lowest(&clues);
      psat_state_toggle(self, state, row, column, psat_cell(board, row, column));
    }
  }
}

void psat_state_store(const psat_line *state, psat_board *board) {
  const int width = board->width;
  uint8_t *cell = board->cells;
  for (int row = 0; row < board->height; row++) {
    uint64_t ones = state[row].has[1];
    uint64_t open = ~(ones | state[row].has[0]);
    for (int column = 0; column < width; column++, ones >>= 1, open >>= 1)
      *cell++ = (uint8_t)((ones & 1) * PSAT_ONE + (open & 1) * PSAT_OPEN);
  }
}
