/* A grid in which lines of cells alternate with lines of signs. It goes by columns: cells stand at
 * an even pitch, a sign across stands between two, and a sign down stands under one. A frame's
 * corners give the pitch; without one, each pitch is tried. */
#include "base/memory.h"
#include "base/scan.h"
#include "puzzles/tango/formats/formats.h"

#include <string.h>

enum { WIDEST_PITCH = 8 };

static const char CELLS[] = "01smoxwbSMOXWB" PSAT_VISIBLE_OPEN_MARKS;
static const char RULING[] = " -+|";

typedef struct scan {
  psat_lines *lines;
  size_t first; /* The first line, counted ahead. */
  bool is_boxed;
  int start, pitch; /* The column of the first cell, or of the first box's inside. */

  int width, height, sign_count;
  bool is_ruled; /* Some line of signs is not blank. */
  size_t end;    /* The first line after the grid, or the one at fault. */
  const char *fault, *fault_at;
  char cells[PSAT_BINARY_MAX][PSAT_BINARY_MAX];
  uint8_t signs[PSAT_BINARY_MAX][PSAT_BINARY_MAX][2];
} scan;

static bool is_sign(char symbol) {
  return psat_is_one_of(symbol, "=xX");
}

static bool is_line_of_signs(const char *line) {
  return line && !line[strspn(line, " -+|=xX")];
}

static bool refuse(scan *self, const char *at, const char *fault) {
  self->fault = fault;
  self->fault_at = at;
  return false;
}

/* Gives the cell that a column belongs to, and whether it is inside it or on its way to the next.
 */
static int locate(const scan *self, int column, bool *is_inside) {
  const int offset = column - self->start;
  *is_inside = offset >= 0 && (self->is_boxed ? offset % self->pitch < self->pitch - 1
                                              : offset % self->pitch == 0);
  return offset < 0 ? -1 : offset / self->pitch;
}

static bool take_sign(scan *self, const char *at, int cell, bool below) {
  if (cell < 0 || cell + !below >= self->width)
    return refuse(self, at, "this sign is not between two cells that are neighbours");
  uint8_t *const place = &self->signs[self->height - 1][cell][below];
  if (*place != PSAT_NO_SIGN)
    return refuse(self, at, "two signs stand between the same cells");
  *place = *at == '=' ? PSAT_SAME : PSAT_OPPOSITE;
  self->sign_count++;
  return true;
}

static bool take_cells(scan *self, const char *line) {
  if (self->height == PSAT_BINARY_MAX)
    return refuse(self, line, "this grid has too many rows");
  char *const cells =
      memset(self->cells[self->height], self->is_boxed ? ' ' : '\0', PSAT_BINARY_MAX);
  memset(self->signs[self->height++], PSAT_NO_SIGN, sizeof self->signs[0]);
  for (const char *at = line; *at; at++) {
    bool is_inside = false;
    const int cell = locate(self, (int)(at - line), &is_inside);
    if (*at == ' ' || (!is_inside && psat_is_one_of(*at, RULING)))
      continue;
    if (!is_inside && is_sign(*at)) {
      if (!take_sign(self, at, cell, false))
        return false;
    } else if (!is_inside || !psat_is_one_of(*at, CELLS) || cell >= self->width ||
               cells[cell] > ' ') {
      return refuse(self, at, "this is neither a cell in its column, nor a sign between two");
    } else {
      cells[cell] = psat_lower(*at);
    }
  }
  const bool is_whole = self->is_boxed
                            ? (int)strlen(line) == self->start + self->width * self->pitch
                            : !memchr(cells, '\0', (size_t)self->width);
  return is_whole || refuse(self, line, "this row has fewer or more cells than the first");
}

static bool take_signs(scan *self, const char *line) {
  self->is_ruled |= *line != '\0';
  for (const char *at = line; *at; at++) {
    bool is_inside = false;
    const int cell = locate(self, (int)(at - line), &is_inside);
    if (is_sign(*at) && !take_sign(self, at, is_inside ? cell : -1, true))
      return false;
  }
  return true;
}

static bool has_cells(const char *line) {
  return line && *line && !line[strspn(line, " |=01smoxwbSMOXWB" PSAT_VISIBLE_OPEN_MARKS)] &&
         line[strspn(line, " -=")];
}

/* A blank line may be a line without signs, or the gap before the next square puzzle. */
static bool ends_square(const scan *self) {
  int rows = 0;
  for (size_t at = self->end;
       self->height == self->width && has_cells(psat_lines_peek(self->lines, at + 1)) &&
       is_line_of_signs(psat_lines_peek(self->lines, at));
       at += 2)
    rows++;
  return rows >= self->width;
}

static bool take_rows(scan *self) {
  for (self->end = self->first + self->is_boxed;; self->end++) {
    const char *const cells = psat_lines_peek(self->lines, self->end);
    if (!cells || !take_cells(self, cells))
      return false;
    const char *const signs = psat_lines_peek(self->lines, ++self->end);
    const char *const next = psat_lines_peek(self->lines, self->end + 1);
    if (!is_line_of_signs(signs))
      return !self->is_boxed && !has_cells(signs)
                 ? true
                 : refuse(self, signs, "a line of signs, or of none, belongs here");
    const bool goes_on = next &&
                         (*signs && !self->is_boxed ? strlen(next) + 2 >= strlen(cells) &&
                                                          strlen(next) <= strlen(cells) + 2
                                                    : has_cells(next)) &&
                         (*signs || !ends_square(self));
    if (!goes_on) {
      const char *const sign = strpbrk(signs, "=xX");
      self->end += !sign && *signs;
      return !sign || refuse(self, sign, "this sign has no cell below it");
    }
    if (!take_signs(self, signs))
      return false;
  }
}

