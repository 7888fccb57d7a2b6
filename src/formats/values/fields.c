#include "formats/gather.h"

#include <string.h>

static const char ROW_COUNTS[] = "rows|height|num rows|n rows|nrows|row count";
static const char COLUMN_COUNTS[] =
    "cols|columns|width|num cols|num columns|n cols|ncols|col count|column count";
static const char SIGN_LISTS[] = "constraint*|sign*|relation*|equal*|oppos*|diff|different";

static void leave_over(psat_gatherer *self, const psat_field *field) {
  psat_refuse(self->draft, field->place,
              "the %s \"%s\" looks like part of the puzzle, but cannot be used",
              field->syntax == PSAT_FACT ? "fact" : "field", field->name.words);
}

/* Of a range, its end. -1 if there is none. */
static int number_of(const psat_gatherer *self, const psat_value *value) {
  const char *const dots = strstr(value->text, "..");
  const char *at = dots ? dots + 2 : value->text;
  const psat_name name = psat_name_of(psat_span_of(at));
  int number = -1;
  if (psat_is_named(&name, self->constant.words))
    return self->constant_value;
  return psat_scan_int(&at, &number) && !at[strspn(at, ".0")] ? number : -1;
}

static void take_size(psat_gatherer *self, const psat_field *field, const psat_list_name *known) {
  const psat_value *const value = field->value;
  psat_size *const size = &self->draft->said.size;
  const int first = number_of(self, value->first ? value->first : value);
  const int second =
      value->first && value->count == 2 ? number_of(self, value->first->next) : first;
  const bool is_turned = known && known->is_column_first;
  const psat_size old = known && known->role == PSAT_GIVES_INDEX ? *size : (psat_size){0};
  psat_title words = {0};
  psat_title_add_sizes(&words, value->text, field->place);
  if (first >= 0 && second >= 0)
    *size = (psat_size){PSAT_MAX(old.rows, is_turned ? second : first),
                        PSAT_MAX(old.columns, is_turned ? first : second), !known, field->place};
  else if (known)
    psat_refuse(self->draft, field->place, "expected a number");
  else if (words.size.rows)
    *size = words.size;
}

static void take_label(psat_gatherer *self, const psat_field *field) {
  const psat_known_name known = psat_look_up_name(self, field);
  psat_statements *const said = &self->draft->said;
  const int number = number_of(self, field->value);
  if (known.list && known.list->role == PSAT_GIVES_COUNT) {
    said->entry_count = (psat_size){number, .place = field->place};
  } else if (known.list || psat_is_named(&field->name, PSAT_SIZE_NAMES)) {
    take_size(self, field, known.list);
    said->sized_kind = known.list ? known.kind : said->sized_kind;
    said->sized_form = known.list ? known.form : said->sized_form;
  } else if (number > 0 && psat_is_named(&field->name, ROW_COUNTS)) {
    said->size = (psat_size){number, said->size.columns, false, field->place};
  } else if (number > 0 && psat_is_named(&field->name, COLUMN_COUNTS)) {
    said->size = (psat_size){said->size.rows, number, false, field->place};
  } else {
    said->has_signs |= field->value->is_list && psat_find_any(field->name.words, SIGN_LISTS);
    psat_title_add_field(&said->title, field, self->vocabulary->kinds);
  }
}

static void take_entry(psat_gatherer *self, psat_entry entry, const psat_list_name *known) {
  entry.list = known;
  entry.base = known ? known->base : entry.base;
  if (!entry.count ||
      (known && ((known->symbol && entry.glyph != (psat_glyph)known->symbol) ||
                 (entry.count == 2) != psat_is_one_of(known->symbol, PSAT_SIGN_SYMBOLS))))
    psat_refuse(self->draft, entry.place, "this is not like the other entries of its list");
  else
    psat_draft_add_entry(self->draft, entry);
}

static void take_entries(psat_gatherer *self, const psat_field *field) {
  const psat_known_name known = psat_look_up_name(self, field);
  const psat_heading heading = known.list ? (psat_heading){(psat_glyph)known.list->symbol}
                                          : psat_heading_of(field->name.words);
  /* A fact is one entry, unless it pools several, as block(1,2; 3,4) does. */
  const psat_entry fact = field->syntax == PSAT_FACT
                              ? psat_entry_at(field, field->value, heading, true)
                              : (psat_entry){0};
  if (known.list) {
    self->draft->said.kind = known.kind;
    self->draft->said.form = known.form;
  }
  if (!field->value->is_list)
    leave_over(self, field);
  else if (fact.count == 1 + psat_is_one_of((char)heading.glyph, PSAT_SIGN_SYMBOLS))
    take_entry(self, fact, known.list);
  else
    PSAT_EACH_ITEM (item, field->value)
      take_entry(self, psat_entry_at(field, item, heading, true), known.list);
}

static void take_groups(psat_gatherer *self, const psat_field *field) {
  const int side = (int)field->value->count;
  psat_statements *const said = &self->draft->said;
  psat_heading region = {PSAT_FIRST_WORD};
  if (self->draft->grid.rows.count)
    leave_over(self, field);
  said->size = said->size.rows ? said->size : (psat_size){side, side, false, field->place};
  said->has_regions = true;
  for (psat_item group = field->value->first; group; group = group->next, region.glyph++)
    PSAT_EACH_ITEM (item, group)
      take_entry(self, psat_entry_at(field, item, region, true), NULL);
}

