#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

const char *psat_instructions_name(psat_instructions instructions) {
  static const char *const names[] = {"portable", "avx2", "avx512"};
  return names[instructions];
}

psat_instructions psat_best_instructions(void) {
  psat_instructions best = PSAT_PORTABLE;
#if PSAT_X86
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
    best = __builtin_cpu_supports("avx512f") ? PSAT_AVX512 : PSAT_AVX2;
#endif
  const char *const cap = getenv("PUZZLESAT_CPU");
  for (psat_instructions lower = PSAT_PORTABLE; cap && lower < best; lower++)
    if (strcmp(cap, psat_instructions_name(lower)) == 0)
      return lower;
  return best;
}
