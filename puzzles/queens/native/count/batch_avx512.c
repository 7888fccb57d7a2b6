/* The sweep on 16 boards at a time. */
#include "puzzles/queens/native/count/batch.h"

#if PSAT_X86
#include <immintrin.h>

#define SWEEP psat_batch_sweep_avx512
#define TARGET PSAT_TARGET_AVX512

typedef uint32_t lanes __attribute__((vector_size(64)));

typedef struct selection {
  __m512i order;
  size_t count;
} selection;

TARGET PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return (lanes)_mm512_min_epu32((__m512i)first, (__m512i)second);
}

TARGET PSAT_INLINE lanes equal(lanes first, lanes second) {
  return (lanes)(first == second);
}

/* Compresses the lane numbers once, as the four permutations that follow cost half as much. */
TARGET PSAT_INLINE selection select_nonzero(lanes values) {
  const lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const __mmask16 chosen = _mm512_test_epi32_mask((__m512i)values, (__m512i)values);
  return (selection){_mm512_maskz_compress_epi32(chosen, (__m512i)numbers),
                     (size_t)psat_count_bits(chosen)};
}

TARGET PSAT_INLINE void store_selected(uint32_t *to, lanes values, selection chosen) {
  _mm512_storeu_si512(to, _mm512_permutexvar_epi32(chosen.order, (__m512i)values));
}

#include "puzzles/queens/native/count/batch_sweep.h"
#endif
