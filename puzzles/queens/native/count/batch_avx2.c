/* The sweep on 16 boards at a time. AVX2 packs words by a permutation, looked up in a table. */
#include "puzzles/queens/native/count/batch.h"

#if PSAT_X86
#include <immintrin.h>

#define SWEEP psat_batch_sweep_avx2
#define TARGET PSAT_TARGET_AVX2

typedef uint16_t lanes __attribute__((vector_size(32)));

typedef struct selection {
  __m256i orders[2];
  size_t in_first, count;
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
  return (lanes)_mm256_min_epu16((__m256i)first, (__m256i)second);
}

TARGET PSAT_INLINE lanes is_zero(lanes values) {
  return (lanes)(values == 0);
}

TARGET PSAT_INLINE lanes hash_of(lanes bit) {
  return bit * PSAT_BATCH_HASH >> PSAT_BATCH_HASH_SHIFT;
}

TARGET PSAT_INLINE lanes shuffle(const uint8_t *table, lanes places) {
  return (lanes)_mm256_shuffle_epi8(
      _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table)), (__m256i)places);
}

/* A place with its top bit set gives 0. */
TARGET PSAT_INLINE lanes look_up(const psat_attacks *attacks, lanes hash) {
  return shuffle(attacks->low, hash | 0x8000) | shuffle(attacks->high, hash << 8 | 0x80);
}

/* The permutation reads only the low three bits of each word. */
TARGET PSAT_INLINE __m256i order_without(unsigned dropped) {
  return _mm256_srlv_epi32(_mm256_set1_epi32((int)orders[dropped]),
                           _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
}

TARGET PSAT_INLINE selection select_zero(lanes dead) {
  const __m256i flags = (__m256i)dead;
  const unsigned first = (unsigned)_mm256_movemask_ps((__m256)_mm256_unpacklo_epi16(flags, flags));
  const unsigned second = (unsigned)_mm256_movemask_ps((__m256)_mm256_unpackhi_epi16(flags, flags));
  const size_t in_first = 8 - (size_t)psat_count_bits(first);
  return (selection){{order_without(first), order_without(second)},
                     in_first,
                     in_first + 8 - (size_t)psat_count_bits(second)};
}

TARGET PSAT_INLINE void load_pair(const uint32_t *from, lanes *low, lanes *high) {
  enum { ODD_LANES = 0xaa };
  const __m256i first = _mm256_loadu_si256((const __m256i *)from);
  const __m256i second = _mm256_loadu_si256((const __m256i *)from + 1);
  *low = (lanes)_mm256_blend_epi16(first, _mm256_slli_epi32(second, 16), ODD_LANES);
  *high = (lanes)_mm256_blend_epi16(_mm256_srli_epi32(first, 16), second, ODD_LANES);
}

TARGET PSAT_INLINE void store_pair(uint32_t *to, lanes low, lanes high, selection chosen) {
  const __m256i first = _mm256_unpacklo_epi16((__m256i)low, (__m256i)high);
  const __m256i second = _mm256_unpackhi_epi16((__m256i)low, (__m256i)high);
  _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32(first, chosen.orders[0]));
  _mm256_storeu_si256((__m256i *)(to + chosen.in_first),
                      _mm256_permutevar8x32_epi32(second, chosen.orders[1]));
}

#include "puzzles/queens/native/count/batch_sweep.h"
#endif
