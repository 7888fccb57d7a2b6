#include "puzzles/queens/native/native.h"

#include <string.h>

static const uint64_t EACH_BYTE = UINT64_C(0x0101010101010101);

static uint64_t load_word(const uint8_t *from) {
  uint64_t word = 0;
  memcpy(&word, from, sizeof word);
  return word;
}

/* Adds neighbouring bits, then pairs, then nibbles. */
static uint64_t count_bits_by_byte(uint64_t word) {
  word -= word >> 1 & 0x55 * EACH_BYTE;
  word = (word & 0x33 * EACH_BYTE) + (word >> 2 & 0x33 * EACH_BYTE);
  return (word + (word >> 4)) & 0x0f * EACH_BYTE;
}

/* A bit for each byte that is 0; all are below 128. The product gathers their top bits. */
static uint64_t zero_bytes(uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  return ((0x80 * EACH_BYTE - word) & 0x80 * EACH_BYTE) * UINT64_C(0x0002040810204081) >> 56;
}

void psat_tally_strike_portable(psat_tally_shape shape, uint8_t *state,
                                const uint8_t *const *attacks, int count, psat_tally *tally) {
  for (size_t word = 0; word < 2 * shape.half / 64; word++) {
    tally->empty[word] = tally->single[word] = 0;
    for (size_t first = 0; first < 64; first += sizeof(uint64_t)) {
      const size_t line = 64 * word + first;
      uint64_t counts = 0;
      for (size_t at = line; at < 2 * shape.half * shape.planes; at += 2 * shape.half) {
        uint64_t squares = load_word(state + at);
        for (int i = 0; i < count; i++)
          squares &= ~load_word(attacks[i] + at);
        memcpy(state + at, &squares, sizeof squares);
        counts += count_bits_by_byte(squares);
      }
      memcpy(tally->counts + line, &counts, sizeof counts);
      tally->empty[word] |= zero_bytes(counts) << first;
      tally->single[word] |= zero_bytes(counts ^ EACH_BYTE) << first;
    }
  }
}

#if PSAT_X86
#include <immintrin.h>

PSAT_TARGET_AVX2 PSAT_INLINE __m256i load_vector(const uint8_t *from) {
  return _mm256_loadu_si256((const __m256i *)from);
}

/* Looks up each nibble's count. */
PSAT_TARGET_AVX2 PSAT_INLINE __m256i count_bits_by_lane(__m256i bytes) {
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i nibble = _mm256_set1_epi8(0x0f);
  return _mm256_add_epi8(_mm256_shuffle_epi8(table, bytes & nibble),
                         _mm256_shuffle_epi8(table, _mm256_srli_epi16(bytes, 4) & nibble));
}

PSAT_TARGET_AVX2 PSAT_INLINE uint64_t lanes_equal(__m256i counts, char value) {
  return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(counts, _mm256_set1_epi8(value)));
}

/* The lines from `first` on. `vectors`, which is 2 or 4, is a constant, so they stay in registers.
 */
PSAT_TARGET_AVX2 PSAT_INLINE void strike_vectors(size_t vectors, psat_tally_shape shape,
                                                 size_t first, uint8_t *state,
                                                 const uint8_t *const *attacks, int count,
                                                 psat_tally *tally) {
  __m256i counts[4] = {{0}, {0}, {0}, {0}};
  for (size_t plane = 0; plane < shape.planes; plane++) {
    const size_t at = plane * 2 * shape.half + first;
    __m256i squares[4];
    for (size_t v = 0; v < vectors; v++)
      squares[v] = load_vector(state + at + v * PSAT_TALLY_VECTOR);
    for (int i = 0; i < count; i++)
      for (size_t v = 0; v < vectors; v++)
        squares[v] &= ~load_vector(attacks[i] + at + v * PSAT_TALLY_VECTOR);
    for (size_t v = 0; v < vectors; v++) {
      _mm256_storeu_si256((__m256i *)(state + at + v * PSAT_TALLY_VECTOR), squares[v]);
      counts[v] = _mm256_add_epi8(counts[v], count_bits_by_lane(squares[v]));
    }
  }
  for (size_t v = 0; v < vectors; v++)
    _mm256_storeu_si256((__m256i *)(tally->counts + first + v * PSAT_TALLY_VECTOR), counts[v]);
  for (size_t v = 0; v < vectors; v += 2) {
    tally->empty[first / 64 + v / 2] = lanes_equal(counts[v], 0) | lanes_equal(counts[v + 1], 0)
                                                                       << 32;
    tally->single[first / 64 + v / 2] = lanes_equal(counts[v], 1) | lanes_equal(counts[v + 1], 1)
                                                                        << 32;
  }
}

PSAT_TARGET_AVX2 void psat_tally_strike_avx2(psat_tally_shape shape, uint8_t *state,
                                             const uint8_t *const *attacks, int count,
                                             psat_tally *tally) {
  const size_t step = 4 * (size_t)PSAT_TALLY_VECTOR;
  size_t first = 0;
  for (; first + step <= 2 * shape.half; first += step)
    strike_vectors(4, shape, first, state, attacks, count, tally);
  if (first < 2 * shape.half)
    strike_vectors(2, shape, first, state, attacks, count, tally);
}
#endif
