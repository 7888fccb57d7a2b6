#include "formats/grid/cells.h"

#include "base/scan.h"
#include "formats/grid/markup.h"

#include <string.h>

typedef struct splitter {
  psat_cells *cells;
  const char *start; /* Of the text, which is in this column. */
  uint32_t column;
} splitter;

static size_t length_of(psat_span text) {
  return (size_t)(text.end - text.start);
}

psat_span psat_trim(psat_span text, const char *padding) {
  while (text.start < text.end && psat_is_one_of(*text.start, padding))
    text.start++;
  while (text.start < text.end && psat_is_one_of(text.end[-1], padding))
    text.end--;
  return text;
}

static bool has(psat_span text, char character) {
  return memchr(text.start, character, length_of(text)) != NULL;
}

static psat_span next_field(psat_span *rest, char delimiter) {
  const char *const end = memchr(rest->start, delimiter, length_of(*rest));
  const psat_span field = {rest->start, end ? end : rest->end};
  rest->start = end ? end + 1 : NULL;
  return field;
}

static void add(const splitter *self, char symbol, const char *at) {
  psat_cells *const cells = self->cells;
  if (cells->marks.count == PSAT_MOST_CELLS)
    return;
  cells->marks.items[cells->marks.count++] =
      (psat_mark){psat_lower(symbol), self->column + (uint32_t)(at - self->start)};
  psat_symbols_add(&cells->used, psat_lower(symbol));
}

static void restart(psat_cells *cells) {
  cells->style = PSAT_COMPACT;
  cells->boxes = 0;
  cells->used = (psat_symbols){{0, 0}};
  cells->marks.count = 0;
}

/* NumPy saves 1 as "1.000000000000000000e+00". */
static char scientific_symbol(psat_span word) {
  const bool is_negative = length_of(word) && *word.start == '-';
  const char *const digit = word.start + is_negative;
  if (word.end - digit < 3 || !psat_is_one_of(*digit, is_negative ? "1" : "012"))
    return '\0';
  const psat_span exponent = psat_trim((psat_span){digit + 1, word.end}, ".0");
  if (length_of(exponent) != 2 || psat_lower(*exponent.start) != 'e' || exponent.start[1] != '+')
    return '\0';
  return (char)(is_negative ? ' ' : *digit);
}

char psat_cell_word(psat_span word) {
  static const struct {
    const char *word;
    char symbol;
  } words[] = {{"null", ' '}, {"none", ' '}, {"nil", ' '},   {"nan", ' '},
               {"na", ' '},   {"-1", ' '},   {"-1.0", ' '},  {"0.0", '0'},
               {"1.0", '1'},  {"2.0", '2'},  {"false", '0'}, {"true", '1'}};
  if (length_of(word) < 2)
    return '\0';
  for (size_t i = 0; i < PSAT_LENGTH(words); i++)
    if (length_of(word) == strlen(words[i].word) &&
        psat_scan_word(&(const char *){word.start}, words[i].word))
      return words[i].symbol;
  return scientific_symbol(word);
}

static psat_span next_word(psat_span *rest) {
  psat_span word = {rest->start, rest->start};
  while (word.end < rest->end && !psat_is_blank(*word.end))
    word.end++;
  *rest = psat_trim((psat_span){word.end, rest->end}, " \t");
  return psat_trim(word, "\"'");
}

/* NumPy prints "0. 1. -1.", where a dot is no cell. */
static bool is_all_floats(psat_span text) {
  int count = 0;
  for (; length_of(text); count++) {
    const psat_span word = next_word(&text);
    const size_t sign = length_of(word) == 3 && *word.start == '-';
    if (length_of(word) != 2 + sign || !psat_is_digit(word.start[sign]) || word.end[-1] != '.')
      return false;
  }
  return count > 1;
}

static void add_words(const splitter *self, psat_span text) {
  const bool is_one_word = !has(text, ' ') && !has(text, '\t');
  const bool are_floats = !is_one_word && is_all_floats(text);
  if (!is_one_word)
    self->cells->style = PSAT_SPACED;
  while (length_of(text)) {
    psat_span word = next_word(&text);
    word.end -= are_floats;
    const char symbol = (char)(length_of(word) ? psat_cell_word(word) : ' ');
    if (symbol && (!is_one_word || !length_of(word) || psat_is_letter(*word.start)))
      add(self, symbol, word.start);
    else
      for (; word.start < word.end; word.start++)
        add(self, *word.start, word.start);
  }
}

