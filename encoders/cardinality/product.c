/* The literals lie in a grid, and each implies its row and its column. At most one row and one
 * column are chosen, by the same encoding. */
#include "encoders/cardinality/cardinality.h"

enum { PAIRWISE_UP_TO = 6, WIDEST = 100 };
_Static_assert(WIDEST *WIDEST >= PSAT_MAX_LITERALS, "the grid holds the longest list");

void psat_product_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  if (count <= PAIRWISE_UP_TO) {
    psat_pairwise_at_most_one(cnf, literals, count);
    return;
  }
  psat_literal rows[WIDEST] = {0};
  psat_literal columns[WIDEST] = {0};
  int width = 1;
  while (width * width < count)
    width++;
  for (int i = 0; i < count; i++) {
    if (i % width == 0)
      rows[i / width] = psat_cnf_variable(cnf);
    if (i < width)
      columns[i] = psat_cnf_variable(cnf);
    PSAT_CLAUSE(cnf, -literals[i], rows[i / width]);
    PSAT_CLAUSE(cnf, -literals[i], columns[i % width]);
  }
  psat_product_at_most_one(cnf, rows, (count + width - 1) / width);
  psat_product_at_most_one(cnf, columns, width);
}
