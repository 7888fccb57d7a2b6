/* Operations on 64-bit masks, and the run-time choice of instruction set. */
#ifndef PSAT_BASE_BITS_H
#define PSAT_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#define PSAT_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)
#define PSAT_X86 1
#define PSAT_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define PSAT_TARGET_PORTABLE __attribute__((target("ssse3")))
#else
#define PSAT_X86 0
#define PSAT_TARGET_PORTABLE
#endif

#if PSAT_X86 || defined(__wasm_simd128__) || (defined(__aarch64__) && !defined(__ARM_BIG_ENDIAN))
#define PSAT_HAS_VECTORS 1
#else
#define PSAT_HAS_VECTORS 0
#endif

/* Portable code may use 128-bit vectors that shuffle bytes, which nearly every processor has. */
typedef enum psat_instructions { PSAT_SCALAR, PSAT_PORTABLE, PSAT_AVX2 } psat_instructions;

/* The best that the CPU has, capped by PUZZLESAT_CPU=scalar or portable in the environment. */
psat_instructions psat_best_instructions(void);
const char *psat_instructions_name(psat_instructions instructions);

PSAT_INLINE uint64_t psat_bit(int index) {
  return UINT64_C(1) << index;
}

/* The lowest `count` bits, for a count from 0 to 64. */
PSAT_INLINE uint64_t psat_low_bits(int count) {
  return count >= 64 ? UINT64_MAX : psat_bit(count) - 1;
}

PSAT_INLINE int psat_count_bits(uint64_t mask) {
  return __builtin_popcountll(mask);
}

/* The mask must not be 0, in these three. */
PSAT_INLINE int psat_lowest(uint64_t mask) {
  return __builtin_ctzll(mask);
}

PSAT_INLINE int psat_highest(uint64_t mask) {
  return 63 - __builtin_clzll(mask);
}

PSAT_INLINE int psat_take_lowest(uint64_t *mask) {
  const int index = psat_lowest(*mask);
  *mask &= *mask - 1;
  return index;
}

#endif
