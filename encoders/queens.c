/* At most one queen in each row, column and diagonal, and at least one in each row. That each
 * column has one follows, but saying so is the redundancy that matters most to a solver. */
#include "encoders/encoders.h"

#include "encoders/cardinality/cardinality.h"

#include <string.h>

typedef enum direction { ROW, COLUMN, FALLING, RISING, DIRECTIONS } direction;

static int line_count(int size, direction way) {
  return way <= COLUMN ? size : 2 * size - 1;
}

static int line_of(int size, direction way, int row, int column) {
  const int lines[DIRECTIONS] = {row, column, column - row + size - 1, row + column};
  return lines[way];
}

static int line_of_cell(int size, direction way, int cell) {
  return line_of(size, way, cell / size, cell % size);
}

/* For each direction, twice the side's flags: which lines have a placed queen. To be freed. */
static psat_literal *find_taken_lines(psat_cnf *cnf, const psat_board *puzzle) {
  const int size = puzzle->width;
  psat_literal *const taken = psat_cnf_scratch(cnf, 2 * (size_t)size * DIRECTIONS);
  for (int cell = 0; taken && cell < size * size; cell++)
    for (direction way = ROW; puzzle->cells[cell] == PSAT_ONE && way < DIRECTIONS; way++)
      taken[2 * size * (int)way + line_of_cell(size, way, cell)] = true;
  return taken;
}

static bool is_attacked(const psat_literal *taken, int size, int row, int column) {
  bool attacked = false;
  for (direction way = ROW; way < DIRECTIONS; way++)
    attacked |= taken[2 * size * (int)way + line_of(size, way, row, column)] != 0;
  return attacked;
}

static void list_candidates(psat_cnf *cnf, const psat_board *puzzle, psat_cell_list *listed) {
  const int size = puzzle->width;
  psat_literal *const taken = find_taken_lines(cnf, puzzle);
  for (int row = 0; row < size && cnf->status == PSAT_OK; row++) {
    if (listed->count > PSAT_MAX_VARIABLES)
      cnf->status =
          psat_fail(cnf->error, PSAT_BAD_INPUT, "the formula would pass the limit of %d variables",
                    PSAT_MAX_VARIABLES);
    else if (!PSAT_RESERVE(*listed, (size_t)size))
      cnf->status = psat_no_memory(cnf->error);
    for (int column = 0; column < size && cnf->status == PSAT_OK; column++)
      if (psat_cell(puzzle, row, column) == PSAT_ONE ||
          (!taken[row] && psat_cell(puzzle, row, column) == PSAT_OPEN &&
           !is_attacked(taken, size, row, column)))
        listed->items[listed->count++] = row * size + column;
  }
  free(taken);
}

/* Makes constants of the squares on the lines of placed queens, so that no clause mentions them. */
static void strike_attacked(psat_cnf *cnf, const psat_board *puzzle, psat_literal *cells) {
  const int size = puzzle->width;
  psat_literal *const taken = find_taken_lines(cnf, puzzle);
  for (int cell = 0; taken && cell < size * size; cell++)
    if (abs(cells[cell]) != PSAT_TRUE && is_attacked(taken, size, cell / size, cell % size)) {
      PSAT_CLAUSE(cnf, -cells[cell]);
      cells[cell] = PSAT_FALSE;
    }
  free(taken);
}

/* The literals of one direction's lines, one line after another. */
typedef struct lines {
  psat_literal *literals;
  int32_t *starts;
} lines;

static bool make_room(psat_cnf *cnf, lines *sorted, int size, const psat_cell_map *map) {
  *sorted = (lines){psat_cnf_scratch(cnf, (size_t)map->count),
                    psat_cnf_scratch(cnf, 2 * (size_t)size + 1)};
  return sorted->literals && sorted->starts;
}

static void sort_into_lines(const lines *sorted, int size, const psat_cell_map *map,
                            direction way) {
  memset(sorted->starts, 0, (2 * (size_t)size + 1) * sizeof *sorted->starts);
  for (int i = 0; i < map->count; i++)
    sorted->starts[line_of_cell(size, way, psat_mapped_cell(map, i))]++;
  for (int line = 0; line < 2 * size; line++)
    sorted->starts[line + 1] += sorted->starts[line];
  for (int i = map->count; i--;)
    sorted->literals[--sorted->starts[line_of_cell(size, way, psat_mapped_cell(map, i))]] =
        map->literals[i];
}

static uint64_t count_pairs(const lines *sorted, int size, const psat_cell_map *map) {
  uint64_t pairs = 0;
  for (direction way = ROW; way < DIRECTIONS; way++) {
    sort_into_lines(sorted, size, map, way);
    for (int line = 0; line < line_count(size, way); line++) {
      uint64_t unknown = 0;
      for (int i = sorted->starts[line]; i < sorted->starts[line + 1]; i++)
        pairs += abs(sorted->literals[i]) != PSAT_TRUE ? unknown++ : 0;
    }
  }
  return pairs;
}

static void encode(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                   const psat_encoding_plan *plan) {
  const int size = puzzle->width;
  lines sorted;
  if (plan->simplify && !map->is_sparse)
    strike_attacked(cnf, puzzle, map->literals);
  const bool has_room = make_room(cnf, &sorted, size, map);
  if (has_room && psat_cardinality_of(plan->encoding)->quadratic)
    psat_cnf_expect(cnf, count_pairs(&sorted, size, map));
  for (direction way = ROW; has_room && way < DIRECTIONS && cnf->status == PSAT_OK; way++) {
    sort_into_lines(&sorted, size, map, way);
    for (int line = 0; line < line_count(size, way) && cnf->status == PSAT_OK; line++) {
      const psat_literal *const literals = sorted.literals + sorted.starts[line];
      const int count = sorted.starts[line + 1] - sorted.starts[line];
      if (way == ROW || (way == COLUMN && plan->redundant))
        psat_cnf_clause(cnf, literals, count);
      psat_at_most_one(cnf, psat_cardinality_of(plan->encoding), literals, count);
    }
  }
  free(sorted.literals);
  free(sorted.starts);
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
                                          .list_candidates = list_candidates,
                                          .encode = encode,
                                          .break_symmetry = break_symmetry,
                                          .ones_identify = ones_identify};

void psat_queens_encode_waived(psat_cnf *cnf, const psat_board *puzzle, int first, int second) {
  const int size = puzzle->width;
  const psat_cell_map map = {.count = size * size,
                             .literals = psat_cnf_scratch(cnf, (size_t)size * (size_t)size)};
  lines sorted;
  const bool has_room = make_room(cnf, &sorted, size, &map) && map.literals;
  for (int cell = 0; has_room && cell < map.count; cell++)
    map.literals[cell] = psat_cnf_variable(cnf);
  PSAT_CLAUSE(cnf, first + 1);
  PSAT_CLAUSE(cnf, second + 1);
  for (direction way = ROW; has_room && way < DIRECTIONS; way++) {
    sort_into_lines(&sorted, size, &map, way);
    for (int line = 0; line < line_count(size, way); line++) {
      const psat_literal *const literals = sorted.literals + sorted.starts[line];
      const int count = sorted.starts[line + 1] - sorted.starts[line];
      if (way == ROW)
        psat_cnf_clause(cnf, literals, count);
      for (int pair = 0; pair < count * count; pair++) {
        const psat_literal earlier = literals[pair % count];
        const psat_literal later = literals[pair / count];
        if (earlier < later && (earlier != first + 1 || later != second + 1))
          PSAT_CLAUSE(cnf, -earlier, -later);
      }
    }
  }
  free(sorted.literals);
  free(sorted.starts);
  free(map.literals);
}
