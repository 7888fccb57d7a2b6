#include "puzzles/binary/native/search.h"

#include <math.h>
#include <string.h>

enum { FIRST_WEIGHT = 4, FIRST_PROMISE = 12, PROMISE_OF_A_FAILURE = 20, PROBES = 8 };

void psat_brancher_init(psat_brancher *self, const psat_board *puzzle, uint64_t seed) {
  psat_propagator_init(&self->propagator, puzzle);
  self->random.state = seed;
  self->has_clues = psat_has_clues(puzzle);
  psat_brancher_forget(self);
  for (int row = 0; row < puzzle->height; row++)
    for (int column = 0; column < puzzle->width; column++)
      self->promise[row][column] = FIRST_PROMISE;
}

void psat_brancher_forget(psat_brancher *self) {
  for (int line = 0;
       line < self->propagator.count[PSAT_ROWS] + self->propagator.count[PSAT_COLUMNS]; line++)
    self->weight[line] = FIRST_WEIGHT;
}

bool psat_brancher_assign(psat_brancher *self, psat_line *state, psat_guess guess) {
  if (psat_assign(&self->propagator, state, guess.row, guess.column, guess.value) >= 0)
    return true;
  self->weight[self->propagator.failed]++;
  return false;
}

static int excess_of_ones(psat_line line) {
  return psat_count_bits(line.has[1]) - psat_count_bits(line.has[0]);
}

/* The value that evens out the cell's lines, the long one above all. On an empty board each short
 * line then tends to be the complement of the one before, which keeps every long line valid. */
static psat_guess balancing_guess(psat_brancher *self, const psat_line *state, int row,
                                  int column) {
  const psat_propagator *const board = &self->propagator;
  const int in_row = excess_of_ones(state[row]);
  const int in_column = excess_of_ones(state[board->first[PSAT_COLUMNS] + column]);
  const int excess = in_row + in_column +
                     (board->count[PSAT_ROWS] >= board->count[PSAT_COLUMNS] ? in_column : in_row);
  return (psat_guess){row, column, excess ? excess < 0 : psat_random_below(&self->random, 2)};
}

psat_branching psat_branch_in_order(psat_brancher *self, const psat_line *state,
                                    psat_guess *guess) {
  const psat_propagator *const board = &self->propagator;
  const int side = board->count[PSAT_ROWS] >= board->count[PSAT_COLUMNS] ? PSAT_ROWS : PSAT_COLUMNS;
  for (int index = 0; index < board->count[side]; index++) {
    const uint64_t open = psat_open_cells(board, state, side, index);
    if (open) {
      *guess = side == PSAT_ROWS ? balancing_guess(self, state, index, psat_lowest(open))
                                 : balancing_guess(self, state, psat_lowest(open), index);
      return PSAT_GUESS;
    }
  }
  return PSAT_FILLED;
}

/* A line's pressure is its weight for each open cell. Gives twice the mean over the open cells. */
static uint64_t find_pressures(const psat_brancher *self, const psat_line *state,
                               uint64_t *pressure) {
  const psat_propagator *const board = &self->propagator;
  uint64_t total = 0;
  uint64_t cells = 0;
  for (int side = PSAT_ROWS; side <= PSAT_COLUMNS; side++)
    for (int index = 0; index < board->count[side]; index++) {
      const int line = board->first[side] + index;
      const uint64_t open = (uint64_t)psat_count_bits(psat_open_cells(board, state, side, index));
      pressure[line] = open ? (self->weight[line] << 10) / open : 0;
      total += pressure[line] * open;
      cells += open;
    }
  return cells ? 2 * total / cells : 0;
}

static uint64_t near_known(const psat_brancher *self, const psat_line *state, int row) {
  const uint64_t known = state[row].has[0] | state[row].has[1];
  uint64_t near = self->propagator.rule.touched ? self->propagator.rule.touched[row] : 0;
  for (int step = 1; step <= (self->has_clues ? 1 : 2); step++) {
    const psat_line above = state[row >= step ? row - step : row];
    const psat_line below =
        state[row + step < self->propagator.count[PSAT_ROWS] ? row + step : row];
    near |=
        known << step | known >> step | above.has[0] | above.has[1] | below.has[0] | below.has[1];
  }
  return near;
}

/* How many cells the guess sets in `trial`, itself included; 0 when it fails. */
static uint64_t probe(psat_brancher *self, const psat_line *state, psat_guess guess,
                      psat_line *trial) {
  memcpy(trial, state, psat_state_size(&self->propagator));
  const int implied = psat_assign(&self->propagator, trial, guess.row, guess.column, guess.value);
  if (implied < 0)
    self->weight[self->propagator.failed]++;
  return implied < 0 ? 0 : (uint64_t)implied + 1;
}

typedef struct survey {
  uint64_t best_score;
  psat_guess best;
  int failures;
  psat_line
      implied[PSAT_BINARY_MAX]; /* By row: the values that some probe led to, and so hold up. */
} survey;

