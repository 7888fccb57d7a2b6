/* An allocator for callers that know each block's size, and whose blocks can all be freed at once.
 * Small blocks are cut from slabs and have no header. */
#ifndef PSAT_BASE_POOL_H
#define PSAT_BASE_POOL_H

#include <stddef.h>

enum { PSAT_POOL_GRAIN = 8, PSAT_POOL_SMALL = 128 };

/* All zeros is an empty pool. */
typedef struct psat_pool {
  struct psat_pool_link *held; /* Slabs and large blocks. */
  char *uncut;
  size_t uncut_size, slab_size;
  void *freed[PSAT_POOL_SMALL / PSAT_POOL_GRAIN + 1]; /* A chain for each small size. */
} psat_pool;

/* Like realloc, but aligned only for pointers. A size of 0 frees. On failure it gives null, and the
 * old block stays. */
void *psat_pool_resize(psat_pool *pool, void *block, size_t old_size, size_t size);
void psat_pool_free(psat_pool *pool);

#endif
