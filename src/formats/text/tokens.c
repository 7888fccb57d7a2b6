#include "formats/gather.h"

#include "formats/one_line.h"

#include <string.h>

enum { TELLING_LENGTH = 16, MOST_NUMBERS = 4 };

/* What --json prints needs no parsing: it starts with the one field that matters. */
const char *psat_start_of_one_line(const char *line) {
  static const char start[] = "{\"puzzle\":\"";
  const bool is_ours = strncmp(line, start, strlen(start)) == 0 && psat_ends_with(line, "}") &&
                       strncmp(line + strlen(start), "psat", 4) == 0;
  return is_ours ? line + strlen(start) : psat_first_field(line);
}

/* A '#' may be a cell, so it starts a comment only if a word follows. */
static const char *end_of_content(const char *line) {
  const char *at = line;
  for (; *(at += strcspn(at, "#/")); at++) {
    const char *const text = psat_skip_blanks(at + 1);
    if (at > line && psat_is_blank(at[-1]) &&
        (*at == '/' ? at[1] == '/'
                    : (psat_is_letter(text[0]) && psat_is_letter(text[1])) ||
                          (psat_is_digit(*text) && (text == at + 1 || strcspn(line, " \t") > 2))))
      return psat_ends_with(line, "|") ? at + strlen(at) : at;
  }
  return at;
}

/* Of two fields of equal and square length, the second all 0s and 1s: the first's end. Or null. */
static const char *end_of_solved_puzzle(const char *line) {
  const char *const first = psat_first_field(line);
  const size_t length = strcspn(first, PSAT_FIELD_BREAKS);
  const size_t solved = strspn(first + length + strspn(first + length, PSAT_FIELD_BREAKS), "01");
  const bool is_pair = solved == length ? psat_exact_root(length) > 1
                                        : solved >= TELLING_LENGTH && length >= TELLING_LENGTH;
  return is_pair && !strchr(line, '|') && *first != '[' ? first + length : NULL;
}

static int occurrences(psat_span text, char character) {
  int count = 0;
  for (const char *at = text.start; at < text.end; at++)
    count += *at == character;
  return count;
}

/* A frame has corners, or more dashes than its boxes could have cells. */
static bool is_rule(psat_span text) {
  if (psat_span_length(psat_trim(text, "+-=|: \t")))
    return false;
  const int bars = occurrences(text, '|');
  const int dashes = occurrences(text, '-');
  if (occurrences(text, '='))
    return strstr(text.start, "=-=-") || (!dashes && strstr(text.start, "=="));
  return occurrences(text, '+') || (bars && dashes && occurrences(text, ':')) ||
         (bars && dashes >= (bars > 2 ? 2 * (bars - 1) : 3 * (bars + 1)));
}

static bool is_one_mark_repeated(const psat_token *token) {
  const psat_written *const marks = token->marks.items;
  const char own[] = {psat_character_of(marks[token->row.width - 1].glyph), '#', '\0'};
  return psat_is_one_of(*own, "-_*#~=") && psat_symbols_only(token->used, own) &&
         token->cut > PSAT_BY_FIELDS && marks[token->row.width > 1].glyph == (psat_glyph)*own;
}

static bool scan_numbers(psat_span text, psat_header *found) {
  enum { LARGEST = 99999999 };
  const char *at = psat_first_field(text.start);
  while (psat_is_digit(*at) && at < text.end && found->count < MOST_NUMBERS) {
    int *const number = &found->numbers[found->count++];
    if ((*at == '0' && (found->count <= 2 || psat_is_digit(at[1]))) ||
        !psat_scan_int(&at, number) || *number > LARGEST)
      return false;
    at += strspn(at, PSAT_FIELD_BREAKS);
    if (found->count == 1 && psat_lower(*at) == 'x' && psat_is_digit(*psat_skip_blanks(at + 1))) {
      found->size.either_way = true;
      at = psat_skip_blanks(at + 1);
    }
  }
  found->size.rows = found->numbers[0];
  found->size.columns = found->numbers[found->count > 1];
  return found->count && at >= text.end;
}

static bool has_word(psat_span text) {
  int letters = 0;
  for (const char *at = text.start; at < text.end && letters < 3; at++)
    letters = psat_is_letter(*at) || *at == PSAT_FOREIGN ? letters + 1 : 0;
  return letters == 3;
}

/* Dates, times, decimals and sizes such as 6x6 count as one number each. */
static int count_numbers(psat_span text) {
  int count = 0;
  for (const char *at = text.start; at < text.end; at++)
    count += psat_is_digit(*at) && !(at > text.start && psat_is_digit(at[-1])) &&
             !(at > text.start + 1 && psat_is_one_of(at[-1], ".:/x-") && psat_is_digit(at[-2]));
  return count;
}

