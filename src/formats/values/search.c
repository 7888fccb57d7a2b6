#include "formats/values/values.h"

#include <stdlib.h>
#include <string.h>

typedef struct searcher {
  psat_finds *finds;
  const psat_tree *tree;
  psat_kinds kinds;
} searcher;

void psat_title_add_field(psat_title *title, const psat_tree *tree, const psat_field *field,
                          psat_kinds kinds) {
  const char *const name = field->name.words;
  char words[160];
  psat_print_to(words, sizeof words, "%s%s: %s", name,
                psat_find_any(name, "stars|star") ? " stars" : "",
                psat_text_at(tree, field->value).start);
  psat_title_add(title, words, 0, kinds);
}

static bool add(const searcher *self, const psat_field *field, psat_title title) {
  return PSAT_PUSH(self->finds->found, (psat_find){*field, title});
}

typedef struct census {
  int grids; /* Several without a puzzle's name are a puzzle each. */
  bool is_puzzle, has_data;
} census;

static census take_census(const searcher *self, const psat_field *object, psat_title *title) {
  census found = {0};
  PSAT_EACH_ITEM (item, self->tree, object->value) {
    const psat_field member = psat_field_at(self->tree, object, item);
    const psat_part part = psat_part_of(self->tree, &member, 0, self->kinds);
    const bool has_cells = part == PSAT_GRID || part == PSAT_TEXT;
    found.grids += has_cells;
    found.has_data |= part == PSAT_DATA;
    found.is_puzzle |= part >= PSAT_ENTRIES ||
                       (has_cells && *member.name.words && psat_names_puzzle(&member)) ||
                       (psat_value_at(self->tree, object->value)->count == 1 &&
                        psat_look_up_name(&member, self->kinds).list);
    if (part == PSAT_LABEL)
      psat_title_add_field(title, self->tree, &member, self->kinds);
  }
  self->finds->have_cells |= found.grids > 0;
  return found;
}

static bool search(const searcher *self, const psat_field *field, psat_title title) {
  const psat_part part = psat_part_of(self->tree, field, 0, self->kinds);
  const size_t before = self->finds->found.count;
  psat_title inner = title;
  self->finds->have_cells |= part == PSAT_GRID || part == PSAT_TEXT;
  if (part != PSAT_NEST)
    return part < PSAT_GRID || add(self, field, title);
  psat_title_add(&inner, field->name.words, 0, self->kinds);
  title = inner;
  const census found =
      psat_is_object(self->tree, field->value) ? take_census(self, field, &inner) : (census){0};
  if (found.is_puzzle || found.grids == 1)
    return add(self, field, title);
  PSAT_EACH_ITEM (item, self->tree, field->value) {
    const psat_field member = psat_field_at(self->tree, field, item);
    if (!search(self, &member, inner))
      return false;
  }
  /* Numbers beside a lone puzzle may be part of it. Beside many, they are about the collection. */
  if (found.has_data && self->finds->found.count == before + 1)
    self->finds->found.items[before] = (psat_find){*field, title};
  return true;
}

/* A step is a key, or a place in a list from 0. Any other step is taken in each item of a list. */
static bool follow(const searcher *self, psat_field field, const char *path, psat_title title) {
  const psat_tree *const tree = self->tree;
  const size_t length = strcspn(path, ".");
  const char *const rest = path + length + (path[length] != '\0');
  if (!*path || !psat_value_at(tree, field.value)->is_list) {
    psat_title_add(&title, field.name.words, 0, self->kinds);
    field.name = (psat_name){""};
    self->finds->have_cells = true;
    return psat_value_at(tree, field.value)->is_list
               ? search(self, &field, title)
               : PSAT_PUSH(self->finds->found, (psat_find){field, title, path});
  }
  const bool is_object = psat_is_object(tree, field.value);
  const bool is_place = !is_object && strspn(path, "0123456789") == length;
  long place = is_place ? strtol(path, NULL, 10) : 0;
  if (is_object)
    (void)take_census(self, &field, &title);
  PSAT_EACH_ITEM (item, tree, field.value) {
    const psat_span key = psat_text_at(tree, psat_value_at(tree, item)->key);
    const bool is_step =
        is_object ? psat_span_length(key) == length && strncmp(key.start, path, length) == 0
                  : !is_place || !place--;
    if (is_step && !follow(self, psat_field_at(tree, &field, item),
                           is_object || is_place ? rest : path, title))
      return false;
  }
  return true;
}

psat_status psat_search_value(psat_finds *finds, const psat_tree *tree, const psat_field *field,
                              const char *path, psat_kinds kinds, psat_error *error) {
  const searcher self = {finds, tree, kinds};
  finds->found.count = finds->next = 0;
  finds->have_cells = false;
  return (path ? follow(&self, *field, path, (psat_title){0})
               : search(&self, field, (psat_title){0}))
             ? PSAT_OK
             : psat_no_memory(error);
}
