#include "formats/gather.h"
#include "formats/readings/readings.h"

#include "base/scan.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 6, MOST_TRIED = 200, MOST_SHOWN = 6 };

typedef struct lister {
  psat_gatherer *gatherer;
  psat_text paths;
  int tried, found;
} lister;

static bool holds_puzzle(psat_gatherer *gatherer, const psat_field *field) {
  psat_draft *const own = gatherer->text.draft;
  psat_puzzle *const own_puzzle = gatherer->text.puzzle;
  psat_assembler assembler = {gatherer->text.tokens.vocabulary};
  psat_draft draft = {0};
  psat_puzzle puzzle = {0};
  unsigned matters = 0;
  psat_draft_clear(&draft, field->place.file);
  gatherer->text.draft = &draft;
  gatherer->text.puzzle = &puzzle;
  psat_take_find(gatherer,
                 &(psat_find){{{""}, PSAT_NO_SYNTAX, field->value, field->place}, .path = ""});
  const psat_countings fitting = psat_countings_of(&draft, &matters);
  assembler.counting = fitting ? psat_first_counting(fitting) : 0;
  const bool holds = draft.fault.status == PSAT_OK && psat_draft_has_cells(&draft) &&
                     psat_assemble(&assembler, &draft, &puzzle, &(psat_error){0}) == PSAT_OK &&
                     !assembler.is_odd;
  gatherer->text.draft = own;
  gatherer->text.puzzle = own_puzzle;
  psat_puzzle_free(&puzzle);
  psat_draft_free(&draft);
  return holds;
}

static void list_members(lister *self, psat_gatherer *gatherer, const psat_field *object,
                         const char *path, int depth);

/* A string may hold a record of its own. */
static void list_within(lister *self, psat_gatherer *outer, psat_span text, const char *path,
                        int depth) {
  psat_gatherer *inner = NULL;
  psat_field record;
  psat_error ignored;
  if (psat_gatherer_open_inner(outer, "", text, &inner, &ignored) == PSAT_OK &&
      psat_starts_value(inner->values.lines, 0) &&
      psat_next_statement(&inner->values, &record, &ignored) == PSAT_OK)
    list_members(self, inner, &record, path, depth);
  if (inner)
    psat_gatherer_close(inner);
  free(inner);
}

/* The first record of a list stands for all. */
static void list_members(lister *self, psat_gatherer *gatherer, const psat_field *object,
                         const char *path, int depth) {
  const psat_tree *const tree = &gatherer->values.tree;
  const psat_node first = psat_value_at(tree, object->value)->first;
  if (!psat_is_object(tree, object->value) && psat_is_object(tree, first)) {
    const psat_field record = psat_field_at(tree, object, first);
    list_members(self, gatherer, &record, path, depth);
  }
  PSAT_EACH_ITEM (item, tree, object->value) {
    const psat_field member = psat_field_at(tree, object, item);
    const psat_node key = psat_value_at(tree, item)->key;
    const psat_span text = psat_text_at(tree, item);
    char own[120];
    if (!key || depth == DEEPEST || self->tried++ >= MOST_TRIED || self->found == MOST_SHOWN)
      return;
    if (psat_find_any(member.name.words, PSAT_SOLUTION_NAMES))
      continue;
    psat_print_to(own, sizeof own, "%s%s%s", path, *path ? "." : "", psat_text_at(tree, key).start);
    if (*text.start == '{')
      list_within(self, gatherer, text, own, depth + 1);
    else if (!psat_is_object(tree, item) && holds_puzzle(gatherer, &member))
      psat_text_printf(&self->paths, "%s--field %s", self->found++ ? ", " : "", own);
    else
      list_members(self, gatherer, &member, own, depth + 1);
  }
}

bool psat_suggest_paths(psat_gatherer *gatherer, psat_error *error) {
  lister self = {gatherer};
  const psat_field record = gatherer->record;
  gatherer->record.value = 0;
  if (record.value)
    list_members(&self, gatherer, &record, "", 0);
  if (self.found)
    psat_add_to_error(error, ". To read one field of each record alone, give %s%s",
                      self.found > 1 ? "one of " : "", psat_text_string(&self.paths));
  psat_text_free(&self.paths);
  return self.found;
}
