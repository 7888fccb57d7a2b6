#include "sat/formula.h"

#include <string.h>

enum { CLAUSES_BETWEEN_DRAINS = 1 << 13 };

psat_literal psat_cnf_variable(psat_cnf *cnf) {
  if (cnf->variables < PSAT_MAX_VARIABLES)
    return ++cnf->variables;
  if (cnf->status == PSAT_OK)
    cnf->status =
        psat_fail(cnf->error, PSAT_BAD_INPUT,
                  "the formula would pass the limit of %d variables; choose another encoding",
                  PSAT_MAX_VARIABLES);
  return cnf->variables;
}

void psat_cnf_expect(psat_cnf *cnf, uint64_t clauses) {
  if (cnf->status == PSAT_OK && cnf->clauses + clauses > PSAT_MAX_CLAUSES)
    cnf->status =
        psat_fail(cnf->error, PSAT_BAD_INPUT,
                  "the formula would pass the limit of %d clauses; choose another encoding",
                  PSAT_MAX_CLAUSES);
}

psat_status psat_cnf_finish(psat_cnf *cnf) {
  psat_cnf_expect(cnf, 0);
  if (cnf->status == PSAT_OK && cnf->drain) {
    cnf->status = cnf->drain(cnf);
    cnf->literals.count = 0;
  }
  return cnf->status;
}

void psat_cnf_clause(psat_cnf *cnf, const psat_literal *literals, int count) {
  if (cnf->status != PSAT_OK)
    return;
  if (!PSAT_RESERVE(cnf->literals, (size_t)count + 1)) {
    cnf->status = psat_no_memory(cnf->error);
    return;
  }
  psat_literal *const clause = cnf->literals.items + cnf->literals.count;
  size_t size = 0;
  for (int i = 0; i < count; i++) {
    if (literals[i] == PSAT_TRUE)
      return;
    clause[size] = literals[i];
    size += literals[i] != PSAT_FALSE;
  }
  if (size == 0) { /* Many tools misread an empty clause, so contradict a variable instead. */
    const psat_literal impossible = psat_cnf_variable(cnf);
    PSAT_CLAUSE(cnf, impossible);
    PSAT_CLAUSE(cnf, -impossible);
    return;
  }
  clause[size] = 0;
  cnf->literals.count += size + 1;
  if (++cnf->clauses % CLAUSES_BETWEEN_DRAINS == 0 && psat_cnf_finish(cnf) == PSAT_OK)
    cnf->status = psat_deadline_check(cnf->deadline, cnf->error);
}

void psat_cnf_bound(psat_cnf *cnf, const psat_literal *literals, int count, int least, int most) {
  if (cnf->status != PSAT_OK)
    return;
  if (!PSAT_RESERVE(cnf->counted, (size_t)count + 1) ||
      !PSAT_PUSH(cnf->bounds, (psat_bound){cnf->counted.count, count, least, most})) {
    cnf->status = psat_no_memory(cnf->error);
    return;
  }
  memcpy(cnf->counted.items + cnf->counted.count, literals, (size_t)count * sizeof *literals);
  cnf->counted.count += (size_t)count;
}

bool psat_next_constraint(const psat_cnf *cnf, size_t *place, psat_constraint *constraint) {
  if (*place < cnf->literals.count) {
    const psat_literal *const clause = cnf->literals.items + *place;
    int count = 0;
    while (clause[count])
      count++;
    *constraint = (psat_constraint){clause, count, 1, count};
    *place += (size_t)count + 1;
    return true;
  }
  if (*place - cnf->literals.count >= cnf->bounds.count)
    return false;
  const psat_bound bound = cnf->bounds.items[(*place)++ - cnf->literals.count];
  *constraint =
      (psat_constraint){cnf->counted.items + bound.first, bound.count, bound.least, bound.most};
  return true;
}

psat_literal *psat_cnf_scratch(psat_cnf *cnf, size_t count) {
  psat_literal *const scratch = PSAT_NEW(psat_literal, count);
  if (!scratch && cnf->status == PSAT_OK)
    cnf->status = psat_no_memory(cnf->error);
  return scratch;
}

int32_t psat_cnf_highest_used(const psat_cnf *cnf) {
  int32_t highest = cnf->packed.highest;
  for (size_t i = 0; i < cnf->literals.count; i++)
    highest = PSAT_MAX(highest, abs(cnf->literals.items[i]));
  return highest;
}

void psat_cnf_free(psat_cnf *cnf) {
  free(cnf->literals.items);
  free(cnf->packed.bytes.items);
  free(cnf->bounds.items);
  free(cnf->counted.items);
  *cnf = (psat_cnf){0};
}
