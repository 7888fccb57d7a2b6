#include "formats/grid/tokens.h"

#include "base/scan.h"
#include "formats/grid/labels.h"

#include <string.h>

/* A '#' may be a cell, so it starts a comment only if a word or a number follows. */
static const char *end_of_content(const char *line) {
  const char *at = line;
  const bool is_framed = *line && line[strlen(line) - 1] == '|';
  for (; *(at += strcspn(at, "#/")); at++) {
    if (at == line || !psat_is_blank(at[-1]) || is_framed)
      continue;
    const char *const text = psat_skip_blanks(at + 1);
    if (*at == '/' ? at[1] == '/'
                   : (psat_is_letter(text[0]) && psat_is_letter(text[1])) ||
                         (psat_is_digit(text[0]) &&
                          (text == at + 1 || !psat_is_one_of(*psat_skip_blanks(line), ".-_#Qq") ||
                           psat_is_digit(text[1]))))
      break;
  }
  return at;
}

static size_t occurrences(psat_span text, char character) {
  size_t count = 0;
  for (const char *at = text.start; at < text.end; at++)
    count += *at == character;
  return count;
}

static bool is_all(psat_span text, const char *characters) {
  text = psat_trim(text, characters);
  return text.start == text.end;
}

/* A sign amid the dashes of a frame is no part of it. */
static psat_class class_of_frame(psat_span text) {
  if (!is_all(text, "+-=|:xX \t"))
    return PSAT_ROW;
  const size_t bars = occurrences(text, '|');
  const size_t dashes = occurrences(text, '-');
  const size_t equals = occurrences(text, '=');
  const bool has_corners = occurrences(text, '+') != 0;
  const bool is_tight = occurrences(psat_trim(text, " \t"), ' ') == 0 || bars;
  if (occurrences(text, 'x') + occurrences(text, 'X'))
    return equals || (has_corners && dashes) ? PSAT_STRAY : PSAT_ROW;
  if (equals)
    return (dashes && !strstr(text.start, "=-=-")) ||
                   (!is_tight && strstr(psat_skip_blanks(text.start), "  ")) || equals == 1
               ? PSAT_STRAY
               : PSAT_RULE;
  return has_corners || (bars > 2 && dashes >= 2 * (bars - 1)) ||
                 (bars && dashes && occurrences(text, ':')) || (bars && dashes >= 3 * (bars + 1))
             ? PSAT_RULE
             : PSAT_ROW;
}

static bool is_one_mark_repeated(const psat_cells *cells) {
  const char own[] = {cells->marks.items[0].symbol, '\0'};
  return psat_is_one_of(*own, "-_*#~") && psat_symbols_within(cells->used, psat_symbols_of(own)) &&
         cells->style != PSAT_DELIMITED;
}

static bool scan_size(psat_span text, psat_size *size) {
  enum { MOST = 99999999 };
  const char *at = psat_first_field(text.start);
  *size = (psat_size){.line = size->line};
  while (psat_is_digit(*at) && at < text.end && size->count < PSAT_MOST_SIZE_NUMBERS) {
    int *const number = &size->numbers[size->count++];
    if ((*at == '0' && (size->count <= 2 || psat_is_digit(at[1]))) || !psat_scan_int(&at, number) ||
        *number > MOST)
      return false;
    at += strspn(at, PSAT_FIELD_BREAKS);
    if (size->count == 1 && psat_lower(*at) == 'x' && psat_is_digit(*psat_skip_blanks(at + 1))) {
      size->either_way = true;
      at = psat_skip_blanks(at + 1);
    }
  }
  size->numbers[1] = size->numbers[size->count > 1];
  return size->count && at >= text.end;
}

