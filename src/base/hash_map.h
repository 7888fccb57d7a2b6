/* Numbers by keys that are not 0. Nothing is ever removed. */
#ifndef PSAT_BASE_HASH_MAP_H
#define PSAT_BASE_HASH_MAP_H

#include <stddef.h>
#include <stdint.h>

/* All zeros is empty. Free `slots` when done. */
typedef struct psat_hash_map {
  struct psat_map_slot {
    uint64_t key, value;
  } * slots;
  size_t capacity, count;
} psat_hash_map;

/* 0 for a key that is not there. */
uint64_t psat_hash_map_get(const psat_hash_map *map, uint64_t key);
/* Where the key's value is kept, until the next call. Null when memory ran out. */
uint64_t *psat_hash_map_place(psat_hash_map *map, uint64_t key);

#endif
