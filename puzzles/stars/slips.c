/* The classroom recursion with the slips that learners make. It is no witness: it only suggests. */
#include "puzzles/stars/stars.h"

enum {
  KEEPS_COLUMN = 1,
  KEEPS_REGION = 2,
  ONE_COLUMN_SHORT = 4,
  ENDS_EARLY = 8,
  ONE_CORNER = 16,
  OTHER_CORNER = 32,
  WHOLE_DIAGONALS = 64,
  NO_REGION = 128,
  STOPS_AT_FIRST = 256
};

#define UNDO "a missing undo: a column or a region stays taken after the call returns"
#define CORNER "only one of the two diagonal neighbours is tested"

const psat_slip psat_stars_slips[] = {
    {UNDO, KEEPS_COLUMN | KEEPS_REGION},
    {UNDO, KEEPS_COLUMN},
    {UNDO, KEEPS_REGION},
    {"a loop that is one short: the last column is never tried", ONE_COLUMN_SHORT},
    {"a base case too early: it stops with the last star still to place", ENDS_EARLY,
     "row incomplete"},
    {CORNER, ONE_CORNER, "touch"},
    {CORNER, OTHER_CORNER, "touch"},
    {"stars that touch at a corner are not tested for", ONE_CORNER | OTHER_CORNER, "touch"},
    {"whole diagonals are refused, as for queens in chess", WHOLE_DIAGONALS},
    {"the regions are not tested", NO_REGION, "region"},
    {"it returns at the first solution, where it should go on", STOPS_AT_FIRST},
    {NULL}};

typedef struct classroom {
  psat_slipped_search *search;
  int size, each;
  int in_column[PSAT_STARS_MAX], in_region[PSAT_STARS_MAX];
  int columns[PSAT_MOST_STARS * PSAT_STARS_MAX]; /* Of the stars so far. */
} classroom;

static bool is_safe(const classroom *room, int placed, int column) {
  const unsigned flags = room->search->flags;
  for (int other = 0; other < placed; other++) {
    const int down = placed / room->each - other / room->each;
    const int right = column - room->columns[other];
    const bool is_seen = !down || !right || !(flags & (right > 0 ? ONE_CORNER : OTHER_CORNER));
    if ((down <= 1 && abs(right) <= 1 && is_seen) ||
        (flags & WHOLE_DIAGONALS && abs(right) == down))
      return false;
  }
  return room->in_column[column] < room->each;
}

static void place(classroom *room, int placed) {
  psat_slipped_search *const search = room->search;
  const unsigned flags = search->flags;
  search->nodes_left--;
  if (placed == room->size * room->each - !!(flags & ENDS_EARLY)) {
    search->count++;
    return;
  }
  for (int column = placed % room->each ? room->columns[placed - 1] + 1 : 0;
       column < room->size - !!(flags & ONE_COLUMN_SHORT) && psat_slipped_search_goes_on(search) &&
       !(flags & STOPS_AT_FIRST && search->count);
       column++) {
    const int region = psat_region_of(search->puzzle, placed / room->each * room->size + column);
    if (region < 0 || !is_safe(room, placed, column) ||
        (room->in_region[region] >= room->each && !(flags & NO_REGION)))
      continue;
    room->columns[placed] = column;
    room->in_column[column]++;
    room->in_region[region]++;
    place(room, placed + 1);
    room->in_column[column] -= !(flags & KEEPS_COLUMN);
    room->in_region[region] -= !(flags & KEEPS_REGION);
  }
}

void psat_stars_search_with_slip(psat_slipped_search *search) {
  place(&(classroom){search, search->puzzle->width, search->puzzle->number}, 0);
}
