#include "formats/values/values.h"

#include <string.h>

enum { MOST_VALUES = 8000000, MOST_NESTING = 16, BLOCK_SIZE = 1 << 14 };

static const char OPENERS[] = "[({";
static const char CLOSERS[] = "])}";

void psat_parser_clear(psat_parser *self) {
  while (self->blocks.count)
    free(self->blocks.items[--self->blocks.count]);
  self->values = 0;
}

psat_value *psat_stop_parser(psat_parser *self, const char *cause) {
  psat_refuse(self->draft, psat_lines_position(self->lines, self->line ? self->at : NULL), "%s",
              cause);
  self->line = NULL;
  self->at = "";
  return NULL;
}

static void next_line(psat_parser *self) {
  psat_lines_drop(self->lines);
  self->line = psat_lines_peek(self->lines, 0);
  self->at = self->line ? self->line : "";
}

static bool starts_line_comment(const char *at) {
  return psat_is_one_of(*at, "%$") || strncmp(at, "//", 2) == 0 || strncmp(at, "```", 3) == 0 ||
         (*at == '#' && !psat_is_one_of(*psat_skip_blanks(at + 1), ",]") &&
          !psat_scan_any(&at, "#const|#show"));
}

bool psat_skip_space(psat_parser *self) {
  while (self->line && !psat_is_word_part(*self->at)) {
    const char *const at = self->at = psat_skip_blanks(self->at);
    if (psat_is_one_of(*at, "%/") && at[1] == '*') {
      const psat_position start = psat_lines_position(self->lines, at);
      const char end[] = {'*', *at, '\0'};
      for (self->at += 2; self->line && !strstr(self->at, end);)
        next_line(self);
      if (self->line)
        self->at = strstr(self->at, end) + 2;
      else
        psat_refuse(self->draft, start, "this comment is never closed by '%s'", end);
    } else if (!*at || starts_line_comment(at)) {
      next_line(self);
    } else {
      break;
    }
  }
  return self->line;
}

/* Copies it, with its text, into a block that never moves. */
static psat_value *add_value(psat_parser *self, psat_value like) {
  const size_t size = sizeof like + like.length + sizeof(uint64_t) - like.length % sizeof(uint64_t);
  if (++self->values > MOST_VALUES)
    return psat_stop_parser(self, "past the limit of 8 million values");
  if (!self->blocks.count || self->used + size > BLOCK_SIZE) {
    char *const block = malloc(PSAT_MAX(size, (size_t)BLOCK_SIZE));
    if (!block || !PSAT_PUSH(self->blocks, block)) {
      free(block);
      (void)psat_no_memory(&self->draft->fault);
      return psat_stop_parser(self, "");
    }
    self->used = 0;
  }
  psat_value *const value = (void *)(self->blocks.items[self->blocks.count - 1] + self->used);
  self->used += size;
  *value = like;
  value->text = memcpy(value + 1, like.text, like.length);
  ((char *)(value + 1))[like.length] = '\0';
  return value;
}

static psat_value starting_here(const psat_parser *self, bool is_list) {
  return (psat_value){
      .text = "", self->lines->number, (uint32_t)(self->at - self->line) + 1, .is_list = is_list};
}

/* `last` is the list's last item, and becomes `item`. */
static void append(psat_value *list, psat_value **last, psat_value *item) {
  if (!item)
    return;
  *(list->count++ ? &(*last)->next : &list->first) = item;
  *last = item;
}

static uint32_t scan_code(const char **cursor) {
  char digits[5] = "";
  if (strncmp(*cursor, "\\u", 2) != 0 || strspn(*cursor + 2, "0123456789abcdefABCDEF") < 4)
    return 0;
  memcpy(digits, *cursor + 2, 4);
  *cursor += 6;
  return (uint32_t)strtoul(digits, NULL, 16);
}

static const char *take_escape(psat_text *text, const char *at) {
  uint32_t code = scan_code(&at);
  if (!code) {
    psat_text_append(text,
                     at[1] == 'n'   ? "\n"
                     : at[1] == 't' ? "\t"
                                    : at + 1,
                     at[1] && at[1] != 'r');
    return at + 1 + (at[1] != '\0');
  }
  if (code >> 10 == 0xd800 >> 10) /* The first half of a pair. */
    code = 0x10000 + ((code & 0x3ff) << 10) + (scan_code(&at) & 0x3ff);
  const char plain = (char)(code < 128 ? (char)code : psat_look_alike(code));
  psat_text_append(text, &plain, plain != '\0');
  return at;
}

