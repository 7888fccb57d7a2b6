/* The search for boards up to 64 wide, on the vector state of free_squares.h.
 *
 * It branches on the row or column with the fewest free squares, weighted by how often that line
 * has run out of squares before. A line with one square left gets its queen without a branch. */
#include "base/memory.h"
#include "puzzles/queens/native/free_squares.h"
#include "puzzles/queens/native/native.h"
#include "puzzles/queens/native/restart.h"

#include <assert.h>
#include <string.h>

enum { SIDE = PSAT_QUEENS_SMALL_MAX, NO_SQUARE = UINT16_MAX, FIRST_WEIGHT = 16 };

/* Here and below, side 0 is the rows and side 1 the columns. */
typedef struct square {
  uint8_t line[2];
  uint8_t place[2]; /* Its number among the free squares of each line. */
} square;

typedef struct open_lines {
  uint64_t side[2];
} open_lines;

typedef struct solver {
  psat_search *search;
  psat_board *board;
  psat_restarts restarts;
  psat_random random;
  psat_tally_shape shape;
  psat_tally_strike *strike;
  psat_tally tally; /* Of the state that was propagated last. */
  size_t state_size;
  uint8_t *states;  /* One for each depth. */
  uint8_t *attacks; /* One for each square, filled in on first use. */
  int square_count;
  uint64_t weight[PSAT_TALLY_LINES];
  uint32_t scarcity[SIDE + 1]; /* Falls with the square of a line's count. */
  bool attacks_known[SIDE * SIDE];
  square squares[SIDE * SIDE];
  uint16_t square_at[SIDE][SIDE];
  uint16_t square_in[PSAT_TALLY_LINES][SIDE];
} solver;

PSAT_INLINE size_t line_index(const solver *self, int side, int line) {
  return (size_t)side * self->shape.half + (size_t)line;
}

PSAT_INLINE void toggle_square(const solver *self, uint8_t *state, int index) {
  const square *const at = &self->squares[index];
  for (int side = 0; side < 2; side++) {
    const size_t plane = at->place[side] / 8U;
    state[plane * 2 * self->shape.half + line_index(self, side, at->line[side])] ^=
        (uint8_t)(1U << at->place[side] % 8);
  }
}

PSAT_INLINE uint64_t free_places(const solver *self, const uint8_t *state, size_t line) {
  uint64_t places = 0;
  for (size_t plane = 0; plane < self->shape.planes; plane++)
    places |= (uint64_t)state[plane * 2 * self->shape.half + line] << 8 * plane;
  return places;
}

static void learn_attacks(solver *self, int index, uint8_t *attacks) {
  const int size = self->board->width;
  const int row = self->squares[index].line[0];
  const int column = self->squares[index].line[1];
  memset(attacks, 0, self->state_size);
  for (int i = 0; i < size; i++) {
    const int targets[4][2] = {{row, i}, {i, column}, {i, column + i - row}, {i, column - i + row}};
    for (int t = 0; t < 4; t++) {
      const int target = targets[t][1] >= 0 && targets[t][1] < size
                             ? self->square_at[targets[t][0]][targets[t][1]]
                             : NO_SQUARE;
      if (target != NO_SQUARE && target != index)
        toggle_square(self, attacks, target);
    }
  }
  self->attacks_known[index] = true;
}

/* Closes the queen's row and column, and gives what it attacks. Its own square stays free, so a
 * line that has its queen never counts as empty. */
PSAT_INLINE const uint8_t *place_queen(solver *self, open_lines *open, int index) {
  uint8_t *const attacks = self->attacks + (size_t)index * self->state_size;
  if (!self->attacks_known[index])
    learn_attacks(self, index, attacks);
  for (int side = 0; side < 2; side++)
    open->side[side] &= ~psat_bit(self->squares[index].line[side]);
  return attacks;
}

PSAT_INLINE bool blame_empty_lines(solver *self) {
  const uint64_t on_board = psat_low_bits(self->board->width);
  if (!((self->tally.empty[0] | self->tally.empty[1]) & on_board))
    return false;
  for (int side = 0; side < 2; side++)
    for (uint64_t lines = self->tally.empty[side] & on_board; lines;)
      self->weight[line_index(self, side, psat_take_lowest(&lines))]++;
  return true;
}

/* Places `queen`, if any, and then the forced queens in waves. Two of a wave that attack each other
 * empty each other's lines. False on a contradiction. */
static bool propagate(solver *self, uint8_t *state, open_lines *open, int queen) {
  const uint8_t *wave[2 * SIDE];
  int count = 0;
  wave[0] = NULL;
  if (queen != NO_SQUARE)
    wave[count++] = place_queen(self, open, queen);
  do {
    self->strike(self->shape, state, wave, count, &self->tally);
    if (blame_empty_lines(self))
      return false;
    count = 0;
    for (int side = 0; side < 2; side++)
      for (uint64_t forced = self->tally.single[side] & open->side[side]; forced;) {
        const size_t line = line_index(self, side, psat_take_lowest(&forced));
        wave[count++] = place_queen(
            self, open, self->square_in[line][psat_lowest(free_places(self, state, line))]);
      }
  } while (count);
  return true;
}

