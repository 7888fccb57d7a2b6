/* The search for boards with many free squares. The branching is that of search_small.c, but a copy
 * of the state for each depth would be too large, so the counts of free squares are updated and
 * undone in place. */
#include "base/memory.h"
#include "board/suspicion.h"
#include "puzzles/queens/native/native.h"

enum { ROWS, COLUMNS, WORDS = PSAT_MAX_SIDE / 64 + 1, FIRST_WEIGHT = 8, ROOMY = 16 };

/* By the numbers of its open lines. */
typedef struct square {
  int16_t row, column;
} square;

/* One depth of the search. */
typedef struct level {
  size_t refuted_before;
  psat_search_mark start;
  int choices; /* The levels above it that were not forced. */
  square queen;
  bool is_forced;
} level;

typedef struct solver {
  psat_search *search;
  psat_remainder *left;
  psat_remainder *scratch; /* For the state at which pigeonholes are sought. */
  psat_restarts restarts;
  psat_suspicion suspicion;
  uint64_t credit;
  psat_random random;

  PSAT_ARRAY(square) refuted; /* A stack of the squares that the current path has ruled out. */
  uint64_t open[2][WORDS];    /* The rows and columns without a queen. */
  bool rising[2 * PSAT_MAX_SIDE], falling[2 * PSAT_MAX_SIDE];
  int free_count[2][PSAT_MAX_SIDE];
  int room_wanted[2][PSAT_MAX_SIDE]; /* For a draw. A line that began narrow is filled first. */
  float weight[2][PSAT_MAX_SIDE];
  int scratch_lines[2][PSAT_MAX_SIDE + 1], open_numbers[PSAT_MAX_SIDE];
  int columns[PSAT_MAX_SIDE]; /* Of the rows that have a queen. */
  level levels[PSAT_MAX_SIDE + 1];
} solver;

PSAT_INLINE bool has(const uint64_t *mask, int index) {
  return mask[(unsigned)index / 64] >> (unsigned)index % 64 & 1;
}

PSAT_INLINE void toggle(uint64_t *mask, int index) {
  mask[index / 64] ^= psat_bit(index % 64);
}

/* 0 or 1, so that it adds up without a branch. */
PSAT_INLINE int is_off_the_diagonals(const solver *self, int row, int column) {
  const int r = self->left->lines[ROWS][row];
  const int c = self->left->lines[COLUMNS][column];
  return !(self->rising[r + c] | self->falling[r - c + PSAT_MAX_SIDE]);
}

/* Among 64 of the open lines that cross this one, those where the square is not ruled out. */
PSAT_INLINE uint64_t crossings(const solver *self, int side, int line, size_t word) {
  return psat_free_squares(self->left, side, line)[word] & self->open[!side][word];
}

PSAT_INLINE square square_of(int side, int line, int across) {
  return (square){(int16_t)(side == ROWS ? line : across), (int16_t)(side == ROWS ? across : line)};
}

PSAT_INLINE void count_square(solver *self, square at, int change) {
  self->free_count[ROWS][at.row] += change;
  self->free_count[COLUMNS][at.column] += change;
}

/* The squares of one row that are on the queen's diagonals. */
PSAT_INLINE void count_diagonal_squares(solver *self, square queen, int row, int change) {
  const psat_remainder *const left = self->left;
  for (int sign = -1; sign <= 1; sign += 2) {
    const int at = left->lines[COLUMNS][queen.column] +
                   sign * (left->lines[ROWS][row] - left->lines[ROWS][queen.row]);
    const int column = at >= 0 && at < left->puzzle->width ? left->numbers[COLUMNS][at] : -1;
    if (column >= 0 && has(self->open[COLUMNS], column))
      count_square(self, square_of(ROWS, row, column),
                   change * (is_off_the_diagonals(self, row, column) &
                             psat_is_free_square(left, row, column)));
  }
}

/* The queen's own lines are closed, and its diagonals are not yet marked. */
static void count_attacked(solver *self, square queen, int change) {
  for (size_t word = 0; word < self->left->words; word++) {
    for (int side = ROWS; side <= COLUMNS; side++)
      for (uint64_t lines = crossings(self, side, side == ROWS ? queen.row : queen.column, word);
           lines;) {
        const int across = 64 * (int)word + psat_take_lowest(&lines);
        self->free_count[!side][across] +=
            change * (side == ROWS ? is_off_the_diagonals(self, queen.row, across)
                                   : is_off_the_diagonals(self, across, queen.column));
      }
    for (uint64_t rows = self->open[ROWS][word]; rows;)
      count_diagonal_squares(self, queen, 64 * (int)word + psat_take_lowest(&rows), change);
  }
}

