#include "sat/propagation.h"

typedef struct propagator {
  const psat_cnf *cnf;
  psat_model *fixed;
  size_t *starts; /* By variable, into `places`. */
  size_t *places; /* Of the constraints that have it. */
  int32_t *queue;
  size_t queued;
} propagator;

static int value_of(const propagator *self, psat_literal literal) {
  return self->fixed->values[abs(literal)] * (literal > 0 ? 1 : -1);
}

static void examine(propagator *self, psat_constraint each) {
  psat_literal first_open = 0;
  int surely = 0;
  int open = 0;
  for (int i = 0; i < each.count; i++) {
    const int value = value_of(self, each.literals[i]);
    surely += value > 0;
    open += !value && each.literals[i] != first_open; /* A clause may repeat a literal. */
    first_open = first_open || value ? first_open : each.literals[i];
  }
  if (surely > each.most || surely + open < each.least) {
    self->fixed->claim = PSAT_UNSATISFIABLE;
    return;
  }
  const int sign = (surely + open == each.least) - (surely == each.most);
  for (int i = 0; sign && i < each.count; i++)
    if (!value_of(self, each.literals[i])) {
      self->fixed->values[abs(each.literals[i])] = (int8_t)(each.literals[i] > 0 ? sign : -sign);
      self->queue[self->queued++] = abs(each.literals[i]);
    }
}

static void index_occurrences(const propagator *self) {
  psat_constraint each;
  for (size_t place = 0; psat_next_constraint(self->cnf, &place, &each);)
    for (int i = 0; i < each.count; i++)
      self->starts[abs(each.literals[i])]++;
  for (int32_t variable = 0; variable <= self->cnf->variables; variable++)
    self->starts[variable + 1] += self->starts[variable];
  for (size_t place = 0, start = 0; psat_next_constraint(self->cnf, &place, &each); start = place)
    for (int i = 0; i < each.count; i++)
      self->places[--self->starts[abs(each.literals[i])]] = start;
}

static void propagate(propagator *self) {
  psat_constraint each;
  for (size_t place = 0; psat_next_constraint(self->cnf, &place, &each);)
    examine(self, each);
  if (self->queued)
    index_occurrences(self);
  for (size_t next = 0; next < self->queued && self->fixed->claim == PSAT_NO_CLAIM; next++)
    for (size_t i = self->starts[self->queue[next]]; i < self->starts[self->queue[next] + 1]; i++)
      if (psat_next_constraint(self->cnf, &(size_t){self->places[i]}, &each))
        examine(self, each);
}

psat_status psat_propagate_units(const psat_cnf *cnf, psat_model *fixed, psat_error *error) {
  PSAT_TRY(psat_model_init(fixed, cnf->variables, error));
  propagator self = {cnf, fixed, PSAT_NEW(size_t, cnf->variables + 1),
                     PSAT_NEW(size_t, cnf->literals.count + cnf->counted.count),
                     PSAT_NEW(int32_t, cnf->variables)};
  const bool has_room = self.starts && self.places && self.queue;
  if (has_room)
    propagate(&self);
  free(self.starts);
  free(self.places);
  free(self.queue);
  return has_room ? PSAT_OK : psat_no_memory(error);
}
