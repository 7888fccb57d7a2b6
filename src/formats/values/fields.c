#include "formats/values/values.h"

#include <string.h>

static const char ROW_COUNTS[] = "rows|height|num rows|n rows|nrows|row count";
static const char COLUMN_COUNTS[] =
    "cols|columns|width|num cols|num columns|n cols|ncols|col count|column count";
static const char SIGN_LISTS[] = "constraint*|sign*|relation*|equal*|oppos*|diff|different";

static void leave_over(const psat_field_taker *self, const psat_field *field) {
  psat_draft_leave_over(self->draft, field->place,
                        "the %s \"%s\" looks like part of the puzzle, but cannot be used",
                        field->syntax == PSAT_FACT ? "fact" : "field", field->name.words);
}

/* Of a range, its end. -1 if there is none. */
static int number_at(const psat_field_taker *self, psat_node node) {
  const psat_span text = psat_text_at(&self->values->tree, node);
  const char *const dots = strstr(text.start, "..");
  const char *at = dots ? dots + 2 : text.start;
  const psat_name name = psat_name_of((psat_span){at, text.end});
  int number = -1;
  if (psat_is_named(&name, self->values->constant.name.words))
    return self->values->constant.value;
  return psat_scan_int(&at, &number) && !at[strspn(at, ".0")] ? number : -1;
}

static void take_size(const psat_field_taker *self, const psat_field *field,
                      const psat_list_name *known) {
  const psat_tree *const tree = &self->values->tree;
  const psat_value *const value = psat_value_at(tree, field->value);
  const bool is_index = known && known->role == PSAT_GIVES_INDEX;
  psat_size *const size = &self->draft->said.size;
  psat_title title = {0};
  const int first = number_at(self, value->first ? value->first : field->value);
  const int second =
      value->count == 2 ? number_at(self, psat_value_at(tree, value->first)->next) : first;
  psat_title_add(&title, psat_text_at(tree, field->value).start, field->place.line, self->kinds);
  if (first < 0 || second < 0) {
    *size = title.size.rows ? title.size : *size;
    if (known)
      psat_draft_leave_over(self->draft, field->place, "expected a number");
    return;
  }
  const bool is_turned = known && known->is_column_first;
  const psat_size old = is_index ? *size : (psat_size){0};
  *size = (psat_size){PSAT_MAX(old.rows, is_turned ? second : first),
                      PSAT_MAX(old.columns, is_turned ? first : second), !known, field->place.line};
}

static void take_label(const psat_field_taker *self, const psat_field *field) {
  const psat_tree *const tree = &self->values->tree;
  const psat_known_name known = psat_look_up_name(field, self->kinds);
  psat_statements *const said = &self->draft->said;
  const int number = number_at(self, field->value);
  if (known.list && known.list->role == PSAT_GIVES_COUNT) {
    said->entry_count = (psat_size){number, .line = field->place.line};
    said->has_entry_count = true;
  } else if (known.list || psat_is_named(&field->name, PSAT_SIZE_NAMES)) {
    take_size(self, field, known.list);
    said->sized_kind = known.list ? known.kind : said->sized_kind;
    said->sized_form = known.list ? &known.format->form : said->sized_form;
  } else if (number > 0 && psat_is_named(&field->name, ROW_COUNTS)) {
    said->size = (psat_size){number, said->size.columns, false, field->place.line};
  } else if (number > 0 && psat_is_named(&field->name, COLUMN_COUNTS)) {
    said->size = (psat_size){said->size.rows, number, false, field->place.line};
  } else {
    said->has_signs |=
        psat_value_at(tree, field->value)->is_list && psat_find_any(field->name.words, SIGN_LISTS);
    psat_title_add_field(&said->title, tree, field, self->kinds);
  }
}

static void take_entry(const psat_field_taker *self, psat_node item,
                       const psat_entry_terms *heading, const psat_list_name *known) {
  psat_entry entry;
  if (!psat_entry_at(&self->values->tree, item, heading, true, &entry) ||
      (known && known->symbol && entry.glyph != (psat_glyph)known->symbol) ||
      (known && (entry.count == 2) != psat_is_one_of(known->symbol, PSAT_SIGN_SYMBOLS))) {
    psat_draft_leave_over(self->draft,
                          (psat_position){self->draft->said.start.file, entry.line, entry.column},
                          "this is not like the other entries of its list");
    return;
  }
  entry.list = known;
  entry.base = known ? known->base : entry.base;
  psat_draft_add_entry(self->draft, entry);
}