static void add_delimited(const splitter *self, psat_span text, char delimiter) {
  int crowded = 0;
  int filled = 0;
  for (psat_span rest = text; rest.start;) {
    const psat_span field = psat_trim(next_field(&rest, delimiter), " \t\"'");
    char symbol = psat_cell_word(field);
    if (length_of(field) <= 1)
      symbol = (char)(length_of(field) ? *field.start : ' ');
    crowded += !symbol;
    filled += length_of(field) != 0;
    add(self, (char)(symbol ? symbol : PSAT_CROWDED), field.start);
  }
  self->cells->style = delimiter == '&' ? PSAT_AMPERSANDS : PSAT_DELIMITED;
  if (!crowded || (crowded < filled && delimiter != '\t'))
    return;
  /* Fields may hold whole rows, and tabs may only indent. */
  restart(self->cells);
  for (psat_span rest = text; rest.start;)
    add_words(self, psat_trim(next_field(&rest, delimiter), " \t\"'"));
  if (filled > 1)
    self->cells->style = PSAT_SPACED;
}

static void add_boxed(const splitter *self, psat_span text) {
  const bool is_framed = length_of(text) > 1 && *text.start == '|' && text.end[-1] == '|';
  psat_span rest = is_framed ? (psat_span){text.start + 1, text.end - 1} : text;
  const bool has_inner_bars = has(rest, '|');
  for (const char *at = rest.start; !has_inner_bars && at < rest.end; at++)
    add(self, *at, at);
  for (; has_inner_bars && rest.start; self->cells->boxes++) {
    const psat_span box = next_field(&rest, '|');
    psat_span inside = psat_trim(box, " \t");
    if (length_of(inside) == 3 && *inside.start == '_' && inside.end[-1] == '_')
      inside = (psat_span){inside.start + 1, inside.end - 1}; /* The floor of "|_Q_|". */
    const char symbol = (char)(length_of(inside) ? psat_cell_word(inside) : ' ');
    if (symbol)
      add(self, symbol, box.start);
    else
      add_words(self, inside);
  }
  self->cells->style = has_inner_bars ? PSAT_BOXED : PSAT_FRAMED;
}

/* Takes off the brackets of a printed list, or the quotes of a string in a program. */
static psat_span unwrap(psat_span text) {
  const psat_span bare = psat_trim(text, " \t,;");
  if (length_of(bare) < 2)
    return text;
  const psat_span inside = {bare.start + 1, bare.end - 1};
  if (psat_is_one_of(*bare.start, "[({") && psat_is_one_of(*inside.end, "])}"))
    return psat_trim(inside, " ");
  return length_of(inside) > 1 && *bare.start == '"' && *inside.end == '"' && !has(inside, '"')
             ? inside
             : text;
}

static void add_all(const splitter *self, psat_span text) {
  text = unwrap(psat_trim(text, " "));
  if (has(text, '|')) {
    add_boxed(self, psat_trim(text, " \t"));
    return;
  }
  for (const char *delimiter = "&,;\t"; *delimiter; delimiter++)
    if (has(text, *delimiter)) {
      add_delimited(self, text, *delimiter);
      return;
    }
  add_words(self, text);
}

bool psat_split_cells(psat_cells *cells, const char *line, psat_span part) {
  splitter self = {cells, part.start, (uint32_t)(part.start - line) + 1};
  restart(cells);
  if (!PSAT_RESERVE(cells->marks, PSAT_MIN(length_of(part) + 1, (size_t)PSAT_MOST_CELLS)))
    return false;
  if (part.start + strcspn(part.start, "\\&|[*") < part.end) {
    /* A line that is past the limit with room for any markup need not be looked at whole. */
    part.end = part.start + PSAT_MIN(length_of(part), (size_t)PSAT_MOST_CELLS * 2);
    psat_text_clear(&cells->plain);
    psat_text_append(&cells->plain, part.start, length_of(part));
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
  *cells = (psat_cells){0};
}
