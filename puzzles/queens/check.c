/* The rules of N-Queens, as plainly as they can be put. No engine uses this code. */
#include "puzzles/queens/queens.h"

#include <stdlib.h>

static const char *shared_line(int size, int first, int second) {
  const int rows_apart = abs(first / size - second / size);
  const int columns_apart = abs(first % size - second % size);
  if (rows_apart == 0)
    return "row";
  if (columns_apart == 0)
    return "column";
  return rows_apart == columns_apart ? "diagonal" : NULL;
}

static bool check_attacks(const psat_board *board, psat_violation *violation) {
  const int size = board->width;
  int queens[PSAT_MAX_SIDE]; /* One more would share a row, and end the check. */
  int count = 0;
  for (int cell = 0; cell < size * size; cell++) {
    if (board->cells[cell] != PSAT_ONE)
      continue;
    for (int i = 0; i < count; i++) {
      const char *const line = shared_line(size, queens[i], cell);
      if (!line)
        continue;
      psat_violate(violation, line, "the queens at (%d, %d) and (%d, %d) share a %s",
                   queens[i] / size + 1, queens[i] % size + 1, cell / size + 1, cell % size + 1,
                   line);
      psat_violation_mark(violation, queens[i]);
      psat_violation_mark(violation, cell);
      return false;
    }
    queens[count++] = cell;
  }
  return true;
}

static bool check_room(const psat_board *board, const char *name, int line, int first, int step,
                       psat_violation *violation) {
  for (int i = 0; i < board->width; i++)
    if (board->cells[first + i * step] != PSAT_ZERO)
      return true;
  psat_violate(violation, "no-queen", "%s %d has no queen and no square left for one", name,
               line + 1);
  for (int i = 0; i < board->width; i++)
    psat_violation_mark(violation, first + i * step);
  return false;
}

bool psat_queens_check(const psat_board *board, psat_violation *violation) {
  const int size = board->width;
  bool valid = check_attacks(board, violation);
  for (int row = 0; valid && row < size; row++)
    valid = check_room(board, "row", row, row * size, 1, violation);
  for (int column = 0; valid && column < size; column++)
    valid = check_room(board, "column", column, column, size, violation);
  return valid;
}
