/* The search for boards with few free squares, on the vector state of free_squares.h.
 *
 * It branches on the row or column with the fewest free squares, weighted by how often that line
 * has run out of squares before. A line with one square left gets its queen without a branch. */
#include "base/memory.h"
#include "board/suspicion.h"
#include "puzzles/queens/native/native.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_LINE = 64, MOST_ATTACK_BYTES = 1 << 26, NO_SQUARE = UINT16_MAX, FIRST_WEIGHT = 16 };

/* Here and below, side 0 is the rows and side 1 the columns. */
typedef struct square {
  uint16_t line[2]; /* As numbered in a plane. */
  uint8_t place[2]; /* Its number among the free squares of each line. */
  bool are_attacks_known;
} square;

typedef struct solver {
  psat_search *search;
  psat_remainder *left;
  psat_restarts restarts;
  psat_suspicion suspicion;
  psat_random random;
  psat_tally_shape shape;
  psat_tally_strike *strike;
  size_t words;       /* Of a mask of lines. */
  size_t plane_bytes; /* Of all the planes. In a state, the mask of open lines follows them. */
  size_t state_size;
  uint8_t *block;   /* Holds the next two, each at the start of a cache line. */
  uint8_t *states;  /* One for each depth. */
  uint8_t *attacks; /* One for each square, filled in on first use. */
  int square_count;
  square *squares;
  uint16_t *square_at;                 /* By row and column. */
  uint16_t *square_in;                 /* By line and place. */
  psat_tally tally;                    /* Of the state that was propagated last. */
  uint32_t scarcity[LONGEST_LINE + 1]; /* Falls with the square of a line's count. */
  uint64_t on_board[PSAT_TALLY_WORDS];
  uint64_t weight[PSAT_TALLY_LINES];
  const uint8_t *wave[PSAT_TALLY_LINES];
  int columns[PSAT_TALLY_LINES / 2];
} solver;

PSAT_INLINE uint64_t *open_lines(const solver *self, uint8_t *state) {
  return (uint64_t *)(void *)(state + self->plane_bytes);
}

PSAT_INLINE uint8_t *byte_of(const solver *self, uint8_t *state, const square *at, int side) {
  return &state[(size_t)at->place[side] / 8 * 2 * self->shape.half + at->line[side]];
}

PSAT_INLINE void toggle_square(const solver *self, uint8_t *state, int index) {
  const square *const at = &self->squares[index];
  for (int side = 0; side < 2; side++)
    *byte_of(self, state, at, side) ^= (uint8_t)(1U << at->place[side] % 8);
}

PSAT_INLINE uint64_t free_places(const solver *self, const uint8_t *state, size_t line) {
  uint64_t places = 0;
  for (size_t plane = 0; plane < self->shape.planes; plane++)
    places |= (uint64_t)state[plane * 2 * self->shape.half + line] << 8 * plane;
  return places;
}

PSAT_INLINE uint16_t *square_in(const solver *self, size_t line, size_t place) {
  return &self->square_in[line * 8 * self->shape.planes + place];
}

PSAT_INLINE int only_square(const solver *self, const uint8_t *state, size_t line) {
  return *square_in(self, line, (size_t)psat_lowest(free_places(self, state, line)));
}

static void learn_attacks(solver *self, int index, uint8_t *attacks) {
  const psat_remainder *const left = self->left;
  const int row = self->squares[index].line[0];
  const int column = self->squares[index].line[1] - (int)self->shape.half;
  memset(attacks, 0, self->plane_bytes);
  for (int i = 0; i < left->count; i++) {
    const int apart = left->lines[0][i] - left->lines[0][row];
    int targets[4][2] = {{row, i}, {i, column}, {i, -1}, {i, -1}};
    for (int t = 2; t < 4; t++) {
      const int across = left->lines[1][column] + (t % 2 ? apart : -apart);
      targets[t][1] = across >= 0 && across < left->puzzle->width ? left->numbers[1][across] : -1;
    }
    for (int t = 0; t < 4; t++) {
      const int target = targets[t][1] < 0
                             ? NO_SQUARE
                             : self->square_at[targets[t][0] * left->count + targets[t][1]];
      if (target != NO_SQUARE && target != index)
        toggle_square(self, attacks, target);
    }
  }
  self->squares[index].are_attacks_known = true;
}

/* Closes the queen's row and column, and gives what it attacks. Its own square stays free, so a
 * line that has its queen never counts as empty. */
