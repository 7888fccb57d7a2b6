#include "formats/text/printed_row.h"

#include "base/random.h"

#include <string.h>

enum { LONGEST_CELL = 5, FIRST_WORD_SYMBOL = 0x100 };

static bool is_break(char character) {
  return !psat_is_word_part(character) && psat_is_one_of(character, PSAT_CELL_BREAKS);
}

psat_span psat_next_word(psat_span *rest) {
  while (rest->start < rest->end && is_break(*rest->start))
    rest->start++;
  const char *const start = rest->start;
  while (rest->start < rest->end && !is_break(*rest->start))
    rest->start++;
  return (psat_span){start, rest->start};
}

static bool spells(psat_span word, const char *spelling) {
  return psat_scan_word(&word.start, spelling) && word.start == word.end;
}

/* What follows the digit in "1.", "1.0" or "1.000e+00". */
static bool is_nought(psat_span rest) {
  if (psat_scan_word(&rest.start, "."))
    rest.start += strspn(rest.start, "0");
  return rest.start >= rest.end || spells(rest, "e+00");
}

/* "**1**", "_Q_", "1*" and "1.0" are one character with a decoration, and ".." is a wide one. */
static psat_span undecorated(psat_span word) {
  while (word.end - word.start > 2 && *word.start == word.end[-1] &&
         psat_is_one_of(*word.start, "*_`"))
    word = (psat_span){word.start + 1, word.end - 1};
  const psat_span rest = {word.start + 1, word.end};
  if (psat_is_digit(*word.start)
          ? spells(rest, "*") || is_nought(rest)
          : word.end - word.start <= 3 && strspn(word.start, (const char[]){*word.start, '\0'}) >=
                                              (size_t)(word.end - word.start))
    word.end = word.start + 1;
  return word;
}

static psat_symbol symbol_of(psat_span word) {
  static const struct {
    const char *word;
    char symbol;
  } constants[] = {{"true", '1'}, {"false", '0'}, {"none", '.'}, {"null", '.'}, {"-1", '.'}};
  if (word.end - word.start > 1)
    word = undecorated(word);
  const size_t length = (size_t)(word.end - word.start);
  if (length <= 1)
    return length ? (unsigned char)psat_lower(*word.start) : ' ';
  for (size_t i = 0; i < PSAT_LENGTH(constants); i++)
    if (spells(word, constants[i].word))
      return (psat_symbol)constants[i].symbol;
  if (length > LONGEST_CELL)
    return PSAT_PROSE;
  return memchr(word.start, '*', length)
             ? '*'
             : (psat_symbol)psat_hash(0, word.start, length) | FIRST_WORD_SYMBOL;
}

static void add(psat_symbol_row *row, psat_span word) {
  row->failed |= !PSAT_PUSH(row->starts, word.start) || !PSAT_PUSH(row->cells, symbol_of(word));
}

static void cut_words(psat_symbol_row *row, psat_span text) {
  for (const char *gap = text.start; gap < text.end; gap = text.start) {
    const psat_span word = psat_next_word(&text);
    for (; gap + 2 < word.start; gap++) /* A list of strings may hold blank ones. */
      if (psat_is_one_of(*gap, "\"'") && gap[1] == ' ' && gap[2] == *gap)
        add(row, (psat_span){gap + 1, gap + 1}), gap += 2;
    if (word.start < word.end)
      add(row, word);
  }
}

static void cut_fields(psat_symbol_row *row, psat_span text) {
  for (const char *start = text.start, *end = NULL; start <= text.end; start = end + 1) {
    for (end = start; end < text.end && !psat_is_one_of(*end, ",;\t");)
      end++;
    psat_span field = {start, end};
    add(row, psat_next_word(&field));
    if (psat_next_word(&field).start < end) {
      row->cells.count = 0;
      return;
    }
  }
}

static void cut_by_pitch(psat_symbol_row *row, psat_span text, int width) {
  /* How many characters the frame takes beyond the cells' widths, and how many of those lead. */
  static const int frames[][2] = {{1, 1}, {0, 0}, {2, 1}, {3, 1}};
  while (text.start < text.end && !psat_is_one_of(*text.start, "|["))
    text.start++;
  while (text.start < text.end && !psat_is_one_of(text.end[-1], "|]"))
    text.end--;
  const int length = (int)(text.end - text.start);
  size_t frame = 0;
  while (frame < PSAT_LENGTH(frames) &&
         (length - frames[frame][0] < width || (length - frames[frame][0]) % width))
    frame++;
  for (int i = 0; frame < PSAT_LENGTH(frames) && i < width; i++) {
    const int pitch = (length - frames[frame][0]) / width;
    const char *const start = text.start + frames[frame][1] + i * pitch;
    psat_span box = {start, start + pitch};
    const psat_span word = psat_next_word(&box);
    const bool is_border = !frame && pitch > 2 && (!is_break(box.end[-1]) || *start == '-');
    if (psat_next_word(&box).start < box.end || is_border)
      return;
    add(row, word);
  }
}

void psat_cut_symbols(psat_symbol_row *row, psat_span text, psat_cut cut, int width) {
  row->cells.count = row->starts.count = 0;
  if (cut == PSAT_BY_WORDS)
    cut_words(row, text);
  if (cut == PSAT_BY_FIELDS)
    cut_fields(row, text);
  if (cut == PSAT_BY_PITCH)
    cut_by_pitch(row, text, width);
  for (const char *at = text.start; cut == PSAT_BY_CHARACTERS && at < text.end; at++)
    if (!is_break(*at))
      add(row, (psat_span){at, at + 1});
  row->cells.count *= !row->failed;
}

void psat_symbol_row_free(psat_symbol_row *row) {
  free(row->cells.items);
  free(row->starts.items);
}

bool psat_are_labels(const psat_symbol *cells, size_t count) {
  enum { LAST_DIGIT = 9 };
  if (count < 3 || cells[0] >= FIRST_WORD_SYMBOL || !psat_is_one_of((char)cells[0], "01a"))
    return false;
  for (size_t i = 1; i < PSAT_MIN(count, (size_t)LAST_DIGIT); i++)
    if (cells[i] != cells[i - 1] + 1)
      return false;
  return true;
}