/* Only triple quotes and backquotes go on past the end of a line. */
static psat_value *take_string(psat_parser *self) {
  psat_value string = starting_here(self, false);
  const char closer[] = {*self->at, *self->at, *self->at};
  const size_t quotes = strncmp(self->at, closer, 3) == 0 ? 3 : 1;
  psat_text_clear(&self->string);
  for (self->at += quotes; strncmp(self->at, closer, quotes) != 0;) {
    if (!self->line)
      return psat_stop_parser(self, "the file ends inside a string");
    if (*self->at == '\\') {
      self->at = take_escape(&self->string, self->at);
    } else if (*self->at) {
      psat_text_char(&self->string, *self->at++);
    } else if (quotes == 3 || *closer == '`') {
      psat_text_char(&self->string, '\n');
      next_line(self);
    } else {
      break;
    }
  }
  self->at += *self->at ? quotes : 0;
  (void)psat_text_status(&self->string, &self->draft->fault);
  string.is_string = true;
  string.length = (uint32_t)self->string.count;
  string.text = psat_text_string(&self->string);
  return add_value(self, string);
}

static psat_value *take_word(psat_parser *self) {
  psat_value word = starting_here(self, false);
  word.text = self->at++;
  while (*word.text != '=' && psat_is_word_part(*self->at))
    self->at++;
  if (*word.text != '=' && !psat_is_one_of(*self->at, ",])"))
    self->at += strcspn(self->at, " \t,;:|=()[]{}\"'");
  word.length = (uint32_t)(self->at - word.text);
  return add_value(self, word);
}

static psat_value *take_list(psat_parser *self, int depth);

/* A call such as "array([1, 2], dtype=int)" or "Some(1)" stands for what it wraps. */
static psat_value *take_value(psat_parser *self, int depth) {
  if (psat_is_one_of(*self->at, "\"'`"))
    return take_string(self);
  const bool is_word = !psat_is_one_of(*self->at, OPENERS);
  psat_value *const word = is_word ? take_word(self) : NULL;
  if (is_word && !(word && psat_is_letter(*word->text) && psat_is_one_of(*self->at, OPENERS)))
    return word;
  const bool is_call = is_word && *self->at == '(';
  psat_value *const list = take_list(self, depth);
  psat_value *wrapped = list && list->count == 1 ? list->first : NULL;
  int lists = 0;
  for (psat_value *item = list && is_call ? list->first : NULL; item; item = item->next)
    wrapped = item->count > 2 && !lists++ ? item : wrapped;
  if (!is_call || !wrapped || lists > 1 || wrapped->key)
    return list;
  wrapped->next = NULL;
  return wrapped;
}

static psat_value *take_item(psat_parser *self, int depth) {
  const bool is_word = psat_is_letter(*self->at);
  psat_value *const key = take_value(self, depth);
  const char *const after = psat_skip_blanks(self->at);
  if (*after != ':' && !(is_word && *after == '='))
    return key;
  self->at = after + 1;
  psat_value *const item =
      psat_skip_space(self) && !psat_is_one_of(*self->at, CLOSERS) ? take_value(self, depth) : NULL;
  if (item)
    item->key = key;
  return item ? item : key;
}

/* A bar or a semicolon ends a row, unless Essence's domain follows it, as in "; int(1..2)". */
static psat_value *take_list(psat_parser *self, int depth) {
  if (depth == MOST_NESTING)
    return psat_stop_parser(self, "lists are nested past the limit of 16");
  psat_value rows = starting_here(self, true);
  psat_value row = rows;
  psat_value *last_row = NULL;
  psat_value *last = NULL;
  for (self->at++; psat_skip_space(self);) {
    const char next = *self->at;
    const bool is_end = psat_is_one_of(next, CLOSERS);
    if (!is_end && !psat_is_one_of(next, ",;|")) {
      append(&row, &last, take_item(self, depth + 1));
      continue;
    }
    self->at = psat_skip_blanks(self->at + 1);
    if (next == ';' && psat_scan_any(&(const char *){self->at}, "int")) {
      (void)take_value(self, depth + 1);
    } else if (row.count && (is_end ? rows.count != 0 : next != ',')) {
      row.line = row.first->line;
      append(&rows, &last_row, add_value(self, row));
      row.count = 0;
    }
    if (is_end)
      return add_value(self, rows.count ? rows : row);
  }
  return psat_stop_parser(self, "the file ends inside a list");
}

psat_value *psat_parse_value(psat_parser *self) {
  return psat_skip_space(self) ? take_value(self, 0)
                               : psat_stop_parser(self, "the file ends before a value");
}

psat_value *psat_parse_rows(psat_parser *self) {
  psat_value *last = psat_parse_value(self);
  if (!last || !last->first || last->first->is_list)
    return last;
  psat_value rows = {.first = last, .text = "", last->line, last->column, 1, .is_list = true};
  while (*self->at == ',' && *psat_skip_blanks(self->at + 1) == '[') {
    self->at++;
    append(&rows, &last, psat_parse_value(self));
  }
  return rows.count > 1 ? add_value(self, rows) : last;
}
