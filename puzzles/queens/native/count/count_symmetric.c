/* Counting with the board's whole symmetry.
 *
 * Each solution has one queen in each middle row and middle column, of which a board has one or
 * two: its cross. A symmetry of the board maps the solutions with one cross onto those with
 * another, so only the least cross of each orbit is searched, and weighted by the orbit's size.
 * The edges would serve as well, but their queens attack less, and leave twice the nodes. */
#include "base/memory.h"
#include "puzzles/queens/native/count/batch.h"
#include "puzzles/queens/native/native.h"

#include <assert.h>

enum { MIRROR = 1, FLIP = 2, TRANSPOSE = 4, SYMMETRIES = 8, FINE_PARTS_FROM = 19 };

/* The rows of the queens in the middle columns, and the columns of those in the middle rows. Where
 * there is one middle line, left is right and top is bottom. */
typedef struct cross {
  int left, right, top, bottom;
} cross;

typedef struct counter {
  psat_narrow_board board;
  int last;            /* The last row or column. */
  int low;             /* The first line of the cross. */
  unsigned symmetries; /* Bit s: symmetry s leaves the board as it is. */
  psat_batch batch;
} counter;

static cross transform_cross(cross arms, int symmetry, int last) {
  if (symmetry & MIRROR)
    arms = (cross){arms.right, arms.left, last - arms.top, last - arms.bottom};
  if (symmetry & FLIP)
    arms = (cross){last - arms.left, last - arms.right, arms.bottom, arms.top};
  return symmetry & TRANSPOSE ? (cross){arms.top, arms.bottom, arms.left, arms.right} : arms;
}

static bool is_invariant(const psat_narrow_board *board, int symmetry) {
  const int last = board->size - 1;
  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++) {
      const int r = symmetry & FLIP ? last - row : row;
      const int c = symmetry & MIRROR ? last - column : column;
      const uint32_t image = symmetry & TRANSPOSE ? board->allowed[c] >> r : board->allowed[r] >> c;
      if ((image ^ board->allowed[row] >> column) & 1)
        return false;
    }
  return true;
}

/* Any total order would do. The fewest nodes were measured when the orbit's least cross is the one
 * whose left and right queens are nearest the middle. */
static int rank(cross arms, int last) {
  const int off_centre = abs(2 * arms.left - last) + abs(2 * arms.right - last);
  return off_centre << 24 | (last - arms.left) << 18 | arms.right << 12 | arms.top << 6 |
         arms.bottom;
}

/* The size of the cross's orbit if the cross is its least member, and otherwise 0. */
static int orbit_weight(const counter *count, cross arms) {
  const int own = rank(arms, count->last);
  int fixing = 1;
  for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
    if (!(count->symmetries >> symmetry & 1))
      continue;
    const int image = rank(transform_cross(arms, symmetry, count->last), count->last);
    if (image < own)
      return 0;
    fixing += image == own;
  }
  assert(psat_count_bits(count->symmetries) % fixing == 0); /* Those that fix it are a subgroup. */
  return psat_count_bits(count->symmetries) / fixing;
}

/* It keeps its own square, since it may serve two arms. False if that is not free. */
static bool place_queen(psat_narrow_board *board, int own_row, int column) {
  assert(column >= 0);
  const uint64_t queen = psat_bit(column);
  for (int row = 0; row < board->size; row++) {
    const int apart = abs(row - own_row);
    board->allowed[row] &= (uint32_t)(apart ? ~(queen | queen << apart | queen >> apart) : queen);
  }
  return board->allowed[own_row] != 0;
}

/* Lists the rows that the cross leaves, and gives their number; 0 if the cross cannot stand. */
static int place_cross(const counter *count, cross arms, psat_batch_row *left) {
  const int rows[] = {arms.left, arms.right, count->low, count->last - count->low};
  const int columns[] = {count->low, count->last - count->low, arms.top, arms.bottom};
  psat_narrow_board board = count->board;
  uint32_t filled = 0;
  for (size_t i = 0; i < PSAT_LENGTH(rows); i++) {
    if (!place_queen(&board, rows[i], columns[i]))
      return 0;
    filled |= 1U << rows[i];
  }
  int listed = 0;
  for (int row = 0; row <= count->last; row++)
    if (!(filled >> row & 1))
      left[listed++] = (psat_batch_row){row, board.allowed[row]};
  return listed;
}

/* A `column` that is not negative is the only one for the most central row that is left. */
static void count_cross(counter *count, cross arms, int column) {
  psat_batch_row rows[PSAT_QUEENS_SYMMETRIC_MAX];
  const int weight = orbit_weight(count, arms);
  const int left = weight ? place_cross(count, arms, rows) : 0;
  if (!left || count->batch.search->stopped)
    return;
  rows[left / 2].allowed &= column < 0 ? UINT32_MAX : 1U << column;
  psat_search_add(count->batch.search,
                  (uint64_t)weight * psat_batch_count(&count->batch, count->last + 1, rows, left));
}

uint64_t psat_queens_symmetric_parts(int size) {
  return (uint64_t)size * (uint64_t)size * (uint64_t)(size >= FINE_PARTS_FROM ? size : 1);
}

/* A `top` that is not negative is the only one. */
static void count_wide_crosses(counter *count, int left, int right, int top) {
  for (int each = PSAT_MAX(top, 0); each <= (top < 0 ? count->last : top); each++)
    for (int bottom = 0; bottom <= count->last; bottom++)
      count_cross(count, (cross){left, right, each, bottom}, -1);
}

/* The left queen changes fastest, which spreads the crosses that are searched over all parts. */
static void count_part(counter *count, const psat_narrow_board *board, int part) {
  const int size = board->size;
  const int first = part % size;
  const int second = part / size % size;
  const int third = size >= FINE_PARTS_FROM ? part / size / size : -1;
  count->board = *board;
  count->low = count->last / 2;
  if (size % 2 == 0) {
    count_wide_crosses(count, first, second, third);
  } else if (first != count->low || second != count->low) {
    count_cross(count, (cross){first, first, second, second}, third);
  } else if (place_queen(&count->board, first, first)) {
    count->low--; /* Every symmetry fixes a queen in the centre, so its neighbours are the cross. */
    for (int sides = 0; sides < size * size; sides++)
      count_wide_crosses(count, sides % size, sides / size, third);
  }
}

void psat_queens_count_symmetric(psat_search *search, const psat_narrow_board *board) {
  assert(board->size >= PSAT_QUEENS_SYMMETRIC_MIN && board->size <= PSAT_QUEENS_SYMMETRIC_MAX);
  counter *const count = malloc(sizeof *count); /* Few of its stacks are ever touched. */
  if (!count) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }

  count->last = board->size - 1;
  count->batch.search = search;
  count->symmetries = 0;
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
    count->symmetries |= (unsigned)is_invariant(board, symmetry) << symmetry;
  const uint64_t end = search->part ? search->part : psat_queens_symmetric_parts(board->size);
  for (uint64_t part = search->part ? search->part - 1 : 0; part < end && psat_search_poll(search);
       part++)
    count_part(count, board, (int)part);
  free(count);
}
