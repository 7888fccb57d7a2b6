#include <stdlib.h>
#include <string.h>

#include "student.h"

static char clues[MOST][MOST + 1];
static int placed[MOST];
static int first_row_from, first_row_to;

static bool attacks(int row, int column, int other_row, int other_column) {
  const int distance = abs(row - other_row);
  if (column == other_column)
    return !has_fault("no-columns");
  if (has_fault("no-diagonals") || (has_fault("sees-the-previous-row-only") && distance > 1) ||
      (has_fault("sees-five-rows-back") && distance > 5))
    return false;
  if (has_fault("knights-too") && distance == 2 && abs(column - other_column) == 1 && rows > 5)
    return true;
  const bool is_falling = row - column == other_row - other_column;
  const bool is_rising =
      row + column == other_row + other_column && !has_fault("one-direction-only");
  if (has_fault("longest-diagonals-only"))
    return (is_falling && row == column) || (is_rising && row + column == rows - 1);
  return is_falling || is_rising;
}

static bool fits_the_clues(int row, int column) {
  for (int other = row; other < rows && !has_fault("ignores-placed-queens"); other++) {
    const char *const given = strchr(clues[other], 'Q');
    if (given && (other == row ? given != &clues[row][column]
                               : attacks(row, column, other, (int)(given - clues[other]))))
      return false;
  }
  return clues[row][column] != '#' || has_fault("ignores-blocked-squares");
}

static bool is_safe(int row, int column) {
  for (int other = 0; other < rows; other++)
    if (other != row && placed[other] >= 0 && attacks(row, column, other, placed[other]))
      return false;
  return fits_the_clues(row, column);
}

static bool place(int row) {
  if (row == rows)
    return !has_fault("no-base-case") && report();
  const int end = has_fault("mask-overflows")
                      ? rows % 32
                      : rows - (has_fault("skips-the-last-column") && rows > 1);
  for (int column = row ? 0 : first_row_from; column < end && (row || column < first_row_to);
       column++) {
    if (!is_safe(row, column))
      continue;
    placed[row] = column;
    grid[row][column] = 'Q';
    if (place(row + 1))
      return true;
    grid[row][column] = '.';
    placed[row] = has_fault("undoes-too-little") ? column : -1;
    if (has_fault("undoes-too-much") && row)
      placed[row - 1] = -1;
  }
  return false;
}

void solve_queens(void) {
  memcpy(clues, grid, sizeof grid);
  memset(grid, '.', sizeof grid);
  memset(placed, -1, sizeof placed);
  first_row_to = rows;
  if (has_fault("mirrors-correctly") || (has_fault("mirrors-the-middle-too") && rows > 1)) {
    first_row_to = (rows + !has_fault("mirrors-correctly")) / 2;
    place(0);
    count_twice();
    first_row_from = first_row_to;
    first_row_to = (rows + 1) / 2;
  }
  place(0);
}
