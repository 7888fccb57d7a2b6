#include "formats/text/text.h"

#include <string.h>

enum { WIDEST_PITCH = 8, LARGEST = 64 };

static const char CELLS[] = PSAT_VISIBLE_OPEN_MARKS "01smoxwbSMOXWB";
static const char RULING[] = " -+|";

typedef struct scan {
  psat_lines *lines;
  bool is_boxed;
  int start, pitch; /* The column of the first cell, or of the first box's inside. */

  int width, height, sign_count;
  bool is_ruled; /* Some line of signs is not blank. */
  size_t end;    /* The first line after the grid, or the one at fault. */
  const char *fault, *fault_at;
  char woven[2 * LARGEST][2 * LARGEST]; /* Cells have an even row and column. */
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
  char *const place = &self->woven[2 * self->height - 2 + below][2 * cell + !below];
  if (*place != ' ')
    return refuse(self, at, "two signs stand between the same cells");
  *place = *at;
  self->sign_count++;
  return true;
}

static bool take_cells(scan *self, const char *line) {
  if (self->height == LARGEST)
    return refuse(self, line, "this grid has too many rows");
  char *const cells = self->woven[2 * (size_t)self->height];
  int count = 0;
  memset(cells, ' ', sizeof self->woven[0]);
  memset(self->woven[2 * self->height++ + 1], ' ', sizeof self->woven[0]);
  for (const char *at = line; *at; at++) {
    bool is_inside = false;
    const int cell = locate(self, (int)(at - line), &is_inside);
    if (*at == ' ' || (!is_inside && psat_is_one_of(*at, RULING)))
      continue;
    if (!is_inside && is_sign(*at)) {
      if (!take_sign(self, at, cell, false))
        return false;
    } else if (!is_inside || !psat_is_one_of(*at, CELLS) || cell >= self->width ||
               cells[2 * (size_t)cell] != ' ') {
      return refuse(self, at, "this is neither a cell in its column, nor a sign between two");
    } else {
      cells[2 * (size_t)cell] = *at;
      count++;
    }
  }
  const bool is_whole = self->is_boxed
                            ? (int)strlen(line) == self->start + self->width * self->pitch
                            : count == self->width;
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
  for (self->end = self->is_boxed;; self->end++) {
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
  self->end = 0;
  return self->width >= 1 && self->width <= LARGEST && take_rows(self);
}

/* Tries the pitch that gets furthest last, so that its fault is the one that is told. */
static bool scan_grid(scan *self, psat_lines *lines) {
  const char *const line = psat_lines_peek(lines, 0);
  const char *const text = psat_skip_blanks(line);
  self->lines = lines;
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

/* Beside suns and moons 0 is open, as in no other grid. */
static bool has_open_zeros(const scan *self) {
  psat_symbols used = psat_symbols_of(NULL);
  for (int row = 0; row < 2 * self->height; row += 2)
    for (int column = 0; column < 2 * self->width; column += 2)
      psat_symbols_add(&used, self->woven[row][column]);
  return psat_symbols_have_any(used, "0") && psat_symbols_only(used, "0smSM");
}

bool psat_starts_signed_grid(psat_lines *lines, bool expected) {
  enum { LONGEST = WIDEST_PITCH * (LARGEST + 8) };
  const char *const line = psat_lines_peek(lines, 0);
  const bool may_be_boxed = *psat_skip_blanks(line) == '+';
  if (!is_line_of_signs(psat_lines_peek(lines, 1U + may_be_boxed)) || strlen(line) > LONGEST ||
      (!may_be_boxed && !has_cells(line)))
    return false;
  scan self;
  if (scan_grid(&self, lines))
    return self.height > 1 &&
           (self.sign_count || (self.is_ruled && (expected || has_open_zeros(&self))));
  /* It is damaged if it has an '=' by itself, which no other grid has. */
  for (size_t at = 0; self.height > 0 && self.fault && at <= self.end && psat_lines_peek(lines, at);
       at++) {
    const char *const equals = strchr(psat_lines_peek(lines, at), '=');
    if (equals && equals[1] != '=')
      return true;
  }
  return self.sign_count > 0 && self.height > 2;
}

psat_status psat_take_signed_grid(psat_lines *lines, bool with_signs, psat_grid *grid,
                                  psat_error *error) {
  const int step = with_signs ? 1 : 2;
  scan self;
  const bool is_sound = scan_grid(&self, lines);
  psat_grid_clear(grid);
  grid->form = PSAT_FORM_SIGNED;
  for (int row = 0; is_sound && row < 2 * self.height - 1; row += step) {
    psat_grid_add_row(grid, lines->number + self.is_boxed + (uint64_t)row, NULL, 0,
                      psat_symbols_of(NULL));
    for (int column = 0; column < 2 * self.width - 1; column += step)
      psat_grid_add_mark(grid,
                         (psat_written){(unsigned char)self.woven[row][column],
                                        (uint32_t)(self.start + column * self.pitch / 2 + 1)});
  }
  for (size_t dropped = 0; dropped < self.end; dropped++)
    psat_lines_drop(lines);
  if (is_sound)
    return PSAT_OK;
  const psat_status status = psat_fail_at(error, psat_lines_position(lines, self.fault_at), "%s",
                                          self.fault ? self.fault : "this grid is cut short");
  do /* The rest of it would only give more errors. */
    psat_lines_drop(lines);
  while (has_cells(psat_lines_peek(lines, 0)) ||
         (is_line_of_signs(psat_lines_peek(lines, 0)) && *psat_lines_peek(lines, 0)));
  return status;
}
