/* Knuth's estimate of a search tree: along a random path, each level has as many nodes as the
 * product of the choices so far. */
#include "base/memory.h"
#include "puzzles/queens/native/native.h"

enum { PATHS = 24, SIDE = PSAT_QUEENS_SYMMETRIC_MAX };

/* Costs, in nodes of the symmetric counter, as measured. */
enum { SMALL_NODE = 40, CROSS = 10 };

/* squares[0] by row, and squares[1] by column. A line that has its queen keeps no square. */
typedef struct path {
  uint32_t squares[2][SIDE];
  uint32_t open[2];
} path;

static void place(path *at, int size, const int lines[2]) {
  for (int side = 0; side < 2; side++) {
    const uint64_t queen = psat_bit(lines[!side]);
    at->open[side] &= ~(1U << lines[side]);
    for (int line = 0; line < size; line++) {
      const int apart = abs(line - lines[side]);
      at->squares[side][line] &= (uint32_t) ~(queen | queen << apart | queen >> apart);
    }
  }
}

/* The line with the fewest squares, or else the row nearest the middle. Gives its side. */
static int choose_line(const path *at, int size, bool by_squares, int *chosen) {
  int least = INT32_MAX;
  for (int side = 0; side <= (int)by_squares; side++)
    for (uint64_t open = at->open[side]; open;) {
      const int line = psat_take_lowest(&open);
      const int cost =
          by_squares ? psat_count_bits(at->squares[side][line]) : abs(2 * line + 1 - size);
      least = PSAT_MIN(least, (cost * SIDE + line) * 2 + side);
    }
  *chosen = least / 2 % SIDE;
  return least % 2;
}

static double estimate(const path *start, int size, bool by_squares) {
  psat_random random = {0};
  double nodes = 0;
  for (int sample = 0; sample < PATHS; sample++) {
    path at = *start;
    for (double breadth = 1; at.open[0];) {
      int line = 0;
      const int side = choose_line(&at, size, by_squares, &line);
      uint64_t squares = at.squares[side][line];
      if (!squares)
        break;
      breadth *= psat_count_bits(squares);
      nodes += breadth;
      const int across = psat_random_bit(&random, squares);
      place(&at, size, (const int[]){side ? across : line, side ? line : across});
    }
  }
  return nodes / PATHS;
}

bool psat_queens_suits_symmetric(const psat_narrow_board *board) {
  const int size = board->size;
  path start = {.open = {(1U << size) - 1, (1U << size) - 1}};
  for (int row = 0; row < size; row++) {
    start.squares[0][row] = board->allowed[row];
    for (int column = 0; column < size; column++)
      start.squares[1][column] |= (board->allowed[row] >> column & 1) << row;
  }
  const double crosses = (double)(size * size) * (size % 2 ? 1 : size * size);
  const double spare = SMALL_NODE * estimate(&start, size, true) - CROSS * crosses;
  return spare > 0 && spare > estimate(&start, size, false);
}
