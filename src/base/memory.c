#include "base/memory.h"

#include <stdint.h>
#include <string.h>

bool psat_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size) {
  const size_t grown = PSAT_MAX(needed, *capacity + *capacity / 2 + 4);
  if (grown > SIZE_MAX / item_size)
    return false;
  /* memcpy, because the pointer has some other type than void *. */
  void *items = NULL;
  memcpy(&items, items_address, sizeof items);
  items = realloc(items, grown * item_size);
  if (!items)
    return false;
  memcpy(items_address, &items, sizeof items);
  *capacity = grown;
  return true;
}