PSAT_INLINE const uint8_t *place_queen(solver *self, uint64_t *open, int index) {
  const square *const at = &self->squares[index];
  uint8_t *const attacks = self->attacks + (size_t)index * self->plane_bytes;
  if (!at->are_attacks_known)
    learn_attacks(self, index, attacks);
  for (int side = 0; side < 2; side++)
    open[at->line[side] / 64] &= ~psat_bit(at->line[side] % 64);
  return attacks;
}

PSAT_INLINE bool blame_empty_lines(solver *self) {
  uint64_t any = 0;
  for (size_t word = 0; word < self->words; word++)
    any |= self->tally.empty[word] & self->on_board[word];
  for (size_t word = 0; any && word < self->words; word++)
    for (uint64_t lines = self->tally.empty[word] & self->on_board[word]; lines;)
      self->weight[64 * word + (size_t)psat_take_lowest(&lines)]++;
  return any;
}

/* Places `queen`, if any, and then the forced queens in waves. Two of a wave that attack each other
 * empty each other's lines. False on a contradiction. */
static bool propagate(solver *self, uint8_t *state, int queen) {
  uint64_t *const open = open_lines(self, state);
  int count = 0;
  if (queen != NO_SQUARE)
    self->wave[count++] = place_queen(self, open, queen);
  do {
    self->strike(self->shape, state, self->wave, count, &self->tally);
    if (blame_empty_lines(self))
      return false;
    count = 0;
    for (size_t word = 0; word < self->words; word++)
      for (uint64_t forced = self->tally.single[word] & open[word]; forced;) {
        const size_t line = 64 * word + (size_t)psat_take_lowest(&forced);
        self->wave[count++] = place_queen(self, open, only_square(self, state, line));
      }
  } while (count);
  return true;
}

/* The low bits carry `label`, so that a plain maximum finds the best without a branch. */
PSAT_INLINE uint64_t urgency(const solver *self, size_t line, size_t label) {
  return self->weight[line] * self->scarcity[self->tally.counts[line]] * PSAT_TALLY_LINES | label;
}

/* In the most urgent line, the square whose crossing line is the most urgent; or none is open. */
static int choose_square(const solver *self, uint8_t *state) {
  uint64_t best = 0;
  for (size_t word = 0; word < self->words; word++)
    for (uint64_t lines = open_lines(self, state)[word]; lines;) {
      const size_t line = 64 * word + (size_t)psat_take_lowest(&lines);
      best = PSAT_MAX(best, urgency(self, line, line));
    }
  if (!best)
    return NO_SQUARE;
  const size_t line = best % PSAT_TALLY_LINES;
  assert(self->tally.counts[line] >= 2); /* Propagation leaves no forced line. */
  const int across = line < self->shape.half;
  best = 0;

  for (uint64_t places = free_places(self, state, line); places;) {
    const size_t place = (size_t)psat_take_lowest(&places);
    best = PSAT_MAX(
        best, urgency(self, self->squares[*square_in(self, line, place)].line[across], place));
  }
  return *square_in(self, line, best % PSAT_TALLY_LINES);
}

static void report_solution(solver *self, const uint8_t *state) {
  for (int row = 0; self->search->visit && row < self->left->count; row++)
    self->columns[row] =
        self->squares[only_square(self, state, (size_t)row)].line[1] - (int)self->shape.half;
  psat_remainder_report(self->left, self->search, self->columns);
}

static bool is_crowded(solver *self, uint8_t *state) {
  psat_remainder_clear(self->left);
  for (const square *at = self->squares; at < self->squares + self->square_count; at++)
    if (*byte_of(self, state, at, 0) >> at->place[0] % 8 & 1)
      psat_add_free_square(self->left, at->line[0], at->line[1] - (int)self->shape.half);
  return psat_note_look(&self->suspicion, self->search, psat_queens_is_crowded(self->left));
}

/* Either the chosen square has a queen, which is the recursion, or it has none, which is the loop.
 */
static void explore(solver *self, int depth, int queen) {
  assert(depth <= self->left->count + 1); /* Each level places a queen. */
  psat_search *const search = self->search;
  uint8_t *const state = self->states + (size_t)depth * self->state_size;
  const psat_search_mark start = psat_mark_search(search);
  memcpy(state, state - self->state_size, self->state_size);
  for (; propagate(self, state, queen); queen = NO_SQUARE) {
    const int chosen = choose_square(self, state);
    if (chosen == NO_SQUARE) {
      report_solution(self, state);
      return;
    }
    if (psat_is_suspect(self->suspicion, search, start) && is_crowded(self, state))
      return;
    if (psat_restarts_node(&self->restarts, search))
      explore(self, depth + 1, chosen);
    if (!psat_restarts_back(&self->restarts, search, depth))
      return;
    toggle_square(self, state, chosen);
  }
}