/* A flat list is one row. */
static void make_grid(const psat_field *field, psat_grid *grid) {
  const bool is_flat = !field->value->first->is_list;
  psat_grid_clear(grid, field->place.file, PSAT_FORM_LIST);
  for (psat_item row = is_flat ? field->value : field->value->first; row;
       row = is_flat ? NULL : row->next) {
    psat_grid_add_row(grid, (psat_row){row->line}, NULL);
    PSAT_EACH_ITEM (cell, row)
      psat_grid_add_mark(
          grid, cell->is_list ? (psat_glyph)*PSAT_LONG_NAME : psat_glyph_of(psat_text_of(cell)),
          cell->column);
  }
}

static bool take_grid(psat_gatherer *self, const psat_field *field) {
  enum { SMALLEST_UNNAMED = 3 };
  psat_draft *const draft = self->draft;
  const bool is_first = !psat_draft_has_cells(draft);
  make_grid(field, &draft->incoming);
  const int height = psat_grid_height(&draft->incoming);
  const bool is_taken = psat_draft_take_grid(draft, psat_heading_of(field->name.words), false);
  if (!is_first || !draft->grid.rows.count)
    return is_taken;
  draft->said.layout = height > 1 ? PSAT_ONE_GRID : PSAT_ONE_A_LINE;
  psat_title_add(&draft->said.title, field->name.words, self->vocabulary->kinds);
  if (!psat_names_puzzle(field) && height < SMALLEST_UNNAMED)
    leave_over(self, field);
  return true;
}

static void take_text(psat_gatherer *self, const psat_field *field, bool is_solution) {
  psat_text rows = {0};
  PSAT_EACH_ITEM (item, field->value)
    psat_text_printf(&rows, "%s\n", item->text);
  if (psat_text_status(&rows, &self->draft->fault) == PSAT_OK)
    psat_take_text(self, field, rows.count ? rows.items : field->value->text, NULL, is_solution);
  psat_text_free(&rows);
}

/* Of several, the first. */
static void take_solution(psat_gatherer *self, psat_field field) {
  field.name = (psat_name){""};
  if (psat_part_of(self, &field) == PSAT_NEST && !psat_is_object(field.value))
    field.value = field.value->first;
  const psat_part part = self->draft->solution.rows.count ? PSAT_LABEL : psat_part_of(self, &field);
  self->draft->said.solution_is_label = true;
  if (part == PSAT_GRID)
    make_grid(&field, &self->draft->solution);
  else if (part == PSAT_TEXT)
    take_text(self, &field, true);
}

static bool has_data(const psat_value *value) {
  PSAT_EACH_ITEM (item, value)
    if (has_data(item))
      return true;
  return !value->is_list && (value->length < 2 || psat_is_digit(*value->text));
}

/* Such as a game's starting state: it says nothing that another grid would not. */
static bool is_blank(const psat_value *value) {
  PSAT_EACH_ITEM (item, value)
    if (!is_blank(item))
      return false;
  return psat_is_one_of(psat_character_of(psat_glyph_of(psat_text_of(value))), "0" PSAT_OPEN_MARKS);
}

/* The size comes first, as it tells entries from rows, and then the cells, before their signs. Our
 * own one-line form says all. */
static void take_object(psat_gatherer *self, const psat_field *object) {
  for (int turn = 0; turn < 4; turn++)
    PSAT_EACH_ITEM (item, object->value) {
      const psat_field member = psat_field_at(object, item);
      const psat_part part = psat_part_of(self, &member);
      if (part == PSAT_TEXT && strncmp(item->text, "psat", 4) == 0) {
        self->draft->said = (psat_statements){self->draft->said.start};
        take_text(self, &member, false);
        return;
      }
      const bool is_main = psat_names_puzzle(&member) && (part == PSAT_GRID || part == PSAT_TEXT);
      const bool says_nothing = part == PSAT_GRID && is_blank(item);
      const int own_turn = part == PSAT_LABEL ? 0 : is_main ? 1 + says_nothing : 3;
      if (turn == own_turn && !psat_take_field(self, &member) && !says_nothing && item->is_list)
        leave_over(self, &member);
    }
}

bool psat_take_field(psat_gatherer *self, const psat_field *field) {
  const psat_part part = psat_part_of(self, field);
  if (part == PSAT_GRID)
    return take_grid(self, field);
  if (part == PSAT_TEXT && psat_draft_has_cells(self->draft))
    return false;
  if (part == PSAT_TEXT)
    take_text(self, field, false);
  else if (part == PSAT_LABEL)
    take_label(self, field);
  else if (part == PSAT_SOLUTION)
    take_solution(self, *field);
  else if (part == PSAT_ENTRIES)
    take_entries(self, field);
  else if (part == PSAT_GROUPS)
    take_groups(self, field);
  else if (psat_is_object(field->value))
    take_object(self, field);
  else if (part == PSAT_DATA || has_data(field->value))
    leave_over(self, field);
  return true;
}