static void take_entries(const psat_field_taker *self, const psat_field *field) {
  const psat_tree *const tree = &self->values->tree;
  const psat_known_name known = psat_look_up_name(field, self->kinds);
  const psat_value *const value = psat_value_at(tree, field->value);
  const psat_entry_terms heading = known.list
                                       ? (psat_entry_terms){.glyph = (psat_glyph)known.list->symbol}
                                       : psat_terms_of_heading(field->name.words);
  if (known.list) {
    self->draft->said.kind = known.kind;
    self->draft->said.form = &known.format->form;
  }
  /* A fact is one entry, unless it pools several, as block(1,2; 3,4) does. */
  psat_entry entry;
  if (!value->is_list)
    leave_over(self, field);
  else if (field->syntax == PSAT_FACT &&
           psat_entry_at(tree, field->value, &heading, true, &entry) &&
           (entry.count == 1 || psat_is_one_of((char)heading.glyph, PSAT_SIGN_SYMBOLS)))
    take_entry(self, field->value, &heading, known.list);
  else
    PSAT_EACH_ITEM (item, tree, field->value)
      take_entry(self, item, &heading, known.list);
}

static void take_groups(const psat_field_taker *self, const psat_field *field) {
  const psat_tree *const tree = &self->values->tree;
  const int side = (int)psat_value_at(tree, field->value)->count;
  psat_statements *const said = &self->draft->said;
  psat_entry_terms heading = {.glyph = 128};
  if (self->draft->grid.rows.count)
    leave_over(self, field);
  said->size = said->size.rows ? said->size : (psat_size){side, side, false, field->place.line};
  said->has_regions = true;
  PSAT_EACH_ITEM (group, tree, field->value) {
    heading.glyph++;
    PSAT_EACH_ITEM (item, tree, group)
      take_entry(self, item, &heading, NULL);
  }
}

static void add_row(const psat_tree *tree, psat_node row, psat_grid *grid) {
  psat_grid_add_row(grid, psat_value_at(tree, row)->line, NULL, 0, psat_symbols_of(NULL));
  PSAT_EACH_ITEM (item, tree, row) {
    const psat_value *const cell = psat_value_at(tree, item);
    psat_grid_add_mark(grid, (psat_written){cell->is_list ? PSAT_LONG_NAME
                                                          : psat_glyph_of(psat_text_at(tree, item)),
                                            cell->column});
  }
}

/* A flat list is one row. */
static void make_grid(const psat_tree *tree, psat_node list, psat_grid *grid) {
  psat_grid_clear(grid);
  grid->form = PSAT_FORM_LIST;
  if (!psat_value_at(tree, psat_value_at(tree, list)->first)->is_list)
    add_row(tree, list, grid);
  else
    PSAT_EACH_ITEM (row, tree, list)
      add_row(tree, row, grid);
}

static bool take_grid(const psat_field_taker *self, const psat_field *field) {
  enum { SMALLEST_UNNAMED = 3 };
  psat_draft *const draft = self->draft;
  const bool is_first = !psat_draft_has_cells(draft);
  make_grid(&self->values->tree, field->value, &draft->incoming);
  const int height = psat_grid_height(&draft->incoming);
  const psat_entry_terms heading = psat_terms_of_heading(field->name.words);
  if (!psat_draft_take_grid(draft, &heading))
    return false;
  if (!is_first || !draft->grid.rows.count)
    return true;
  draft->said.layout = height > 1 ? PSAT_ONE_GRID : PSAT_ONE_A_LINE;
  psat_title_add(&draft->said.title, field->name.words, 0, self->kinds);
  if (!psat_names_puzzle(field) && height < SMALLEST_UNNAMED)
    leave_over(self, field);
  return true;
}

