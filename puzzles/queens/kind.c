#include "audit/cases/examiner.h"
#include "encoders/encoders.h"
#include "puzzles/queens/queens.h"

static const psat_backtracker backtrackers[] = {
    {"textbook", "the classroom recursion", .naive = true, .traces = true,
     .search = psat_queens_textbook},
    PSAT_FORWARD_CHECKERS,
    {"local", "local search by swaps; it never says that there is no solution",
     .finds_only_one = true, .search = psat_queens_local},
    {"native", "branches on the tightest line; counts in vectors, by symmetry",
     .search = psat_queens_native, .count_parts = psat_queens_native_parts},
    {NULL}};

static const char *const title_words[] = {"queen", NULL};

static bool is_in_sight_of_a_queen(const psat_board *puzzle, int row, int column) {
  for (int other = 0; other < puzzle->height; other++)
    for (int slope = -1; slope <= 1; slope++) {
      const int across = column + slope * (other - row);
      if (across >= 0 && across < puzzle->width && psat_cell(puzzle, other, across) == PSAT_ONE)
        return true;
    }
  return false;
}

/* The likely squares of the most central row without a queen, since a queen there attacks the
 * most. The split's last part covers the squares that are left out. */
static int split_cells(const psat_board *puzzle, int *cells) {
  const int size = puzzle->width;
  for (int step = 0; step < size; step++) {
    const int row = (size - 1) / 2 + (step % 2 ? step / 2 + 1 : -step / 2);
    int count = 0;
    bool has_queen = false;
    for (int cell = row * size; cell < (row + 1) * size; cell++) {
      has_queen |= puzzle->cells[cell] == PSAT_ONE;
      if (puzzle->cells[cell] == PSAT_OPEN && !is_in_sight_of_a_queen(puzzle, row, cell % size))
        cells[count++] = cell;
    }
    if (!has_queen)
      return count;
  }
  return 0;
}

static const psat_rule rules[] = {{"row", "No two queens may share a row."},
                                  {"column", "No two queens may share a column."},
                                  {"diagonal", "No two queens may share a diagonal."},
                                  {"no-queen", "Each row and each column needs a queen."},
                                  {"blocked", "No queen may stand on a blocked square."},
                                  {NULL}};

const psat_kind psat_queens = {
    .name = "queens",
    .summary = "N-Queens, with placed queens, blocked squares or excluded diagonals",
    .title_words = title_words,
    .max_size = PSAT_MAX_SIDE,
    .square = true,
    .number = {.usual = 1, .most = 1},
    .posed_by_size = true,

    .symbols = "#Q.",
    .answer_symbols = ".Q.",
    .places_ones = true,
    .rules = rules,
    .check = psat_queens_check,
    .backtrackers = backtrackers,
    .constraints = &psat_queens_constraints,
    .encoder = &psat_queens_encoder,
    .alphabets = psat_queens_alphabets,
    .answer_alphabets = psat_queens_answer_alphabets,
    .formats = psat_queens_formats,
    .families = psat_queens_families,
    .examiner = &psat_queens_examiner,
    .split_cells = split_cells,
    .count_classes = psat_queens_count_classes,
};
