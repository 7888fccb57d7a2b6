/* Operations on 64-bit masks, and the run-time choice of instruction set. */
#ifndef PSAT_BASE_BITS_H
#define PSAT_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#define PSAT_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)
#define PSAT_X86 1
#define PSAT_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
/* These versions have the width of the registers as a feature of its own. */
#define PSAT_TARGET_AVX512 __attribute__((target("avx512f,evex512,avx2,bmi,bmi2,popcnt")))
#else
#define PSAT_TARGET_AVX512 __attribute__((target("avx512f,avx2,bmi,bmi2,popcnt")))
#endif
#else
#define PSAT_X86 0
#endif

typedef enum psat_instructions { PSAT_PORTABLE, PSAT_AVX2, PSAT_AVX512 } psat_instructions;

/* The best that the CPU has, capped by PUZZLESAT_CPU=portable or avx2 in the environment. */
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
