#include "base/io/template.h"

#include <string.h>

/* A name is looked up from the innermost section outwards. */
typedef struct scope {
  const json_t *values;
  const struct scope *outer;
} scope;

typedef struct tag {
  const char *start, *end;
  char sign; /* One of "#^/&", or 0. */
  char name[40];
} tag;

typedef struct filler {
  psat_text *out;
  const char *template;
  psat_markup markup;
} filler;

/* The next tag, or an empty one at the end of the template. */
static tag find_tag(const filler *self, const char *at) {
  const char *name = strstr(at, "{{");
  if (!name)
    return (tag){at + strlen(at), at + strlen(at), '/'};
  name += strspn(name, "{");
  tag found = {name - 2, strstr(name, "}}") + 2, (char)(strchr("#^/&", *name) ? *name : 0)};
  name += found.sign != 0;
  psat_print_to(found.name, sizeof found.name, "%.*s", (int)(found.end - 2 - name), name);
  if (found.sign && found.sign != '&' && *found.end == '\n' &&
      (found.start == self->template || found.start[-1] == '\n'))
    found.end++;
  return found;
}

static const json_t *look_up(const scope *within, const char *name) {
  while (within && !json_object_get(within->values, name))
    within = within->outer;
  return within ? json_object_get(within->values, name) : NULL;
}

static bool is_true(const json_t *value) {
  return json_is_true(value) || json_string_length(value) || json_array_size(value) ||
         json_is_object(value) || json_number_value(value) > 0;
}

static void write_value(const filler *self, const json_t *value, bool is_raw) {
  psat_text valid = {0};
  if (json_is_number(value))
    psat_text_printf(self->out, "%.15g", json_number_value(value));
  psat_text_printable(&valid, json_string_value(value), json_string_length(value));
  const bool is_whole = !is_raw && self->markup != PSAT_PLAIN && self->markup != PSAT_HTML;
  if (is_whole)
    psat_text_escaped(self->out, psat_text_string(&valid), self->markup);
  for (const char *at = psat_text_string(&valid); *at && !is_whole; at++)
    if (is_raw || self->markup == PSAT_PLAIN)
      psat_text_char(self->out, *at);
    else if (*at == '\n' && self->markup == PSAT_HTML) /* So it also survives in an attribute. */
      psat_text_add(self->out, "&#10;");
    else
      psat_text_escaped(self->out, (const char[]){*at, '\0'}, self->markup);
  self->out->failed |= valid.failed;
  psat_text_free(&valid);
}

/* Writes up to the end of the section, and gives what follows. With no scope, it only skips. */
static const char *fill(const filler *self, const char *at, const scope *within) {
  for (;;) {
    const tag next = find_tag(self, at);
    const json_t *const value = look_up(within, next.name);
    if (within)
      psat_text_append(self->out, at, (size_t)(next.start - at));
    at = next.end;
    if (next.sign == '/')
      return at;
    if (next.sign != '#' && next.sign != '^') {
      write_value(self, value, next.sign == '&');
      continue;
    }
    const bool repeats = next.sign == '#' && json_is_array(value);
    for (size_t i = 0; repeats && i < json_array_size(value); i++)
      (void)fill(self, at, &(scope){json_array_get(value, i), within});
    const bool is_shown = within && !repeats && is_true(value) == (next.sign == '#');
    at = fill(self, at, is_shown ? &(scope){value, within} : NULL);
  }
}

void psat_fill_template(psat_text *out, const char *template, json_t *values, psat_markup markup) {
  out->failed |= !values;
  (void)fill(&(filler){out, template, markup}, template, &(scope){values, NULL});
  json_decref(values);
}
