#include "formats/gather.h"

#include <string.h>

psat_name psat_name_of(psat_span text) {
  psat_name name = {""};
  size_t length = 0;
  for (const char *at = text.start; at < text.end && length + 2 < sizeof name.words; at++) {
    if (!psat_is_letter(*at))
      continue;
    if (length && (!psat_is_letter(at[-1]) || (*at < 'a' && at[-1] >= 'a')))
      name.words[length++] = ' ';
    name.words[length++] = psat_lower(*at);
  }
  return name;
}

bool psat_is_named(const psat_name *name, const char *names) {
  const char *at = name->words;
  return *at && psat_scan_any(&at, names) && !*at;
}

static bool is_name_part(char character) {
  return psat_is_word_part(character) || character == '_';
}

static const char *skip_name(const char *at) {
  while (is_name_part(*at))
    at++;
  return at;
}

/* The last one before `end`, across a declaration's brackets and type. */
static psat_span name_before(const char *start, const char *end) {
  const char *const stop = start + strcspn(start, "=:");
  for (end = PSAT_MIN(end, stop); end > start && !is_name_part(end[-1]);)
    for (int depth = *--end == ']'; depth && end > start;)
      depth = *--end != '[';
  psat_span name = {end, end};
  while (name.start > start && is_name_part(name.start[-1]))
    name.start--;
  return name;
}

/* Whether the bracket opens more than one row of a grid does. */
static bool opens_nest(const char *bracket) {
  const char *const inside = psat_skip_blanks(bracket + 1);
  const bool is_string = psat_is_one_of(*inside, "\"'");
  const char *const end = is_string ? strchr(inside + 1, *inside) : skip_name(inside);
  const char *const after = end ? psat_skip_blanks(end + is_string) : "";
  const char *const closer = strchr(inside, ']');
  return !*inside || psat_is_one_of(*inside, "[({|#/") ? *inside != '#' || !closer
         : *after == ':' && end > inside
             ? *bracket == '{'
             : (is_string && end &&
                psat_glyph_of((psat_span){inside + 1, end}) >= PSAT_FIRST_WORD &&
                (end - inside > 3 || !psat_is_digit(inside[1]))) ||
                   (closer && closer[1] == ',' && *psat_skip_blanks(closer + 2) == '[');
}

typedef struct opening {
  psat_span name;
  const char *value; /* Null if there is no statement. */
  psat_syntax syntax;
} opening;

static bool is_fact(const char *after_name) {
  for (const char *at = after_name; *after_name == '(' && *at; at++)
    if (*at == ')' && *psat_skip_blanks(at + 1) == '.')
      return !psat_is_word_part(at[2]) || strchr(at, '(');
  return false;
}

static bool is_number_alone(const char *at) {
  const char *const after = psat_skip_blanks(at + strspn(at, "0123456789"));
  return psat_is_digit(*at) && (!*after || psat_is_one_of(*after, ";$%#/") ||
                                psat_scan_any(&(const char *){after}, "letting") ||
                                *psat_skip_blanks(skip_name(after)) == '=');
}

static opening find_opening(const char *line) {
  const char *const start = psat_skip_blanks(line);
  const char *value = start;
  if ((*start == '#' && psat_scan_any(&value, "#const|#show")) ||
      (psat_scan_word(&value, "%*") && *value != '*'))
    return (opening){{start, start}, start, PSAT_FACT};
  if (psat_is_one_of(*start, "#%/\\$"))
    return (opening){0};
  if (psat_is_letter(*start) && is_fact(skip_name(start)))
    return (opening){{start, skip_name(start)}, skip_name(start), PSAT_FACT};
  const char *const be = psat_scan_any(&value, "letting") ? psat_find_part(value, " be ") : NULL;
  const char *const equals = be ? be : strchr(start, '=');
  const char *bracket = strpbrk(start, "[{");
  const psat_span name = name_before(start, equals ? equals : bracket ? bracket : start);
  if (equals && psat_is_letter(*name.start) && !(bracket && bracket < name.start) &&
      equals[-1] != '=' && equals[1] != '=') {
    value = psat_skip_blanks(equals + (be ? strlen(" be ") : 1));
    bracket = strpbrk(value, "[{");
    if ((!*value && name.end > name.start + 1) || is_number_alone(value) ||
        psat_is_one_of(*value, "[{\"'`") || psat_scan_any(&(const char *){value}, "array*"))
      return (opening){name, value, PSAT_PARAMETER};
  }
  while (bracket && bracket[1] == ']')
    bracket = strpbrk(bracket + 1, "[{");
  const bool is_nest =
      bracket && !memchr(start, '&', (size_t)(bracket - start)) && opens_nest(bracket);
  return (opening){name.end <= bracket ? name : (psat_span){start, start}, is_nest ? bracket : NULL,
                   PSAT_PARAMETER};
}