static void toggle_lines(solver *self, square queen) {
  toggle(self->open[ROWS], queen.row);
  toggle(self->open[COLUMNS], queen.column);
}

static void mark_diagonals(solver *self, square queen, bool taken) {
  const int r = self->left->lines[ROWS][queen.row];
  const int c = self->left->lines[COLUMNS][queen.column];
  self->rising[r + c] = self->falling[r - c + PSAT_MAX_SIDE] = taken;
}

static void toggle_square(solver *self, square at, int change) {
  toggle(psat_free_squares(self->left, ROWS, at.row), at.column);
  toggle(psat_free_squares(self->left, COLUMNS, at.column), at.row);
  count_square(self, at, change);
}

/* Larger for fewer squares and more failures. The noise breaks ties. */
PSAT_INLINE float urgency(solver *self, int side, int line) {
  const float count = (float)self->free_count[side][line];
  const float noise = (float)(psat_random_next(&self->random) & 0xff) * 0x1p-21F;
  return count <= 1 ? 0x1p100F * (2 - count)
                    : self->weight[side][line] * (1 + noise) / (count * count);
}

static int choose_line(solver *self, int *chosen_side) {
  float best = 0;
  int chosen = 0;
  for (int side = ROWS; side <= COLUMNS; side++)
    for (size_t word = 0; word < self->left->words; word++)
      for (uint64_t lines = self->open[side][word]; lines;) {
        const int line = 64 * (int)word + psat_take_lowest(&lines);
        const float score = urgency(self, side, line);
        if (score > best) {
          best = score;
          *chosen_side = side;
          chosen = line;
        }
      }
  return chosen;
}

/* Filling the tightest lines first would use up the long diagonals, and leave the last queens none.
 * So while every line has room, a square is drawn evenly. False if it does not. */
static bool draw_square(solver *self, square *drawn) {

  for (int side = ROWS; side <= COLUMNS; side++)
    for (size_t word = 0; word < self->left->words; word++)
      for (uint64_t lines = self->open[side][word]; lines;) {
        const int line = 64 * (int)word + psat_take_lowest(&lines);
        if (self->free_count[side][line] < self->room_wanted[side][line])
          return false;
      }
  int row = 0;
  int column = 0;
  do
    row = psat_random_below(&self->random, self->left->count);
  while (!has(self->open[ROWS], row));
  do
    column = psat_random_below(&self->random, self->left->count);
  while (!has(self->open[COLUMNS], column) || !psat_is_free_square(self->left, row, column) ||
         !is_off_the_diagonals(self, row, column));
  *drawn = square_of(ROWS, row, column);
  return true;
}

/* False when some line has no square left. */
static bool choose_square(solver *self, square *chosen) {
  if (draw_square(self, chosen))
    return true;
  int side = ROWS;
  const int line = choose_line(self, &side);
  float best = 0;
  for (size_t word = 0; word < self->left->words; word++)
    for (uint64_t lines = crossings(self, side, line, word); lines;) {
      const int across = 64 * (int)word + psat_take_lowest(&lines);
      const square at = square_of(side, line, across);
      const float score =
          (float)is_off_the_diagonals(self, at.row, at.column) * urgency(self, !side, across);
      if (score > best) {
        best = score;
        *chosen = at;
      }
    }
  self->weight[side][line] += best > 0 ? 0.0F : 1.0F;
  return best > 0;
}

/* Of the open lines alone. A look costs as much as a node for each of them, and is paid for by the
 * nodes before it, so that looking in vain never takes most of the time. */
static bool is_crowded(solver *self, int open) {
  psat_remainder *const rest = self->scratch;
  int *const numbers = self->open_numbers;
  const uint64_t cost = (uint64_t)open * (uint64_t)open;
  if (self->credit < cost)
    return false;
  rest->words = (size_t)open / 64 + 1;
  for (int side = ROWS; side <= COLUMNS; side++) {
    rest->count = 0;
    for (int line = 0; line < self->left->count; line++) {
      rest->lines[side][rest->count] = self->left->lines[side][line];
      numbers[line] = rest->count;
      rest->count += has(self->open[side], line);
    }
  }
  psat_remainder_clear(rest);
  for (int i = 0; i < open; i++) {
    const int row = self->left->numbers[ROWS][rest->lines[ROWS][i]];
    for (size_t word = 0; word < self->left->words; word++)
      for (uint64_t columns = crossings(self, ROWS, row, word); columns;) {
        const int column = 64 * (int)word + psat_take_lowest(&columns);
        if (is_off_the_diagonals(self, row, column))
          psat_add_free_square(rest, i, numbers[column]);
      }
  }
  const bool found = psat_note_look(&self->suspicion, self->search, psat_queens_is_crowded(rest));
  self->credit = found ? UINT32_MAX : PSAT_MIN(self->credit - cost, cost);
  return found;
}