static bool has_coordinates(psat_span text) {
  for (const char *at = text.start; (at = strpbrk(at, "([")) && at < text.end; at++) {
    const char *const inside = psat_skip_blanks(at + 1);
    const char *const after = inside + strspn(inside, "0123456789");
    if (after > inside && *after == ',' && psat_is_digit(*psat_skip_blanks(after + 1)))
      return true;
  }
  return false;
}

/* As many names as the side of the square that its cells would fill; or a number for each cell. */
static bool is_line_of_regions(const psat_token *token) {
  const int side = psat_exact_root(token->marks.count);
  return token->row.width >= TELLING_LENGTH && side &&
         !psat_symbols_have_any(token->used, PSAT_OPEN_MARKS) &&
         (psat_count_symbols(token->used) == side ||
          count_numbers(token->text) == token->row.width);
}

/* Whether it has nothing but the characters of cells, or mostly cells, or several numbers. */
static bool is_data(const psat_vocabulary *vocabulary, const psat_token *token) {
  const char *const start = psat_first_field(token->text.start);
  const int width = token->row.width;
  const int numbers = count_numbers(token->text);
  const bool is_one_number = numbers == 1 && width < TELLING_LENGTH && psat_is_digit(*start) &&
                             psat_is_digit(token->text.end[-1]);
  if (psat_vocabulary_has(vocabulary, psat_symbols_of(start)) || has_coordinates(token->text))
    return true;
  return has_word(token->text) ? 4 * token->unknown_cells < width
                               : numbers > 1 || strchr(start, '=') ||
                                     (3 * token->unknown_cells <= width && !is_one_number);
}

static psat_class class_of_cells(const psat_gatherer *self, psat_token *token) {
  const char *start = psat_first_field(token->text.start);
  const int unknown = token->unknown_cells;
  if (!token->row.width)
    return *token->text.end ? PSAT_COMMENT : token->plain.count ? PSAT_RULE : PSAT_BLANK;
  if (is_rule(token->text) && (unknown || !self->vocabulary->options->values))
    return PSAT_RULE;
  if (is_one_mark_repeated(token) && !*token->text.end)
    return PSAT_DASHES;
  if (unknown && (psat_is_one_of(*start, "#%`$") || psat_scan_any(&start, "//*|sep=*")))
    return PSAT_COMMENT;
  token->row.labels = unknown ? psat_column_labels(token->text) : 0;
  if (!token->row.labels && scan_numbers(token->text, &token->numbers))
    return PSAT_NUMBERS;
  if (token->row.labels || !unknown || is_line_of_regions(token))
    return PSAT_ROW;
  return is_data(self->vocabulary, token) ? PSAT_STRAY : PSAT_WORDS;
}

static const psat_format *find_format(psat_gatherer *self, size_t ahead) {
  const psat_vocabulary *const vocabulary = self->vocabulary;
  if (vocabulary->layout != PSAT_ANY_LAYOUT || vocabulary->alphabet || vocabulary->options->values)
    return NULL;
  for (psat_kinds kind = vocabulary->kinds; *kind; kind++)
    for (const psat_format *format = (*kind)->formats; format->form.name; format++)
      if (format->claims && format->claims(&self->lines, ahead, false))
        return format;
  return NULL;
}

static psat_class classify(psat_gatherer *self, size_t ahead, psat_token *token) {
  const char *const line = token->text.start;
  if (psat_one_line_claims(psat_start_of_one_line(line), self->vocabulary->kinds))
    return PSAT_OWN;
  token->format = self->expected;
  if (token->format && token->format->claims && token->format->claims(&self->lines, ahead, true))
    return PSAT_OWN;
  if (strpbrk(line, "[{(=#%") && psat_starts_value(&self->lines, ahead))
    return PSAT_VALUE;
  const char *const solved =
      self->vocabulary->layout == PSAT_ONE_GRID ? NULL : end_of_solved_puzzle(line);
  token->text.end = solved ? solved : end_of_content(line);
  if (!psat_mark_cells(token, self->vocabulary))
    (void)psat_no_memory(&self->lines.failure);
  token->format = token->unknown_cells ? find_format(self, ahead) : NULL;
  return token->format ? PSAT_OWN : solved ? PSAT_PAIR : class_of_cells(self, token);
}

const psat_token *psat_peek(psat_gatherer *self, size_t ahead) {
  static const psat_token end = {.class = PSAT_END};
  const char *const text = psat_lines_peek(&self->lines, ahead);
  const uint64_t line = self->lines.number + ahead;
  psat_token *const token = &self->tokens[line % PSAT_LOOKAHEAD];
  if (text && token->row.line != line) {
    *token = (psat_token){token->marks, token->plain, .row = {line}, {text, text}};
    token->marks.count = 0;
    token->numbers.size.place = psat_lines_place(&self->lines, line);
    token->class = classify(self, ahead, token);
  }
  return !text || self->lines.failure.status == PSAT_NO_MEMORY ? &end : token;
}
