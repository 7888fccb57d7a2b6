#include "formats/values/values.h"

#include "base/io/decoder.h"

#include <string.h>

enum { MOST_VALUES = 8000000 };

static const char OPENERS[] = "[({";
static const char CLOSERS[] = "])}";
static const char QUOTES[] = "\"'`";

psat_status psat_tree_clear(psat_tree *tree, psat_error *error) {
  tree->values.count = 0;
  psat_text_clear(&tree->text);
  psat_text_char(&tree->text, '\0');
  return PSAT_PUSH(tree->values, (psat_value){0}) ? psat_text_status(&tree->text, error)
                                                  : psat_no_memory(error);
}

static psat_position here(const psat_parser *self) {
  return psat_lines_position(self->lines, self->at);
}

static void next_line(psat_parser *self) {
  psat_lines_drop(self->lines);
  self->at = self->line = psat_lines_peek(self->lines, 0);
}

static bool starts_line_comment(const char *at) {
  return psat_is_one_of(*at, "%$") || (at[0] == '/' && at[1] == '/') ||
         strncmp(at, "```", 3) == 0 ||
         (*at == '#' && !psat_is_one_of(*psat_skip_blanks(at + 1), ",]") &&
          !psat_scan_any(&at, "#const|#show"));
}

psat_status psat_skip_space(psat_parser *parser) {
  while (parser->at && !psat_is_word_part(*parser->at)) {
    const char *const at = parser->at = psat_skip_blanks(parser->at);
    if (psat_is_one_of(*at, "%/") && at[1] == '*') {
      const psat_position start = here(parser);
      const char end[] = {'*', *at, '\0'};
      for (parser->at += 2; parser->at && !strstr(parser->at, end);)
        next_line(parser);
      if (!parser->at)
        return psat_fail_at(parser->error, start, "this comment is never closed by '%s'", end);
      parser->at = strstr(parser->at, end) + 2;
    } else if (!*at || starts_line_comment(at)) {
      next_line(parser);
    } else {
      break;
    }
  }
  return PSAT_OK;
}

static psat_status add_value(psat_parser *self, psat_node *node) {
  psat_tree *const tree = self->tree;
  const psat_position place = {self->lines->name, self->lines->number,
                               self->at ? (uint64_t)(self->at - self->line) + 1 : 0};
  *node = (psat_node)tree->values.count;
  if (tree->values.count == MOST_VALUES)
    return psat_fail_at(self->error, place, "past the limit of %d values", MOST_VALUES);
  return PSAT_PUSH(tree->values, (psat_value){.column = (uint32_t)place.column, .line = place.line})
             ? PSAT_OK
             : psat_no_memory(self->error);
}

psat_status psat_new_list(psat_parser *parser, psat_node *list) {
  PSAT_TRY(add_value(parser, list));
  parser->tree->values.items[*list].is_list = true;
  return PSAT_OK;
}

void psat_append_item(psat_tree *tree, psat_node list, psat_node *last, psat_node item) {
  psat_value *const values = tree->values.items;
  *(*last ? &values[*last].next : &values[list].first) = item;
  values[list].count++;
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
    const char escaped = at[1];
    if (escaped && escaped != 'r')
      psat_text_char(text, (char)(escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped));
    return at + 1 + (escaped != '\0');
  }
  if (code >> 10 == 0xd800 >> 10) /* The first half of a pair. */
    code = 0x10000 + ((code & 0x3ff) << 10) + (scan_code(&at) & 0x3ff);
  const char plain = (char)(code < 128 ? (char)code : psat_look_alike(code));
  psat_text_append(text, &plain, plain != '\0');
  return at;
}

/* Only triple quotes and backquotes go on past the end of a line. */
static void take_string(psat_parser *self) {
  psat_text *const text = &self->tree->text;
  const char stops[] = {*self->at, '\\', '\0'};
  const size_t quotes = strspn(self->at, (const char[]){*stops, '\0'}) >= 3 ? 3 : 1;
  const char closer[] = {*stops, *stops, *stops};
  for (self->at += quotes; self->at && strncmp(self->at, closer, quotes) != 0;) {
    const size_t plain = *self->at == '\\' || !*self->at ? 0 : 1 + strcspn(self->at + 1, stops);
    psat_text_append(text, self->at, plain);
    self->at += plain;
    if (*self->at == '\\') {
      self->at = take_escape(text, self->at);
    } else if (!*self->at) {
      if (quotes == 1 && *stops != '`')
        return;
      psat_text_char(text, '\n');
      next_line(self);
    }
  }
  self->at = self->at ? self->at + quotes : NULL;
}

