/* The sweep on 8 boards at a time, in the 128-bit vectors of SSSE3, NEON or WebAssembly. */
#include "puzzles/queens/native/count/batch.h"

#if PSAT_HAS_VECTORS
#include <string.h>

#define SWEEP psat_batch_sweep_portable
#define TARGET PSAT_TARGET_PORTABLE

typedef uint16_t lanes __attribute__((vector_size(16)));

/* Of `shuffle`, a place with its top bit set gives 0. */
#if PSAT_X86
#include <immintrin.h>

TARGET PSAT_INLINE lanes shuffle(lanes bytes, lanes places) {
  return (lanes)_mm_shuffle_epi8((__m128i)bytes, (__m128i)places);
}

TARGET PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return first - (lanes)_mm_subs_epu16((__m128i)first, (__m128i)second);
}

TARGET PSAT_INLINE uint8_t bit_for_each(lanes flags) {
  return (uint8_t)_mm_movemask_epi8(_mm_packs_epi16((__m128i)flags, (__m128i)flags));
}
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

PSAT_INLINE lanes shuffle(lanes bytes, lanes places) {
  return (lanes)wasm_i8x16_swizzle((v128_t)bytes, (v128_t)places);
}

PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return (lanes)wasm_u16x8_min((v128_t)first, (v128_t)second);
}

PSAT_INLINE uint8_t bit_for_each(lanes flags) {
  return (uint8_t)wasm_i16x8_bitmask((v128_t)flags);
}
#else
#include <arm_neon.h>

PSAT_INLINE lanes shuffle(lanes bytes, lanes places) {
  return (lanes)vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)places);
}

PSAT_INLINE lanes smaller(lanes first, lanes second) {
  return (lanes)vminq_u16((uint16x8_t)first, (uint16x8_t)second);
}

PSAT_INLINE uint8_t bit_for_each(lanes flags) {
  return (uint8_t)vaddvq_u16((uint16x8_t)(flags & (lanes){1, 2, 4, 8, 16, 32, 64, 128}));
}
#endif

typedef uint32_t words __attribute__((vector_size(16)));

typedef struct selection {
  lanes orders[2];
  size_t in_first, count;
} selection;

/* For each set of four words to drop: the bytes of the others, and how many words those are. */
enum { A = 0x03020100, B = 0x07060504, C = 0x0b0a0908, D = 0x0f0e0d0c };
static const words orders[16] = {{A, B, C, D}, {B, C, D}, {A, C, D}, {C, D}, {A, B, D}, {B, D},
                                 {A, D},       {D},       {A, B, C}, {B, C}, {A, C},    {C},
                                 {A, B},       {B},       {A},       {0}};
static const uint8_t not_dropped[16] = {4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0};

TARGET PSAT_INLINE lanes from_bytes(const void *bytes) {
  lanes loaded;
  memcpy(&loaded, bytes, sizeof loaded);
  return loaded;
}

TARGET PSAT_INLINE lanes is_zero(lanes values) {
  return (lanes)(values == 0);
}

TARGET PSAT_INLINE lanes hash_of(lanes bit) {
  return bit * PSAT_BATCH_HASH >> PSAT_BATCH_HASH_SHIFT;
}

TARGET PSAT_INLINE lanes look_up(const psat_attacks *attacks, lanes hash) {
  return shuffle(from_bytes(attacks->low), hash | 0x8000) |
         shuffle(from_bytes(attacks->high), hash << 8 | 0x80);
}

TARGET PSAT_INLINE selection select_zero(lanes dead) {
  const int first = bit_for_each(dead) % 16;
  const int second = bit_for_each(dead) / 16;
  return (selection){{(lanes)orders[first], (lanes)orders[second]},
                     not_dropped[first],
                     (size_t)not_dropped[first] + not_dropped[second]};
}

TARGET PSAT_INLINE void load_pair(const uint32_t *from, lanes *low, lanes *high) {
  const words first = (words)from_bytes(from);
  const words second = (words)from_bytes(from + 4);
  *low = (lanes)((first & 0xffff) | second << 16);
  *high = (lanes)(first >> 16 | (second & 0xffff0000));
}

TARGET PSAT_INLINE void store_pair(uint32_t *to, lanes low, lanes high, selection chosen) {
  const lanes first =
      shuffle((lanes){low[0], high[0], low[1], high[1], low[2], high[2], low[3], high[3]},
              chosen.orders[0]);
  const lanes second =
      shuffle((lanes){low[4], high[4], low[5], high[5], low[6], high[6], low[7], high[7]},
              chosen.orders[1]);
  memcpy(to, &first, sizeof first);
  memcpy(to + chosen.in_first, &second, sizeof second);
}

#include "puzzles/queens/native/count/batch_sweep.h"
#endif
