/* The rules of N-Queens, as plainly as they can be put. No engine uses this code. */
#include "puzzles/queens/queens.h"

#include <stdlib.h>

typedef struct queen {
  int row, column;
} queen;

static const char *shared_line(queen first, queen second) {
  const int rows_apart = abs(first.row - second.row);
  const int columns_apart = abs(first.column - second.column);
  if (rows_apart == 0)
    return "row";
  if (columns_apart == 0)
    return "column";
  return rows_apart == columns_apart ? "diagonal" : NULL;
}

static bool check_attacks(const psat_board *board, psat_violation *violation) {
  const int size = board->width;
  queen queens[PSAT_MAX_SIDE]; /* One more would share a row, and end the check. */
  int count = 0;
  for (int cell = 0; cell < size * size; cell++) {
    if (board->cells[cell] != PSAT_ONE)
      continue;
    const queen next = {cell / size, cell % size};
    for (const queen *earlier = queens; earlier < queens + count; earlier++) {
      const char *const line = shared_line(*earlier, next);
      if (!line)
        continue;
      psat_violate(violation, line, "the queens at (%d, %d) and (%d, %d) share a %s",
                   earlier->row + 1, earlier->column + 1, next.row + 1, next.column + 1, line);
      psat_violation_mark(violation, earlier->row * size + earlier->column);
      psat_violation_mark(violation, cell);
      return false;
    }
    queens[count++] = next;
  }
  return true;
}

static bool lacks_room(const psat_board *board, const char *name, int line, int first, int step,
                       psat_violation *violation) {
  psat_violate(violation, "no-queen", "%s %d has no queen and no square left for one", name,
               line + 1);
  for (int i = 0; i < board->width; i++)
    psat_violation_mark(violation, first + i * step);
  return false;
}

static bool check_room(const psat_board *board, psat_violation *violation) {
  const int size = board->width;
  uint8_t room_in_column[PSAT_MAX_SIDE] = {0};
  for (int row = 0; row < size; row++) {
    uint8_t room_in_row = 0;
    for (int column = 0; column < size; column++) {
      room_in_row |= psat_cell(board, row, column) != PSAT_ZERO;
      room_in_column[column] |= psat_cell(board, row, column) != PSAT_ZERO;
    }
    if (!room_in_row)
      return lacks_room(board, "row", row, row * size, 1, violation);
  }
  for (int column = 0; column < size; column++)
    if (!room_in_column[column])
      return lacks_room(board, "column", column, column, size, violation);
  return true;
}

bool psat_queens_check(const psat_board *board, psat_violation *violation) {
  return check_attacks(board, violation) && check_room(board, violation);
}
