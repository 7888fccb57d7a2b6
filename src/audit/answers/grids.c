/* Finding the rows of a grid, amid labels, frames and a prompt. */
#include "audit/answers/style.h"

#include <string.h>

enum { NO_LABEL = -2, MOST_LINES_BETWEEN_ROWS = 3, MOST_BOARDS_AHEAD = 16 };

/* The glyph of what is too long for a cell. */
enum { PROSE = 1, LONGEST_CELL = 5 };

typedef struct finder {
  psat_match *match;
  const psat_shape *shape;
  int width, height;
  bool has_signs;
  bool may_lack_clues; /* So a row may be all punctuation, unlike the one above. */
  int label;           /* Of the latest row. */
  const char *row_start;
} finder;

/* The content of the unit that starts at `at`, and where it ends; or null. */
static const char *find_unit(psat_unit unit, const char *at, psat_span *content) {
  if (unit == PSAT_LINES || unit == PSAT_WORDS) {
    *content = (psat_span){at, at + strcspn(at, unit == PSAT_LINES ? "\n" : PSAT_CELL_BREAKS)};
    return content->end > at ? content->end : NULL;
  }
  if (!psat_is_one_of(*at, unit == PSAT_BRACKETS ? "[({" : "\"'"))
    return NULL;
  *content =
      (psat_span){at + 1, at + 1 + strcspn(at + 1, unit == PSAT_BRACKETS ? "[](){}" : "\"'\n")};
  return psat_is_one_of(*content->end, unit == PSAT_BRACKETS ? "])}" : "\"'") ? content->end + 1
                                                                              : NULL;
}

static bool is_punctuation(psat_glyph glyph) {
  return glyph < 0x7f && !psat_is_word_part((char)glyph);
}

/* A program may draw a cell wide, as "QQ", or put a star beside a region's name. */
static psat_glyph glyph_of(psat_span word) {
  const psat_glyph glyph = psat_glyph_of(word);
  const size_t length = psat_span_length(word);
  if (glyph < PSAT_FIRST_WORD)
    return (unsigned char)psat_lower((char)glyph);
  if (length <= 3 && !psat_is_digit(*word.start) &&
      strspn(word.start, (const char[]){*word.start, '\0'}) >= length)
    return (unsigned char)psat_lower(*word.start);
  if (length > LONGEST_CELL || strcspn(word.start, PSAT_CELL_BREAKS) < length)
    return PROSE;
  return memchr(word.start, '*', length) ? '*' : glyph;
}

static void drop_all(psat_printed_row *row, psat_glyph sign) {
  size_t kept = 0;
  for (size_t i = 0; i < row->cells.count; i++)
    if (row->cells.items[i] != sign) {
      row->starts.items[kept] = row->starts.items[i];
      row->cells.items[kept++] = row->cells.items[i];
    }
  row->cells.count = kept;
}

/* Signs stand at every other place, or else only where there are any. */
static void drop_signs(psat_printed_row *row, size_t width) {
  bool alternates = row->cells.count == 2 * width - 1;
  for (size_t i = 1; alternates && i < row->cells.count; i += 2)
    alternates = row->cells.items[i] == 'x' || is_punctuation(row->cells.items[i]);
  for (size_t i = 1; alternates && i < row->cells.count; i += 2)
    row->cells.items[i] = '=';
  for (const char *sign = "=x"; *sign && row->cells.count > width; sign++)
    drop_all(row, (psat_glyph)*sign);
}

static size_t cut(const finder *self, psat_span text) {
  psat_printed_row *const row = &self->match->row;
  psat_splitter splitter = self->shape->cut == PSAT_BY_PITCH
                               ? psat_split_frame(text, (size_t)self->width)
                               : (psat_splitter){text, self->shape->cut};
  row->cells.count = row->starts.count = 0;
  for (psat_span cell; !row->failed && psat_next_cell(&splitter, &cell);) {
    cell = psat_bare(cell);
    row->failed = !PSAT_PUSH(row->starts, cell.start) || !PSAT_PUSH(row->cells, glyph_of(cell));
  }
  if (self->has_signs && row->cells.count > (size_t)self->width)
    drop_signs(row, (size_t)self->width);
  return row->cells.count;
}

