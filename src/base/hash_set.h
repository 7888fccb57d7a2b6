/* A set of 64-bit hashes. */
#ifndef PSAT_BASE_HASH_SET_H
#define PSAT_BASE_HASH_SET_H

#include "base/error.h"

/* All zeros is empty. Free `slots` when done. */
typedef struct psat_hash_set {
  uint64_t *slots;
  size_t count, capacity;
} psat_hash_set;

/* `count` grows if the hash is new. */
psat_status psat_hash_set_add(psat_hash_set *set, uint64_t hash, psat_error *error);
bool psat_hash_set_has(const psat_hash_set *set, uint64_t hash);

#endif
