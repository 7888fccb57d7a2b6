/* The sweep on one board at a time. It still has no branch to mispredict. */
#include "puzzles/queens/native/count/batch.h"

#define SWEEP psat_batch_sweep_scalar
#define TARGET

typedef uint16_t lanes;

typedef struct selection {
  size_t count;
} selection;

PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return first < second ? first : second;
}

PSAT_INLINE lanes is_zero(lanes value) {
  return (lanes)(0 - (value == 0));
}

PSAT_INLINE lanes hash_of(lanes bit) {
  return (lanes)(bit * PSAT_BATCH_HASH) >> PSAT_BATCH_HASH_SHIFT;
}

PSAT_INLINE lanes look_up(const psat_attacks *attacks, lanes hash) {
  return (lanes)(attacks->low[hash] | attacks->high[hash] << 8);
}

PSAT_INLINE selection select_zero(lanes dead) {
  return (selection){!dead};
}

PSAT_INLINE void load_pair(const uint32_t *from, lanes *low, lanes *high) {
  *low = (lanes)*from;
  *high = (lanes)(*from >> 16);
}

PSAT_INLINE void store_pair(uint32_t *to, lanes low, lanes high, selection chosen) {
  (void)chosen;
  *to = low | (uint32_t)high << 16;
}

#include "puzzles/queens/native/count/batch_sweep.h"
