#include "formats/values/values.h"

#include "formats/draft.h"
#include "formats/one_line.h"

#include <string.h>

enum { SHORTEST_LINE_OF_CELLS = 16 };

psat_known_name psat_look_up_name(const psat_field *field, psat_kinds kinds) {
  for (; *kinds; kinds++)
    for (const psat_format *format = (*kinds)->formats; format->form.name; format++)
      for (const psat_list_name *list = format->lists;
           format->syntax == field->syntax && list && list->names; list++)
        if (psat_is_named(&field->name, list->names))
          return (psat_known_name){*kinds, format, list};
  return (psat_known_name){NULL};
}

psat_field psat_field_at(const psat_tree *tree, const psat_field *owner, psat_node item) {
  const psat_value *const value = psat_value_at(tree, item);
  return (psat_field){value->key ? psat_name_of(psat_text_at(tree, value->key)) : owner->name,
                      value->key ? PSAT_MEMBER : PSAT_NO_SYNTAX,
                      item,
                      {owner->place.file, value->line, value->column}};
}

bool psat_names_puzzle(const psat_field *field) {
  return !*field->name.words || psat_is_named(&field->name, PSAT_PUZZLE_NAMES);
}

static void add_terms(const psat_tree *tree, psat_node node, psat_term_role role,
                      psat_entry_terms *terms) {
  if (!psat_value_at(tree, node)->is_list)
    psat_terms_add(terms, psat_text_at(tree, node), role);
  PSAT_EACH_ITEM (item, tree, node) {
    const psat_node key = psat_value_at(tree, item)->key;
    if (terms->is_broken)
      return;
    if (!key) {
      add_terms(tree, item, role, terms);
      continue;
    }
    const psat_name name = psat_name_of(psat_text_at(tree, key));
    if (!psat_is_named(&name, "id"))
      add_terms(tree, item, psat_role_of_name(name.words), terms);
  }
}

bool psat_entry_at(const psat_tree *tree, psat_node item, const psat_entry_terms *heading,
                   bool with_triples, psat_entry *entry) {
  const psat_value *const value = psat_value_at(tree, item);
  psat_entry_terms terms = {0};
  if (value->key)
    add_terms(tree, value->key, PSAT_ANY_TERM, &terms);
  add_terms(tree, item, value->key && !value->is_list ? PSAT_VALUE_TERM : PSAT_ANY_TERM, &terms);
  const bool is_entry = psat_entry_of(&terms, heading, with_triples, entry);
  entry->line = value->line;
  entry->column = value->column;
  return is_entry;
}

/* A row of three cells is much like one, so it takes all items to tell. */
static bool are_entries(const psat_tree *tree, const psat_field *field, int side) {
  const psat_entry_terms heading = psat_terms_of_heading(field->name.words);
  psat_entry entry;
  PSAT_EACH_ITEM (item, tree, field->value)
    if (!psat_entry_at(tree, item, &heading, side > 3, &entry) ||
        (entry.glyph == ' ' && !entry.has_named_axes && !psat_value_at(tree, item)->key))
      return false;
  return true;
}

/* N lists that have N times N cells among them. */
static bool are_groups(const psat_tree *tree, psat_node node) {
  const uint32_t side = psat_value_at(tree, node)->count;
  uint64_t cells = 0;
  psat_entry entry;
  PSAT_EACH_ITEM (group, tree, node) {
    const psat_node first = psat_value_at(tree, group)->first;
    if (!first || psat_value_at(tree, first)->key ||
        !psat_entry_at(tree, first, &(psat_entry_terms){.glyph = 'a'}, false, &entry) ||
        entry.glyph != 'a')
      return false;
    cells += psat_value_at(tree, group)->count;
  }
  return side > 3 && side <= PSAT_MOST_REGIONS && cells == (uint64_t)side * side;
}

static bool is_one_line(psat_span text, psat_kinds kinds) {
  return strncmp(text.start, "psat", 4) == 0 && psat_one_line_claims(text.start, kinds);
}

