/* A plain backtracker for binary puzzles, which speaks the protocol of `puzzlesat audit`:
 *
 *   cc binary_solver.c -o binary_solver
 *   puzzlesat audit binary -- ./binary_solver
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 64 };

/* Kept twice, so that rows and columns are both plain strings. */
typedef struct board {
  int size;
  char rows[MOST][MOST + 1], columns[MOST][MOST + 1];
} board;

static bool line_is_valid(char lines[MOST][MOST + 1], int size, int index) {
  const char *const line = lines[index];
  int zeros = 0;
  int ones = 0;
  for (int i = 0; i < size; i++) {
    zeros += line[i] == '0';
    ones += line[i] == '1';
  }
  if (strstr(line, "000") || strstr(line, "111") || 2 * zeros > size + 1 || 2 * ones > size + 1)
    return false;
  for (int other = 0; other < size && zeros + ones == size; other++)
    if (other != index && strcmp(line, lines[other]) == 0)
      return false;
  return true;
}

static void set_cell(board *puzzle, int row, int column, char value) {
  puzzle->rows[row][column] = puzzle->columns[column][row] = value;
}

static bool cell_is_valid(board *puzzle, int row, int column) {
  return line_is_valid(puzzle->rows, puzzle->size, row) &&
         line_is_valid(puzzle->columns, puzzle->size, column);
}

static bool solve(board *puzzle, int cell) {
  if (cell == puzzle->size * puzzle->size)
    return true;
  const int row = cell / puzzle->size;
  const int column = cell % puzzle->size;
  if (puzzle->rows[row][column] != '.')
    return cell_is_valid(puzzle, row, column) && solve(puzzle, cell + 1);
  for (const char *value = "01"; *value; value++) {
    set_cell(puzzle, row, column, *value);
    if (cell_is_valid(puzzle, row, column) && solve(puzzle, cell + 1))
      return true;
  }
  set_cell(puzzle, row, column, '.');
  return false;
}

int main(void) {
  static board puzzle;
  char line[MOST + 1];
  puzzle.size = scanf("%64s", line) == 1 ? (int)strtol(line, NULL, 10) : 0;
  if (puzzle.size < 1 || puzzle.size > MOST)
    return EXIT_FAILURE;
  for (int row = 0; row < puzzle.size; row++) {
    if (scanf("%64s", line) != 1 || strlen(line) != (size_t)puzzle.size)
      return EXIT_FAILURE;
    for (int column = 0; column < puzzle.size; column++)
      set_cell(&puzzle, row, column, line[column]);
  }
  const bool is_solved = solve(&puzzle, 0);
  for (int row = 0; row < (is_solved ? puzzle.size : 1); row++)
    puts(is_solved ? puzzle.rows[row] : "no solution");
  return EXIT_SUCCESS;
}