/* Takes "3", "c" or "Row 3:" off the start of a line, and the same label off its end. */
static int take_label(psat_span *line) {
  psat_span rest = *line;
  psat_span word = psat_next_word(&rest);
  int label = NO_LABEL;
  if (word.end - word.start > 1 && psat_is_alphabetic(word.end[-1]))
    word = psat_next_word(&rest);
  const char *at = word.start;
  at += word.end - at > 1 && psat_is_letter(*at) && psat_is_digit(at[1]);
  if (at < word.end && !psat_scan_int(&at, &label) && psat_is_letter(*at))
    label = (unsigned char)psat_lower(*at++);
  if (label == NO_LABEL || (at < word.end && !psat_is_one_of(*at++, ":.")))
    return NO_LABEL;
  line->start = at;
  return label;
}

/* A prompt has no line break, so the first row may run on from it. */
static bool fits_after_prompt(finder *self, psat_span line) {
  psat_printed_row *const row = &self->match->row;
  const size_t width = (size_t)self->width;
  if (self->shape->cut == PSAT_BY_PITCH || cut(self, line) < width)
    return false;
  const size_t first = row->cells.count - width;
  const char *start = row->starts.items[first];
  const size_t length = self->shape->cut == PSAT_BY_WORDS ? strcspn(start, PSAT_CELL_BREAKS) : 1;
  if (length > 1 && (row->cells.items[first] == PROSE || psat_is_one_of(start[length - 2], ":>?=")))
    start += length - 1;
  bool has_words = false;
  for (const char *at = line.start; at < start; at++)
    has_words |=
        psat_is_one_of(*at, ":>?") || (psat_is_alphabetic(*at) && psat_is_alphabetic(at[1]));
  self->row_start = start;
  return has_words && cut(self, (psat_span){start, line.end}) == width;
}

static bool fits_between_labels(finder *self, psat_span line, bool is_first) {
  psat_printed_row *const row = &self->match->row;
  const int label = take_label(&line);
  if (label == NO_LABEL || (!is_first && self->label != NO_LABEL && abs(label - self->label) != 1))
    return false;
  if (cut(self, line) > (size_t)self->width) {
    psat_span rest = {row->starts.items[self->width], line.end};
    if (take_label(&rest) == label && psat_next_word(&rest).start == line.end)
      row->cells.count = (size_t)self->width;
  }
  self->label = row->cells.count == (size_t)self->width ? label : self->label;
  return row->cells.count == (size_t)self->width;
}

/* Or the labels of columns. */
static bool has_prose(const psat_printed_row *row, const char *end) {
  for (size_t i = 0; i < row->cells.count; i++)
    if (row->cells.items[i] == PROSE)
      return true;
  return row->cells.count > 2 && psat_column_labels((psat_span){*row->starts.items, end});
}

/* Leaves the cells in the match's `row`. */
static bool fits(finder *self, psat_span text, bool is_first) {
  const psat_printed_row *const row = &self->match->row;
  self->row_start = text.start;
  if (text.end - text.start < self->width || strncmp(text.start, "+--", 3) == 0) /* A frame. */
    return false;
  const size_t count = cut(self, text);
  if (count == (size_t)self->width && !has_prose(row, text.end))
    return true;
  return self->shape->unit == PSAT_LINES && count >= (size_t)self->width &&
         (fits_between_labels(self, text, is_first) ||
          (is_first && fits_after_prompt(self, text))) &&
         !has_prose(row, text.end);
}

static bool is_drawing(const finder *self, psat_span line) {
  for (const char *at = line.start; at < line.end; at++)
    if (!is_punctuation((unsigned char)*at) && !(self->has_signs && psat_lower(*at) == 'x'))
      return false;
  return true;
}

/* A line of drawing may have just as many marks as a row. It is one only if it shares a symbol. */
static bool shares_a_symbol(const psat_match *match) {
  const psat_glyph *const last = match->symbols.items + match->symbols.count - 1;
  for (size_t i = 0; i < match->row.cells.count; i++)
    for (size_t back = 0; back < match->row.cells.count; back++)
      if (match->row.cells.items[i] == *(last - back))
        return true;
  return false;
}

