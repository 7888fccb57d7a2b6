/* A lemma follows if, once it is assumed false, each hint in turn is unit and the last is false. In
 * a RAT step, a negative hint names a clause to resolve with, and the hints after it refute that.
 */
#include "sat/proofs/checker.h"

#include <assert.h>
#include <string.h>

typedef struct clause {
  psat_code *literals; /* Null once deleted. */
  size_t size;
  uint64_t last_resolved; /* The step at which it was. */
} clause;

typedef struct facts {
  bool is_true;
  size_t occurrences;
} facts;

typedef struct database {
  psat_checker checker;
  PSAT_ARRAY(clause) clauses;
  psat_hash_map places;    /* By number, counted from 1. */
  PSAT_ARRAY(facts) facts; /* By literal. */
  PSAT_ARRAY(psat_code) trail;
  uint64_t steps;
} database;

typedef enum finding { NOTHING_YET, CONFLICT, BAD_HINT } finding;

static void widen(psat_checker *checker, int32_t variables) {
  database *const self = (database *)checker;
  checker->is_out_of_memory |= !PSAT_RESERVE(self->trail, (size_t)variables + 1);
  while (!checker->is_out_of_memory && self->facts.count <= psat_code_of(-variables))
    checker->is_out_of_memory = !PSAT_PUSH(self->facts, (facts){0});
}

static clause *find(const database *self, int64_t id) {
  const uint64_t place = psat_hash_map_get(&self->places, (uint64_t)id);
  return place && self->clauses.items[place - 1].literals ? &self->clauses.items[place - 1] : NULL;
}

static bool is_true(const database *self, psat_code literal) {
  return self->facts.items[literal].is_true;
}

static void assign(database *self, psat_code literal) {
  assert(!is_true(self, literal ^ 1));
  if (!is_true(self, literal))
    self->trail.items[self->trail.count++] = literal;
  self->facts.items[literal].is_true = true;
}

static void undo_to(database *self, size_t assigned) {
  while (self->trail.count > assigned)
    self->facts.items[self->trail.items[--self->trail.count]].is_true = false;
}

static finding falsify(database *self, const psat_code *literals, size_t count, psat_code except) {
  for (size_t i = 0; i < count; i++) {
    if (literals[i] == except)
      continue;
    if (is_true(self, literals[i]))
      return CONFLICT;
    assign(self, literals[i] ^ 1);
  }
  return NOTHING_YET;
}

static finding apply_hint(database *self, const clause *hint) {
  psat_code open = 0;
  if (!hint)
    return BAD_HINT;
  for (size_t i = 0; i < hint->size; i++) {
    const psat_code literal = hint->literals[i];
    if (is_true(self, literal ^ 1) || literal == open)
      continue;
    if (open)
      return BAD_HINT;
    open = literal;
  }
  if (open)
    assign(self, open);
  return open ? NOTHING_YET : CONFLICT;
}

/* Moves `next` past the hints that are not negative. */
static finding apply_hints(database *self, const psat_steps *step, size_t *next, finding found) {
  for (; *next < step->hints.count && step->hints.items[*next] > 0; ++*next)
    found = found == NOTHING_YET ? apply_hint(self, find(self, step->hints.items[*next])) : found;
  return found;
}

static size_t count_in(const clause *searched, psat_code literal) {
  size_t count = 0;
  for (size_t i = 0; i < searched->size; i++)
    count += searched->literals[i] == literal;
  return count;
}

static bool resolvent_follows(database *self, const clause *other, const psat_steps *step,
                              size_t *next) {
  const size_t assigned = self->trail.count;
  const finding found = apply_hints(
      self, step, next, falsify(self, other->literals, other->size, step->literals.items[0] ^ 1));
  undo_to(self, assigned);
  return found == CONFLICT;
}

static bool is_rat(database *self, const psat_steps *step, size_t next) {
  const psat_code negated = step->literals.items[0] ^ 1;
  size_t left = self->facts.items[negated].occurrences;
  while (next < step->hints.count) {
    clause *const other = find(self, -step->hints.items[next++]);
    if (!other || !resolvent_follows(self, other, step, &next))
      return false;
    left -= other->last_resolved == self->steps ? 0 : count_in(other, negated);
    other->last_resolved = self->steps;
  }
  /* A clause that needs no hint may go unnamed. */
  for (size_t i = self->clauses.count; left && i--;) {
    const clause *const other = &self->clauses.items[i];
    const size_t count = other->last_resolved == self->steps ? 0 : count_in(other, negated);
    if (count && !resolvent_follows(self, other, step, &next))
      return false;
    left -= count;
  }
  return true;
}

static bool follows(psat_checker *checker, psat_steps *step) {
  database *const self = (database *)checker;
  size_t next = 0;
  self->steps++;
  const finding found =
      apply_hints(self, step, &next, falsify(self, step->literals.items, step->literals.count, 0));
  const bool holds = found == CONFLICT ||
                     (found == NOTHING_YET && step->literals.count && is_rat(self, step, next));
  undo_to(self, 0);
  return holds;
}

static void discard(database *self, clause *old) {
  if (!old)
    return;
  for (size_t i = 0; i < old->size; i++)
    self->facts.items[old->literals[i]].occurrences--;
  free(old->literals);
  *old = (clause){0};
}

static void add(psat_checker *checker, psat_steps *step) {
  database *const self = (database *)checker;
  const clause added = {PSAT_NEW(psat_code, step->literals.count), step->literals.count};
  discard(self, find(self, step->id));
  uint64_t *const place = psat_hash_map_place(&self->places, (uint64_t)step->id);
  checker->is_refuted = !added.size;
  if (!added.literals || !place || !PSAT_PUSH(self->clauses, added)) {
    free(added.literals);
    checker->is_out_of_memory = true;
    return;
  }
  *place = self->clauses.count;
  for (size_t i = 0; i < added.size; i++)
    self->facts.items[added.literals[i] = step->literals.items[i]].occurrences++;
}

static void remove_clauses(psat_checker *checker, psat_steps *step) {
  database *const self = (database *)checker;
  for (size_t i = 0; i < step->hints.count; i++)
    discard(self, find(self, step->hints.items[i]));
}

static void close_database(psat_checker *checker) {
  database *const self = (database *)checker;
  for (size_t i = 0; i < self->clauses.count; i++)
    free(self->clauses.items[i].literals);
  free(self->clauses.items);
  free(self->places.slots);
  free(self->facts.items);
  free(self->trail.items);
  free(self);
}

psat_checker *psat_lrat_checker(void) {
  database *const self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  self->checker = (psat_checker){false, false, widen, follows, add, remove_clauses, close_database};
  return &self->checker;
}
