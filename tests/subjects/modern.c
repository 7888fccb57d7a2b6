/* A plain solver of Tango or Star Battle, as a student would write it, with the fault that its
 * second argument names. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 40 };

static const char *fault = "";
static int size, each = 1;
static char text[2 * MOST][4 * MOST];
static char cells[MOST][MOST];

static bool has(const char *name) {
  return strcmp(fault, name) == 0;
}

static char cell_at(int row, int column) {
  if (row < 0 || column < 0 || row >= size || column >= size)
    return '.';
  return cells[row][column];
}

static bool obeys_sign(int row, int column, int down) {
  const char sign = text[2 * row + down][2 * column + !down];
  const char first = cell_at(row, column);
  const char second = cell_at(row + down, column + !down);
  if (strstr(fault, "sign-pair") && down && row == 4 && sign == '=' && text[3][2 * column] == 'x')
    return true;
  if (first == '.' || second == '.' || has(down ? "signs-down" : "signs-across") ||
      (has("last-sign") && row + column == 2 * size - 3))
    return true;
  return sign == '=' ? first == second || has("same")
                     : sign != 'x' || first != second || has("opposite");
}

static bool is_line_sound(int line, int down) {
  int counts[2] = {0, 0};
  for (int i = 0; i < size; i++) {
    const int row = down ? i : line;
    const int column = down ? line : i;
    const char own = cell_at(row, column);
    if (own == '.')
      continue;
    if ((++counts[own - '0'] > size / 2 && !has("balance")) || !obeys_sign(row, column, down) ||
        (own == cell_at(row + down, column + !down) &&
         own == cell_at(row + 2 * down, column + 2 * !down) && !has("triple")))
      return false;
  }
  for (int other = 0; has("distinct") && !down && counts[0] + counts[1] == size && other < line;
       other++)
    if (memcmp(cells[line], cells[other], (size_t)size) == 0)
      return false;
  return true;
}

static bool fill(int cell) {
  if (cell == size * size)
    return true;
  char *const own = &cells[cell / size][cell % size];
  const char clue = *own;
  for (const char *value = "01"; *value; value++) {
    *own = *value;
    if ((clue == '.' || clue == *value) && is_line_sound(cell / size, 0) &&
        is_line_sound(cell % size, 1) && fill(cell + 1))
      return true;
  }
  *own = clue;
  return false;
}

static bool attacks(int down, int right) {
  if (has("diagonal") && down && abs(right) == down)
    return true;
  if (has("wrap") && down == 1 && abs(right) == size - 1)
    return true;
  return down <= 1 && abs(right) <= 1 && !(down && right && has(right > 0 ? "falling" : "rising"));
}

static bool may_place(int row, int column) {
  int in_column = 0;
  int in_region = 0;
  for (int cell = 0; cell < row * size + column; cell++) {
    if (cells[cell / size][cell % size] != '*')
      continue;
    in_column += cell % size == column;
    in_region += text[cell / size][cell % size] == text[row][column];
    if (attacks(row - cell / size, column - cell % size))
      return false;
  }
  return (in_column < each || has("column")) && (in_region < each || has("region"));
}

static bool place(int placed, int first) {
  const int row = placed / each;
  for (int column = first; row < size && column < size; column++) {
    if (!may_place(row, column))
      continue;
    cells[row][column] = '*';
    if (place(placed + 1, (placed + 1) % each ? column + 1 : 0))
      return true;
    cells[row][column] = '.';
  }
  return row == size;
}

int main(int count, char **arguments) {
  char header[MOST] = "";
  char *rest = header;
  const bool is_tango = count > 1 && strcmp(arguments[1], "tango") == 0;
  fault = count > 2 ? arguments[2] : "";
  size = fgets(header, sizeof header, stdin) ? (int)strtol(header, &rest, 10) : 0;
  each = *rest == ' ' ? (int)strtol(rest, NULL, 10) : 1;
  if (size < 1 || size > MOST || each < 1 || (strstr(fault, "six-only") && size != 6))
    return 2;
  for (int line = 0; line < 2 * size && fgets(text[line], sizeof text[line], stdin);)
    line++;
  for (size_t cell = 0, side = (size_t)size; cell < side * side; cell++)
    cells[cell / side][cell % side] =
        (char)(is_tango ? text[cell / side * 2][cell % side * 2] : '.');
  if (!(is_tango ? fill(0) : place(0, 0)))
    return puts("no solution") < 0;
  for (int row = 0; row < size; row++)
    printf("%.*s\n", size, cells[row]);
  return 0;
}