/* Places the level's next queen, if it has one. */
static bool advance(solver *self, level *here, int placed) {
  psat_search *const search = self->search;
  if (placed == self->left->count) {
    psat_remainder_report(self->left, search, self->columns);
    return false;
  }
  if (!choose_square(self, &here->queen) ||
      (psat_is_suspect(self->suspicion, search, here->start) &&
       is_crowded(self, self->left->count - placed)) ||
      !psat_restarts_node(&self->restarts, search))
    return false;
  const square queen = here->queen;
  here->is_forced =
      self->free_count[ROWS][queen.row] == 1 || self->free_count[COLUMNS][queen.column] == 1;
  self->credit += (uint64_t)(self->left->count - placed);
  self->columns[queen.row] = queen.column;
  toggle_lines(self, queen);
  count_attacked(self, queen, -1);
  mark_diagonals(self, queen, true);
  return true;
}

/* Takes the level's queen back, and tells whether to try another. */
static bool retreat(solver *self, const level *here) {
  mark_diagonals(self, here->queen, false);
  count_attacked(self, here->queen, 1);
  toggle_lines(self, here->queen);
  if (here->is_forced || !psat_restarts_back(&self->restarts, self->search, here->choices))
    return false;
  if (!PSAT_PUSH(self->refuted, here->queen))
    return psat_search_goes_on_after(self->search, psat_no_memory(self->search->error));
  toggle_square(self, here->queen, -1);
  return true;
}

/* It keeps a stack of its own, as a browser's has no room for thousands of calls. */
static void explore(solver *self) {
  level *const levels = self->levels;
  int placed = 0;
  levels[0] = (level){self->refuted.count, psat_mark_search(self->search)};
  for (bool goes_on = true;;) {
    level *const here = &levels[placed];
    if (goes_on && advance(self, here, placed)) {
      levels[++placed] = (level){self->refuted.count, psat_mark_search(self->search),
                                 here->choices + !here->is_forced};
      continue;
    }
    while (self->refuted.count > here->refuted_before)
      toggle_square(self, self->refuted.items[--self->refuted.count], 1);
    if (!placed || self->search->stopped)
      return;
    goes_on = retreat(self, &levels[--placed]);
  }
}

static void run_until_complete(solver *self) {
  const int count = self->left->count;
  int longest = 0;
  for (int line = 0; line < 2 * count; line++) {
    toggle(self->open[line % 2], line / 2);
    self->free_count[line % 2][line / 2] = psat_remainder_length(self->left, line % 2, line / 2);
    longest = PSAT_MAX(longest, self->free_count[line % 2][line / 2]);
  }
  for (int line = 0; line < 2 * count; line++)
    self->room_wanted[line % 2][line / 2] =
        3 * self->free_count[line % 2][line / 2] < 2 * longest ? INT_MAX : ROOMY;
  do {
    for (int line = 0; line < 2 * count; line++)
      self->weight[line % 2][line / 2] = FIRST_WEIGHT;
    psat_restarts_begin_run(&self->restarts, self->search, count);
    explore(self);
  } while (self->restarts.abandoned);
}

void psat_queens_search_large(psat_search *search, psat_remainder *left) {
  solver *const self = calloc(1, sizeof *self);
  psat_remainder scratch = *left;
  for (int side = ROWS; side <= COLUMNS; side++)
    scratch.free[side] = PSAT_NEW(uint64_t, left->words * (size_t)left->count);
  if (self && scratch.free[ROWS] && scratch.free[COLUMNS]) {
    self->search = search;
    self->left = left;
    self->scratch = &scratch;
    scratch.lines[ROWS] = self->scratch_lines[ROWS];
    scratch.lines[COLUMNS] = self->scratch_lines[COLUMNS];
    self->random.state = search->seed;
    run_until_complete(self);
    free(self->refuted.items);
  } else {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  }
  free(scratch.free[ROWS]);
  free(scratch.free[COLUMNS]);
  free(self);
}
