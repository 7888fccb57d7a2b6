/* A cardinality constraint for each row, column and region, and a clause for each two cells that
 * touch. That each column has enough stars follows from the rest, and is the redundant part. */
#include "encoders/encoders.h"

#include "encoders/cardinality/cardinality.h"

typedef enum unit { ROW, COLUMN, REGION, UNITS } unit;

static const psat_encoding *next_encoding(const psat_encoding *previous) {
  const psat_cardinality *row = previous ? psat_cardinality_of(previous) + 1 : psat_cardinalities;
  while (row->encoding.name && row->forbids_triples)
    row++;
  return row->encoding.name ? &row->encoding : NULL;
}

static bool applies(const psat_encoding *encoding, const psat_board *puzzle) {
  return psat_cardinality_of(encoding)->between || puzzle->number == 1;
}

static const char *default_encoding(const psat_board *puzzle) {
  return puzzle->number == 1 ? "pairwise" : "sequential";
}

static void encode_unit(psat_cnf *cnf, const psat_board *puzzle, const psat_literal *cells,
                        unit type, int index, const psat_encoding_plan *plan) {
  const psat_cardinality *const encoding = psat_cardinality_of(plan->encoding);
  const int stars = puzzle->number;
  const int least = type != COLUMN || plan->redundant ? stars : 0;
  psat_literal literals[PSAT_MAX_COUNTED];
  int count = 0;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++) {
    const int own[UNITS] = {cell / puzzle->width, cell % puzzle->width,
                            psat_region_of(puzzle, cell)};
    if (own[type] == index)
      literals[count++] = cells[cell];
  }
  if (!count) /* A puzzle from which regions were dropped. */
    return;
  if (stars > 1 || !encoding->at_most_one) {
    psat_between(cnf, encoding, literals, count, least, stars);
    return;
  }
  if (least)
    psat_cnf_clause(cnf, literals, count);
  psat_at_most_one(cnf, encoding, literals, count);
}

static void encode(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                   const psat_encoding_plan *plan) {
  const int size = puzzle->width;
  psat_literal *const cells = map->literals;
  for (int cell = 0; cell < size * size; cell++) {
    if (psat_region_of(puzzle, cell) != PSAT_NO_REGION)
      continue;
    PSAT_CLAUSE(cnf, -cells[cell]);
    cells[cell] = plan->simplify ? PSAT_FALSE : cells[cell];
  }
  for (unit type = ROW; type < UNITS; type++)
    for (int index = 0; index < size; index++)
      encode_unit(cnf, puzzle, cells, type, index, plan);
  /* With one star, those that share a line are kept apart already. */
  static const int steps[][2] = {{1, -1}, {1, 1}, {0, 1}, {1, 0}};
  for (int cell = 0; cell < size * size; cell++)
    for (int i = 0; i < (puzzle->number == 1 ? 2 : 4); i++) {
      const int row = cell / size + steps[i][0];
      const int column = cell % size + steps[i][1];
      if (row < size && column >= 0 && column < size)
        PSAT_CLAUSE(cnf, -cells[cell], -cells[row * size + column]);
    }
}

static bool ones_identify(const psat_board *puzzle) {
  (void)puzzle;
  return true;
}

const psat_encoder psat_stars_encoder = {.next_encoding = next_encoding,
                                         .applies = applies,
                                         .default_encoding = default_encoding,
                                         .redundant_by_default = true,
                                         .encode = encode,
                                         .ones_identify = ones_identify};
