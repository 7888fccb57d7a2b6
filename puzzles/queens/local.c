/* Local search, after Sosic and Gu. The queens are always a permutation, so only diagonals and
 * blocked squares can conflict. A greedy start leaves few conflicts, and swaps of two rows' columns
 * then mend them. Each swap that is tried is a node. It cannot know that there is no solution: it
 * gives up. */
#include "puzzles/queens/queens.h"

#include "base/memory.h"

#include <string.h>

enum { STARTS = 200, TRIES_FOR_A_FREE_SQUARE = 64, SWAPS_A_ROW = 400, ONE_IN_SO_MANY_UPHILL = 200 };

typedef struct climber {
  psat_search *search;
  psat_random random;
  int size, count;
  int rows[PSAT_MAX_SIDE];    /* Those without a given queen: `count` of them. */
  int columns[PSAT_MAX_SIDE]; /* By row. */
  int rising[2 * PSAT_MAX_SIDE], falling[2 * PSAT_MAX_SIDE];
  int conflicts;
} climber;

/* What a queen that is not on the board would add. */
static int cost_of(const climber *self, int row, int column) {
  return self->rising[row + column] + self->falling[row - column + self->size] +
         (psat_cell(self->search->puzzle, row, column) == PSAT_ZERO);
}

static void mark(climber *self, int row, int change) {
  self->rising[row + self->columns[row]] += change;
  self->falling[row - self->columns[row] + self->size] += change;
}

static void put(climber *self, int row) {
  self->conflicts += cost_of(self, row, self->columns[row]);
  mark(self, row, 1);
}

static void lift(climber *self, int row) {
  mark(self, row, -1);
  self->conflicts -= cost_of(self, row, self->columns[row]);
}

static void exchange(climber *self, int row, int other) {
  const int column = self->columns[row];
  self->columns[row] = self->columns[other];
  self->columns[other] = column;
}

static void swap(climber *self, int row, int other) {
  lift(self, row);
  lift(self, other);
  exchange(self, row, other);
  put(self, row);
  put(self, other);
}

static void start_greedily(climber *self) {
  for (int i = 0; i < self->count; i++) {
    const int row = self->rows[i];
    int tries = 0;
    do
      exchange(self, row, self->rows[i + psat_random_below(&self->random, self->count - i)]);
    while (psat_search_node(self->search, 0xfff) && cost_of(self, row, self->columns[row]) &&
           ++tries < TRIES_FOR_A_FREE_SQUARE);
    put(self, row);
  }
}

static void try_swap(climber *self, int row) {
  const int other = self->rows[psat_random_below(&self->random, self->count)];
  const int before = self->conflicts;
  if (other == row || !psat_search_node(self->search, 0xfff))
    return;
  swap(self, row, other);
  if (self->conflicts > before + !psat_random_below(&self->random, ONE_IN_SO_MANY_UPHILL))
    swap(self, row, other);
}

/* The queen itself is on both of its diagonals. */
static bool is_in_conflict(const climber *self, int row) {
  return cost_of(self, row, self->columns[row]) > 2;
}

static void climb(climber *self) {
  enum { SWAPS_IN_A_TURN = 20 };
  for (int turn = 0; turn < SWAPS_A_ROW * self->count && self->conflicts && !self->search->stopped;
       turn++) {
    const int row = self->rows[turn % self->count];
    for (int i = 0; i < SWAPS_IN_A_TURN && is_in_conflict(self, row); i++)
      try_swap(self, row);
  }
}

/* False if two given queens share a line. */
static bool take_clues(climber *self) {
  bool is_taken[PSAT_MAX_SIDE] = {false};
  for (int row = 0; row < self->size; row++) {
    const uint8_t *const cells = self->search->puzzle->cells + row * self->size;
    const uint8_t *const given = memchr(cells, PSAT_ONE, (size_t)self->size);
    if (!given) {
      self->rows[self->count++] = row;
      continue;
    }
    const int column = self->columns[row] = (int)(given - cells);
    if (is_taken[column] || memchr(given + 1, PSAT_ONE, (size_t)(self->size - column - 1)))
      return false;
    is_taken[column] = true;
    put(self, row);
  }
  for (int column = 0, next = 0; column < self->size; column++)
    if (!is_taken[column])
      self->columns[self->rows[next++]] = column;
  return !self->conflicts;
}

static bool find(climber *self) {
  if (!take_clues(self))
    return false;
  for (int start = 0; start < STARTS && !self->search->stopped; start++) {
    start_greedily(self);
    climb(self);
    if (!self->conflicts)
      return true;
    for (int i = 0; i < self->count; i++)
      lift(self, self->rows[i]);
  }
  return false;
}

static psat_status search_with(climber *self, psat_board *solution) {
  psat_search *const search = self->search;
  if (!find(self))
    return search->stopped ? search->status
                           : psat_fail(search->error, PSAT_TIMED_OUT,
                                       "local gave up: it cannot tell whether there is a solution");
  /* Fresh zeros are empty squares, and cost nothing until they are touched. */
  solution->cells = PSAT_NEW(uint8_t, psat_board_area(solution));
  if (!solution->cells)
    return psat_no_memory(search->error);
  for (int row = 0; row < self->size; row++)
    psat_set_cell(solution, row, self->columns[row], PSAT_ONE);
  psat_search_found(search, solution);
  free(solution->cells);
  return PSAT_OK;
}

void psat_queens_local(psat_search *search) {
  climber *const self = calloc(1, sizeof *self);
  psat_board solution = *search->puzzle;
  if (!self) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }
  self->search = search;
  self->random.state = search->seed;
  self->size = solution.width;
  psat_search_goes_on_after(search, search_with(self, &solution));
  free(self);
}