/* Keeps in `state` what both values of a cell imply. */
static void learn_from_both(const psat_propagator *board, psat_line *state,
                            const psat_line *if_zero, const psat_line *if_one, survey *found) {
  uint64_t common = 0;
  for (int row = 0; row < board->count[PSAT_ROWS]; row++)
    for (int value = 0; value < 2; value++) {
      found->implied[row].has[value] |= if_zero[row].has[value] | if_one[row].has[value];
      common |= (if_zero[row].has[value] & if_one[row].has[value]) ^ state[row].has[value];
    }
  /* Both are closed under deduction, so what they share is too. */
  for (int line = 0; common && line < board->count[PSAT_ROWS] + board->count[PSAT_COLUMNS]; line++)
    for (int value = 0; value < 2; value++)
      state[line].has[value] = if_zero[line].has[value] & if_one[line].has[value];
}

/* False when both values fail. */
static bool probe_cell(psat_brancher *self, psat_line *state, int row, int column, survey *found) {
  psat_line trials[2][PSAT_BINARY_LINES];
  const uint64_t if_zero = probe(self, state, (psat_guess){row, column, 0}, trials[0]);
  const uint64_t if_one = if_zero ? probe(self, state, (psat_guess){row, column, 1}, trials[1]) : 0;
  float *const promise = &self->promise[row][column];
  found->failures += !if_one;
  *promise = if_one ? 0.4F * *promise + 0.6F * sqrtf((float)(if_zero * if_one))
                    : *promise + PROMISE_OF_A_FAILURE;
  if (!if_zero)
    return psat_brancher_assign(self, state, (psat_guess){row, column, 1});
  if (!if_one) {
    memcpy(state, trials[0], psat_state_size(&self->propagator));
    return true;
  }
  if (self->has_clues)
    learn_from_both(&self->propagator, state, trials[0], trials[1], found);
  const uint64_t score =
      if_zero * if_one *
      (self->weight[row] + self->weight[self->propagator.first[PSAT_COLUMNS] + column]);
  if (score > found->best_score) {
    found->best_score = score;
    found->best = (psat_guess){row, column, 0};
  }
  return true;
}

/* Each cell near a known one whose two lines are under at least average pressure. */
static bool probe_pressed(psat_brancher *self, psat_line *state, survey *found) {
  const psat_propagator *const board = &self->propagator;
  uint64_t pressure[PSAT_BINARY_LINES] = {0};
  const uint64_t least = find_pressures(self, state, pressure);
  for (int row = 0; row < board->count[PSAT_ROWS]; row++)
    for (int column = 0; column < board->count[PSAT_COLUMNS]; column++)
      if (pressure[row] + pressure[board->first[PSAT_COLUMNS] + column] >= least &&
          (psat_open_cells(board, state, PSAT_ROWS, row) & near_known(self, state, row)) >> column &
              1 &&
          !probe_cell(self, state, row, column, found))
        return false;
  return true;
}

typedef struct candidates {
  uint64_t columns;
  int best;
  float score;
} candidates;

static void rank_row(const psat_brancher *self, const float *pressure, int row, candidates *own) {
  const float *const of_column = pressure + self->propagator.first[PSAT_COLUMNS];
  float most = 0;
  int best = 0;
  for (uint64_t columns = own->columns; columns;) {
    const int column = psat_take_lowest(&columns);
    const float score = self->promise[row][column] * (pressure[row] + of_column[column]);
    best = score > most ? column : best;
    most = score > most ? score : most;
  }
  own->best = best;
  own->score = most;
}

/* A few cells near known ones, by their promise times their pressure. A failure is free. */
static bool probe_promising(psat_brancher *self, psat_line *state, survey *found) {
  const psat_propagator *const board = &self->propagator;
  float pressure[PSAT_BINARY_LINES];
  candidates rows[PSAT_BINARY_MAX] = {{0}};
  for (int side = PSAT_ROWS; side <= PSAT_COLUMNS; side++)
    for (int index = 0; index < board->count[side]; index++)
      pressure[board->first[side] + index] =
          (float)self->weight[board->first[side] + index] /
          (float)(1 + psat_count_bits(psat_open_cells(board, state, side, index)));
  for (int row = 0; row < board->count[PSAT_ROWS]; row++) {
    rows[row].columns =
        psat_open_cells(board, state, PSAT_ROWS, row) & near_known(self, state, row);
    rank_row(self, pressure, row, &rows[row]);
  }
  for (int left = PROBES; left;) {
    int row = 0;
    for (int other = 1; other < board->count[PSAT_ROWS]; other++)
      row = rows[other].score > rows[row].score ? other : row;
    if (!rows[row].columns)
      break;
    const int failures = found->failures;
    const int column = rows[row].best;
    rows[row].columns &= psat_open_cells(board, state, PSAT_ROWS, row) &
                         ~(found->implied[row].has[0] & found->implied[row].has[1]);
    if (rows[row].columns >> column & 1) {
      if (!probe_cell(self, state, row, column, found))
        return false;
      left -= found->failures == failures;
    }
    rows[row].columns &= ~psat_bit(column);
    rank_row(self, pressure, row, &rows[row]);
  }
  return true;
}

psat_branching psat_branch_by_probing(psat_brancher *self, psat_line *state, psat_guess *guess) {
  for (;;) {
    survey found = {0};
    if (!(self->has_clues ? probe_promising : probe_pressed)(self, state, &found))
      return PSAT_DEAD_END;
    if (found.best_score &&
        psat_open_cells(&self->propagator, state, PSAT_ROWS, found.best.row) >> found.best.column &
            1) {
      *guess = balancing_guess(self, state, found.best.row, found.best.column);
      return PSAT_GUESS;
    }
    if (!found.failures)
      return psat_branch_in_order(self, state, guess);
  }
}
