/* Each clause watches its first two literals, and is looked at only when one of them turns false.
 * What the clauses imply by themselves stays on the trail; a lemma's assumptions go on top. */
#include "proofs/rup.h"

#include "base/random.h"

#include <assert.h>
#include <string.h>

typedef struct clause clause;
struct clause {
  clause *next_in_bucket;
  uint64_t hash;
  size_t size;
  psat_literal literals[];
};

typedef struct watch {
  clause *watcher;
  psat_literal other; /* If this literal of it is true, the clause need not be read. */
} watch;

typedef PSAT_ARRAY(watch) watch_list;

struct psat_rup {
  int32_t variables;
  bool *is_true; /* These three are indexed by `slot`. */
  bool *marked;
  watch_list *watches;
  psat_literal *trail;
  size_t assigned, propagated;
  clause **buckets;
  size_t bucket_count; /* A power of two. */
  size_t clause_count;
  bool refuted, out_of_memory;
};

static size_t slot(psat_literal literal) {
  return 2 * (size_t)abs(literal) + (literal < 0);
}

psat_rup *psat_rup_new(int32_t variables) {
  psat_rup *const rup = calloc(1, sizeof *rup);
  if (!rup)
    return NULL;
  rup->is_true = PSAT_NEW(bool, slot(-variables) + 1);
  rup->marked = PSAT_NEW(bool, slot(-variables) + 1);
  rup->watches = PSAT_NEW(watch_list, slot(-variables) + 1);
  rup->trail = PSAT_NEW(psat_literal, variables);
  rup->buckets = PSAT_NEW(clause *, 1);
  if (!rup->is_true || !rup->marked || !rup->watches || !rup->trail || !rup->buckets) {
    psat_rup_free(rup);
    return NULL;
  }
  rup->variables = variables;
  rup->bucket_count = 1;
  return rup;
}

/* False if the literal is already false. */
static bool assign(psat_rup *rup, psat_literal literal) {
  assert(literal && abs(literal) <= rup->variables);
  if (rup->is_true[slot(-literal)])
    return false;
  if (!rup->is_true[slot(literal)])
    rup->trail[rup->assigned++] = literal;
  rup->is_true[slot(literal)] = true;
  return true;
}

static void undo_to(psat_rup *rup, size_t assigned) {
  while (rup->assigned > assigned)
    rup->is_true[slot(rup->trail[--rup->assigned])] = false;
  rup->propagated = assigned;
}

static void start_watching(psat_rup *rup, clause *watcher, int which) {
  if (!PSAT_PUSH(rup->watches[slot(watcher->literals[which])],
                 (watch){watcher, watcher->literals[!which]}))
    rup->out_of_memory = true;
}

/* Swaps a literal that is not false, from `first` on, into place `to`. */
static bool promote(const psat_rup *rup, psat_literal *literals, size_t count, size_t to,
                    size_t first) {
  for (size_t i = first; i < count; i++)
    if (!rup->is_true[slot(-literals[i])]) {
      const psat_literal found = literals[i];
      literals[i] = literals[to];
      literals[to] = found;
      return true;
    }
  return false;
}

/* False on a conflict. */
static bool visit_watchers(psat_rup *rup, psat_literal falsified) {
  watch_list *const list = &rup->watches[slot(falsified)];
  size_t kept = 0;
  bool consistent = true;
  for (size_t i = 0; i < list->count; i++) {
    watch current = list->items[i];
    if (consistent && !rup->is_true[slot(current.other)]) {
      psat_literal *const literals = current.watcher->literals;
      assert(literals[0] == falsified || literals[1] == falsified);
      current.other = literals[0] == falsified ? literals[1] : literals[0];
      literals[0] = current.other;
      literals[1] = falsified;
      if (!rup->is_true[slot(current.other)] &&
          promote(rup, literals, current.watcher->size, 1, 2)) {
        start_watching(rup, current.watcher, 1);
        continue;
      }
      consistent = assign(rup, current.other);
    }
    list->items[kept++] = current;
  }
  list->count = kept;
  return consistent;
}

static bool propagate(psat_rup *rup) {
  while (rup->propagated < rup->assigned)
    if (!visit_watchers(rup, -rup->trail[rup->propagated++]))
      return false;
  return true;
}

/* Assumes all the literals but `except` false, and leaves them so. */
static bool falsifying_conflicts(psat_rup *rup, const psat_literal *literals, size_t count,
                                 psat_literal except) {
  for (size_t i = 0; i < count; i++)
    if (literals[i] != except && !assign(rup, -literals[i]))
      return true;
  return !propagate(rup);
}

/* With the lemma assumed false: whether every resolvent on the pivot follows by propagation. */
static bool is_rat(psat_rup *rup, psat_literal pivot) {
  const size_t assigned = rup->assigned;
  for (size_t bucket = 0; bucket < rup->bucket_count; bucket++)
    for (const clause *other = rup->buckets[bucket]; other; other = other->next_in_bucket)
      for (size_t i = 0; i < other->size; i++) {
        if (other->literals[i] != -pivot)
          continue;
        const bool follows = falsifying_conflicts(rup, other->literals, other->size, -pivot);
        undo_to(rup, assigned);
        if (!follows)
          return false;
        break;
      }
  return true;
}