/* The low byte carries `label`, so that a plain maximum finds the best without a branch. */
PSAT_INLINE uint64_t urgency(const solver *self, size_t line, size_t label) {
  return self->weight[line] * self->scarcity[self->tally.counts[line]] << 8 | label;
}

/* In the most urgent line, the square whose crossing line is the most urgent. */
static int choose_square(const solver *self, const uint8_t *state, open_lines open) {
  uint64_t best = 0;
  for (int side = 0; side < 2; side++)
    for (uint64_t lines = open.side[side]; lines;) {
      const size_t line = line_index(self, side, psat_take_lowest(&lines));
      best = PSAT_MAX(best, urgency(self, line, line));
    }
  const size_t line = best & 0xff;
  assert(self->tally.counts[line] >= 2); /* Propagation leaves no forced line. */
  const int across = line < self->shape.half;
  best = 0;
  for (uint64_t places = free_places(self, state, line); places;) {
    const size_t place = (size_t)psat_take_lowest(&places);
    const size_t crossing =
        line_index(self, across, self->squares[self->square_in[line][place]].line[across]);
    best = PSAT_MAX(best, urgency(self, crossing, place));
  }
  return self->square_in[line][best & 0xff];
}

static void report_solution(solver *self, const uint8_t *state) {
  if (self->search->visit) {
    memset(self->board->cells, PSAT_ZERO, (size_t)psat_board_area(self->board));
    for (int row = 0; row < self->board->height; row++) {
      const int index = self->square_in[row][psat_lowest(free_places(self, state, (size_t)row))];
      psat_set_cell(self->board, row, self->squares[index].line[1], PSAT_ONE);
    }
  }
  psat_search_found(self->search, self->board);
}

/* Either the chosen square has a queen, which is the recursion, or it has none, which is the loop.
 */
static void explore(solver *self, int depth, open_lines open, int queen) {
  assert(depth <= self->board->width + 1); /* Each level places a queen. */
  uint8_t *const state = self->states + (size_t)depth * self->state_size;
  memcpy(state, state - self->state_size, self->state_size);
  for (; propagate(self, state, &open, queen); queen = NO_SQUARE) {
    if (!open.side[0]) {
      assert(!open.side[1]);
      report_solution(self, state);
      return;
    }
    const int chosen = choose_square(self, state, open);
    if (psat_restarts_node(&self->restarts, self->search))
      explore(self, depth + 1, open, chosen);
    if (!psat_restarts_back(&self->restarts, self->search, depth))
      return;
    toggle_square(self, state, chosen);
  }
}

static void number_squares(solver *self) {
  uint8_t lengths[PSAT_TALLY_LINES] = {0};
  self->shape = (psat_tally_shape){
      .half = self->board->width <= PSAT_TALLY_VECTOR ? PSAT_TALLY_VECTOR : SIDE, .planes = 1};
  memset(self->square_at, 0xff, sizeof self->square_at);
  for (int row = 0; row < self->board->height; row++)
    for (int column = 0; column < self->board->width; column++) {
      if (psat_cell(self->board, row, column) == PSAT_ZERO)
        continue;
      const uint16_t index = (uint16_t)self->square_count++;
      square *const at = &self->squares[index];
      *at = (square){.line = {(uint8_t)row, (uint8_t)column}};
      self->square_at[row][column] = index;
      for (int side = 0; side < 2; side++) {
        const size_t line = line_index(self, side, at->line[side]);
        at->place[side] = lengths[line]++;
        self->square_in[line][at->place[side]] = index;
        self->shape.planes = PSAT_MAX(self->shape.planes, at->place[side] / 8U + 1);
      }
    }
  self->state_size = self->shape.planes * 2 * self->shape.half;
}

static void run_until_complete(solver *self) {
  const int size = self->board->width;
  memset(self->states, 0, self->state_size);
  for (int index = 0; index < self->square_count; index++)
    toggle_square(self, self->states, index);
  for (int count = 1; count <= size; count++)
    self->scarcity[count] = (1U << 18) / (uint32_t)(count * count);
  do {
    /* The noise sends each run down a new path. */
    for (size_t line = 0; line < PSAT_TALLY_LINES; line++)
      self->weight[line] =
          self->weight[line] / 2 + FIRST_WEIGHT + (uint64_t)psat_random_below(&self->random, 2);
    psat_restarts_begin_run(&self->restarts, self->search);
    explore(self, 1, (open_lines){{psat_low_bits(size), psat_low_bits(size)}}, NO_SQUARE);
  } while (self->restarts.abandoned);
}

void psat_queens_search_small(psat_search *search, psat_board *squares) {
  solver *const self = calloc(1, sizeof *self);
  const size_t depths = (size_t)squares->width + 2;
  if (self) {
    self->search = search;
    self->board = squares;
    self->random.state = search->seed;
    self->strike = psat_tally_strike_portable;
#if PSAT_X86
    if (psat_best_instructions() != PSAT_PORTABLE)
      self->strike = psat_tally_strike_avx2;
#endif
    number_squares(self);
    self->states = aligned_alloc(2 * (size_t)PSAT_TALLY_VECTOR,
                                 (depths + (size_t)self->square_count) * self->state_size);
  }
  if (self && self->states) {
    self->attacks = self->states + depths * self->state_size;
    run_until_complete(self);
    free(self->states);
  } else {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  }
  free(self);
}
