/* The search for boards wider than a word. The branching is that of search_small.c, but a copy of
 * the state for each depth would be too large, so the counts of free squares are updated and undone
 * in place. */
#include "base/bits.h"
#include "base/memory.h"
#include "puzzles/queens/native/native.h"
#include "puzzles/queens/native/restart.h"

#include <assert.h>
#include <string.h>

enum { ROWS, COLUMNS, WORDS = (PSAT_MAX_SIDE + 63) / 64, FIRST_WEIGHT = 8 };

typedef struct square {
  int16_t row, column;
} square;

typedef struct solver {
  psat_search *search;
  psat_board *board;
  int size;
  psat_restarts restarts;
  psat_random random;
  uint64_t allowed[PSAT_MAX_SIDE][WORDS];
  uint64_t open[2][WORDS]; /* The rows and columns without a queen. */
  uint64_t rising[2 * WORDS], falling[2 * WORDS];
  int free_count[2][PSAT_MAX_SIDE];
  uint32_t weight[2][PSAT_MAX_SIDE];
  square queens[PSAT_MAX_SIDE];
  square *refuted; /* A stack of the squares that the current path has ruled out. */
  size_t refuted_count;
} solver;

/* 0 or 1, so that several combine without a branch. */
PSAT_INLINE uint64_t has(const uint64_t *mask, int index) {
  return mask[(unsigned)index / 64] >> (unsigned)index % 64 & 1;
}

PSAT_INLINE void toggle(uint64_t *mask, int index) {
  mask[index / 64] ^= psat_bit(index % 64);
}

PSAT_INLINE bool is_free(const solver *self, int row, int column) {
  return has(self->open[COLUMNS], column) & has(self->open[ROWS], row) &
         ~has(self->rising, row + column) & ~has(self->falling, row - column + self->size) &
         has(self->allowed[row], column);
}

PSAT_INLINE void count_square(solver *self, int row, int column, int change) {
  if (column >= 0 && column < self->size) {
    change *= is_free(self, row, column);
    self->free_count[ROWS][row] += change;
    self->free_count[COLUMNS][column] += change;
    assert(self->free_count[ROWS][row] >= 0 && self->free_count[COLUMNS][column] >= 0);
  }
}

static void count_attacked(solver *self, square queen, int change) {
  for (int i = 0; i < self->size; i++) {
    count_square(self, queen.row, i, change);
    if (i == queen.row || !has(self->open[ROWS], i))
      continue;
    count_square(self, i, queen.column, change);
    count_square(self, i, queen.column + (i - queen.row), change);
    count_square(self, i, queen.column - (i - queen.row), change);
  }
}

static void toggle_lines(solver *self, square queen) {
  toggle(self->open[ROWS], queen.row);
  toggle(self->open[COLUMNS], queen.column);
  toggle(self->rising, queen.row + queen.column);
  toggle(self->falling, queen.row - queen.column + self->size);
}

/* Larger for fewer squares and more failures. Random low bits break ties. */
static uint64_t urgency(solver *self, int side, int line) {
  const uint64_t count = (uint64_t)self->free_count[side][line];
  const uint64_t score = count <= 1 ? UINT64_MAX >> (9 + count)
                                    : ((uint64_t)self->weight[side][line] << 24) / (count * count);
  return score << 8 | (psat_random_next(&self->random) & 0xff);
}

/* False when some line has no square left. */
static bool choose_square(solver *self, square *chosen) {
  uint64_t best = 0;
  int best_side = ROWS;
  int best_line = 0;
  for (int side = ROWS; side <= COLUMNS; side++)
    for (int line = 0; line < self->size; line++) {
      const uint64_t score = has(self->open[side], line) ? urgency(self, side, line) : 0;
      if (score > best) {
        best = score;
        best_side = side;
        best_line = line;
      }
    }
  best = 0;
  for (int i = 0; i < self->size; i++) {
    const square at = {(int16_t)(best_side == ROWS ? best_line : i),
                       (int16_t)(best_side == ROWS ? i : best_line)};
    const uint64_t score = is_free(self, at.row, at.column) ? urgency(self, !best_side, i) : 0;
    if (score > best) {
      best = score;
      *chosen = at;
    }
  }
  if (!best && self->weight[best_side][best_line] < 1U << 28)
    self->weight[best_side][best_line]++;
  return best != 0;
}

static void report_solution(solver *self) {
  memset(self->board->cells, PSAT_ZERO, (size_t)psat_board_area(self->board));
  for (int i = 0; i < self->size; i++)
    psat_set_cell(self->board, self->queens[i].row, self->queens[i].column, PSAT_ONE);
  psat_search_found(self->search, self->board);
}

static void explore(solver *self, int placed, int choices) {
  const size_t refuted_before = self->refuted_count;
  square queen = {0, 0};
  if (placed == self->size) {
    report_solution(self);
    return;
  }
  while (choose_square(self, &queen) && psat_restarts_node(&self->restarts, self->search)) {
    const bool forced =
        self->free_count[ROWS][queen.row] == 1 || self->free_count[COLUMNS][queen.column] == 1;
    assert(is_free(self, queen.row, queen.column));
    self->queens[placed] = queen;
    count_attacked(self, queen, -1);
    toggle_lines(self, queen);
    explore(self, placed + 1, choices + !forced);
    if (self->search->stopped)
      return;
    toggle_lines(self, queen);
    count_attacked(self, queen, 1);
    if (forced || !psat_restarts_back(&self->restarts, self->search, choices))
      break;
    count_square(self, queen.row, queen.column, -1);
    toggle(self->allowed[queen.row], queen.column);
    assert(self->refuted_count < (size_t)psat_board_area(self->board));
    self->refuted[self->refuted_count++] = queen;
  }
  while (self->refuted_count > refuted_before) {
    const square at = self->refuted[--self->refuted_count];
    toggle(self->allowed[at.row], at.column);
    count_square(self, at.row, at.column, 1);
  }
}

static void run_until_complete(solver *self) {
  for (int line = 0; line < self->size; line++) {
    toggle(self->open[ROWS], line);
    toggle(self->open[COLUMNS], line);
  }
  for (int row = 0; row < self->size; row++)
    for (int column = 0; column < self->size; column++) {
      if (psat_cell(self->board, row, column) != PSAT_ZERO)
        toggle(self->allowed[row], column);
      count_square(self, row, column, 1);
    }
  do {
    for (int side = ROWS; side <= COLUMNS; side++)
      for (int line = 0; line < self->size; line++)
        self->weight[side][line] = FIRST_WEIGHT;
    psat_restarts_begin_run(&self->restarts, self->search);
    explore(self, 0, 0);
  } while (self->restarts.abandoned);
}

void psat_queens_search_large(psat_search *search, psat_board *squares) {
  solver *const self = calloc(1, sizeof *self);
  square *const refuted = PSAT_NEW(square, psat_board_area(squares));
  if (self && refuted) {
    self->search = search;
    self->board = squares;
    self->size = squares->width;
    self->random.state = search->seed;
    self->refuted = refuted;
    run_until_complete(self);
  } else {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  }
  free(refuted);
  free(self);
}