bool psat_starts_value(psat_lines *lines, size_t ahead) {
  const opening found = find_opening(psat_lines_peek(lines, ahead));
  const char *const below = found.value && !*found.value ? psat_lines_peek(lines, ahead + 1) : "[";
  return found.value && below && psat_is_one_of(*psat_skip_blanks(below), "[{");
}

static bool take(psat_parser *parser, const char *word) {
  const char *at = psat_skip_blanks(parser->at);
  const bool is_there = psat_scan_word(&at, word);
  parser->at = is_there ? psat_skip_blanks(at) : parser->at;
  return is_there;
}

/* "#const n=8." is a parameter, and "#show" says nothing of the puzzle. */
static const psat_value *take_directive(psat_gatherer *self, psat_name *name) {
  psat_parser *const parser = &self->parser;
  if (psat_skip_space(parser) && take(parser, "#show")) {
    parser->at += strcspn(parser->at, ".");
    (void)take(parser, ".");
  } else if (take(parser, "#const")) {
    const psat_span words = {parser->at, skip_name(parser->at)};
    parser->at = words.end;
    *name = self->constant = psat_name_of(words);
    return take(parser, "=") && psat_scan_int(&(const char *){parser->at}, &self->constant_value)
               ? psat_parse_value(parser)
               : psat_stop_parser(parser, "expected a constant such as #const n=8.");
  }
  return NULL;
}

/* Gives the next item, or none at the closing bracket. */
static void take_from_collection(psat_gatherer *self, psat_field *field) {
  psat_parser *const parser = &self->parser;
  while (psat_skip_space(parser) && *parser->at == ',')
    parser->at++;
  field->place = psat_lines_position(&self->lines, parser->at);
  self->is_collection = !take(parser, "]");
  if (self->is_collection)
    field->value = parser->line ? psat_parse_value(parser)
                                : psat_stop_parser(parser, "the file ends inside a list");
}

/* Whether the items of the list that opens here are objects, or lists of lists. */
static bool opens_collection(psat_lines *lines, const char *at) {
  int depth = 0;
  for (size_t ahead = 0; at && depth < 3; depth++, at++) {
    while (at && !*(at = psat_skip_blanks(at)))
      at = psat_lines_peek(lines, ++ahead);
    if (!at || *at != '[')
      return at && depth == 1 && *at == '{' && !psat_is_digit(*psat_skip_blanks(at + 1));
  }
  return true;
}

static void take_statement(psat_gatherer *self, psat_field *field) {
  psat_parser *const parser = &self->parser;
  const opening found = find_opening(parser->at);
  *field = (psat_field){psat_name_of(found.name), found.syntax, NULL,
                        psat_lines_position(&self->lines, psat_skip_blanks(parser->at))};
  parser->at = found.value;
  if (found.syntax == PSAT_FACT && !*field->name.words) {
    field->value = take_directive(self, &field->name);
  } else if (found.syntax == PSAT_FACT) {
    field->value = psat_parse_value(parser);
    if (!take(parser, "."))
      (void)psat_stop_parser(parser, "expected the '.' that ends a fact");
  } else if (!*field->name.words && opens_collection(&self->lines, parser->at)) {
    parser->at++;
    take_from_collection(self, field);
  } else {
    field->value = psat_parse_rows(parser);
    if (take(parser, "=")) /* That was the value's type. */
      field->value = psat_parse_rows(parser);
  }
}

psat_field psat_next_statement(psat_gatherer *self) {
  psat_parser *const parser = &self->parser;
  psat_field field = {.syntax = PSAT_PARAMETER};
  psat_parser_clear(parser);
  parser->lines = &self->lines;
  parser->draft = self->draft;
  parser->line = psat_lines_peek(&self->lines, 0);
  parser->at = self->rest ? self->rest : parser->line;
  if (self->is_collection)
    take_from_collection(self, &field);
  else
    take_statement(self, &field);
  self->is_collection &= parser->line != NULL;
  parser->at += strspn(parser->at, " \t;,)");
  const char *const rest = parser->at;
  self->rest = self->is_collection || (*rest && find_opening(rest).value) ? rest : NULL;
  if (!self->rest && !psat_is_one_of(*rest, "#%/$") &&
      (field.syntax == PSAT_FACT ? *rest != '\0' : strpbrk(rest, "[({") != NULL))
    (void)psat_stop_parser(parser,
                           "this looks like part of a puzzle, but is no list, parameter or fact");
  if (!self->rest)
    psat_lines_drop(&self->lines);
  field.value = parser->line ? field.value : NULL;
  return field;
}
