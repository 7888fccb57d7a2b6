/* Allocating and growing arrays. */
#ifndef PSAT_BASE_MEMORY_H
#define PSAT_BASE_MEMORY_H

#include <stdbool.h>
#include <stdlib.h>

/* Where its items end. Those of an empty one may be null, to which not even 0 may be added. */
#define PSAT_END_OF(array) ((array).count ? (array).items + (array).count : (array).items)

#define PSAT_LENGTH(array) (sizeof(array) / sizeof *(array))
#define PSAT_MIN(a, b) ((a) < (b) ? (a) : (b))
#define PSAT_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Zeroed, with one spare element so that an empty array is not mistaken for a failure. */
#define PSAT_NEW(type, count) ((type *)calloc((size_t)(count) + 1, sizeof(type)))

/* A growing array. All zeros is empty; free `items` when done. */
#define PSAT_ARRAY(type)                                                                           \
  struct {                                                                                         \
    type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

/* Makes room for `extra` more items. On failure it is false and the array is unchanged. */
#define PSAT_RESERVE(array, extra)                                                                 \
  (((array).items && (array).count + (extra) <= (array).capacity) ||                               \
   (psat_grow(&(array).items, &(array).capacity, (array).count + (extra),                          \
              sizeof *(array).items) &&                                                            \
    (array).items))

#define PSAT_PUSH(array, ...)                                                                      \
  (PSAT_RESERVE(array, 1) ? ((array).items[(array).count++] = (__VA_ARGS__), true) : false)

bool psat_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size);

#endif
