#include "formats/gather.h"

#include <string.h>

enum { WIDEST_PITCH = 8, LARGEST = 64, LONGEST_LINE = WIDEST_PITCH * (LARGEST + 8) };

#define CELLS PSAT_VISIBLE_OPEN_MARKS "01smoxwbSMOXWB"
#define RULING " -+|"

typedef struct scan {
  psat_lines *lines;
  psat_grid *grid; /* With a mark for each cell, and for each gap between two. */
  bool is_boxed;
  int start, pitch, width; /* The first is the column of a cell, or of a box's inside. */
  size_t end;              /* The first line after the grid, or the one at fault. */
  size_t column;           /* Of the fault. */
  const char *fault;
  bool has_sign, is_ruled; /* The second, if some line of signs is not blank. */
} scan;

static bool is_line_of_signs(const char *line) {
  return line && !line[strspn(line, RULING PSAT_SIGN_MARKS)];
}

static bool has_cells(const char *line) {
  return line && !line[strspn(line, " |=" CELLS)] && line[strspn(line, " -=")];
}

static bool refuse(scan *self, ptrdiff_t offset, const char *fault) {
  self->fault = fault;
  self->column = (size_t)offset + 1;
  return false;
}

static bool take_line(scan *self, const char *line, bool is_row) {
  psat_written marks[2 * LARGEST];
  int cells = 0;
  for (int i = 0; i < 2 * self->width; i++)
    marks[i] = (psat_written){' ', (uint32_t)(self->start + i * self->pitch / 2 + 1)};
  for (const char *at = line; *at; at++) {
    const int offset = (int)(at - line) - self->start;
    const bool is_inside =
        offset >= 0 && offset % self->pitch < (self->is_boxed ? self->pitch - 1 : 1);
    const bool is_cell = is_row && is_inside;
    const int index = 2 * (offset / self->pitch) + !is_inside;
    if (psat_is_one_of(*at, is_cell ? " " : RULING))
      continue;
    if (offset < 0 || index > 2 * self->width - 2 || marks[index].glyph != ' ' ||
        !(is_row || is_inside) || !psat_is_one_of(*at, is_cell ? CELLS : PSAT_SIGN_MARKS))
      return refuse(self, at - line,
                    !is_cell && psat_is_one_of(*at, PSAT_SIGN_MARKS)
                        ? "this sign is not between two cells that are neighbours"
                        : "this is neither a cell in its column, nor a sign between two");
    marks[index].glyph = (psat_glyph)*at;
    cells += is_cell;
    self->has_sign |= !is_cell;
  }
  if (is_row && (self->is_boxed ? (int)strlen(line) != self->start + self->width * self->pitch
                                : cells != self->width))
    return refuse(self, 0, "this row has fewer or more cells than the first");
  const psat_row row = {self->lines->number + self->end++, .width = 2 * self->width - 1};
  psat_grid_add_row(self->grid, row, marks);
  return true;
}

/* A blank line may be a line without signs, or the gap before the next square puzzle. */
static bool ends_square(const scan *self) {
  int rows = 0;
  for (size_t at = self->end; psat_grid_height(self->grid) == 2 * self->width - 1 &&
                              has_cells(psat_lines_peek(self->lines, at + 1)) &&
                              is_line_of_signs(psat_lines_peek(self->lines, at));
       at += 2)
    rows++;
  return rows >= self->width;
}

