#include "formats/gather.h"
#include "formats/readings/readings.h"

enum { DEEPEST = 6, MOST_TRIED = 200, MOST_SHOWN = 6 };

typedef struct lister {
  psat_text paths;
  int tried, found;
} lister;

/* Reads it as --field would. The draft is only room. */
static bool holds_puzzle(psat_gatherer *gatherer, psat_field field) {
  psat_draft *const draft = gatherer->draft;
  psat_assembler assembler = {gatherer->vocabulary, PSAT_ALL_COUNTINGS};
  psat_puzzle puzzle = {0};
  psat_draft_free(draft);
  *draft = (psat_draft){{{field.place.file}}};
  field = (psat_field){.value = field.value, field.place};
  if (field.value->is_list)
    (void)psat_take_field(gatherer, &field);
  else
    psat_take_text(gatherer, &field, field.value->text, NULL, false);
  const bool holds = draft->fault.status == PSAT_OK && psat_draft_has_cells(draft) &&
                     psat_assemble(&assembler, draft, &puzzle, &draft->fault) == PSAT_OK;
  psat_puzzle_free(&puzzle);
  return holds && !assembler.is_odd;
}

/* The first record of a list stands for all, and a string may hold a record of its own. */
static void list_paths(lister *self, psat_gatherer *gatherer, const psat_field *field,
                       const char *path, int depth) {
  const psat_value *const value = field->value;
  psat_gatherer *const inner =
      *value->text == '{' ? psat_open_inner(gatherer, "", value->text) : NULL;
  psat_field part = {0};
  if (inner && psat_starts_value(&inner->lines, 0))
    part = psat_next_statement(inner);
  else if (!psat_is_object(value) && psat_is_object(value->first))
    part = psat_field_at(field, value->first);
  else if (!psat_is_object(value) && holds_puzzle(gatherer, *field))
    psat_text_printf(&self->paths, "%s--field %s", self->found++ ? ", " : "", path);
  if (part.value)
    list_paths(self, inner ? inner : gatherer, &part, path, depth);
  psat_gatherer_free(inner);
  for (psat_item item = value->first; item && item->key && depth < DEEPEST &&
                                      self->tried++ < MOST_TRIED && self->found < MOST_SHOWN;
       item = item->next) {
    char own[120];
    part = psat_field_at(field, item);
    psat_print_to(own, sizeof own, "%s%s%s", path, *path ? "." : "", item->key->text);
    if (!psat_find_any(part.name.words, PSAT_SOLUTION_NAMES))
      list_paths(self, gatherer, &part, own, depth + 1);
  }
}

bool psat_suggest_paths(psat_gatherer *self, psat_error *error) {
  psat_draft *const own = self->draft;
  psat_draft trial = {0};
  lister list = {0};
  self->draft = &trial;
  if (self->record.value)
    list_paths(&list, self, &self->record, "", 0);
  self->draft = own;
  self->record.value = NULL;
  if (list.found)
    psat_add_to_error(error, ". To read one field of each record alone, give %s%s",
                      list.found > 1 ? "one of " : "", psat_text_string(&list.paths));
  psat_draft_free(&trial);
  psat_text_free(&list.paths);
  return list.found;
}
