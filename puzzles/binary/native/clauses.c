#include "puzzles/binary/native/search.h"

#include <string.h>

enum { FEW_LEVELS = 4 };

static void watch(psat_learnt *self, int clause, int which) {
  int *const literals = self->words.items + clause;
  literals[PSAT_CLAUSE_NEXT + which] = self->watchers[literals[which]];
  self->watchers[literals[which]] = clause;
}

int psat_learnt_add(psat_learnt *self, const int *literals, int size, int levels) {
  if (self->words.count > INT32_MAX / 2 ||
      !PSAT_RESERVE(self->words, (size_t)(PSAT_CLAUSE_HEAD + size)))
    return 0;
  const int clause = (int)self->words.count + PSAT_CLAUSE_HEAD;
  int *const own = self->words.items + clause;
  memmove(own, literals, (size_t)size * sizeof *own);
  own[PSAT_CLAUSE_LEVELS] = levels;
  own[PSAT_CLAUSE_SIZE] = size;
  self->words.count = (size_t)clause + (size_t)size;
  watch(self, clause, 0);
  watch(self, clause, 1);
  return clause;
}

void psat_learnt_thin(psat_learnt *self) {
  const int end = (int)self->words.count;
  memset(self->watchers, 0, sizeof self->watchers);
  self->words.count = 0;
  for (int clause = PSAT_CLAUSE_HEAD; clause < end;) {
    const int *const literals = self->words.items + clause;
    const int size = literals[PSAT_CLAUSE_SIZE];
    if (clause > end / 2 || literals[PSAT_CLAUSE_LEVELS] <= FEW_LEVELS)
      (void)psat_learnt_add(self, literals, size, literals[PSAT_CLAUSE_LEVELS]);
    clause += size + PSAT_CLAUSE_HEAD;
  }
}

static void swap(int *first, int *second) {
  const int kept = *first;
  *first = *second;
  *second = kept;
}

int psat_learnt_visit(psat_learnt *self, int literal, const bool *is_true, psat_imply *imply,
                      void *context) {
  for (int *link = &self->watchers[literal]; *link;) {
    const int clause = *link;
    int *const literals = self->words.items + clause;
    int *const next = literals + PSAT_CLAUSE_NEXT;
    if (literals[0] == literal) {
      swap(&literals[0], &literals[1]);
      swap(&next[0], &next[1]);
    }
    const int size = is_true[literals[0]] ? 0 : literals[PSAT_CLAUSE_SIZE];
    int other = 2;
    while (other < size && is_true[literals[other] ^ 1])
      other++;
    if (other < size) {
      *link = next[1];
      swap(&literals[1], &literals[other]);
      watch(self, clause, 1);
    } else if (size && !imply(context, clause)) {
      return clause;
    } else {
      link = &next[1];
    }
  }
  return 0;
}
