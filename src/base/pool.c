#include "base/pool.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLAB = 1 << 14, LARGEST_SLAB = 1 << 20 };

typedef struct psat_pool_link chain_link;
struct psat_pool_link {
  chain_link *next;
  chain_link **place; /* What points to this one. */
};

static void *resize_large(psat_pool *pool, void *block, size_t size) {
  chain_link *const moved = realloc(block ? (chain_link *)block - 1 : NULL, sizeof *moved + size);
  if (!moved)
    return NULL;
  if (!block)
    *moved = (chain_link){pool->held, &pool->held};
  *moved->place = moved;
  if (moved->next)
    moved->next->place = &moved->next;
  return moved + 1;
}

static size_t grains_of(size_t size) {
  return (size + PSAT_POOL_GRAIN - 1) / PSAT_POOL_GRAIN;
}

static void *take_small(psat_pool *pool, size_t grains) {
  void **const reused = pool->freed[grains];
  const size_t size = grains * PSAT_POOL_GRAIN;
  if (reused) {
    pool->freed[grains] = *reused;
    return reused;
  }
  if (pool->uncut_size < size) {
    pool->slab_size = PSAT_MIN(pool->slab_size + (pool->slab_size ? pool->slab_size : FIRST_SLAB),
                               (size_t)LARGEST_SLAB);
    pool->uncut = resize_large(pool, NULL, pool->slab_size);
    pool->uncut_size = pool->uncut ? pool->slab_size : 0;
    if (!pool->uncut)
      return NULL;
  }
  pool->uncut += size;
  pool->uncut_size -= size;
  return pool->uncut - size;
}

static void give_back(psat_pool *pool, void *block, size_t size) {
  if (size <= PSAT_POOL_SMALL) {
    *(void **)block = pool->freed[grains_of(size)];
    pool->freed[grains_of(size)] = block;
    return;
  }
  chain_link *const large = (chain_link *)block - 1;
  *large->place = large->next;
  if (large->next)
    large->next->place = large->place;
  free(large);
}

void *psat_pool_resize(psat_pool *pool, void *block, size_t old_size, size_t size) {
  if (block && old_size > PSAT_POOL_SMALL && size > PSAT_POOL_SMALL)
    return resize_large(pool, block, size);
  void *moved = NULL;
  if (size) {
    moved =
        size > PSAT_POOL_SMALL ? resize_large(pool, NULL, size) : take_small(pool, grains_of(size));
    if (!moved)
      return NULL;
    if (block)
      memcpy(moved, block, PSAT_MIN(old_size, size));
  }
  if (block)
    give_back(pool, block, old_size);
  return moved;
}

void psat_pool_free(psat_pool *pool) {
  for (chain_link *next = pool->held; next;) {
    chain_link *const freed = next;
    next = freed->next;
    free(freed);
  }
  *pool = (psat_pool){0};
}