static bool try_pitch(scan *self, const char *line, int pitch) {
  const int length = (int)strlen(line) - (!self->is_boxed && psat_ends_with(line, "|"));
  self->pitch = pitch;
  self->width = (length - self->start + (self->is_boxed ? 0 : pitch - 1)) / pitch;
  self->height = self->sign_count = 0;
  self->is_ruled = false;
  self->fault = self->fault_at = NULL;
  self->end = self->first;
  return self->width >= 1 && self->width <= PSAT_BINARY_MAX && take_rows(self);
}

/* Tries the pitch that gets furthest last, so that its fault is the one that is told. */
static bool scan_grid(scan *self, psat_lines *lines, size_t ahead) {
  const char *const line = psat_lines_peek(lines, ahead);
  const char *const text = psat_skip_blanks(line);
  self->lines = lines;
  self->first = ahead;
  self->is_boxed = *text == '+' && strchr(text + 1, '+') && !text[strspn(text, "+-")];
  self->start = (int)(self->is_boxed ? text + 1 - line : (ptrdiff_t)strspn(line, " |"));
  if (self->is_boxed)
    return try_pitch(self, line, PSAT_MAX((int)strcspn(text + 1, "+") + 1, 2));
  int best = 2;
  size_t furthest = 0;
  for (int pitch = 2; pitch <= WIDEST_PITCH; pitch++) {
    if (try_pitch(self, line, pitch))
      return true;
    const size_t reach =
        self->end * PSAT_MAX_LINE +
        (self->fault_at ? (size_t)(self->fault_at - psat_lines_peek(lines, self->end)) : 0);
    best = reach > furthest ? pitch : best;
    furthest = PSAT_MAX(furthest, reach);
  }
  return try_pitch(self, line, best);
}

/* Which is an open board, of suns and moons. */
static bool is_all_zeros(const scan *self) {
  for (int cell = 0; cell < self->width * self->height; cell++)
    if (self->cells[cell / self->width][cell % self->width] != '0')
      return false;
  return true;
}

/* The symbols of 0 and 1, and perhaps one that is open beside them; null if they are mixed. */
static const char *find_values(const scan *self) {
  static const char *const alphabets[] = {"01", "sm0", "ox", "wb"};
  for (size_t i = 0; i < PSAT_LENGTH(alphabets); i++) {
    bool fits = true;

    for (int cell = 0; cell < self->width * self->height; cell++) {
      const char symbol = self->cells[cell / self->width][cell % self->width];
      fits &= psat_is_one_of(symbol, PSAT_OPEN_MARKS) || psat_is_one_of(symbol, alphabets[i]);
    }
    if (fits && (i || !is_all_zeros(self)))
      return alphabets[i];
  }
  return NULL;
}

bool psat_signed_grid_claims(psat_lines *lines, size_t ahead, bool expected) {
  enum { LONGEST = WIDEST_PITCH * (PSAT_BINARY_MAX + 8) };
  const char *const line = psat_lines_peek(lines, ahead);
  const bool may_be_boxed = *psat_skip_blanks(line) == '+';
  if (!is_line_of_signs(psat_lines_peek(lines, ahead + 1 + may_be_boxed)) ||
      strlen(line) > LONGEST || (!may_be_boxed && !has_cells(line)))
    return false;
  scan self;
  if (scan_grid(&self, lines, ahead) && find_values(&self))
    return self.height > 1 &&
           (self.sign_count || (self.is_ruled && (expected || is_all_zeros(&self))));
  /* It is damaged if it has an '=' by itself, which no other grid has. */
  for (size_t at = ahead;
       self.height > 0 && self.fault && at <= self.end && psat_lines_peek(lines, at); at++) {
    const char *const equals = strchr(psat_lines_peek(lines, at), '=');
    if (equals && equals[1] != '=')
      return true;
  }
  return self.sign_count > 0 && self.height > 2;
}

static psat_status make_board(const scan *self, psat_board *board, psat_error *error) {
  const char *const values = find_values(self);
  uint8_t signs[PSAT_MOST_EDGES];
  if (!values)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "the cells of this grid mix 0 and 1, S and M, O and X, or W and B");
  PSAT_TRY(psat_board_init(board, &psat_tango, self->width, self->height, error));
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const char symbol = self->cells[cell / self->width][cell % self->width];
    board->cells[cell] = symbol == values[0]   ? PSAT_ZERO
                         : symbol == values[1] ? PSAT_ONE
                                               : PSAT_OPEN;
    memcpy(&signs[2 * (size_t)cell], self->signs[cell / self->width][cell % self->width], 2);
  }
  return psat_tango_set_signs(board, signs, error);
}

psat_status psat_signed_grid_read(psat_lines *lines, const psat_read_options *options,
                                  psat_puzzle *puzzle, psat_error *error) {
  scan self;
  (void)options;
  const bool is_sound = scan_grid(&self, lines, 0);
  for (size_t dropped = 0; dropped < self.end; dropped++)
    psat_lines_drop(lines);
  if (is_sound && is_all_zeros(&self))
    psat_print_to(
        puzzle->doubt, sizeof puzzle->doubt,
        "0 is open here, as it is beside suns and moons; --format binary makes it a clue");
  if (is_sound)
    return make_board(&self, &puzzle->board, error);
  const psat_status status = psat_fail_at(error, psat_lines_position(lines, self.fault_at), "%s",
                                          self.fault ? self.fault : "this grid is cut short");
  do /* The rest of it would only give more errors. */
    psat_lines_drop(lines);
  while (has_cells(psat_lines_peek(lines, 0)) ||
         (is_line_of_signs(psat_lines_peek(lines, 0)) && *psat_lines_peek(lines, 0)));
  return status;
}
