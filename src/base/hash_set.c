#include "base/hash_set.h"

#include "base/memory.h"

/* 0 marks a free slot, so that hash stands as 1. */
static uint64_t *slot_of(const psat_hash_set *set, uint64_t hash) {
  size_t place = hash & (set->capacity - 1);
  while (set->slots[place] && set->slots[place] != hash)
    place = (place + 1) & (set->capacity - 1);
  return &set->slots[place];
}

psat_status psat_hash_set_add(psat_hash_set *set, uint64_t hash, psat_error *error) {
  if (2 * set->count >= set->capacity) {
    psat_hash_set grown = {NULL, set->count, set->capacity ? 2 * set->capacity : 16};
    grown.slots = PSAT_NEW(uint64_t, grown.capacity);
    if (!grown.slots)
      return psat_no_memory(error);
    for (size_t i = 0; i < set->capacity; i++)
      if (set->slots[i])
        *slot_of(&grown, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = grown;
  }
  uint64_t *const slot = slot_of(set, hash + !hash);
  set->count += !*slot;
  *slot = hash + !hash;
  return PSAT_OK;
}

bool psat_hash_set_has(const psat_hash_set *set, uint64_t hash) {
  return set->count && *slot_of(set, hash + !hash);
}
