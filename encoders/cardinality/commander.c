/* Each group has at most one true member, and a commander that is true exactly when it has one.
 * The commanders are then constrained in the same way. */
#include "encoders/cardinality/cardinality.h"

#include <string.h>

enum { GROUP = 3, PAIRWISE_UP_TO = 6 };

static psat_literal command_group(psat_cnf *cnf, const psat_literal *members, int size) {
  if (size == 1)
    return members[0];
  psat_literal some_member[GROUP + 1] = {-psat_cnf_variable(cnf)};
  memcpy(some_member + 1, members, (size_t)size * sizeof *members);
  psat_cnf_clause(cnf, some_member, size + 1);
  psat_pairwise_at_most_one(cnf, some_member, size + 1);
  return -some_member[0];
}

void psat_commander_at_most_one(psat_cnf *cnf, const psat_literal *literals, int count) {
  if (count <= PAIRWISE_UP_TO) {
    psat_pairwise_at_most_one(cnf, literals, count);
    return;
  }
  psat_literal commanders[PSAT_MAX_LITERALS / GROUP + 1];
  int groups = 0;
  for (int first = 0; first < count; first += GROUP)
    commanders[groups++] = command_group(cnf, literals + first, PSAT_MIN(GROUP, count - first));
  psat_commander_at_most_one(cnf, commanders, groups);
}
