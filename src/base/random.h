/* SplitMix64, and hashing built on its mixer. Integers only, so a seed gives the same sequence
 * on every platform. Generated puzzles and bench keys depend on these exact values. */
#ifndef PSAT_BASE_RANDOM_H
#define PSAT_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct psat_random {
  uint64_t state;
} psat_random;

static inline uint64_t psat_mix(uint64_t value) {
  value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
  return value ^ (value >> 31);
}

static inline uint64_t psat_random_next(psat_random *random) {
  random->state += UINT64_C(0x9e3779b97f4a7c15);
  return psat_mix(random->state);
}

/* From 0 to bound - 1, by scaling 32 random bits. */
static inline int psat_random_below(psat_random *random, int bound) {
  return (int)(((psat_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* An independent generator for each (seed, stream) pair. */
psat_random psat_random_stream(uint64_t seed, uint64_t stream);
/* The index of one of the bits that are set. There must be one. */
int psat_random_bit(psat_random *random, uint64_t mask);
/* Fills `items` with 0 to count - 1 in random order. */
void psat_random_order(psat_random *random, int *items, int count);
uint64_t psat_hash(uint64_t seed, const void *bytes, size_t size);
uint64_t psat_hash_string(uint64_t seed, const char *text);

#endif
