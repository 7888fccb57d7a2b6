/* Halves that have the same rows in another order clash with the same others, so one can stand for
 * them all. That leaves under half of a large group, and so a fifth of the pairs to try. */
#ifndef PSAT_BINARY_NATIVE_COUNT_MERGE_H
#define PSAT_BINARY_NATIVE_COUNT_MERGE_H

#include "base/memory.h"

#include <stdint.h>

enum { PSAT_WEIGHT_CLASSES = 3 };

/* Halves that lie together, each of which counts `1 << doublings` times. */
typedef struct psat_half_span {
  const uint32_t *first;
  size_t count;
  int doublings;
} psat_half_span;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_merger {
  PSAT_ARRAY(uint32_t) slots, weights, classes[PSAT_WEIGHT_CLASSES];
} psat_merger;

/* Gives spans that together count as `group` does, and last until the next call. False when memory
 * ran out. */
bool psat_merge_halves(psat_merger *self, psat_half_span group, size_t stride, int depth,
                       psat_half_span spans[PSAT_WEIGHT_CLASSES]);
void psat_merger_free(psat_merger *self);

#endif
