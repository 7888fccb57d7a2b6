/* Whether each of some items can have a place of its own: the pigeonhole principle, decided. */
#ifndef PSAT_BASE_MATCHING_H
#define PSAT_BASE_MATCHING_H

#include <stdbool.h>

/* The places of item i are places[starts[i]] to places[starts[i + 1] - 1]. */
typedef struct psat_choices {
  int items, place_count;
  const int *starts, *places;
} psat_choices;

/* `work` has room for twice `place_count` numbers. */
bool psat_can_place_all(const psat_choices *choices, int *work);

#endif
