#include "base/hash_map.h"

#include "base/memory.h"
#include "base/random.h"

/* Keys often come in runs, which stay together in the cache. */
static struct psat_map_slot *find(const psat_hash_map *map, uint64_t key) {
  enum { RUN = 8 };
  size_t place = psat_mix(key / RUN) * RUN + key % RUN;
  while (map->slots[place &= map->capacity - 1].key && map->slots[place].key != key)
    place++;
  return &map->slots[place];
}

uint64_t psat_hash_map_get(const psat_hash_map *map, uint64_t key) {
  return map->count ? find(map, key)->value : 0;
}

uint64_t *psat_hash_map_place(psat_hash_map *map, uint64_t key) {
  if (2 * map->count >= map->capacity) {
    psat_hash_map larger = {NULL, PSAT_MAX(2 * map->capacity, (size_t)64), map->count};
    larger.slots = PSAT_NEW(struct psat_map_slot, larger.capacity);
    if (!larger.slots)
      return NULL;
    for (size_t i = 0; i < map->capacity; i++)
      if (map->slots[i].key)
        *find(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
  }
  struct psat_map_slot *const slot = find(map, key);
  map->count += !slot->key;
  slot->key = key;
  return &slot->value;
}
