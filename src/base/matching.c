#include "base/matching.h"

#include <string.h>

/* Takes a free place, or else one whose holder can move. Both tables count items from 1. */
static bool place(const psat_choices *choices, int item, int round, int *holders, int *last_tried) {
  const int *const first = choices->places + choices->starts[item];
  const int *const end = choices->places + choices->starts[item + 1];
  for (const int *at = first; at < end; at++)
    if (!holders[*at]) {
      holders[*at] = item + 1;
      return true;
    }
  for (const int *at = first; at < end; at++) {
    if (last_tried[*at] == round)
      continue;
    last_tried[*at] = round;
    if (place(choices, holders[*at] - 1, round, holders, last_tried)) {
      holders[*at] = item + 1;
      return true;
    }
  }
  return false;
}

bool psat_can_place_all(const psat_choices *choices, int *work) {
  memset(work, 0, 2 * (size_t)choices->place_count * sizeof *work);
  for (int item = 0; item < choices->items; item++)
    if (!place(choices, item, item + 1, work, work + choices->place_count))
      return false;
  return true;
}
