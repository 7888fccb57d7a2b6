/* The sweep on 8 boards at a time. AVX2 packs lanes by a permutation, looked up in a table. */
#include "puzzles/queens/native/count/batch.h"

#if PSAT_X86
#include <immintrin.h>

#define SWEEP psat_batch_sweep_avx2
#define TARGET PSAT_TARGET_AVX2

typedef uint32_t lanes __attribute__((vector_size(32)));

typedef struct selection {
  __m256i order;
  size_t count;
} selection;

/* Entry m lists, four bits each, the lanes whose bit is clear in m. Prepending a lane to such a
 * list is a shift, so the lists are built from lane 7 down. */
#define ORDERS_1(list) (list) << 4, (list)
#define ORDERS_2(list) ORDERS_1((list) << 4 | 1U), ORDERS_1(list)
#define ORDERS_3(list) ORDERS_2((list) << 4 | 2U), ORDERS_2(list)
#define ORDERS_4(list) ORDERS_3((list) << 4 | 3U), ORDERS_3(list)
#define ORDERS_5(list) ORDERS_4((list) << 4 | 4U), ORDERS_4(list)
#define ORDERS_6(list) ORDERS_5((list) << 4 | 5U), ORDERS_5(list)
#define ORDERS_7(list) ORDERS_6((list) << 4 | 6U), ORDERS_6(list)
static const uint32_t orders[256] = {ORDERS_7(7U), ORDERS_7(0U)};

TARGET PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return (lanes)_mm256_min_epu32((__m256i)first, (__m256i)second);
}

TARGET PSAT_INLINE lanes equal(lanes first, lanes second) {
  return (lanes)(first == second);
}

TARGET PSAT_INLINE selection select_nonzero(lanes values) {
  const unsigned dropped = (unsigned)_mm256_movemask_ps((__m256)(values == 0));
  /* The permutation reads only the low three bits of each lane. */
  const __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32((int)orders[dropped]),
                                          _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
  return (selection){order, 8 - (size_t)psat_count_bits(dropped)};
}

TARGET PSAT_INLINE void store_selected(uint32_t *to, lanes values, selection chosen) {
  _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32((__m256i)values, chosen.order));
}

#include "puzzles/queens/native/count/batch_sweep.h"
#endif
