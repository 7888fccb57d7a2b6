#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "student.h"

static int length_of(bool in_row) {
  return in_row ? columns : rows;
}

static char at(bool in_row, int line, int position) {
  return (char)(in_row ? grid[line][position] : grid[position][line]);
}

static bool has_triple(bool in_row, int line) {
  const int length = length_of(in_row != has_fault("swaps-rows-and-columns"));
  const int starts =
      has_fault("triples-wrap-around") ? length : length - 2 - has_fault("skips-the-last-triple");
  if (has_fault(in_row ? "no-row-triples" : "no-column-triples") ||
      (has_fault("skips-the-last-column") && !in_row && line == columns - 1))
    return false;
  for (int i = has_fault("skips-the-first-triple"); i < starts && length > 2; i++) {
    const char value = at(in_row, line, i);
    if ((value == '1' || (value == '0' && !has_fault("allows-three-zeros"))) &&
        value == at(in_row, line, (i + 1) % length) && value == at(in_row, line, (i + 2) % length))
      return true;
  }
  return false;
}

static int count_in(bool in_row, int line, char value) {
  int count = 0;
  for (int i = 0; i < length_of(in_row); i++)
    count += at(in_row, line, i) == value;
  return count;
}

static bool is_unbalanced(bool in_row, int line) {
  const int most = (length_of(in_row) + !has_fault("rounds-odd-lines-down")) / 2;
  if (has_fault("no-balance") || (has_fault("no-column-balance") && !in_row))
    return false;
  return count_in(in_row, line, '0') > most || count_in(in_row, line, '1') > most;
}

static bool are_equal(bool in_row, int line, bool other_in_row, int other) {
  int length = length_of(in_row) - (has_fault("compares-too-little") && rows > 4 ? 2 : 0);
  if (has_fault("mask-overflows")) /* (1 << 32) - 1 is 0 on most machines. */
    length %= 32;
  if (has_fault("mask-is-short") && length > 32)
    length = 32;
  for (int i = 0; i < length; i++)
    if (at(in_row, line, i) != at(other_in_row, other, i))
      return false;
  return !count_in(in_row, line, '.') && !count_in(other_in_row, other, '.');
}

static bool is_repeated(bool in_row, int line) {
  in_row |= has_fault("tests-rows-for-columns");
  for (int other = 0; other < length_of(!in_row) && !has_fault("no-distinct-lines"); other++) {
    if (has_fault("compares-neighbours-only") && abs(other - line) > 1)
      continue;
    if ((other != line && are_equal(in_row, line, in_row, other)) ||
        (has_fault("rows-must-differ-from-columns") && rows > 2 &&
         are_equal(in_row, line, !in_row, other)))
      return true;
  }
  return false;
}

static bool is_allowed(int row, int column) {
  return !has_triple(true, row) && !has_triple(false, column) && !is_unbalanced(true, row) &&
         !is_unbalanced(false, column) && !is_repeated(true, row) && !is_repeated(false, column);
}

static bool fill(int cell) {
  while (cell < rows * columns && grid[cell / columns][cell % columns] != '.')
    cell++;
  if (cell == rows * columns)
    return !has_fault("no-base-case") && report();
  char *const guess = &grid[cell / columns][cell % columns];
  for (*guess = '0'; *guess <= '1'; ++*guess)
    if (is_allowed(cell / columns, cell % columns) &&
        (fill(cell + 1) || has_fault("never-backtracks")))
      return true;
  *guess = has_fault("undoes-too-little") ? '1' : '.';
  if (has_fault("undoes-too-much"))
    memset(guess, '.', (size_t)(columns - cell % columns));
  return false;
}

/* Fills each cell in which just one value fits, and calls the result a solution. */
static void deduce_only(void) {
  for (int step = 0; step < 4 * rows * columns; step++) {
    const int row = step / columns % rows;
    const int column = step % columns;
    bool fits[2];
    if (grid[row][column] != '.')
      continue;
    for (int value = 0; value < 2; value++) {
      grid[row][column] = "01"[value];
      fits[value] = is_allowed(row, column);
    }
    grid[row][column] = ".01."[fits[0] + 2 * fits[1]];
  }
  report();
}

void solve_binary(void) {

  for (int i = 0; i < rows * columns && !has_fault("trusts-the-clues"); i++)
    if (!is_allowed(i / columns, i % columns))
      return;
  if (has_fault("deduces-only"))
    deduce_only();
  else
    fill(0);
}
