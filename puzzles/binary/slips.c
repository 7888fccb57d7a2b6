/* The classroom recursion with the slips that learners make, for Tango too. It is no witness: it
 * only suggests. */
#include "puzzles/binary/binary.h"

#include <string.h>

#include <assert.h>

enum {
  KEEPS_VALUE = 1,
  TRIES_ONE_VALUE = 2,
  ENDS_EARLY = 4,
  NEVER_RETURNS = 8,
  STOPS_AT_FIRST = 16,
  NO_DISTINCT = 32,
  ALL_DISTINCT = 64,
  NO_SIGNS = 128,
  NO_TRIPLE_DOWN = 256,
  NO_BALANCE_DOWN = 512,
  SHORT_TRIPLE = 1024,
  ROWS_DISTINCT = 2048
};

const psat_slip psat_binary_slips[] = {
    {"a missing undo: a cell keeps its value after the call returns", KEEPS_VALUE},
    {"a loop that is one short: only one value is tried", TRIES_ONE_VALUE},
    {"a base case too early: it stops with the last cell still open", ENDS_EARLY, "incomplete"},
    {"it does not try the other value after the call fails", NEVER_RETURNS},
    {"it returns at the first solution, where it should go on", STOPS_AT_FIRST},
    {"equal lines are not tested for", NO_DISTINCT, "distinct"},
    {"equal columns are not tested for", ROWS_DISTINCT, "distinct"},
    {"equal lines are refused, though this puzzle allows them", ALL_DISTINCT},
    {"the signs are not tested", NO_SIGNS, "same opposite"},
    {"three alike are not tested for in columns", NO_TRIPLE_DOWN, "triple"},
    {"the columns are not counted", NO_BALANCE_DOWN, "balance"},
    {"a loop that is one short: the last three cells of a line are not tested", SHORT_TRIPLE,
     "triple"},
    {NULL}};

typedef struct classroom {
  psat_slipped_search *search;
  const psat_board *puzzle;
  uint8_t cells[PSAT_BINARY_MAX * PSAT_BINARY_MAX];
} classroom;

static int index_of(const classroom *room, bool is_down, int line, int place) {
  return is_down ? place * room->puzzle->width + line : line * room->puzzle->width + place;
}

static bool has_twin(const classroom *room, bool is_down, int line, int length) {
  for (int other = 0; other < (is_down ? room->puzzle->width : room->puzzle->height); other++) {
    int same = 0;
    while (same < length && room->cells[index_of(room, is_down, line, same)] ==
                                room->cells[index_of(room, is_down, other, same)])
      same++;
    if (other != line && same == length)
      return true;
  }
  return false;
}

static bool is_sound(const classroom *room, bool is_down, int line) {
  const psat_board *const puzzle = room->puzzle;
  const unsigned flags = room->search->flags;
  const int length = is_down ? puzzle->height : puzzle->width;
  const int tested = flags & NO_TRIPLE_DOWN && is_down ? 0 : length - !!(flags & SHORT_TRIPLE);
  int counts[PSAT_OPEN + 1] = {0};
  for (int place = 0, run = 0, last = PSAT_OPEN; place < length; place++) {
    const int value = room->cells[index_of(room, is_down, line, place)];
    const bool is_pair = value != PSAT_OPEN && last != PSAT_OPEN;
    run = is_pair && value == last ? run + 1 : 1;
    if ((run > 2 && place < tested) ||
        (is_pair && !(flags & NO_SIGNS) &&
         psat_sign_after(puzzle, index_of(room, is_down, line, place - 1), is_down) ==
             (value == last ? PSAT_OPPOSITE : PSAT_SAME)))
      return false;
    counts[last = value]++;
  }
  const bool wants_distinct =
      flags & ALL_DISTINCT || (!psat_binary_allows_repeats(puzzle) &&
                               !(flags & (is_down ? NO_DISTINCT | ROWS_DISTINCT : NO_DISTINCT)));
  return (2 * PSAT_MAX(counts[0], counts[1]) <= length + 1 ||
          (flags & NO_BALANCE_DOWN && is_down)) &&
         (counts[PSAT_OPEN] || !wants_distinct || !has_twin(room, is_down, line, length));
}

static void fill(classroom *room, int cell) {
  psat_slipped_search *const search = room->search;
  const unsigned flags = search->flags;
  const int width = room->puzzle->width;
  const int end = psat_board_area(room->puzzle) - !!(flags & ENDS_EARLY);
  assert(width > 0);
  search->nodes_left -= width;
  while (cell < end && room->cells[cell] != PSAT_OPEN)
    cell++;
  search->count += cell == end;
  for (int value = 0;
       cell < end && value < 2 - !!(flags & TRIES_ONE_VALUE) &&
       psat_slipped_search_goes_on(search) && !(flags & STOPS_AT_FIRST && search->count);
       value++) {
    room->cells[cell] = (uint8_t)value;
    if (is_sound(room, false, cell / width) && is_sound(room, true, cell % width)) {
      fill(room, cell + 1);
      value += !!(flags & NEVER_RETURNS);
    }
  }
  if (cell < end && !(flags & KEEPS_VALUE))
    room->cells[cell] = PSAT_OPEN;
}

void psat_binary_search_with_slip(psat_slipped_search *search) {
  classroom room = {search, search->puzzle};
  memcpy(room.cells, search->puzzle->cells, (size_t)psat_board_area(search->puzzle));
  fill(&room, 0);
}
