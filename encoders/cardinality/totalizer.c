/* A binary tree, in which each node holds the unary sum of its two children. */
#include "encoders/cardinality/cardinality.h"

#include <string.h>

static psat_literal at_least(const psat_literal *unary, int size, int amount) {
  if (amount == 0)
    return PSAT_TRUE;
  return amount > size ? PSAT_FALSE : unary[amount - 1];
}

/* Replaces the literals by their count in unary. */
static void total(psat_cnf *cnf, psat_literal *literals, int count) {
  if (count < 2)
    return;
  const int left = count / 2;
  const int right = count - left;
  psat_literal sum[PSAT_MAX_COUNTED];
  total(cnf, literals, left);
  total(cnf, literals + left, right);
  for (int i = 0; i < count; i++)
    sum[i] = psat_cnf_variable(cnf);
  for (int a = 0; a <= left; a++)
    for (int b = 0; b <= right; b++) {
      PSAT_CLAUSE(cnf, -at_least(literals, left, a), -at_least(literals + left, right, b),
                  at_least(sum, count, a + b));
      PSAT_CLAUSE(cnf, at_least(literals, left, a + 1), at_least(literals + left, right, b + 1),
                  -at_least(sum, count, a + b + 1));
    }
  memcpy(literals, sum, (size_t)count * sizeof *sum);
}

void psat_totalizer_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                            int most) {
  psat_literal unary[PSAT_MAX_COUNTED];
  memcpy(unary, literals, (size_t)count * sizeof *unary);
  total(cnf, unary, count);
  psat_bound_unary(cnf, unary, count, least, most);
}
