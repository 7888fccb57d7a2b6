/* The sweep on one board at a time. It still has no branch to mispredict. */
#include "puzzles/queens/native/count/batch.h"

#define SWEEP psat_batch_sweep_portable
#define TARGET

typedef uint32_t lanes;

typedef struct selection {
  size_t count;
} selection;

PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return first < second ? first : second;
}

PSAT_INLINE lanes equal(lanes first, lanes second) {
  return -(lanes)(first == second);
}

PSAT_INLINE selection select_nonzero(lanes values) {
  return (selection){values != 0};
}

PSAT_INLINE void store_selected(uint32_t *to, lanes values, selection chosen) {
  (void)chosen;
  *to = values;
}

#include "puzzles/queens/native/count/batch_sweep.h"
