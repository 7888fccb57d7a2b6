/* A binary puzzle whose lines may repeat, and two clauses for each sign. Swapping 0 and 1 keeps
 * every sign, so the symmetry is that of the binary puzzle too. */
#include "encoders/encoders.h"

#include "encoders/cardinality/cardinality.h"

static void encode(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                   const psat_encoding_plan *plan) {
  psat_binary_encode(cnf, puzzle, map, plan);
  for (int edge = 0; edge < 2 * psat_board_area(puzzle); edge++) {
    const psat_sign sign = psat_sign_after(puzzle, edge / 2, edge % 2);
    if (sign == PSAT_NO_SIGN)
      continue;
    const psat_literal first = map->literals[edge / 2];
    const psat_literal second = map->literals[psat_cell_after(puzzle, edge / 2, edge % 2)];
    const psat_literal its_equal = sign == PSAT_SAME ? second : -second;
    PSAT_CLAUSE(cnf, -first, its_equal);
    PSAT_CLAUSE(cnf, first, -its_equal);
  }
}

const psat_encoder psat_tango_encoder = {.next_encoding = psat_next_between,
                                         .default_encoding = psat_binary_default_encoding,
                                         .encode = encode,
                                         .break_symmetry = psat_binary_break_symmetry,
                                         .ones_identify = psat_binary_ones_identify};
