/* Counting with the board's whole symmetry.
 *
 * Each solution has one queen on each edge: its ring. A symmetry of the board maps the solutions
 * with one ring onto those with another, so only the least ring of each orbit is searched, and
 * weighted by the orbit's size. Inside the ring the rows are filled from the middle outwards,
 * because a central queen attacks the most squares. */
#include "base/memory.h"
#include "puzzles/queens/native/batch.h"
#include "puzzles/queens/native/native.h"

#include <assert.h>

enum { MIRROR = 1, FLIP = 2, TRANSPOSE = 4, SYMMETRIES = 8 };
enum { LANE_BITS = 32, FINE_PARTS_FROM = 19 };

/* The rows of the queens in the outer columns, and the columns of those in the outer rows. */
typedef struct ring {
  int left, right, top, bottom;
} ring;

/* Bit c is column c; a square's diagonals are bits c + r and c + last - r. */
typedef struct taken_lines {
  uint64_t columns, rising, falling;
} taken_lines;

typedef struct counter {
  int last; /* The last row or column. */
  uint64_t allowed[PSAT_QUEENS_SYMMETRIC_MAX];
  unsigned symmetries; /* Bit s: symmetry s leaves the board as it is. */
  /* The diagonals of the rows from `low` to `high` fit a lane. Other rows are filled first. */
  int low, high;
  int outer_rows[PSAT_QUEENS_SYMMETRIC_MAX];
  int outer_count;
  psat_batch batch;
} counter;

static ring transform_ring(ring edges, int symmetry, int last) {
  if (symmetry & MIRROR)
    edges = (ring){edges.right, edges.left, last - edges.top, last - edges.bottom};
  if (symmetry & FLIP)
    edges = (ring){last - edges.left, last - edges.right, edges.bottom, edges.top};
  return symmetry & TRANSPOSE ? (ring){edges.top, edges.bottom, edges.left, edges.right} : edges;
}

static bool is_invariant(const counter *count, int symmetry) {
  for (int row = 0; row <= count->last; row++)
    for (int column = 0; column <= count->last; column++) {
      const int r = symmetry & FLIP ? count->last - row : row;
      const int c = symmetry & MIRROR ? count->last - column : column;
      const uint64_t image = symmetry & TRANSPOSE ? count->allowed[c] >> r : count->allowed[r] >> c;
      if ((image ^ count->allowed[row] >> column) & 1)
        return false;
    }
  return true;
}

/* Any total order would do. The fewest nodes were measured when the orbit's least ring is the one
 * whose left and right queens are nearest the middle. */
static int rank(ring edges, int last) {
  const int off_centre = abs(2 * edges.left - last) + abs(2 * edges.right - last);
  return off_centre << 24 | edges.left << 18 | edges.right << 12 | edges.top << 6 | edges.bottom;
}

/* The size of the ring's orbit if the ring is its least member, and otherwise 0. */
static int orbit_weight(const counter *count, ring edges) {
  const int own = rank(edges, count->last);
  int fixing = 1;
  for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
    if (!(count->symmetries >> symmetry & 1))
      continue;
    const int image = rank(transform_ring(edges, symmetry, count->last), count->last);
    if (image < own)
      return 0;
    fixing += image == own;
  }
  assert(psat_count_bits(count->symmetries) % fixing == 0); /* Those that fix it are a subgroup. */
  return psat_count_bits(count->symmetries) / fixing;
}

static uint64_t free_in_row(const counter *count, taken_lines taken, int row) {
  return count->allowed[row] &
         ~(taken.columns | taken.rising >> row | taken.falling >> (count->last - row));
}

static taken_lines take(const counter *count, taken_lines taken, int row, uint64_t queen) {
  return (taken_lines){taken.columns | queen, taken.rising | queen << row,
                       taken.falling | queen << (count->last - row)};
}

static bool place_ring(const counter *count, ring edges, taken_lines *taken) {
  const int rows[] = {edges.left, edges.right, 0, count->last};
  const int columns[] = {0, count->last, edges.top, edges.bottom};
  uint64_t queen_in_row[PSAT_QUEENS_SYMMETRIC_MAX] = {0};
  *taken = (taken_lines){0, 0, 0};
  for (size_t i = 0; i < PSAT_LENGTH(rows); i++) {
    const uint64_t queen = psat_bit(columns[i]);
    if (queen_in_row[rows[i]] == queen) /* A corner's queen serves two edges. */
      continue;
    if (queen_in_row[rows[i]] || !(free_in_row(count, *taken, rows[i]) & queen))
      return false;
    queen_in_row[rows[i]] = queen;
    *taken = take(count, *taken, rows[i], queen);
  }
  return true;
}