static bool try_pitch(scan *self, const char *top, int pitch) {
  const int length = (int)strlen(top) - (!self->is_boxed && psat_ends_with(top, "|"));
  const int width = (length - self->start + (self->is_boxed ? 0 : pitch - 1)) / pitch;
  *self =
      (scan){self->lines, self->grid, self->is_boxed, self->start, pitch, width, self->is_boxed};
  psat_grid_clear(self->grid, self->lines->name, PSAT_FORM_SIGNED);
  for (const char *row = NULL; width >= 1 && width <= LARGEST &&
                               (row = psat_lines_peek(self->lines, self->end)) &&
                               take_line(self, row, true);) {
    const char *const signs = psat_lines_peek(self->lines, self->end);
    const char *const next = psat_lines_peek(self->lines, self->end + 1);
    if (!is_line_of_signs(signs))
      return (!self->is_boxed && !has_cells(signs)) ||
             refuse(self, 0, "a line of signs, or of none, belongs here");
    /* Below a line that is not blank, a damaged row is still a row. */
    if (*signs && !self->is_boxed ? !next || abs((int)strlen(next) - (int)strlen(row)) > 2
                                  : !has_cells(next) || (!*signs && ends_square(self))) {
      const char *const sign = strpbrk(signs, PSAT_SIGN_MARKS);
      self->end += !sign && *signs;
      return !sign || refuse(self, sign - signs, "this sign has no cell below it");
    }
    self->is_ruled |= *signs != '\0';
    if (!take_line(self, signs, false))
      break;
  }
  return false;
}

/* A frame's corners give the pitch. Otherwise the fault is that of the one that got furthest. */
static bool scan_grid(scan *self, const char *top) {
  const char *const text = psat_skip_blanks(top);
  self->start = (int)(self->is_boxed ? text + 1 - top : (ptrdiff_t)strspn(top, " |"));
  if (self->is_boxed)
    return try_pitch(self, top, PSAT_MAX((int)strcspn(text + 1, "+") + 1, 2));
  scan best = {.pitch = 2};
  for (int pitch = 2; pitch <= WIDEST_PITCH; pitch++) {
    if (try_pitch(self, top, pitch))
      return true;
    best =
        (self->end == best.end ? self->column > best.column : self->end > best.end) ? *self : best;
  }
  return try_pitch(self, top, best.pitch);
}

/* It is a damaged one if it has an '=' by itself, which no other grid has, or several rows. */
static bool is_damaged(const scan *self) {
  for (size_t at = 0; self->fault && at <= self->end && psat_lines_peek(self->lines, at); at++) {
    const char *const equals = strchr(psat_lines_peek(self->lines, at), '=');
    if (equals && equals[1] != '=')
      return true;
  }
  return self->fault && self->has_sign && self->end > 3;
}

bool psat_find_signed_grid(psat_gatherer *gatherer, bool takes) {
  psat_draft *const draft = gatherer->draft;
  const psat_kind *const named = gatherer->vocabulary->kind;
  const psat_kind *const kind = named ? named : draft->said.title.kind;
  const char *const top = psat_lines_peek(&gatherer->lines, 0);
  const char *const text = psat_skip_blanks(top);
  scan self = {&gatherer->lines, &draft->incoming,
               *text == '+' && strchr(text + 1, '+') && !text[strspn(text, "+-")]};
  if ((named ? !named->has_signs : gatherer->vocabulary->layout != PSAT_ANY_LAYOUT) ||
      (gatherer->wants_solution && !draft->said.has_signs) || !(self.is_boxed || has_cells(top)) ||
      !is_line_of_signs(psat_lines_peek(self.lines, 1U + self.is_boxed)) ||
      strlen(top) > LONGEST_LINE)
    return false;
  const bool is_sound = scan_grid(&self, top);
  /* Without a sign it must be expected. Only here is 0 open beside suns and moons. */
  const psat_symbols used = psat_symbols_in(self.grid);
  const bool is_expected = draft->said.has_signs || (kind && kind->has_signs) ||
                           (psat_symbols_have_any(used, "0") && psat_symbols_only(used, " 0smSM"));
  const bool is_found =
      is_sound ? self.grid->rows.count > 1 && (self.has_sign || (self.is_ruled && is_expected))
               : is_damaged(&self);
  if (!is_found || !takes)
    return is_found;
  const psat_position fault = {self.lines->name, self.lines->number + self.end, self.column};
  if (!is_sound)
    psat_refuse(draft, fault, "%s", self.fault);
  /* The rest of a damaged one would only give more errors. */
  for (const char *line = top;
       line && (self.lines->number < fault.line + !is_sound ||
                (!is_sound && *line && (has_cells(line) || is_line_of_signs(line))));
       line = psat_lines_peek(self.lines, 0))
    psat_lines_drop(self.lines);
  return true;
}
