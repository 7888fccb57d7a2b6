#include "formats/gather.h"

#include <string.h>

enum { SHORTEST_LINE_OF_CELLS = 16 };

psat_known_name psat_look_up_name(const psat_gatherer *self, const psat_field *field) {
  for (psat_kinds kind = self->vocabulary->kinds; *kind; kind++)
    for (const psat_format *format = (*kind)->formats; format->form.name; format++)
      for (const psat_list_name *list = format->lists;
           format->syntax == field->syntax && list && list->names; list++)
        if (psat_is_named(&field->name, list->names))
          return (psat_known_name){*kind, &format->form, list};
  return (psat_known_name){NULL};
}

psat_field psat_field_at(const psat_field *owner, const psat_value *item) {
  return (psat_field){item->key ? psat_name_of(psat_text_of(item->key)) : owner->name,
                      item->key ? PSAT_MEMBER : PSAT_NO_SYNTAX,
                      item,
                      {owner->place.file, item->line, item->column}};
}

bool psat_names_puzzle(const psat_field *field) {
  return !*field->name.words || psat_is_named(&field->name, PSAT_PUZZLE_NAMES);
}

static void add_terms(const psat_value *value, psat_term_role role, psat_terms *terms) {
  if (!value->is_list)
    psat_terms_add(terms, psat_text_of(value), role);
  for (psat_item item = value->first; item && !terms->is_broken; item = item->next) {
    const psat_name name = item->key ? psat_name_of(psat_text_of(item->key)) : (psat_name){""};
    if (!psat_is_named(&name, "id"))
      add_terms(item, item->key ? psat_role_of_name(name.words) : role, terms);
  }
}

psat_entry psat_entry_at(const psat_field *owner, const psat_value *item, psat_heading heading,
                         bool with_triples) {
  psat_terms terms = {0};
  if (item->key)
    add_terms(item->key, PSAT_ANY_TERM, &terms);
  add_terms(item, item->key && !item->is_list ? PSAT_VALUE_TERM : PSAT_ANY_TERM, &terms);
  return psat_entry_of(&terms, heading, with_triples,
                       (psat_position){owner->place.file, item->line, item->column});
}

/* A row of three cells is much like one, so it takes all items to tell, and a larger board. */
static bool are_entries(const psat_field *field, int side) {
  const psat_heading heading = psat_heading_of(field->name.words);
  PSAT_EACH_ITEM (item, field->value) {
    const psat_entry entry = psat_entry_at(field, item, heading, side > 3);
    if (!entry.count || (entry.glyph == ' ' && !entry.has_named_axes && !item->key))
      return false;
  }
  return true;
}

/* N lists that have N times N cells among them. */
static bool are_groups(const psat_field *field) {
  const uint32_t side = field->value->count;
  uint64_t cells = 0;
  PSAT_EACH_ITEM (group, field->value) {
    if (!group->first || group->first->key)
      return false;
    const psat_entry entry = psat_entry_at(field, group->first, (psat_heading){'a'}, false);
    if (!entry.count || entry.glyph != 'a')
      return false;
    cells += group->count;
  }
  return side > 3 && side <= PSAT_MOST_REGIONS && cells == (uint64_t)side * side;
}

static bool is_one_line(const psat_value *string) {
  return strncmp(string->text, "psat", 4) == 0 && psat_is_digit(string->text[4]);
}

static bool has_cells(const psat_value *string) {
  return string->length > 2 &&
         (strpbrk(string->text, "012.-_?\n") ||
          (string->length >= SHORTEST_LINE_OF_CELLS && psat_exact_root(string->length)));
}

/* Rows are about as long as they are many. */
static bool are_rows(const psat_field *field) {
  const uint32_t count = field->value->count;
  const psat_value *const first = field->value->first;
  if (count < 2 || !first->is_string || strchr(first->text, '\n') || is_one_line(first))
    return false;
  if (psat_names_puzzle(field))
    return first->length <= 4 * count + 1 && count <= 2 * first->length + 2;
  return first->length == first->next->length &&
         (first->length == count || first->length == 2 * count - 1);
}

static psat_part part_of_flat_list(const psat_field *field) {
  bool has_data = false;
  bool has_longer = false;
  PSAT_EACH_ITEM (item, field->value) {
    const bool is_word = psat_glyph_of(psat_text_of(item)) >= PSAT_FIRST_WORD;
    has_data |= !(item->is_string || (is_word && psat_is_letter(*item->text))) ||
                item->length < 2 || strpbrk(item->text, "=(");
    has_longer |= item->is_list ||
                  (item->is_string && is_word && (item->length > 2 || !psat_is_digit(*item->text)));
  }
  if (has_longer && are_rows(field))
    return PSAT_TEXT;
  if (field->value->count <= 2 && psat_is_named(&field->name, PSAT_SIZE_NAMES))
    return PSAT_LABEL;
  if (has_longer || !has_data)
    return has_data && !psat_names_puzzle(field) ? PSAT_DATA : PSAT_NEST;
  return psat_names_puzzle(field) && field->value->count > 1 ? PSAT_GRID : PSAT_DATA;
}

psat_part psat_part_of(const psat_gatherer *self, const psat_field *field) {
  const psat_value *const value = field->value;
  const psat_list_name *const known = psat_look_up_name(self, field).list;
  if (known)
    return known->role == PSAT_LISTS_CELLS ? PSAT_ENTRIES : PSAT_LABEL;
  if (field->syntax == PSAT_FACT)
    return value->is_list ? PSAT_DATA : PSAT_LABEL;
  if (psat_find_any(field->name.words, PSAT_SOLUTION_NAMES))
    return PSAT_SOLUTION;
  if (!value->first)
    return value->is_string &&
                   (is_one_line(value) || (psat_names_puzzle(field) && has_cells(value)))
               ? PSAT_TEXT
               : PSAT_LABEL;
  if (are_groups(field))
    return PSAT_GROUPS;
  if (are_entries(field, self->draft->said.size.rows))
    return PSAT_ENTRIES;
  if (!value->first->is_list)
    return value->first->key ? PSAT_NEST : part_of_flat_list(field);
  /* A list of grids, each of whose rows is a string, is much like a grid of words. */
  const psat_field row = psat_field_at(field, value->first);
  const psat_value *const cell = value->first->first;
  const bool is_row = cell && cell->length > 3 && cell->length == value->first->count &&
                      strpbrk(cell->text, "01.-_ABCD") && part_of_flat_list(&row) == PSAT_TEXT;
  return value->first->key || (cell && (cell->key || cell->is_list || is_row)) ? PSAT_NEST
                                                                               : PSAT_GRID;
}