/* 2026-10-01, 1.10.2026 or 10/01/2026, with or without a time. */
static bool is_date(const char *text) {
  int parts[3];
  text = psat_first_field(text);
  for (int i = 0; i < 3; i++) {
    const char *const start = text;
    if (!psat_is_digit(*text) || !psat_scan_int(&text, &parts[i]) || text - start > 4 ||
        (i < 2 && !psat_is_one_of(*text++, "-./")))
      return false;
  }
  const int year = PSAT_MAX(parts[0], parts[2]);
  const int day = PSAT_MIN(parts[0], parts[2]);
  return year >= 1900 && year < 2100 && day >= 1 && day <= 31 && parts[1] >= 1 && parts[1] <= 31;
}

static bool has_word(psat_span text) {
  int letters = 0;
  for (const char *at = text.start; at < text.end && letters < 3; at++)
    letters = psat_is_letter(*at) || *at == PSAT_FOREIGN ? letters + 1 : 0;
  return letters == 3;
}

/* Times, decimals and sizes such as 6x6 count as one number each. */
static int count_numbers(psat_span text) {
  int count = 0;
  for (const char *at = text.start; at < text.end; at++) {
    const bool continues =
        at > text.start &&
        (psat_is_digit(at[-1]) ||
         (at > text.start + 1 && psat_is_one_of(at[-1], ".:/x") && psat_is_digit(at[-2])));
    count += psat_is_digit(*at) && !continues;
  }
  return count;
}

/* "(4,1)", "same(", or "grid(6)." */
static bool has_coordinates(psat_span text) {
  for (const char *at = text.start; (at = memchr(at, '(', (size_t)(text.end - at))); at++) {
    const char *const inside = psat_skip_blanks(at + 1);
    const char *const after = inside + strspn(inside, "0123456789");
    if (after > inside &&
        ((*after == ',' && psat_is_digit(*psat_skip_blanks(after + 1))) ||
         (at > text.start && psat_is_letter(at[-1]) && strncmp(after, ").", 2) == 0)))
      return true;
  }
  return false;
}

static bool is_comment(const psat_tokens *tokens, const psat_token *token) {
  const char *text = psat_first_field(token->text.start);
  const psat_cells *const cells = &token->cells;
  if (*text != '#')
    return !psat_is_clean(token) &&
           (psat_is_one_of(*text, "%`") || (*text == '$' && cells->style != PSAT_AMPERSANDS) ||
            psat_scan_word(&text, "//") || psat_scan_word(&text, "sep="));
  /* Or a row that starts with such a cell, or with a spreadsheet's "#N/A", and has one slip. */
  if (cells->style == PSAT_DELIMITED && psat_is_letter(text[1]) &&
      !psat_symbols_within(cells->used, psat_symbols_of((const char[]){PSAT_CROWDED, ' ', '\0'})))
    return token->strangers > 1;
  return *token->text.end ||
         (!psat_vocabulary_has(&tokens->vocabulary, cells->used) &&
          (token->strangers > 1 || psat_width(cells) < 4 || has_word(token->text) ||
           (count_numbers(token->text) && !psat_symbols_have_any(cells->used, ".q"))));
}

static int count_strangers(const psat_tokens *tokens, const psat_token *token) {
  const psat_cells *const cells = &token->cells;
  psat_span inside = token->text;
  size_t first = 0;
  size_t end = cells->marks.count;
  int strangers = 0;
  if (psat_vocabulary_has(&tokens->vocabulary, cells->used))
    return 0;
  if (psat_row_label(&inside, true) != PSAT_NO_LABEL) {
    while (first < end && token->text.start + cells->marks.items[first].column <= inside.start)
      first++;
    while (first < end && token->text.start + cells->marks.items[end - 1].column > inside.end)
      end--;
  }
  if (end - first < 2)
    first = 0, end = cells->marks.count;
  (void)psat_nearest_script(&tokens->vocabulary, cells->marks.items + first, end - first,
                            &strangers);
  return strangers;
}