static psat_part part_of_string(psat_span text, const psat_field *field, psat_kinds kinds) {
  const size_t length = psat_span_length(text);
  const bool has_cells =
      length > 2 && (strpbrk(text.start, "012.-_?\n") ||
                     (length >= SHORTEST_LINE_OF_CELLS && psat_exact_root(length)));
  return is_one_line(text, kinds) || (psat_names_puzzle(field) && has_cells) ? PSAT_TEXT
                                                                             : PSAT_LABEL;
}

/* Rows are about as long as they are many. */
static bool are_rows(const psat_tree *tree, const psat_field *field, psat_kinds kinds) {
  const psat_value *const list = psat_value_at(tree, field->value);
  const psat_value *const first = psat_value_at(tree, list->first);
  const psat_span text = psat_text_at(tree, list->first);
  if (list->count < 2 || strchr(text.start, '\n') || is_one_line(text, kinds))
    return false;
  if (psat_names_puzzle(field))
    return first->length <= 4 * list->count + 1 && list->count <= 2 * first->length + 2;
  return first->length == psat_value_at(tree, first->next)->length &&
         (first->length == list->count || first->length == 2 * list->count - 1);
}

static psat_part part_of_flat_list(const psat_tree *tree, const psat_field *field,
                                   psat_kinds kinds) {
  const psat_value *const list = psat_value_at(tree, field->value);
  bool has_cells = false;
  bool has_longer = false;
  PSAT_EACH_ITEM (item, tree, field->value) {
    const psat_span text = psat_text_at(tree, item);
    const bool is_string = psat_value_at(tree, item)->is_string;
    const bool is_name = psat_is_letter(*text.start) && psat_glyph_of(text) >= 128;
    has_cells |=
        (!is_string && !is_name) || psat_span_length(text) < 2 || strpbrk(text.start, "=(");
    has_longer |= psat_value_at(tree, item)->is_list ||
                  (is_string && psat_glyph_of(text) >= 128 && !psat_is_digit(*text.start));
    has_longer |= is_string && psat_span_length(text) > 2 && psat_glyph_of(text) >= 128;
  }
  if (psat_value_at(tree, list->first)->is_string && has_longer && are_rows(tree, field, kinds))
    return PSAT_TEXT;
  if (list->count <= 2 && psat_is_named(&field->name, PSAT_SIZE_NAMES))
    return PSAT_LABEL;
  if (has_longer || !has_cells)
    return has_cells && !psat_names_puzzle(field) ? PSAT_DATA : PSAT_NEST;
  return psat_names_puzzle(field) && list->count > 1 ? PSAT_GRID : PSAT_DATA;
}

psat_part psat_part_of(const psat_tree *tree, const psat_field *field, int side, psat_kinds kinds) {
  const psat_value *const value = psat_value_at(tree, field->value);
  const psat_value *const first = psat_value_at(tree, value->first);
  const psat_list_name *const known = psat_look_up_name(field, kinds).list;
  if (known)
    return known->role == PSAT_LISTS_CELLS ? PSAT_ENTRIES : PSAT_LABEL;
  if (field->syntax == PSAT_FACT)
    return value->is_list ? PSAT_DATA : PSAT_LABEL;
  if (psat_find_any(field->name.words, PSAT_SOLUTION_NAMES))
    return PSAT_SOLUTION;
  if (!value->count)
    return value->is_string ? part_of_string(psat_text_at(tree, field->value), field, kinds)
                            : PSAT_LABEL;
  if (are_groups(tree, field->value))
    return PSAT_GROUPS;
  if (are_entries(tree, field, side))
    return PSAT_ENTRIES;
  if (first->key)
    return PSAT_NEST;
  if (!first->is_list)
    return part_of_flat_list(tree, field, kinds);
  const psat_field row = psat_field_at(tree, field, value->first);
  return psat_is_object(tree, value->first) || psat_value_at(tree, first->first)->is_list ||
                 (psat_value_at(tree, first->first)->length > 3 &&
                  psat_value_at(tree, first->first)->is_string &&
                  part_of_flat_list(tree, &row, kinds) == PSAT_TEXT &&
                  first->count == psat_value_at(tree, first->first)->length &&
                  strpbrk(psat_text_at(tree, first->first).start, "01.-_ABCD"))
             ? PSAT_NEST
             : PSAT_GRID;
}
