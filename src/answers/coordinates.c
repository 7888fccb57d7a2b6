#include "answers/coordinates.h"

#include "base/memory.h"
#include "base/scan.h"

#include <string.h>

static void add_pair(psat_coordinates *self, int row, int column) {
  self->overfull |= self->count == self->size;
  if (self->overfull)
    return;
  self->rows_given = true;
  self->rows[self->count] = row;
  self->columns[self->count++] = column;
}

/* Each "(1, 2)", whatever surrounds it. */
static bool scan_bracketed_pairs(psat_coordinates *self, const char *line) {
  bool found = false;
  for (const char *at = strchr(line, '('); at; at = strchr(at, '(')) {
    int row = 0;
    int column = 0;
    at = psat_skip_blanks(at + 1);
    if (!psat_scan_int(&at, &row))
      continue;
    at += strspn(at, ", \t");
    if (psat_scan_int(&at, &column) && *psat_skip_blanks(at) == ')') {
      add_pair(self, row, column);
      found = true;
    }
  }
  return found;
}

/* The last two numbers of "Queen 1: row 1, column 2". */
static bool scan_worded_pair(psat_coordinates *self, const char *line) {
  int numbers[2] = {-1, -1};
  if (!strcasestr(line, "row") || !strcasestr(line, "col"))
    return false;
  for (const char *at = line; *(at += strcspn(at, "0123456789"));) {
    numbers[0] = numbers[1];
    (void)psat_scan_int(&at, &numbers[1]);
  }
  if (numbers[0] >= 0)
    add_pair(self, numbers[0], numbers[1]);
  return numbers[0] >= 0;
}

/* Gives how many numbers the text has, or 0 if it has anything else. */
static int scan_numbers(const char *text, int numbers[PSAT_MAX_SIDE]) {
  static const char punctuation[] = " \t,;[]{}()";
  int count = 0;
  for (text += strspn(text, punctuation); *text; text += strspn(text, punctuation)) {
    int number = 0;
    if ((text[0] == '0' && psat_is_digit(text[1])) || count == PSAT_MAX_SIDE ||
        !psat_scan_int(&text, &number) || *text == '-')
      return 0;
    numbers[count++] = number;
  }
  return count;
}

bool psat_coordinates_scan(psat_coordinates *self, const char *line, const char *body,
                           psat_position start, psat_error *complaint) {
  int numbers[PSAT_MAX_SIDE];
  if (scan_bracketed_pairs(self, line) || scan_worded_pair(self, line))
    return true;
  const int count = scan_numbers(body, numbers);
  bool could_be_row = self->size > 1;
  for (int i = 0; i < count; i++)
    could_be_row &= numbers[i] == 0 || numbers[i] == 1;
  if (count == self->size && !could_be_row && (count > 1 || body == line || strchr(body, '['))) {
    memcpy(self->columns, numbers, (size_t)count * sizeof *numbers);
    self->count = count;
    self->rows_given = false;
    return true;
  }
  if (count == 2 && self->size != 2) {
    add_pair(self, numbers[0], numbers[1]);
    return true;
  }
  if (count > 2 && !could_be_row && !complaint->status)
    (void)psat_fail_at(complaint, start, "this list has %d columns, but the board has %d rows",
                       count, self->size);
  return count > 2 && !could_be_row;
}

bool psat_coordinates_place(psat_coordinates *self, psat_board *board, psat_position start,
                            psat_error *complaint) {
  const int count = self->count;
  int base = 1;
  self->count = 0;
  if (self->overfull && !complaint->status)
    (void)psat_fail_at(complaint, start, "this line has more than %d pairs", self->size);
  if (self->overfull)
    return self->overfull = false;
  for (int i = 0; i < count; i++)
    if (self->columns[i] == 0 || (self->rows_given && self->rows[i] == 0))
      base = 0;
  memset(board->cells, PSAT_ZERO, (size_t)psat_board_area(board));
  for (int i = 0; i < count; i++) {
    const int row = self->rows_given ? self->rows[i] : i + base;
    const int column = self->columns[i];
    if (PSAT_MIN(row, column) < base || PSAT_MAX(row, column) >= self->size + base) {
      if (!complaint->status)
        (void)psat_fail_at(complaint, start,
                           "(%d, %d) is off the board, which counts from %d to %d here", row,
                           column, base, self->size - 1 + base);
      return false;
    }
    psat_set_cell(board, row - base, column - base, PSAT_ONE);
  }
  return true;
}
