/* A lemma follows if assuming it false leads, through unit clauses alone, to a conflict (RUP); or
 * if each resolvent on its first literal does (RAT). What the clauses imply by themselves stays on
 * the trail for good, as in drat-trim, and a lemma's assumptions go on top. */
#include "sat/proofs/checker.h"

#include "base/random.h"

#include <assert.h>
#include <string.h>

/* Clauses lie one after another in an array of words. Each watches its first two literals. */
enum { SIZE, HASH, NEXT_IN_BUCKET, IS_DELETED, HEAD };

typedef uint32_t reference; /* 0 is none. */

typedef struct watch {
  reference clause;
  psat_code other; /* If this literal of it is true, the clause need not be read. */
} watch;

typedef struct lists {
  PSAT_ARRAY(watch) watches;
  PSAT_ARRAY(reference) occurrences; /* Kept from the first RAT step on. */
} lists;

typedef struct database {
  psat_checker checker;
  PSAT_ARRAY(uint32_t) words;
  size_t deleted_words, clauses;
  PSAT_ARRAY(lists) lists; /* These three by literal. */
  PSAT_ARRAY(bool) is_true;
  PSAT_ARRAY(bool) is_marked;
  PSAT_ARRAY(psat_code) trail;
  size_t propagated;
  reference *buckets;
  size_t bucket_count; /* A power of two. */
  bool keeps_occurrences;
} database;

static void widen(psat_checker *checker, int32_t variables) {
  database *const self = (database *)checker;
  const size_t more = psat_code_of(-variables) + 1 - self->lists.count;
  if (!PSAT_RESERVE(self->lists, more) || !PSAT_RESERVE(self->is_true, more) ||
      !PSAT_RESERVE(self->is_marked, more) ||
      !PSAT_RESERVE(self->trail, (size_t)variables + 1 - self->trail.count)) {
    checker->is_out_of_memory = true;
    return;
  }
  for (size_t i = 0; i < more; i++) {
    self->lists.items[self->lists.count++] = (lists){0};
    self->is_true.items[self->is_true.count++] = false;
    self->is_marked.items[self->is_marked.count++] = false;
  }
}

/* False if the literal is already false. */
static bool assign(database *self, psat_code literal) {
  bool *const is_true = self->is_true.items;
  assert(literal > 1 && literal < self->is_true.count);
  if (is_true[literal ^ 1])
    return false;
  if (!is_true[literal])
    self->trail.items[self->trail.count++] = literal;
  is_true[literal] = true;
  return true;
}

static void undo_to(database *self, size_t assigned) {
  while (self->trail.count > assigned)
    self->is_true.items[self->trail.items[--self->trail.count]] = false;
  self->propagated = assigned;
}

static void start_watching(database *self, reference clause, int which) {
  const psat_code *const literals = self->words.items + clause + HEAD;
  if (!PSAT_PUSH(self->lists.items[literals[which]].watches, (watch){clause, literals[!which]}))
    self->checker.is_out_of_memory = true;
}

/* Swaps a literal that is not false, from `first` on, into place `to`. */
static bool promote(const bool *is_true, psat_code *literals, size_t count, size_t to,
                    size_t first) {
  for (size_t i = first; i < count; i++)
    if (!is_true[literals[i] ^ 1]) {
      const psat_code found = literals[i];
      literals[i] = literals[to];
      literals[to] = found;
      return true;
    }
  return false;
}

/* False on a conflict. A deleted clause loses its watch when it is met. */
static bool visit_watchers(database *self, psat_code falsified) {
  watch *const watches = self->lists.items[falsified].watches.items;
  const size_t count = self->lists.items[falsified].watches.count;
  const bool *const is_true = self->is_true.items;
  size_t kept = 0;
  bool is_consistent = true;
  for (size_t i = 0; i < count; i++) {
    watch current = watches[i];
    if (is_consistent && !is_true[current.other]) {
      uint32_t *const clause = self->words.items + current.clause;
      psat_code *const literals = clause + HEAD;
      if (clause[IS_DELETED])
        continue;
      assert(literals[0] == falsified || literals[1] == falsified);
      current.other = literals[0] ^ literals[1] ^ falsified;
      literals[0] = current.other;
      literals[1] = falsified;
      if (!is_true[current.other] && promote(is_true, literals, clause[SIZE], 1, 2)) {
        start_watching(self, current.clause, 1);
        continue;
      }
      is_consistent = assign(self, current.other);
    }
    watches[kept++] = current;
  }
  self->lists.items[falsified].watches.count = kept;
  return is_consistent;
}

