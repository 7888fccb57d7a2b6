#include "formats/row.h"

#include "base/memory.h"
#include "base/scan.h"

#include <string.h>

typedef struct span {
  const char *start, *end;
} span;

typedef struct scanner {
  psat_row *row;
  const char *line;
} scanner;

static size_t length_of(span text) {
  return (size_t)(text.end - text.start);
}

static span trim(span text, const char *padding) {
  while (text.start < text.end && psat_is_one_of(*text.start, padding))
    text.start++;
  while (text.start < text.end && psat_is_one_of(text.end[-1], padding))
    text.end--;
  return text;
}

static size_t occurrences(span text, char character) {
  size_t count = 0;
  for (const char *at = text.start; at < text.end; at++)
    count += *at == character;
  return count;
}

static span next_field(span *rest, char delimiter) {
  const char *const end = memchr(rest->start, delimiter, length_of(*rest));
  const span field = {rest->start, end ? end : rest->end};
  rest->start = end ? end + 1 : NULL;
  return field;
}

static void add(const scanner *self, char symbol, const char *at) {
  if (self->row->width < PSAT_ROW_LIMIT)
    self->row->marks[self->row->width++] =
        (psat_mark){psat_lower(symbol), (uint32_t)(at - self->line) + 1};
}

/* NumPy saves 1 as "1.000000000000000000e+00". */
static char scientific_symbol(span word) {
  const bool is_negative = length_of(word) && *word.start == '-';
  const char *const digit = word.start + is_negative;
  if (word.end - digit < 3 || !psat_is_one_of(*digit, is_negative ? "1" : "012"))
    return '\0';
  const span exponent = trim((span){digit + 1, word.end}, ".0");
  const bool is_whole =
      length_of(exponent) == 2 && psat_lower(*exponent.start) == 'e' && exponent.start[1] == '+';
  if (!is_whole)
    return '\0';
  return (char)(is_negative ? ' ' : *digit);
}

/* The symbol of a word that programs and spreadsheets write for one cell, or '\0'. */
static char word_symbol(span word) {
  static const struct {
    const char *word;
    char symbol;
  } words[] = {{"null", ' '}, {"none", ' '}, {"nil", ' '},   {"nan", ' '},
               {"na", ' '},   {"-1", ' '},   {"-1.0", ' '},  {"0.0", '0'},
               {"1.0", '1'},  {"2.0", '2'},  {"false", '0'}, {"true", '1'}};
  for (size_t i = 0; i < PSAT_LENGTH(words) && length_of(word) > 1; i++) {
    const char *at = word.start;
    if (length_of(word) == strlen(words[i].word) && psat_scan_word(&at, words[i].word))
      return words[i].symbol;
  }
  return scientific_symbol(word);
}

bool psat_is_cell_word(const char *start, const char *end) {
  return word_symbol((span){start, end}) != '\0';
}

static void add_words(const scanner *self, span text) {
  const char *const first = text.start;
  while (text.start < text.end) {
    span word = {text.start, text.start};
    while (word.end < text.end && !psat_is_blank(*word.end))
      word.end++;
    const bool is_alone = word.start == first && word.end == text.end;
    text = trim((span){word.end, text.end}, " \t");
    word = trim(word, "\"'");
    if (!is_alone)
      self->row->layout = PSAT_SPACED;
    if (!length_of(word))
      add(self, ' ', word.start);
    else if (word_symbol(word) && (!is_alone || psat_is_letter(*word.start)))
      add(self, word_symbol(word), word.start);
    else
      for (; word.start < word.end; word.start++)
        add(self, *word.start, word.start);
  }
}