static psat_status take_scalar(psat_parser *self, psat_node *node) {
  psat_text *const text = &self->tree->text;
  const size_t start = text->count;
  const bool is_string = psat_is_one_of(*self->at, QUOTES);
  PSAT_TRY(add_value(self, node));
  if (is_string) {
    take_string(self);
  } else {
    size_t length = 1;
    while (psat_is_word_part(self->at[length]) && *self->at != '=')
      length++;
    if (*self->at != '=' && !psat_is_one_of(self->at[length], ",])"))
      length += strcspn(self->at + length, " \t,;:|=()[]{}\"'");
    psat_text_append(text, self->at, length);
    self->at += length;
  }
  psat_value *const value = &self->tree->values.items[*node];
  value->is_string = is_string;
  value->text = (uint32_t)start;
  value->length = (uint32_t)(text->count - start);
  psat_text_char(text, '\0');
  return psat_text_status(text, self->error);
}

static psat_status take_list(psat_parser *self, int depth, psat_node *list);

/* A call such as "array([1, 2], dtype=int)" or "Some(1)" stands for what it wraps. */
static psat_status take_value(psat_parser *self, int depth, psat_node *node) {
  if (psat_is_one_of(*self->at, OPENERS))
    return take_list(self, depth, node);
  const bool is_word = psat_is_letter(*self->at);
  PSAT_TRY(take_scalar(self, node));
  if (!is_word || !psat_is_one_of(*self->at, OPENERS))
    return PSAT_OK;
  const bool is_call = *self->at == '(';
  PSAT_TRY(take_list(self, depth, node));
  const psat_value *const call = psat_value_at(self->tree, *node);
  psat_node wrapped = call->count == 1 ? call->first : 0;
  int lists = 0;
  PSAT_EACH_ITEM (item, self->tree, *node)
    if (psat_value_at(self->tree, item)->is_list && psat_value_at(self->tree, item)->count > 2 &&
        !lists++)
      wrapped = item;
  if (is_call && wrapped && lists <= 1 && !psat_value_at(self->tree, wrapped)->key) {
    *node = wrapped;
    self->tree->values.items[wrapped].next = 0;
  }
  return PSAT_OK;
}

static psat_status take_item(psat_parser *self, int depth, psat_node *item) {
  psat_node key = 0;
  const bool is_word = psat_is_letter(*self->at);
  PSAT_TRY(take_value(self, depth, item));
  const char *const after = self->at ? psat_skip_blanks(self->at) : "";
  if (*after != ':' && !(is_word && *after == '='))
    return PSAT_OK;
  self->at = after + 1;
  PSAT_TRY(psat_skip_space(self));
  if (!self->at || psat_is_one_of(*self->at, CLOSERS))
    return PSAT_OK;
  key = *item;
  PSAT_TRY(take_value(self, depth, item));
  self->tree->values.items[*item].key = key;
  return PSAT_OK;
}

/* A bar or a semicolon ends a row, unless Essence's domain follows it, as in "; int(1..2)". */
static psat_status take_list(psat_parser *self, int depth, psat_node *list) {
  psat_node row = 0;
  psat_node last_row = 0;
  psat_node last = 0;
  psat_node item = 0;
  if (depth == PSAT_MAX_NESTING)
    return psat_fail_at(self->error, here(self), "lists are nested past the limit of %d", depth);
  PSAT_TRY(psat_new_list(self, &row));
  *list = 0;
  for (self->at++;;) {
    PSAT_TRY(psat_skip_space(self));
    if (!self->at)
      return psat_fail_at(self->error, here(self), "the file ends inside a list");
    const char next = *self->at;
    const bool is_end = psat_is_one_of(next, CLOSERS);
    if (!is_end && !psat_is_one_of(next, ",;|")) {
      PSAT_TRY(take_item(self, depth + 1, &item));
      psat_append_item(self->tree, row, &last, item);
      continue;
    }
    self->at = psat_skip_blanks(self->at + 1);
    if (next == ';' && psat_scan_any(&(const char *){self->at}, "int")) {
      PSAT_TRY(take_value(self, depth + 1, &item));
    } else if (last && (is_end ? *list != 0 : next != ',')) {
      if (!*list)
        PSAT_TRY(psat_new_list(self, list));
      psat_append_item(self->tree, *list, &last_row, row);
      PSAT_TRY(psat_new_list(self, &row));
      last = 0;
    }
    if (is_end) {
      *list = *list ? *list : row;
      return PSAT_OK;
    }
  }
}

psat_status psat_parse_value(psat_parser *parser, psat_node *value) {
  PSAT_TRY(psat_skip_space(parser));
  return parser->at ? take_value(parser, 0, value)
                    : psat_fail_at(parser->error, here(parser), "the file ends before a value");
}

void psat_tree_free(psat_tree *tree) {
  free(tree->values.items);
  psat_text_free(&tree->text);
}