static bool propagate(database *self) {
  while (self->propagated < self->trail.count)
    if (!visit_watchers(self, self->trail.items[self->propagated++] ^ 1))
      return false;
  return true;
}

/* Assumes all the literals but `except` false, and leaves them so. */
static bool falsifying_conflicts(database *self, const psat_code *literals, size_t count,
                                 psat_code except) {
  for (size_t i = 0; i < count; i++)
    if (literals[i] != except && !assign(self, literals[i] ^ 1))
      return true;
  return !propagate(self);
}

static void note_occurrences(database *self, reference clause) {
  const uint32_t *const words = self->words.items + clause;
  for (size_t i = 0; i < words[SIZE]; i++)
    if (!PSAT_PUSH(self->lists.items[words[HEAD + i]].occurrences, clause))
      self->checker.is_out_of_memory = true;
}

/* With the lemma assumed false. */
static bool is_rat(database *self, psat_code pivot) {
  const size_t assigned = self->trail.count;
  for (size_t at = 1; !self->keeps_occurrences && at < self->words.count;
       at += HEAD + self->words.items[at])
    note_occurrences(self, (reference)at);
  self->keeps_occurrences = true;
  const lists *const own = &self->lists.items[pivot ^ 1];
  for (size_t i = 0; i < own->occurrences.count; i++) {
    const uint32_t *const other = self->words.items + own->occurrences.items[i];
    const bool holds =
        other[IS_DELETED] || falsifying_conflicts(self, other + HEAD, other[SIZE], pivot ^ 1);
    undo_to(self, assigned);
    if (!holds)
      return false;
  }
  return true;
}

static bool follows(psat_checker *checker, psat_steps *step) {
  database *const self = (database *)checker;
  const psat_code *const literals = step->literals.items;
  const size_t assigned = self->trail.count;
  assert(self->propagated == assigned); /* Else undoing would skip what the clauses imply. */
  /* A literal on the trail stands for a unit clause, with which no resolvent would follow. */
  const bool pivot_is_free = step->literals.count && !self->is_true.items[literals[0] ^ 1];
  const bool holds = falsifying_conflicts(self, literals, step->literals.count, 0) ||
                     (pivot_is_free && is_rat(self, literals[0]));
  undo_to(self, assigned);
  return holds;
}

static void unmark(database *self, const psat_steps *step) {
  for (size_t i = 0; i < step->literals.count; i++)
    self->is_marked.items[step->literals.items[i]] = false;
}

/* Marks the literals and drops repeated ones. Gives a hash that ignores their order. */
static uint32_t mark(database *self, psat_steps *step) {
  psat_code *const literals = step->literals.items;
  uint64_t hash = 0;
  size_t kept = 0;
  for (size_t i = 0; i < step->literals.count; i++)
    if (!self->is_marked.items[literals[i]]) {
      self->is_marked.items[literals[i]] = true;
      hash += psat_mix(literals[i]);
      literals[kept++] = literals[i];
    }
  step->literals.count = kept;
  return (uint32_t)hash;
}

static void enter(database *self, reference clause) {
  uint32_t *const words = self->words.items + clause;
  reference *const bucket = &self->buckets[words[HASH] & (self->bucket_count - 1)];
  words[NEXT_IN_BUCKET] = *bucket;
  *bucket = clause;
  start_watching(self, clause, 0);
  start_watching(self, clause, 1);
  if (self->keeps_occurrences)
    note_occurrences(self, clause);
}

