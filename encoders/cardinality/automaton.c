/* A line as a path through an automaton, unrolled. A state is the number of ones so far and the
 * current run: its value, and whether it is one or two long.
 *
 * Only states on some accepting path get a variable. A state implies its cell's value, one of its
 * predecessors and one of its successors; a cell's value implies one of its states. So unit
 * propagation removes exactly the states, and then the values, that lie on no remaining path. */
#include "encoders/cardinality/cardinality.h"

enum { RUNS = 4, MOST_NEIGHBOURS = 2 };

typedef struct state {
  int position, ones, value;
  bool second; /* Of its run. */
} state;

typedef struct automaton {
  psat_cnf *cnf;
  const psat_literal *cells;
  int count, least, most;
  int known; /* While the cells so far are constants, there is one state, and it is certain. */
  psat_literal *states; /* 0 while unvisited, and PSAT_FALSE for a dead end. */
} automaton;

static psat_literal *slot(const automaton *self, state at) {
  return &self->states[(at.position * (self->count + 1) + at.ones) * RUNS + at.value * 2 +
                       at.second];
}

static psat_literal cell_is(const automaton *self, int position, int value) {
  return value ? self->cells[position] : -self->cells[position];
}

static int successors(state from, state next[MOST_NEIGHBOURS]) {
  next[0] = (state){from.position + 1, from.ones + !from.value, !from.value, false};
  next[1] = (state){from.position + 1, from.ones + from.value, from.value, true};
  return from.second ? 1 : 2;
}

/* Gives a variable to each state from which the end can be reached. */
static psat_literal visit(const automaton *self, state at) {
  if (*slot(self, at))
    return *slot(self, at);
  psat_literal clause[1 + MOST_NEIGHBOURS] = {0, PSAT_FALSE, PSAT_FALSE};
  state next[MOST_NEIGHBOURS];
  if (at.ones <= self->most && cell_is(self, at.position, at.value) != PSAT_FALSE) {
    if (at.position + 1 == self->count)
      clause[1] = at.ones >= self->least ? PSAT_TRUE : PSAT_FALSE;
    else
      for (int i = 0, options = successors(at, next); i < options; i++)
        clause[1 + i] = visit(self, next[i]);
  }
  if (clause[1] == PSAT_FALSE && clause[2] == PSAT_FALSE)
    return *slot(self, at) = PSAT_FALSE;
  clause[0] = at.position < self->known ? PSAT_FALSE : -psat_cnf_variable(self->cnf);
  psat_cnf_clause(self->cnf, clause, 1 + MOST_NEIGHBOURS);
  return *slot(self, at) = -clause[0];
}

static psat_literal literal_of(const automaton *self, state at) {
  return *slot(self, at) ? *slot(self, at) : PSAT_FALSE;
}

static void require_predecessor(const automaton *self, state at) {
  const state before = {at.position - 1, at.ones - at.value, at.second ? at.value : !at.value,
                        false};
  const state before_as_second = {before.position, before.ones, before.value, true};
  PSAT_CLAUSE(self->cnf, -literal_of(self, at), literal_of(self, before),
              at.second ? PSAT_FALSE : literal_of(self, before_as_second));
}

/* `support` has room for the value's literal and all its states. */
static void link_value(const automaton *self, int position, int value, psat_literal *support) {
  int size = 0;
  support[size++] = -cell_is(self, position, value);
  for (int index = 0; index < 2 * (position + 2); index++) {
    const state at = {position, index / 2, value, index % 2};
    if (literal_of(self, at) == PSAT_FALSE)
      continue;
    support[size++] = literal_of(self, at);
    PSAT_CLAUSE(self->cnf, -literal_of(self, at), cell_is(self, position, value));
    if (position > 0)
      require_predecessor(self, at);
  }
  psat_cnf_clause(self->cnf, support, size);
}

void psat_automaton_between(psat_cnf *cnf, const psat_literal *literals, int count, int least,
                            int most) {
  const size_t states = (size_t)count * (size_t)(count + 1) * RUNS;
  int known = 0;
  while (known < count && abs(literals[known]) == PSAT_TRUE)
    known++;
  const automaton self = {cnf,
                          literals,
                          count,
                          least,
                          most,
                          known,
                          psat_cnf_scratch(cnf, states + 2 * (size_t)count + 3)};
  if (!self.states)
    return;
  if (count == 0 && (least > 0 || most < 0))
    PSAT_CLAUSE(cnf, PSAT_FALSE);
  for (int value = 0; value < 2 && count > 0; value++)
    visit(&self, (state){0, value, value, false});
  for (int position = 0; position < count; position++)
    for (int value = 0; value < 2; value++)
      link_value(&self, position, value, self.states + states);
  free(self.states);
}
