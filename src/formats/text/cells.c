#include "formats/text/text.h"

#include <string.h>

enum { FRAMED = 6, COMPACT, SMALLEST_FOLDED = 4 };

static const psat_dialect dialects[] = {{'|', true, true, PSAT_FORM_GRID},
                                        {'&', true, false, PSAT_FORM_LATEX},
                                        {',', true, false, PSAT_FORM_CSV},
                                        {';', true, false, PSAT_FORM_CSV},
                                        {'\t', true, false, PSAT_FORM_CSV},
                                        {' ', false, false, PSAT_FORM_GRID},
                                        [FRAMED] = {'\0', true, true, PSAT_FORM_GRID},
                                        [COMPACT] = {'\0', false, false, PSAT_FORM_GRID}};

typedef struct splitter {
  psat_cells *cells;
  const char *start; /* Of the text, which is in this column. */
  uint32_t column;
} splitter;

static bool has(psat_span text, char character) {
  return memchr(text.start, character, psat_span_length(text)) != NULL;
}

static void restart(psat_cells *cells, const psat_dialect *dialect) {
  cells->dialect = dialect;
  cells->used = psat_symbols_of(NULL);
  cells->marks.count = 0;
  cells->filled = 0;
}

static void add(const splitter *self, psat_glyph glyph, const char *at) {
  psat_cells *const cells = self->cells;
  if (cells->marks.count == PSAT_MOST_CELLS)
    return;
  cells->marks.items[cells->marks.count++] =
      (psat_written){glyph, self->column + (uint32_t)(at - self->start)};
  cells->filled += glyph != ' ';
  psat_symbols_add(&cells->used, psat_character_of(glyph));
}

static void add_characters(const splitter *self, psat_span text) {
  for (const char *at = text.start; at < text.end; at++)
    add(self, (unsigned char)*at, at);
}

static psat_span next_field(psat_span *rest, char separator) {
  psat_span field = {rest->start, rest->start};
  while (field.end < rest->end && *field.end != separator)
    field.end++;
  rest->start = field.end < rest->end ? field.end + 1 : NULL;
  field = psat_trim(field, " \t");
  /* The floor of "|_Q_|". */
  const bool has_floor =
      psat_span_length(field) == 3 && *field.start == '_' && field.end[-1] == '_';
  return has_floor ? (psat_span){field.start + 1, field.end - 1} : field;
}

/* Takes off the brackets of a printed list, or the quotes of a string in a program. */
static psat_span unwrap(psat_span text) {
  const psat_span bare = psat_trim(text, " \t,;");
  if (psat_span_length(bare) < 2)
    return text;
  const psat_span inside = {bare.start + 1, bare.end - 1};
  if (psat_is_one_of(*bare.start, "[({") && psat_is_one_of(*inside.end, "])}"))
    return psat_trim(inside, " ");
  return psat_span_length(inside) > 1 && *bare.start == '"' && *inside.end == '"' &&
                 !has(inside, '"')
             ? inside
             : text;
}

static const psat_dialect *find_dialect(psat_span *text) {
  const psat_dialect *dialect = dialects;
  while (dialect->separator && !has(*text, dialect->separator))
    dialect++;
  const psat_span bare = psat_trim(*text, " \t");
  if (!dialect->separator)
    return &dialects[COMPACT];
  if (!dialect->is_framed || psat_span_length(bare) < 2 || *bare.start != '|' ||
      bare.end[-1] != '|')
    return dialect;
  *text = (psat_span){bare.start + 1, bare.end - 1};
  return has(*text, '|') ? dialect : &dialects[FRAMED];
}

static void add_all(const splitter *self, psat_span text) {
  psat_cells *const cells = self->cells;
  psat_span longer = {NULL, NULL}; /* The last field that is no one cell. */
  size_t rows_as_fields = 0;
  text = unwrap(psat_trim(text, " "));
  restart(cells, find_dialect(&text));
  const psat_dialect *const dialect = cells->dialect;
  if (!dialect->separator)
    add_characters(self, text);
  for (psat_span rest = text; dialect->separator && rest.start;) {
    const psat_span quoted = next_field(&rest, dialect->separator);
    const psat_span field = psat_trim(quoted, " \"'");
    if (!psat_span_length(quoted) && !dialect->has_empty_fields)
      continue;
    const psat_glyph glyph = psat_glyph_of(field);
    add(self, glyph, field.start);
    rows_as_fields +=
        glyph >= 128 && (!longer.start || psat_span_length(field) == psat_span_length(longer));
    longer = glyph >= 128 ? field : longer;
  }
  if (longer.start && cells->filled == 1 && !dialect->is_framed &&
      !(*longer.start == '#' && psat_is_letter(longer.start[1]))) {
    add_all(self, longer); /* The rest is a sheet's padding, unless this is its "#N/A". */
  } else if (rows_as_fields >= SMALLEST_FOLDED && rows_as_fields == cells->marks.count &&
             rows_as_fields == psat_span_length(longer)) {
    restart(cells, &dialects[COMPACT]);
    for (psat_span rest = text; rest.start;)
      add_characters(self, psat_trim(next_field(&rest, dialect->separator), " \"'"));
  }
}

bool psat_split_cells(psat_cells *cells, const char *line, psat_span part) {
  splitter self = {cells, part.start, (uint32_t)(part.start - line) + 1};
  const size_t length = psat_span_length(part);
  restart(cells, &dialects[COMPACT]);
  if (!PSAT_RESERVE(cells->marks, PSAT_MIN(length + 1, (size_t)PSAT_MOST_CELLS)))
    return false;
  if (part.start + strcspn(part.start, "\\&|[") < part.end) {
    /* A line that is past the limit with room for any markup need not be looked at whole. */
    psat_text_clear(&cells->plain);
    psat_text_append(&cells->plain, part.start, PSAT_MIN(length, (size_t)PSAT_MOST_CELLS * 2));
    if (cells->plain.failed)
      return false;
    psat_blank_markup(cells->plain.items);
    self.start = cells->plain.items;
    part = (psat_span){self.start, self.start + cells->plain.count};
  }
  add_all(&self, part);
  return true;
}

void psat_cells_free(psat_cells *cells) {
  free(cells->marks.items);
  psat_text_free(&cells->plain);
}