static void add_delimited(const scanner *self, span text, char delimiter) {
  span crowded = {NULL, NULL};
  int filled = 0;
  for (span rest = text; rest.start;) {
    const span field = trim(next_field(&rest, delimiter), " \t\"'");
    char symbol = word_symbol(field);
    if (length_of(field) <= 1)
      symbol = (char)(length_of(field) ? *field.start : ' ');
    if (!symbol)
      crowded = field;
    filled += length_of(field) != 0;
    add(self, (char)(symbol ? symbol : PSAT_CROWDED), field.start);
  }
  self->row->layout = PSAT_DELIMITED;
  /* A whole row may stand in one field of a spreadsheet, or be indented by tabs. */
  if (crowded.start && (filled == 1 || delimiter == '\t')) {
    self->row->width = 0;
    self->row->layout = PSAT_COMPACT;
    add_words(self, filled == 1 ? crowded : trim(text, " \t"));
  }
}

static void add_boxed(const scanner *self, span text) {
  const bool is_framed = length_of(text) > 1 && *text.start == '|' && text.end[-1] == '|';
  span rest = is_framed ? (span){text.start + 1, text.end - 1} : text;
  const bool has_inner_bars = occurrences(rest, '|') != 0;
  for (const char *at = rest.start; !has_inner_bars && at < rest.end; at++)
    add(self, *at, at);
  while (has_inner_bars && rest.start) {
    const span box = next_field(&rest, '|');
    if (!length_of(trim(box, " \t")))
      add(self, ' ', box.start);
    add_words(self, trim(box, " \t"));
  }
  self->row->layout = PSAT_BOXED;
}

static bool is_rule(span text) {
  if (length_of(trim(text, "+-=|: ")))
    return false;
  const size_t bars = occurrences(text, '|');
  return occurrences(text, '+') || occurrences(text, '=') ||
         (bars > 2 && occurrences(text, '-') >= 2 * (bars - 1));
}

/* A '#' may be a cell, so it starts a comment only if a word or a number follows. */
static const char *find_comment(const char *line) {
  const char *at = line;
  for (; *at; at++) {
    if (at == line || !psat_is_blank(at[-1]))
      continue;
    const char *const text = psat_skip_blanks(at + 1);
    if ((at[0] == '/' && at[1] == '/') ||
        (at[0] == '#' &&
         ((psat_is_letter(text[0]) && psat_is_letter(text[1])) || psat_is_digit(text[0]))))
      break;
  }
  return at;
}

/* Takes off the brackets of a printed list. */
static span unwrap(span text) {
  const span bare = trim(text, " \t,");
  if (length_of(bare) > 1 && psat_is_one_of(*bare.start, "[({") &&
      psat_is_one_of(bare.end[-1], "])}"))
    return trim((span){bare.start + 1, bare.end - 1}, " ");
  const bool is_one_string = length_of(bare) > 3 && *bare.start == '"' && bare.end[-1] == '"' &&
                             occurrences(bare, '"') == 2;
  return is_one_string ? (span){bare.start + 1, bare.end - 1} : text;
}

void psat_row_scan(psat_row *row, const char *line) {
  const scanner self = {row, line};
  const span text = unwrap(trim((span){line, find_comment(line)}, " "));
  row->width = 0;
  row->layout = PSAT_COMPACT;
  if (is_rule(trim(text, "\t"))) {
    row->layout = PSAT_RULED;
    return;
  }
  if (occurrences(text, '|')) {
    add_boxed(&self, trim(text, " \t"));
    return;
  }
  for (const char *delimiter = ",;\t"; *delimiter; delimiter++)
    if (occurrences(text, *delimiter)) {
      add_delimited(&self, text, *delimiter);
      return;
    }
  add_words(&self, text);
}

bool psat_row_has(const psat_row *row, const char *symbols) {
  for (int i = 0; i < row->width; i++)
    if (psat_is_one_of(row->marks[i].symbol, symbols))
      return true;
  return false;
}

bool psat_row_is_all(const psat_row *row, const char *symbols) {
  for (int i = 0; i < row->width; i++)
    if (!psat_is_one_of(row->marks[i].symbol, symbols))
      return false;
  return true;
}
