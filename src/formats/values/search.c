#include "formats/gather.h"

#include <string.h>

void psat_title_add_field(psat_title *title, const psat_field *field, psat_kinds kinds) {
  const char *const name = field->name.words;
  char words[160];
  psat_print_to(words, sizeof words, "%s%s: %s", name,
                psat_find_any(name, "stars|star") ? " stars" : "", field->value->text);
  psat_title_add(title, words, kinds);
}

static void add(psat_gatherer *self, psat_find find) {
  if (!PSAT_PUSH(self->finds, find))
    (void)psat_no_memory(&self->draft->fault);
}

typedef struct census {
  int grids; /* Several without a puzzle's name are a puzzle each. */
  bool is_puzzle, has_data;
} census;

/* Of an object's members. Its labels go into the title. */
static census take_census(const psat_gatherer *self, const psat_field *object, psat_title *title) {
  census found = {0};
  for (psat_item item = object->value->first; item && psat_is_object(object->value);
       item = item->next) {
    const psat_field member = psat_field_at(object, item);
    const psat_part part = psat_part_of(self, &member);
    const bool has_cells = part == PSAT_GRID || part == PSAT_TEXT;
    found.grids += has_cells;
    found.has_data |= part == PSAT_DATA;
    found.is_puzzle |= part >= PSAT_ENTRIES ||
                       (has_cells && *member.name.words && psat_names_puzzle(&member)) ||
                       (object->value->count == 1 && psat_look_up_name(self, &member).list);
    if (part == PSAT_LABEL)
      psat_title_add_field(title, &member, self->vocabulary->kinds);
  }
  return found;
}

static bool search(psat_gatherer *self, const psat_field *field, psat_title title) {
  const psat_part part = psat_part_of(self, field);
  const size_t before = self->finds.count;
  if (part >= PSAT_GRID)
    add(self, (psat_find){*field, title});
  if (part != PSAT_NEST)
    return part == PSAT_GRID || part == PSAT_TEXT;
  psat_title_add(&title, field->name.words, self->vocabulary->kinds);
  psat_title inner = title;
  const census found = take_census(self, field, &inner);
  const bool is_puzzle = found.is_puzzle || found.grids == 1;
  bool has_cells = found.grids > 0;
  for (psat_item item = field->value->first; item && !is_puzzle; item = item->next) {
    const psat_field member = psat_field_at(field, item);
    has_cells |= search(self, &member, inner);
  }
  /* Numbers beside a lone puzzle may be part of it. Beside many, they are about the collection. */
  if (is_puzzle || (found.has_data && self->finds.count == before + 1)) {
    self->finds.count = before;
    add(self, (psat_find){*field, title});
  }
  return has_cells;
}

/* A step is a key, or a place in a list from 0. Any other step is taken in each item of a list. */
static void follow(psat_gatherer *self, psat_field field, const char *path, psat_title title) {
  const psat_span step = {path, path + strcspn(path, ".")};
  if (!*path || !field.value->is_list) {
    psat_title_add(&title, field.name.words, self->vocabulary->kinds);
    field.name = (psat_name){""};
    if (field.value->is_list)
      (void)search(self, &field, title);
    else
      add(self, (psat_find){field, title, path});
    return;
  }
  const char *end = path;
  int place = 0;
  const bool is_place = psat_scan_int(&end, &place) && end == step.end;
  (void)take_census(self, &field, &title);
  PSAT_EACH_ITEM (item, field.value)
    if (item->key ? psat_spans_match(psat_text_of(item->key), step) : !is_place || !place--)
      follow(self, psat_field_at(&field, item),
             item->key || is_place ? step.end + (*step.end != '\0') : path, title);
}

bool psat_search_value(psat_gatherer *self, const psat_field *field) {
  if (self->path)
    follow(self, *field, self->path, (psat_title){0});
  return self->path ? self->finds.count > 0 : search(self, field, (psat_title){0});
}
