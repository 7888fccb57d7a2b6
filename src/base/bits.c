#include "base/bits.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#if PSAT_X86
#include <cpuid.h>
#endif

const char *psat_instructions_name(psat_instructions instructions) {
  static const char *const names[] = {"scalar", "portable", "avx2"};
  return names[instructions];
}

#if PSAT_X86
/* Not by __builtin_cpu_supports, whose table some toolchains lack. */
static psat_instructions ask_processor(void) {
  enum { SAVES_AVX = 0x06 };
  const unsigned basic = bit_OSXSAVE | bit_POPCNT;
  const unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2;
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_SSSE3))
    return PSAT_SCALAR;
  if ((c & basic) != basic || !__get_cpuid_count(7, 0, &a, &b, &c, &d) ||
      (b & extended) != extended)
    return PSAT_PORTABLE;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0)); /* The registers that the system saves. */
  return (a & SAVES_AVX) == SAVES_AVX ? PSAT_AVX2 : PSAT_PORTABLE;
}
#endif

psat_instructions psat_best_instructions(void) {
  psat_instructions best = PSAT_HAS_VECTORS ? PSAT_PORTABLE : PSAT_SCALAR;
#if PSAT_X86
  /* Asking takes longer than a solve in a virtual machine, and the answer never changes. */
  static atomic_int known = -1;
  if (known < 0)
    known = (int)ask_processor();
  best = (psat_instructions)known;
#endif
  const char *const cap = getenv("PUZZLESAT_CPU");
  for (psat_instructions lower = PSAT_SCALAR; cap && lower < PSAT_AVX2; lower++)
    if (lower < best && strcmp(cap, psat_instructions_name(lower)) == 0)
      return lower;
  return best;
}
