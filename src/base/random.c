#include "base/random.h"
#include "base/bits.h"

#include <string.h>

psat_random psat_random_stream(uint64_t seed, uint64_t stream) {
  psat_random first = {seed};
  return (psat_random){psat_mix(psat_random_next(&first) + stream)};
}

void psat_random_order(psat_random *random, int *items, int count) {
  for (int i = 0; i < count; i++) {
    const int place = psat_random_below(random, i + 1);
    items[i] = place < i ? items[place] : i;
    items[place] = i;
  }
}

uint64_t psat_hash(uint64_t seed, const void *bytes, size_t size) {
  const uint8_t *const data = bytes;
  psat_random state = {seed + size};
  for (size_t start = 0; start < size; start += 8) {
    uint64_t word = 0;
    for (size_t i = 0; i < 8 && start + i < size; i++)
      word |= (uint64_t)data[start + i] << (8 * i);
    state.state = psat_random_next(&state) ^ word;
  }
  return psat_random_next(&state);
}

uint64_t psat_hash_string(uint64_t seed, const char *text) {
  return psat_hash(seed, text, strlen(text));
}

int psat_random_bit(psat_random *random, uint64_t mask) {
  for (int skipped = psat_random_below(random, psat_count_bits(mask)); skipped; skipped--)
    mask &= mask - 1;
  return psat_lowest(mask);
}