/* Closes the gaps that deleted clauses left, and makes all the lists anew. */
static void rebuild(database *self) {
  uint32_t *const words = self->words.items;
  size_t kept = 1;
  free(self->buckets);
  for (self->bucket_count = 64; self->bucket_count < 2 * self->clauses;)
    self->bucket_count *= 2;
  self->buckets = PSAT_NEW(reference, self->bucket_count);
  self->checker.is_out_of_memory |= !self->buckets;
  for (size_t i = 0; i < self->lists.count; i++)
    self->lists.items[i].watches.count = self->lists.items[i].occurrences.count = 0;
  for (size_t at = 1, length = 0; self->buckets && at < self->words.count; at += length) {
    length = HEAD + words[at + SIZE];
    if (words[at + IS_DELETED])
      continue;
    memmove(words + kept, words + at, length * sizeof *words);
    enter(self, (reference)kept);
    kept += length;
  }
  self->words.count = kept;
  self->deleted_words = 0;
}

static void add(psat_checker *checker, psat_steps *step) {
  database *const self = (database *)checker;
  const uint32_t hash = mark(self, step);
  psat_code *const literals = step->literals.items;
  const size_t count = step->literals.count;
  unmark(self, step);
  if (!promote(self->is_true.items, literals, count, 0, 0)) {
    checker->is_refuted = true;
  } else if (!promote(self->is_true.items, literals, count, 1, 1)) {
    /* A unit, which lasts: the clause itself need not. */
    checker->is_refuted = !assign(self, literals[0]) || !propagate(self);
  } else if (self->words.count + HEAD + count > UINT32_MAX ||
             !PSAT_RESERVE(self->words, HEAD + count)) {
    checker->is_out_of_memory = true;
  } else {
    const reference clause = (reference)self->words.count;
    memcpy(self->words.items + clause, (uint32_t[HEAD]){(uint32_t)count, hash},
           sizeof(uint32_t[HEAD]));
    memcpy(self->words.items + clause + HEAD, literals, count * sizeof *literals);
    self->words.count += HEAD + count;
    if (++self->clauses > self->bucket_count)
      rebuild(self);
    else
      enter(self, clause);
  }
}

static bool is_all_marked(const database *self, const uint32_t *clause) {
  for (size_t i = 0; i < clause[SIZE]; i++)
    if (!self->is_marked.items[clause[HEAD + i]])
      return false;
  return true;
}

/* Deleting an absent clause does nothing, and a unit stays. Neither can make a proof unsound. */
static void remove_clause(psat_checker *checker, psat_steps *step) {
  database *const self = (database *)checker;
  const uint32_t hash = mark(self, step);
  for (reference *link = self->clauses ? &self->buckets[hash & (self->bucket_count - 1)] : NULL;
       link && *link;) {
    uint32_t *const clause = self->words.items + *link;
    if (clause[HASH] == hash && clause[SIZE] == step->literals.count &&
        is_all_marked(self, clause)) {
      *link = clause[NEXT_IN_BUCKET];
      clause[IS_DELETED] = true;
      self->deleted_words += HEAD + clause[SIZE];
      self->clauses--;
      break;
    }
    link = &clause[NEXT_IN_BUCKET];
  }
  unmark(self, step);
  if (3 * self->deleted_words > self->words.count + self->lists.count)
    rebuild(self);
}

static void close_database(psat_checker *checker) {
  database *const self = (database *)checker;
  for (size_t i = 0; i < self->lists.count; i++) {
    free(self->lists.items[i].watches.items);
    free(self->lists.items[i].occurrences.items);
  }
  free(self->lists.items);
  free(self->words.items);
  free(self->is_true.items);
  free(self->is_marked.items);
  free(self->trail.items);
  free(self->buckets);
  free(self);
}

psat_checker *psat_drat_checker(void) {
  database *const self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  self->checker = (psat_checker){
      false, !PSAT_PUSH(self->words, 0), widen, follows, add, remove_clause, close_database};
  return &self->checker;
}