static psat_class class_of_words(psat_token *token) {
  const int width = psat_width(&token->cells);
  if (is_date(token->text.start)) {
    token->strangers = width;
    return PSAT_TEXT;
  }
  if (has_coordinates(token->text))
    return PSAT_STRAY;
  /* A title in a spreadsheet is one crowded field, and empty ones. */
  const bool is_prose =
      has_word(token->text) && (token->strangers > 1 || token->cells.style == PSAT_SPACED);
  if (3 * token->strangers < width + !is_prose && !(is_prose && 4 * token->strangers >= width))
    return PSAT_ROW;
  return !has_word(token->text) && count_numbers(token->text) > 1 ? PSAT_STRAY : PSAT_TEXT;
}

static psat_class classify(const psat_tokens *tokens, psat_token *token) {
  if (!psat_width(&token->cells))
    return *psat_skip_blanks(token->text.end) ? PSAT_COMMENT
           : strchr(token->text.start, '\\')  ? PSAT_RULE
                                              : PSAT_BLANK;
  const psat_class frame = class_of_frame(token->text);
  if (frame != PSAT_ROW && !psat_is_clean(token))
    return frame;
  if (frame == PSAT_RULE && token->cells.style != PSAT_SPACED &&
      *tokens->vocabulary.scripts[0].alphabet->name)
    return PSAT_RULE;
  if (is_one_mark_repeated(&token->cells) && !*token->text.end)
    return PSAT_DASHES;
  if (is_comment(tokens, token))
    return PSAT_COMMENT;
  token->labels = psat_column_labels(token->text);
  if (token->labels > 2 && !psat_vocabulary_has(&tokens->vocabulary, token->cells.used))
    return PSAT_LABELS;
  if (scan_size(token->text, &token->size))
    return PSAT_SIZE;
  token->size.count = 0;
  return token->strangers ? class_of_words(token) : PSAT_ROW;
}

bool psat_tokenise(const psat_tokens *tokens, const char *text, psat_token *token) {
  token->text = (psat_span){text, end_of_content(text)};
  token->class = PSAT_ROW;
  token->labels = 0;
  token->size = (psat_size){.line = token->line};
  if (!psat_split_cells(&token->cells, text, token->text))
    return false;
  token->strangers = count_strangers(tokens, token);
  token->class = classify(tokens, token);
  return true;
}

static void make_record(psat_token *token, const char *text) {
  token->class = PSAT_RECORD;
  token->text = (psat_span){text, text};
  token->cells.marks.count = 0;
}

const psat_token *psat_tokens_peek(psat_tokens *tokens, size_t ahead) {
  static const psat_token no_line = {.class = PSAT_NO_LINE};
  const char *const text = psat_lines_peek(&tokens->lines, ahead);
  psat_token *const token = &tokens->ring[(tokens->lines.number + ahead) % PSAT_LOOKAHEAD];
  if (!text || tokens->lines.failure.status == PSAT_NO_MEMORY)
    return &no_line;
  if (token->line == tokens->lines.number + ahead)
    return token;
  token->line = tokens->lines.number + ahead;
  token->form = tokens->claim ? tokens->claim(tokens->context, ahead, NULL) : NULL;
  if (!token->form && !psat_tokenise(tokens, text, token)) {
    (void)psat_no_memory(&tokens->lines.failure);
    return &no_line;
  }
  if (!token->form && tokens->claim)
    token->form = tokens->claim(tokens->context, ahead, token);
  if (token->form)
    make_record(token, text);
  return token;
}

void psat_tokens_claim_grid(psat_tokens *tokens, const psat_kind *titled) {
  const psat_class class = psat_tokens_peek(tokens, 0)->class;
  psat_token *const token = &tokens->ring[tokens->lines.number % PSAT_LOOKAHEAD];
  if (!tokens->claim_grid || class == PSAT_BLANK || class >= PSAT_RECORD)
    return;
  token->form = tokens->claim_grid(tokens->context, titled);
  if (token->form)
    make_record(token, token->text.start);
}

void psat_tokens_close(psat_tokens *tokens) {
  for (size_t i = 0; i < PSAT_LOOKAHEAD; i++)
    psat_cells_free(&tokens->ring[i].cells);
  psat_lines_close(&tokens->lines);
}
