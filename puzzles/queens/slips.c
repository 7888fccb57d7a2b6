/* The classroom recursion with the slips that learners make. It is no witness: it only suggests. */
#include "puzzles/queens/queens.h"

enum { LARGEST = 32 };
enum { COLUMN, RISING, FALLING, LINES };
enum {
  KEEPS_COLUMN = 1 << COLUMN, /* These three leave a mark behind when a queen is taken back. */
  KEEPS_RISING = 1 << RISING,
  KEEPS_FALLING = 1 << FALLING,
  NO_COLUMN = KEEPS_COLUMN << LINES,
  NO_RISING = KEEPS_RISING << LINES,
  NO_FALLING = KEEPS_FALLING << LINES,
  KEEPS_QUEEN = 1 << 2 * LINES,
  ONE_COLUMN_SHORT = KEEPS_QUEEN << 1,
  ENDS_EARLY = KEEPS_QUEEN << 2,
  MISSES_FIRST_ROW = KEEPS_QUEEN << 3,
  MISSES_LAST_ROW = KEEPS_QUEEN << 4,
  SEES_ONE_ROW = KEEPS_QUEEN << 5,
  STOPS_AT_FIRST = KEEPS_QUEEN << 6
};

#define UNDO                                                                                       \
  "a missing undo: a queen, or the mark on its column or diagonal, stays after the call returns"
#define DIAGONAL "only one of the two diagonals is tested"
#define SHORT_TEST "a loop that is one short: the test for attacks leaves out a row"

const psat_slip psat_queens_slips[] = {
    {UNDO, KEEPS_QUEEN},
    {UNDO, KEEPS_COLUMN | KEEPS_RISING | KEEPS_FALLING},
    {UNDO, KEEPS_COLUMN},
    {UNDO, KEEPS_RISING},
    {UNDO, KEEPS_FALLING},
    {UNDO, KEEPS_RISING | KEEPS_FALLING},
    {DIAGONAL, NO_RISING, "diagonal"},
    {DIAGONAL, NO_FALLING, "diagonal"},
    {"no diagonal is tested", NO_RISING | NO_FALLING, "diagonal"},
    {"the column is not tested", NO_COLUMN, "column"},
    {"a loop that is one short: the first or last column is never tried", ONE_COLUMN_SHORT},
    {SHORT_TEST, MISSES_FIRST_ROW, "column diagonal"},
    {SHORT_TEST, MISSES_LAST_ROW, "column diagonal"},
    {"only the row above is tested for attacks", SEES_ONE_ROW, "column diagonal"},
    {"a base case too early: it stops with the last row still empty", ENDS_EARLY, "no-queen"},
    {"it returns at the first solution, where it should go on", STOPS_AT_FIRST},
    {NULL}};

typedef struct classroom {
  psat_slipped_search *search;
  int size;
  uint32_t queens[LARGEST]; /* The columns that have one, in each row. */
  uint64_t left[LINES];     /* The marks that were left behind. */
} classroom;

static uint64_t line_of(int line, int row, int column) {
  return UINT64_C(1) << (line == COLUMN   ? column
                         : line == RISING ? row + column
                                          : row - column + LARGEST);
}

static bool is_safe(const classroom *room, int row, int column) {
  const unsigned flags = room->search->flags;
  const int first = flags & SEES_ONE_ROW ? PSAT_MAX(row - 1, 0) : !!(flags & MISSES_FIRST_ROW);
  for (int line = 0; line < LINES; line++) {
    if (flags & (unsigned)NO_COLUMN << line)
      continue;
    if (room->left[line] & line_of(line, row, column))
      return false;
    for (int earlier = first; earlier < row - !!(flags & MISSES_LAST_ROW); earlier++) {
      const int other = column + (line == COLUMN   ? 0
                                  : line == RISING ? row - earlier
                                                   : earlier - row);
      if (other >= 0 && other < room->size && room->queens[earlier] >> other & 1)
        return false;
    }
  }
  return true;
}

static void place(classroom *room, int row) {
  psat_slipped_search *const search = room->search;
  const unsigned flags = search->flags;
  search->nodes_left--;
  if (row == room->size - !!(flags & ENDS_EARLY)) {
    search->count++;
    return;
  }
  for (int column = 0;
       column < room->size - !!(flags & ONE_COLUMN_SHORT) && psat_slipped_search_goes_on(search) &&
       !(flags & STOPS_AT_FIRST && search->count);
       column++) {
    if (!psat_clues_allow_queen(search->puzzle, row, column) || !is_safe(room, row, column))
      continue;
    room->queens[row] |= 1U << column;
    place(room, row + 1);
    room->queens[row] &= flags & KEEPS_QUEEN ? ~0U : 0;
    for (int line = 0; line < LINES; line++)
      room->left[line] |= flags >> line & 1 ? line_of(line, row, column) : 0;
  }
}

void psat_queens_search_with_slip(psat_slipped_search *search) {
  classroom room = {search, search->puzzle->width};
  search->nodes_left *= room.size <= LARGEST;
  if (search->nodes_left)
    place(&room, 0);
}
