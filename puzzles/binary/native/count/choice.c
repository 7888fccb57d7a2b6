/* Which counter suits a board. Costs are by Knuth's estimate: along a random path down a search
 * tree, each level has as many nodes as the product of the choices so far. */
#include "base/memory.h"
#include "puzzles/binary/native/count/count.h"

#include <string.h>

enum { PATHS = 48 };

/* In nanoseconds, roughly as measured. */
enum { LISTED_BY_CELLS = 100, LISTED_BY_ROWS = 8, HALF = 12, COLUMN_OF_MIDDLES = 2000 };

bool psat_binary_lacks_distinct_lines(const psat_board *puzzle) {
  unsigned rows[PSAT_MOST_ROWS];
  const int width = PSAT_MIN(puzzle->width, puzzle->height);
  const int height = PSAT_MAX(puzzle->width, puzzle->height);
  return !psat_binary_allows_repeats(puzzle) && width < PSAT_WIDEST_BY_ROWS && height > width &&
         height > psat_binary_list_rows(width, rows);
}

bool psat_binary_suits_rows(const psat_search *search, int open_cells) {
  enum { MANY = 1000, WORTH_THE_TABLES = 30 };
  const psat_board *const puzzle = search->puzzle;
  const bool small = PSAT_MAX(puzzle->width, puzzle->height) <= PSAT_WIDEST_BY_ROWS;
  const bool narrow_and_empty = PSAT_MIN(puzzle->width, puzzle->height) <= PSAT_WIDEST_BY_ROWS &&
                                open_cells == psat_board_area(puzzle);
  return !search->visit && open_cells >= WORTH_THE_TABLES &&
         (small ? !search->limit || search->limit > MANY : !search->limit && narrow_and_empty);
}

static double sample_listing(psat_propagator *board, const psat_line *root, psat_random *random) {
  psat_line states[2][PSAT_BINARY_LINES];
  double breadth = 1;
  memcpy(states[0], root, psat_state_size(board));
  for (int row = 0; row < board->count[PSAT_ROWS]; row++)
    for (uint64_t open = 0; (open = psat_open_cells(board, states[0], PSAT_ROWS, row));) {
      memcpy(states[1], states[0], psat_state_size(board));
      const bool zero_holds = psat_assign(board, states[0], row, psat_lowest(open), 0) >= 0;
      const bool one_holds = psat_assign(board, states[1], row, psat_lowest(open), 1) >= 0;
      if (!zero_holds && !one_holds)
        return breadth;
      breadth *= zero_holds + one_holds;
      if (!zero_holds || (one_holds && psat_random_below(random, 2)))
        memcpy(states[0], states[1], psat_state_size(board));
    }
  return breadth;
}

/* Multiplies `breadth` by the number of choices. Gives any row if there is none. */
static int pick(psat_row_set choices, psat_random *random, double *breadth) {
  int count = 0;
  int picked = 0;
  for (int word = 0; word < PSAT_ROW_WORDS; word++) {
    const int here = psat_count_bits(choices.word[word]);
    count += here;
    if (here && psat_random_below(random, count) < here)
      picked = 64 * word + psat_random_bit(random, choices.word[word]);
  }
  *breadth *= count;
  return picked;
}

static double sample_halves(const psat_short_lines *lines, psat_random *random) {
  double pairs = 1;
  double cost = COLUMN_OF_MIDDLES * lines->width;
  int middles[2];
  for (int side = 0; side < 2; side++)
    middles[side] = pick(lines->fitting[psat_half_line(lines, side, 0)], random, &pairs);
  for (int side = 0; side < 2; side++) {
    double halves = 1;
    for (int step = 1, before = middles[!side], last = middles[side];
         step <= psat_half_depth(lines, side); step++) {
      const int row = pick(psat_rows_after(lines, psat_half_line(lines, side, step), before, last),
                           random, &halves);
      before = last;
      last = row;
    }
    cost += HALF * halves;
  }
  return pairs * cost;
}

bool psat_binary_suits_halves(psat_propagator *board, const psat_line *state) {
  enum { WORTH_SAMPLING = 40, MOST_CELLS_OF_A_HALF = 60 };
  const int width = PSAT_MIN(board->count[PSAT_ROWS], board->count[PSAT_COLUMNS]);
  const int depth = (PSAT_MAX(board->count[PSAT_ROWS], board->count[PSAT_COLUMNS]) - 1) / 2;
  int open_cells = 0;
  for (int row = 0; row < board->count[PSAT_ROWS]; row++)
    open_cells += psat_count_bits(psat_open_cells(board, state, PSAT_ROWS, row));
  /* Beyond these, one side has hundreds of millions of halves. */
  if (open_cells < WORTH_SAMPLING || width > PSAT_LONGEST_LISTED || depth > PSAT_DEEPEST_HALF ||
      (width + width % 2) * depth > MOST_CELLS_OF_A_HALF)
    return false;
  psat_short_lines *const lines = psat_short_lines_new(board, state);
  psat_random random = {0};
  double saving = 0;
  for (int path = 0; lines && path < PATHS; path++)
    saving += (width <= PSAT_WIDEST_BY_ROWS ? LISTED_BY_ROWS : LISTED_BY_CELLS) *
                  sample_listing(board, state, &random) -
              sample_halves(lines, &random);
  free(lines);
  return saving > 0;
}
