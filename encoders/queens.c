/* At most one queen in each row, column and diagonal, and at least one in each row. That each
 * column has one follows, but saying so is the redundancy that matters most to a solver. */
#include "encoders/queens.h"

#include "encoders/cardinality/cardinality.h"

typedef enum direction { ROW, COLUMN, FALLING, RISING, DIRECTIONS } direction;

static int line_count(int size, direction way) {
  return way <= COLUMN ? size : 2 * size - 1;
}

/* Copies the literals of one line, and gives their number. */
static int gather(const psat_literal *cells, int size, direction way, int line,
                  psat_literal *literals) {
  int count = 0;
  for (int i = 0; i < size; i++) {
    const int columns[DIRECTIONS] = {i, line, line - (size - 1) + i, line - i};
    if (columns[way] >= 0 && columns[way] < size)
      literals[count++] = cells[(way == ROW ? line : i) * size + columns[way]];
  }
  return count;
}

/* Makes constants of the squares on the lines of placed queens, so that no clause mentions them. */
static void strike_attacked(psat_cnf *cnf, int size, psat_literal *cells) {
  bool taken[DIRECTIONS][2 * PSAT_MAX_SIDE] = {{false}};
  for (int pass = 0; pass < 2; pass++)
    for (int cell = 0; cell < size * size; cell++) {
      const int row = cell / size;
      const int column = cell % size;
      const int lines[DIRECTIONS] = {row, column, column - row + size - 1, row + column};
      for (direction way = ROW; way < DIRECTIONS; way++) {
        taken[way][lines[way]] |= cells[cell] == PSAT_TRUE;
        if (pass == 1 && taken[way][lines[way]] && abs(cells[cell]) != PSAT_TRUE) {
          PSAT_CLAUSE(cnf, -cells[cell]);
          cells[cell] = PSAT_FALSE;
        }
      }
    }
}

static uint64_t count_pairs(const psat_literal *cells, int size) {
  psat_literal literals[PSAT_MAX_SIDE];
  uint64_t pairs = 0;
  for (direction way = ROW; way < DIRECTIONS; way++)
    for (int line = 0; line < line_count(size, way); line++) {
      uint64_t unknown = 0;
      for (int i = gather(cells, size, way, line, literals); i--;)
        pairs += abs(literals[i]) != PSAT_TRUE ? unknown++ : 0;
    }
  return pairs;
}

static void encode(psat_cnf *cnf, const psat_board *puzzle, psat_literal *cells,
                   const psat_encoding_plan *plan) {
  const int size = puzzle->width;
  psat_literal literals[PSAT_MAX_SIDE];
  if (plan->simplify)
    strike_attacked(cnf, size, cells);
  if (psat_cardinality_of(plan->encoding)->quadratic)
    psat_cnf_expect(cnf, count_pairs(cells, size));
  for (direction way = ROW; way < DIRECTIONS; way++)
    for (int line = 0; line < line_count(size, way) && cnf->status == PSAT_OK; line++) {
      const int count = gather(cells, size, way, line, literals);
      if (way == ROW || (way == COLUMN && plan->redundant))
        psat_cnf_clause(cnf, literals, count);
      psat_at_most_one(cnf, psat_cardinality_of(plan->encoding), literals, count);
    }
}

/* If the board is its own mirror image, the first row's queen may as well be in the left half. */
static bool break_symmetry(psat_cnf *cnf, const psat_board *puzzle) {
  const int size = puzzle->width;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      if (psat_cell(puzzle, row, column) != psat_cell(puzzle, row, size - 1 - column))
        return false;
  for (int column = (size + 1) / 2; column < size; column++)
    PSAT_CLAUSE(cnf, -(column + 1));
  return true;
}

static const char *default_encoding(const psat_board *puzzle) {
  enum { SHORT_LINE = 32 };
  return psat_board_count(puzzle, PSAT_OPEN) <= SHORT_LINE * puzzle->width ? "pairwise"
                                                                           : "commander";
}

static bool ones_identify(const psat_board *puzzle) {
  (void)puzzle;
  return true;
}

const psat_encoder psat_queens_encoder = {.next_encoding = psat_next_at_most_one,
                                          .default_encoding = default_encoding,
                                          .redundant_by_default = true,
                                          .encode = encode,
                                          .break_symmetry = break_symmetry,
                                          .ones_identify = ones_identify};

void psat_queens_encode_waived(psat_cnf *cnf, const psat_board *puzzle, int first, int second) {
  const int size = puzzle->width;
  psat_literal *const cells = psat_cnf_scratch(cnf, (size_t)size * (size_t)size);
  psat_literal literals[PSAT_MAX_SIDE];
  if (!cells)
    return;
  for (int cell = 0; cell < size * size; cell++)
    cells[cell] = psat_cnf_variable(cnf);
  PSAT_CLAUSE(cnf, cells[first]);
  PSAT_CLAUSE(cnf, cells[second]);
  for (direction way = ROW; way < DIRECTIONS; way++)
    for (int line = 0; line < line_count(size, way); line++) {
      const int count = gather(cells, size, way, line, literals);
      if (way == ROW)
        psat_cnf_clause(cnf, literals, count);
      for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
          if (literals[j] != cells[first] || literals[i] != cells[second])
            PSAT_CLAUSE(cnf, -literals[j], -literals[i]);
    }
  free(cells);
}