static void take_text(const psat_field_taker *self, const psat_field *field, bool is_solution) {
  const psat_tree *const tree = &self->values->tree;
  psat_text rows = {0};
  PSAT_EACH_ITEM (item, tree, field->value)
    psat_text_printf(&rows, "%s\n", psat_text_at(tree, item).start);
  if (rows.failed)
    (void)psat_no_memory(&self->draft->fault);
  else
    self->take_text(self->context, field,
                    rows.count ? psat_span_of(rows.items) : psat_text_at(tree, field->value),
                    rows.count ? PSAT_ONE_GRID : PSAT_ANY_LAYOUT, NULL, is_solution);
  psat_text_free(&rows);
}

/* Of several, the first. */
static void take_solution(const psat_field_taker *self, psat_field field) {
  const psat_tree *const tree = &self->values->tree;
  field.name = (psat_name){""};
  if (psat_part_of(tree, &field, 0, self->kinds) == PSAT_NEST && !psat_is_object(tree, field.value))
    field.value = psat_value_at(tree, field.value)->first;
  const psat_part part = psat_part_of(tree, &field, 0, self->kinds);
  self->draft->said.solution_is_label = true;
  if (part == PSAT_GRID && !self->draft->solution.rows.count)
    make_grid(tree, field.value, &self->draft->solution);
  else if (part == PSAT_TEXT && !self->draft->solution.rows.count)
    take_text(self, &field, true);
}

static bool has_data(const psat_tree *tree, psat_node node) {
  const psat_value *const value = psat_value_at(tree, node);
  PSAT_EACH_ITEM (item, tree, node)
    if (has_data(tree, item))
      return true;
  return !value->is_list && (value->length < 2 || psat_is_digit(*psat_text_at(tree, node).start));
}

/* Such as a game's starting state: it says nothing that another grid would not. */
static bool is_blank(const psat_tree *tree, psat_node node) {
  PSAT_EACH_ITEM (item, tree, node)
    if (!is_blank(tree, item))
      return false;
  return psat_is_one_of(psat_character_of(psat_glyph_of(psat_text_at(tree, node))),
                        "0" PSAT_OPEN_MARKS);
}

/* The size comes first, as it tells entries from rows, and then the cells, before their signs. Our
 * own one-line form says all. */
static void take_object(const psat_field_taker *self, const psat_field *object) {
  const psat_tree *const tree = &self->values->tree;
  psat_draft *const draft = self->draft;
  for (int turn = 0; turn < 4; turn++)
    PSAT_EACH_ITEM (item, tree, object->value) {
      const psat_field member = psat_field_at(tree, object, item);
      const psat_part part = psat_part_of(tree, &member, draft->said.size.rows, self->kinds);
      const bool is_ours =
          part == PSAT_TEXT && strncmp(psat_text_at(tree, item).start, "psat", 4) == 0;
      const bool is_main = psat_names_puzzle(&member) && (part == PSAT_GRID || part == PSAT_TEXT);
      if (is_ours && !turn) {
        draft->said = (psat_statements){.start = draft->said.start};
        take_text(self, &member, false);
        return;
      }
      const bool says_nothing = part == PSAT_GRID && is_blank(tree, item);
      if (turn != (part == PSAT_LABEL ? 0 : is_main ? 1 + says_nothing : 3))
        continue;
      if (!psat_take_field(self, &member) && !says_nothing &&
          (part == PSAT_GRID || psat_value_at(tree, item)->count))
        leave_over(self, &member);
    }
}

bool psat_take_field(const psat_field_taker *taker, const psat_field *field) {
  const psat_tree *const tree = &taker->values->tree;
  psat_draft *const draft = taker->draft;
  switch (psat_part_of(tree, field, draft->said.size.rows, taker->kinds)) {
  case PSAT_LABEL:
    take_label(taker, field);
    break;
  case PSAT_SOLUTION:
    take_solution(taker, *field);
    break;
  case PSAT_NEST:
    if (psat_is_object(tree, field->value))
      take_object(taker, field);
    else if (has_data(tree, field->value))
      leave_over(taker, field);
    break;
  case PSAT_DATA:
    leave_over(taker, field);
    break;
  case PSAT_GRID:
    return take_grid(taker, field);
  case PSAT_TEXT:
    if (psat_draft_has_cells(draft))
      return false;
    take_text(taker, field, false);
    break;
  case PSAT_ENTRIES:
    take_entries(taker, field);
    break;
  case PSAT_GROUPS:
    take_groups(taker, field);
    break;
  }
  return true;
}