/* Gives the end of the row that follows the one that ends at `at`; or null. */
static const char *find_next_line(finder *self, const char *at, int *lines_between) {
  for (*lines_between = 0; *at == '\n' && *lines_between <= MOST_LINES_BETWEEN_ROWS;
       ++*lines_between) {
    const psat_span line = {at + 1, at + 1 + strcspn(at + 1, "\n")};
    const bool may_be_skipped = is_drawing(self, line);
    at = line.end;
    if (fits(self, line, false) &&
        (!may_be_skipped ||
         (self->may_lack_clues && !memchr(line.start, '+', (size_t)(line.end - line.start))) ||
         shares_a_symbol(self->match)))
      return at;
    if (!may_be_skipped)
      break;
  }
  return NULL;
}

static const char *find_next_unit(finder *self, const char *at) {
  psat_span content;
  at += strspn(at, self->shape->unit == PSAT_WORDS ? " \t\n,;\"'" : " \t\n,;");
  at += strncmp(at, "\\n", 2) == 0 ? 2 : 0;
  at = find_unit(self->shape->unit, at, &content);
  return at && fits(self, content, false) ? at : NULL;
}

static bool keep_row(psat_match *match) {
  const size_t count = match->row.cells.count;
  match->row.failed |= !PSAT_RESERVE(match->symbols, count);
  if (match->row.failed)
    return false;
  memcpy(match->symbols.items + match->symbols.count, match->row.cells.items,
         count * sizeof(psat_glyph));
  match->symbols.count += count;
  return true;
}

static bool is_uniform(const psat_glyph *cells, int width) {
  for (int i = 1; i < width; i++)
    if (cells[i] != cells[0])
      return false;
  return width > 1 && is_punctuation(cells[0]);
}

static const char *find_next(finder *self, const char *at, int *lines_between) {
  *lines_between = 0;
  return self->shape->unit == PSAT_LINES ? find_next_line(self, at, lines_between)
                                         : find_next_unit(self, at);
}

/* A rule above a board may look like an empty row, and a heading like any row. Then the rows
 * that follow it, with no other gap than its own, make whole boards by themselves. */
static bool has_row_too_many(finder *self, const char *end, bool is_rule, bool are_apart) {
  int rows = self->height;
  int lines_between = 0;
  while ((end = find_next(self, end, &lines_between)) && (!lines_between || are_apart) &&
         rows < MOST_BOARDS_AHEAD * self->height &&
         !(is_rule && rows % self->height == 1 &&
           is_uniform(self->match->row.cells.items, self->width)))
    rows++;
  return self->height > 1 && rows % self->height == 1;
}

static bool may_start(psat_unit unit, const char *at) {
  if (unit == PSAT_LINES)
    return at[-1] == '\n';
  return unit != PSAT_WORDS || psat_is_one_of(at[-1], PSAT_CELL_BREAKS ":=>");
}

bool psat_match_grid(psat_match *match, const psat_shape *shape, const psat_board *puzzle,
                     const char *at) {
  finder self = {match,
                 shape,
                 shape->is_flat ? psat_board_area(puzzle) : puzzle->width,
                 shape->is_flat ? 1 : puzzle->height,
                 puzzle->kind->has_signs,
                 !puzzle->kind->places_ones && !puzzle->kind->has_signs,
                 NO_LABEL};
  psat_span content;
  match->symbols.count = 0;
  match->end = at + 1;
  const char *end = may_start(shape->unit, at) ? find_unit(shape->unit, at, &content) : NULL;
  if (!end || !fits(&self, content, true) || !keep_row(match))
    return false;
  match->start = shape->unit == PSAT_LINES ? self.row_start : at;
  /* If the rows do not all stand apart, a gap is the end of the board. */
  int gaps = 0;
  for (int row = 1, lines_between = 0; row < self.height; row++) {
    end = find_next(&self, end, &lines_between);
    gaps += lines_between > 0;
    if (!end || !keep_row(match) ||
        (lines_between && end[0] && gaps != row && self.row_start[-2] == '\n'))
      return false;
  }
  const bool is_ragged =
      shape->unit == PSAT_LINES && (size_t)(end - self.row_start) != strcspn(at, "\n");
  const bool is_rule =
      is_uniform(match->symbols.items, self.width) &&
      (self.height < 2 || !is_uniform(match->symbols.items + self.width, self.width));
  if ((is_rule || match->start > at || is_ragged) &&
      has_row_too_many(&self, end, is_rule, match->start > at && gaps == self.height - 1))
    return false;
  match->end = end;
  return true;
}
