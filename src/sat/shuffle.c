#include "sat/shuffle.h"

static void scatter(psat_shuffle *self, const psat_literal *literals, int count,
                    psat_literal *copy) {
  for (int i = 0; i < count; i++) {
    const int32_t variable = psat_shuffled_variable(self, abs(literals[i]));
    const int place = psat_random_below(&self->random, i + 1);
    copy[i] = place < i ? copy[place] : 0;
    copy[place] = literals[i] < 0 ? -variable : variable;
  }
}

static void append_clause(psat_shuffle *self, const psat_literal *clause) {
  psat_literal *const copy = self->cnf.literals.items + self->cnf.literals.count;
  int size = 0;
  while (clause[size])
    size++;
  scatter(self, clause, size, copy);
  copy[size] = 0;
  self->cnf.literals.count += (size_t)size + 1;
}

/* A formula has all its bounds from the start. */
static bool take_bounds(psat_shuffle *self, const psat_cnf *original) {
  psat_cnf *const cnf = &self->cnf;
  if (cnf->bounds.count == original->bounds.count)
    return true;
  if (!PSAT_RESERVE(cnf->bounds, original->bounds.count) ||
      !PSAT_RESERVE(cnf->counted, original->counted.count))
    return false;
  for (; cnf->bounds.count < original->bounds.count; cnf->bounds.count++) {
    const psat_bound bound = original->bounds.items[cnf->bounds.count];
    const int place = psat_random_below(&self->random, (int)cnf->bounds.count + 1);
    cnf->bounds.items[cnf->bounds.count] = cnf->bounds.items[place];
    cnf->bounds.items[place] = bound;
    scatter(self, original->counted.items + bound.first, bound.count,
            cnf->counted.items + bound.first);
  }
  cnf->counted.count = original->counted.count;
  return true;
}

psat_status psat_shuffle_update(psat_shuffle *shuffle, const psat_cnf *original,
                                psat_error *error) {
  const psat_literal *const literals = original->literals.items;
  if (!shuffle->images) {
    shuffle->images = PSAT_NEW(int, original->variables);
    if (!shuffle->images)
      return psat_no_memory(error);
    shuffle->renamed = original->variables;
    psat_random_order(&shuffle->random, shuffle->images, shuffle->renamed);
  }
  size_t *const starts = PSAT_NEW(size_t, original->clauses - shuffle->cnf.clauses);
  if (!starts || !take_bounds(shuffle, original) ||
      !PSAT_RESERVE(shuffle->cnf.literals, original->literals.count - shuffle->taken + 1)) {
    free(starts);
    return psat_no_memory(error);
  }
  int count = 0;
  for (size_t i = shuffle->taken; i < original->literals.count; i++) {
    if (i && literals[i - 1])
      continue;
    const int place = psat_random_below(&shuffle->random, count + 1);
    starts[count++] = starts[place];
    starts[place] = i;
  }
  for (int i = 0; i < count; i++)
    append_clause(shuffle, literals + starts[i]);
  free(starts);
  shuffle->taken = original->literals.count;
  shuffle->cnf.variables = original->variables;
  shuffle->cnf.clauses = original->clauses;
  return PSAT_OK;
}

void psat_shuffle_free(psat_shuffle *shuffle) {
  psat_cnf_free(&shuffle->cnf);
  free(shuffle->images);
  *shuffle = (psat_shuffle){0};
}
