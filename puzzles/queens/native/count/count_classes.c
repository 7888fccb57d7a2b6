/* Solutions up to rotation and reflection, by Burnside's lemma: the number of classes is the mean,
 * over the board's symmetries, of the number of solutions that each leaves unchanged. No reflection
 * leaves one unchanged, as a queen would attack its image, so only the turns need a search. */
#include "base/bits.h"
#include "puzzles/queens/queens.h"

#include <assert.h>

enum { LARGEST = 32 };

typedef struct taken_lines {
  uint64_t rows, columns, rising, falling;
} taken_lines;

typedef struct turned_search {
  psat_search *search;
  int quarter_turns; /* 1 or 2 */
  uint64_t count;
} turned_search;

static void turn(int size, int quarter_turns, int *row, int *column) {
  for (int i = 0; i < quarter_turns; i++) {
    const int old_row = *row;
    *row = *column;
    *column = size - 1 - old_row;
  }
}

static bool is_symmetry(const psat_board *puzzle, bool transposed, int quarter_turns) {
  const int size = puzzle->width;
  for (int cell = 0; cell < size * size; cell++) {
    int row = transposed ? cell % size : cell / size;
    int column = transposed ? cell / size : cell % size;
    turn(size, quarter_turns, &row, &column);
    if (psat_cell(puzzle, row, column) != puzzle->cells[cell])
      return false;
  }
  return true;
}

/* Places a queen together with all its images. */
static bool place_orbit(const turned_search *turned, taken_lines *taken, int first_row,
                        int first_column) {
  const psat_board *const puzzle = turned->search->puzzle;
  int row = first_row;
  int column = first_column;
  do {
    const taken_lines own = {psat_bit(row), psat_bit(column), psat_bit(row + column),
                             psat_bit(row - column + puzzle->width - 1)};
    if ((taken->rows & own.rows) || (taken->columns & own.columns) ||
        (taken->rising & own.rising) || (taken->falling & own.falling))
      return false;
    *taken = (taken_lines){taken->rows | own.rows, taken->columns | own.columns,
                           taken->rising | own.rising, taken->falling | own.falling};
    turn(puzzle->width, turned->quarter_turns, &row, &column);
  } while (row != first_row || column != first_column);
  return psat_clues_allow_queen(puzzle, first_row, first_column);
}

static void count_unchanged(turned_search *turned, taken_lines taken) {
  const int size = turned->search->puzzle->width;
  const int row = psat_lowest(~taken.rows);
  if (row == size) {
    turned->count++;
    return;
  }
  uint64_t untried = psat_low_bits(size) & ~(taken.columns | taken.rising >> row);
  while (untried && psat_search_node(turned->search, 0xffff)) {
    taken_lines next = taken;
    if (place_orbit(turned, &next, row, psat_take_lowest(&untried)))
      count_unchanged(turned, next);
  }
}

psat_status psat_queens_count_classes(psat_search *search, uint64_t total, uint64_t *classes) {
  const psat_board *const puzzle = search->puzzle;
  uint64_t symmetries = 0;
  for (int turns = 0; turns < 4; turns++)
    symmetries +=
        (uint64_t)is_symmetry(puzzle, false, turns) + (uint64_t)is_symmetry(puzzle, true, turns);
  *classes = total;
  if (total <= 1 || symmetries == 1)
    return PSAT_OK;
  if (puzzle->width > LARGEST)
    return psat_fail(search->error, PSAT_BAD_USAGE, "classes are counted up to N = %d", LARGEST);
  for (int turns = 1; turns <= 2; turns++) {
    turned_search turned = {search, turns, 0};
    if (is_symmetry(puzzle, false, turns))
      count_unchanged(&turned, (taken_lines){0, 0, 0, 0});
    /* Three quarter turns leave the same solutions unchanged as one does. */
    *classes += turned.count * (turns == 1 ? 2 : 1);
  }
  assert(search->stopped || *classes % symmetries == 0);
  *classes /= symmetries;
  return search->status;
}