/* Gives the number of free squares. */
static size_t measure(const psat_remainder *left, psat_tally_shape *shape) {
  size_t squares = 0;
  size_t longest = 1;
  for (int line = 0; line < 2 * left->count; line++) {
    const size_t length = (size_t)psat_remainder_length(left, line % 2, line / 2);
    squares += length;
    longest = PSAT_MAX(longest, length);
  }
  const size_t vectors = ((size_t)PSAT_MAX(left->count, 1) - 1) / PSAT_TALLY_VECTOR + 1;
  *shape = (psat_tally_shape){vectors * PSAT_TALLY_VECTOR, (longest + 7) / 8};
  return squares / 2;
}

bool psat_queens_suits_small(const psat_remainder *left) {
  psat_tally_shape shape;
  const size_t squares = measure(left, &shape);
  return 2 * shape.half <= PSAT_TALLY_LINES && 8 * shape.planes <= LONGEST_LINE &&
         squares * 2 * shape.half * shape.planes <= MOST_ATTACK_BYTES;
}

static void number_squares(solver *self) {
  const int count = self->left->count;
  uint8_t *const lengths = memset(self->tally.counts, 0, 2 * self->shape.half);
  memset(self->states, 0, self->state_size);
  memset(self->square_at, 0xff, (size_t)count * (size_t)count * sizeof *self->square_at);
  for (int row = 0; row < count; row++)
    for (size_t word = 0; word < self->left->words; word++)
      for (uint64_t squares = psat_free_squares(self->left, 0, row)[word]; squares;) {
        const int column = 64 * (int)word + psat_take_lowest(&squares);
        const uint16_t index = (uint16_t)self->square_count++;
        square *const at = &self->squares[index];
        *at = (square){.line = {(uint16_t)row, (uint16_t)(self->shape.half + (size_t)column)}};
        self->square_at[row * count + column] = index;
        for (int side = 0; side < 2; side++) {
          at->place[side] = lengths[at->line[side]]++;
          *square_in(self, at->line[side], at->place[side]) = index;
        }
        toggle_square(self, self->states, index);
      }
  assert(self->square_count < NO_SQUARE); /* By the bound on the attacks' bytes. */
}

static void run_until_complete(solver *self) {
  number_squares(self);
  for (size_t line = 0; line < 2 * self->shape.half; line++)
    self->on_board[line / 64] |= (uint64_t)(line % self->shape.half < (size_t)self->left->count)
                                 << line % 64;
  memcpy(open_lines(self, self->states), self->on_board, self->words * sizeof(uint64_t));
  for (uint32_t count = 1; count <= 8 * self->shape.planes; count++)
    self->scarcity[count] = (1U << 18) / (count * count);
  do {
    /* The noise sends each run down a new path. */
    for (size_t line = 0; line < 2 * self->shape.half; line++)
      self->weight[line] =
          self->weight[line] / 2 + FIRST_WEIGHT + (uint64_t)psat_random_below(&self->random, 2);
    psat_restarts_begin_run(&self->restarts, self->search, self->left->count);
    explore(self, 1, NO_SQUARE);
  } while (self->restarts.abandoned);
}

static bool allocate(solver *self) {
  enum { CACHE_LINE = 64 };
  const size_t count = (size_t)self->left->count;
  const size_t squares = measure(self->left, &self->shape);
  self->words = 2 * self->shape.half / 64;
  self->plane_bytes = 2 * self->shape.half * self->shape.planes;
  self->state_size = self->plane_bytes + (self->words + 7) / 8 * CACHE_LINE;
  self->block = malloc(CACHE_LINE + (count + 2) * self->state_size + squares * self->plane_bytes);
  self->states = self->block ? self->block + -(uintptr_t)self->block % CACHE_LINE : NULL;
  self->attacks = self->states ? self->states + (count + 2) * self->state_size : NULL;
  self->squares = PSAT_NEW(square, squares);
  self->square_at = PSAT_NEW(uint16_t, count * count);
  self->square_in = PSAT_NEW(uint16_t, 8 * self->plane_bytes);
  return self->states && self->squares && self->square_at && self->square_in;
}

void psat_queens_search_small(psat_search *search, psat_remainder *left) {
  solver *const self = calloc(1, sizeof *self);
  if (!self) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }
  self->search = search;
  self->left = left;
  self->random.state = search->seed;
  self->strike = psat_tally_strike_portable;
#if PSAT_X86
  if (psat_best_instructions() == PSAT_AVX2)
    self->strike = psat_tally_strike_avx2;
#endif
  if (allocate(self))
    run_until_complete(self);
  else
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  free(self->block);
  free(self->squares);
  free(self->square_at);
  free(self->square_in);
  free(self);
}