psat_lemma psat_rup_judge(psat_rup *rup, const psat_literal *literals, size_t count) {
  const size_t assigned = rup->assigned;
  psat_lemma verdict = PSAT_LEMMA_FOLLOWS;
  if (rup->refuted)
    return verdict;
  assert(rup->propagated == assigned); /* Else undoing would skip what the clauses imply. */
  const bool pivot_is_free = count && !rup->is_true[slot(-literals[0])];
  if (!falsifying_conflicts(rup, literals, count, 0))
    verdict =
        pivot_is_free && is_rat(rup, literals[0]) ? PSAT_LEMMA_NEEDS_RAT : PSAT_LEMMA_UNFOUNDED;
  undo_to(rup, assigned);
  return verdict;
}

static void set_marks(psat_rup *rup, const psat_literal *literals, size_t count, bool value) {
  for (size_t i = 0; i < count; i++)
    rup->marked[slot(literals[i])] = value;
}

/* Drops repeated literals, and gives a hash that ignores their order. */
static uint64_t normalise(psat_rup *rup, psat_literal *literals, size_t *count) {
  uint64_t hash = 0;
  size_t kept = 0;
  for (size_t i = 0; i < *count; i++)
    if (!rup->marked[slot(literals[i])]) {
      rup->marked[slot(literals[i])] = true;
      hash += psat_mix(slot(literals[i]));
      literals[kept++] = literals[i];
    }
  set_marks(rup, literals, kept, false);
  *count = kept;
  return hash;
}

static void link_clause(clause **buckets, size_t bucket_count, clause *linked) {
  clause **const bucket = &buckets[linked->hash & (bucket_count - 1)];
  linked->next_in_bucket = *bucket;
  *bucket = linked;
}

static bool make_room(psat_rup *rup) {
  if (rup->clause_count < rup->bucket_count)
    return true;
  const size_t bucket_count = 4 * rup->bucket_count;
  clause **const buckets = PSAT_NEW(clause *, bucket_count);
  if (!buckets)
    return false;
  for (size_t bucket = 0; bucket < rup->bucket_count; bucket++)
    while (rup->buckets[bucket]) {
      clause *const moved = rup->buckets[bucket];
      rup->buckets[bucket] = moved->next_in_bucket;
      link_clause(buckets, bucket_count, moved);
    }
  free(rup->buckets);
  rup->buckets = buckets;
  rup->bucket_count = bucket_count;
  return true;
}

void psat_rup_add(psat_rup *rup, psat_literal *literals, size_t count) {
  const uint64_t hash = normalise(rup, literals, &count);
  if (rup->refuted || !promote(rup, literals, count, 0, 0)) {
    rup->refuted = true;
    return;
  }
  if (!promote(rup, literals, count, 1, 1)) { /* A unit, which lasts: the clause itself need not. */
    rup->refuted = !assign(rup, literals[0]) || !propagate(rup);
    return;
  }
  clause *const added = make_room(rup) ? malloc(sizeof *added + count * sizeof *literals) : NULL;
  if (!added) {
    rup->out_of_memory = true;
    return;
  }
  added->hash = hash;
  added->size = count;
  memcpy(added->literals, literals, count * sizeof *literals);
  link_clause(rup->buckets, rup->bucket_count, added);
  rup->clause_count++;
  start_watching(rup, added, 0);
  start_watching(rup, added, 1);
}

static void stop_watching(psat_rup *rup, const clause *watcher, int which) {
  watch_list *const list = &rup->watches[slot(watcher->literals[which])];
  for (size_t i = 0; i < list->count; i++)
    if (list->items[i].watcher == watcher) {
      list->items[i] = list->items[--list->count];
      return;
    }
}

static bool is_all_marked(const psat_rup *rup, const clause *candidate) {
  for (size_t i = 0; i < candidate->size; i++)
    if (!rup->marked[slot(candidate->literals[i])])
      return false;
  return true;
}

void psat_rup_delete(psat_rup *rup, psat_literal *literals, size_t count) {
  const uint64_t hash = normalise(rup, literals, &count);
  clause **link = &rup->buckets[hash & (rup->bucket_count - 1)];
  set_marks(rup, literals, count, true);
  while (*link && !((*link)->hash == hash && (*link)->size == count && is_all_marked(rup, *link)))
    link = &(*link)->next_in_bucket;
  set_marks(rup, literals, count, false);
  clause *const deleted = *link;
  if (!deleted)
    return;
  *link = deleted->next_in_bucket;
  rup->clause_count--;
  stop_watching(rup, deleted, 0);
  stop_watching(rup, deleted, 1);
  free(deleted);
}

bool psat_rup_is_refuted(const psat_rup *rup) {
  return rup->refuted;
}

bool psat_rup_out_of_memory(const psat_rup *rup) {
  return rup->out_of_memory;
}

void psat_rup_free(psat_rup *rup) {
  if (!rup)
    return;
  for (size_t bucket = 0; bucket < rup->bucket_count; bucket++)
    for (clause *next = rup->buckets[bucket]; next;) {
      clause *const freed = next;
      next = freed->next_in_bucket;
      free(freed);
    }
  for (size_t i = 0; rup->variables && i <= slot(-rup->variables); i++)
    free(rup->watches[i].items);
  free(rup->buckets);
  free(rup->trail);
  free(rup->watches);
  free(rup->marked);
  free(rup->is_true);
  free(rup);
}