static void fill_outer_rows(counter *count, int index, taken_lines taken) {
  if (index == count->outer_count) { /* A lane's bit 0 is column 1. */
    psat_batch_add(&count->batch, (uint32_t)(taken.columns >> 1 | ~psat_low_bits(count->last - 1)),
                   (uint32_t)(taken.rising >> (count->low + 1)),
                   (uint32_t)(taken.falling >> (count->last - count->high + 1)));
    return;
  }
  const int row = count->outer_rows[index];
  for (uint64_t untried = free_in_row(count, taken, row);
       untried && psat_search_node(count->batch.search, 0xffff); untried &= untried - 1)
    fill_outer_rows(count, index + 1, take(count, taken, row, untried & -untried));
}

static void plan_rows(counter *count, ring edges, int weight) {
  psat_batch_row rows[PSAT_BATCH_DEPTH];
  int depth = 0;
  count->outer_count = 0;
  for (int step = 0; step <= count->last; step++) {
    const int row = count->last / 2 + (step % 2 ? step / 2 + 1 : -step / 2);
    if (row == 0 || row == count->last || row == edges.left || row == edges.right)
      continue;
    if (row < count->low || row > count->high)
      count->outer_rows[count->outer_count++] = row;
    else
      rows[depth++] =
          (psat_batch_row){row - count->low, count->high - row,
                           (uint32_t)(count->allowed[row] >> 1 & psat_low_bits(count->last - 1))};
  }
  psat_batch_start(&count->batch, rows, depth, (uint64_t)weight);
}

/* Rings that differ only in the top and bottom queens leave the same rows, and share a batch. */
static void count_rings(counter *count, ring edges, int last_top) {
  int batch_weight = 0;
  for (; edges.top <= last_top; edges.top++)
    for (edges.bottom = 0; edges.bottom <= count->last; edges.bottom++) {
      taken_lines taken;
      const int weight = orbit_weight(count, edges);
      if (!weight || !place_ring(count, edges, &taken))
        continue;
      if (weight != batch_weight && batch_weight)
        psat_batch_finish(&count->batch);
      if (weight != batch_weight)
        plan_rows(count, edges, weight);
      batch_weight = weight;
      fill_outer_rows(count, 0, taken);
    }
  if (batch_weight)
    psat_batch_finish(&count->batch);
}

uint64_t psat_queens_symmetric_parts(int size) {
  return (uint64_t)size * (uint64_t)size * (uint64_t)(size >= FINE_PARTS_FROM ? size : 1);
}

/* The left queen changes fastest, which spreads the rings that are searched over all the parts. */
static void count_part(counter *count, int part) {
  const int size = count->last + 1;
  const ring first = {.left = part % size, .right = part / size % size, .top = part / size / size};
  count_rings(count, first, size >= FINE_PARTS_FROM ? first.top : count->last);
}

static void prepare(counter *count, const psat_board *squares) {
  const int size = squares->width;
  const int window = PSAT_MIN(size - 2, LANE_BITS + 1 - (size - 2));
  assert(size >= PSAT_QUEENS_SYMMETRIC_MIN && size <= PSAT_QUEENS_SYMMETRIC_MAX);
  count->last = size - 1;
  count->low = (size - window) / 2;
  count->high = count->low + window - 1;
  for (int cell = 0; cell < size * size; cell++)
    if (squares->cells[cell] != PSAT_ZERO)
      count->allowed[cell / size] |= psat_bit(cell % size);
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
    count->symmetries |= (unsigned)is_invariant(count, symmetry) << symmetry;
}

void psat_queens_count_symmetric(psat_search *search, const psat_board *squares) {
  counter *const count = calloc(1, sizeof *count);
  if (!count) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }
  count->batch.search = search;
  prepare(count, squares);
  const uint64_t end = search->part ? search->part : psat_queens_symmetric_parts(squares->width);
  for (uint64_t part = search->part ? search->part - 1 : 0; part < end && psat_search_poll(search);
       part++)
    count_part(count, (int)part);
  free(count);
}
