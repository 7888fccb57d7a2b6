#include "formats/gather.h"

#include "base/random.h"
#include "formats/values/values.h"

#include <string.h>

enum { DEEPEST_FIELD = 3 };

static void gather_into(psat_gatherer *self, psat_draft *draft, psat_puzzle *puzzle);

static psat_kinds kinds_of(const psat_gatherer *self) {
  return self->text.tokens.vocabulary->kinds;
}

/* Whether anything but words is left. */
static bool has_more(psat_gatherer *self) {
  while (psat_tokens_peek(&self->text.tokens, 0)->class <= PSAT_WORDS)
    psat_lines_drop(&self->text.tokens.lines);
  return psat_tokens_peek(&self->text.tokens, 0)->class != PSAT_END || self->held.value;
}

psat_status psat_gatherer_open_inner(const psat_gatherer *outer, const char *name, psat_span text,
                                     psat_gatherer **inner, psat_error *error) {
  psat_gatherer *const self = *inner = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  self->text.tokens.vocabulary = outer->text.tokens.vocabulary;
  self->text.layout = outer->text.layout;
  self->text.depth = outer->text.depth + 1;
  self->values.lines = &self->text.tokens.lines;
  PSAT_TRY(psat_lines_open_raw(
      self->values.lines, &(psat_source){name, text.start, psat_span_length(text), NULL}, error));
  return outer->text.depth == DEEPEST_FIELD
             ? psat_fail(error, PSAT_BAD_INPUT, "fields are nested past the limit of %d",
                         DEEPEST_FIELD)
             : PSAT_OK;
}

static void take_text(void *context, const psat_field *field, psat_span text, psat_layout layout,
                      const char *path, bool is_solution) {
  const psat_gatherer *const outer = context;
  psat_draft *const draft = outer->text.draft;
  const char *const name = *field->name.words ? field->name.words : "this field";
  const bool was_sound = draft->fault.status == PSAT_OK;
  const psat_statements before = draft->said;
  psat_gatherer *inner = NULL;
  psat_error error;
  psat_status status = psat_gatherer_open_inner(outer, name, text, &inner, &error);
  if (status == PSAT_OK) {
    inner->text.layout = inner->text.layout ? inner->text.layout : layout;
    inner->text.wants_solution = is_solution;
    inner->path = path && *path ? path : NULL;
    if (is_solution)
      draft->said.header.count = 0;
    gather_into(inner, draft, outer->text.puzzle);
    if (!is_solution && (has_more(inner) || !psat_draft_has_body(draft)))
      status = psat_fail(&error, PSAT_BAD_INPUT, "%s, which holds %s puzzle", name,
                         psat_draft_has_body(draft) ? "more than one" : "no");
  }
  psat_draft_note(draft, status, &error);
  if (was_sound && draft->fault.status == PSAT_BAD_INPUT) {
    error = draft->fault;
    (void)psat_fail_at(&draft->fault, field->place, "in %s", error.message);
  }
  if (is_solution) {
    draft->said = before;
    draft->fault.status =
        was_sound && draft->fault.status == PSAT_BAD_INPUT && before.solution_is_label
            ? PSAT_OK
            : draft->fault.status;
  } else {
    draft->said.start = (psat_position){field->place.file, field->place.line, 0};
    psat_print_to(draft->said.field, sizeof draft->said.field, "%s", name);
  }
  if (inner)
    psat_gatherer_close(inner);
  free(inner);
}

static bool take_table_row(psat_gatherer *self) {
  psat_draft *const draft = self->text.draft;
  psat_field field = {
      {""}, .place = psat_lines_place(&self->text.tokens.lines, self->text.tokens.lines.number)};
  psat_text fields[2] = {{0}, {0}};
  psat_error error;
  psat_print_to(field.name.words, sizeof field.name.words, "column %d",
                self->text.columns.puzzle + 1);
  psat_draft_note(draft,
                  psat_columns_take(&self->text.columns, &self->text.tokens.lines, fields, &error),
                  &error);
  for (int i = 0; i < 2; i++) {
    psat_draft_note(draft, psat_text_status(&fields[i], &error), &error);
    if (draft->fault.status == PSAT_OK && (!i || fields[i].count))
      take_text(self, &field, psat_span_of(psat_text_string(&fields[i])), PSAT_ANY_LAYOUT, NULL, i);
    psat_text_free(&fields[i]);
  }
  draft->said.form = &psat_common_forms[PSAT_FORM_COLUMNS];
  return false;
}

/* A name that comes again starts the next puzzle, but for the facts that come by the dozen. */
static bool repeats_name(psat_gatherer *self, const psat_field *field) {
  psat_statements *const said = &self->text.draft->said;
  const psat_list_name *const known = psat_look_up_name(field, kinds_of(self)).list;
  if (field->syntax == PSAT_FACT && !(known && known->role == PSAT_GIVES_SIZE))
    return false;
  const uint64_t hash = psat_hash_string(field->syntax, field->name.words);
  for (int i = 0; i < said->name_count; i++)
    if (said->names[i] == hash)
      return psat_draft_has_body(self->text.draft) || said->sized_kind;
  if (said->name_count < PSAT_MOST_NAMES && *field->name.words)
    said->names[said->name_count++] = hash;
  return false;
}

static psat_field_taker taker_of(psat_gatherer *self) {
  return (psat_field_taker){&self->values, self->text.draft, kinds_of(self), take_text, self};
}

void psat_take_find(psat_gatherer *gatherer, const psat_find *find) {
  const psat_tree *const tree = &gatherer->values.tree;
  const psat_field_taker taker = taker_of(gatherer);
  if (find->path && !psat_value_at(tree, find->field.value)->is_list)
    take_text(gatherer, &find->field, psat_text_at(tree, find->field.value), PSAT_ANY_LAYOUT,
              find->path, false);
  else
    (void)psat_take_field(&taker, &find->field);
}

static bool take_next_find(psat_gatherer *self) {
  const psat_find *const find = &self->finds.found.items[self->finds.next++];
  psat_statements *const said = &self->text.draft->said;
  if (self->finds.found.count > 1) /* The words above speak of all of them. */
    said->title.size = (psat_size){0};
  said->title.stars |= find->title.stars;
  said->title.kind = find->title.kind ? find->title.kind : said->title.kind;
  said->start.line = find->field.place.line;
  psat_take_find(self, find);
  if (!said->kind && (psat_draft_has_body(self->text.draft) || !said->sized_kind))
    said->form = &psat_common_forms[psat_is_object(&self->values.tree, find->field.value) ||
                                            find->field.syntax == PSAT_MEMBER
                                        ? PSAT_FORM_JSON
                                        : PSAT_FORM_LIST];
  return !psat_draft_has_body(self->text.draft) && !said->sized_kind &&
         self->text.draft->fault.status == PSAT_OK;
}

/* Only what the path leads to is read. */
static bool take_record(psat_gatherer *self) {
  psat_draft *const draft = self->text.draft;
  const psat_field record = self->held;
  psat_error error;
  self->held.value = 0;
  psat_draft_note(draft,
                  psat_search_value(&self->finds, &self->values.tree, &record, self->path,
                                    kinds_of(self), &error),
                  &error);
  if (!self->finds.found.count && draft->fault.status == PSAT_OK)
    (void)psat_fail_at(&draft->fault, record.place, "this record has no puzzle at %s", self->path);
  return self->finds.found.count;
}

/* A record in which no puzzle was found is a label, unless one of its fields holds one after all.
 */
static bool pass_record(psat_gatherer *self) {
  psat_error error;
  (void)psat_fail_at(&error, self->record.place,
                     "this record does not show which field is its puzzle");
  const bool holds_one = psat_suggest_paths(self, &error);
  psat_draft_note(self->text.draft, holds_one ? PSAT_BAD_INPUT : PSAT_OK, &error);
  return !holds_one;
}

static bool take_value(psat_gatherer *self) {
  psat_draft *const draft = self->text.draft;
  const psat_tree *const tree = &self->values.tree;
  const psat_field_taker taker = taker_of(self);
  psat_finds *const finds = &self->finds;
  psat_field *const field = &self->held;
  psat_entry entry;
  psat_error error = {PSAT_OK};
  if (finds->next < finds->found.count)
    return !psat_draft_has_body(draft) && take_next_find(self);
  self->record.value = 0;
  const psat_status status =
      field->value ? PSAT_OK : psat_next_statement(&self->values, field, &error);
  psat_draft_note(draft, status, &error);
  draft->said.is_leftover |= status != PSAT_OK;
  if (status != PSAT_OK || !field->value) {
    field->value = 0;
    return true;
  }
  if (self->text.wants_solution && !*field->name.words)
    field->name = (psat_name){"solution"};
  self->text.wants_solution = false;
  if (repeats_name(self, field))
    return false;
  const bool is_record =
      field->syntax != PSAT_FACT && !*field->name.words && psat_is_object(tree, field->value);
  self->record = is_record ? *field : self->record;
  if (self->path)
    return take_record(self);
  const bool is_nest =
      field->syntax != PSAT_FACT && psat_part_of(tree, field, 0, kinds_of(self)) == PSAT_NEST;
  if (is_nest)
    psat_draft_note(draft, psat_search_value(finds, tree, field, NULL, kinds_of(self), &error),
                    &error);
  if (is_nest && psat_entry_at(tree, field->value, &self->text.heading, false, &entry)) {
    psat_draft_add_entry(draft, entry);
    finds->found.count = 0;
  } else if (!is_nest || (!finds->have_cells && draft->grid.rows.count)) {
    finds->found.count = 0;
    if (!psat_take_field(&taker, field))
      return false;
  }
  draft->said.start.line = draft->said.start.line ? draft->said.start.line : field->place.line;
  field->value = 0;
  return !is_record || finds->found.count || psat_draft_has_body(draft) || pass_record(self);
}

static bool take_next(psat_gatherer *self) {
  bool is_value =
      self->held.value || self->values.rest || self->finds.next < self->finds.found.count;
  if (!is_value && self->text.columns.delimiter) {
    const psat_token *const token = psat_tokens_peek(&self->text.tokens, 0);
    if (token->class > PSAT_COMMENT && token->class != PSAT_HEADING && token->class != PSAT_END &&
        token->text.start[strspn(token->text.start, PSAT_FIELD_BREAKS)])
      return take_table_row(self);
  }
  const bool goes_on = is_value || psat_gather_line(&self->text, &is_value);
  return is_value ? take_value(self) : goes_on;
}

static void gather_into(psat_gatherer *self, psat_draft *draft, psat_puzzle *puzzle) {
  self->text.draft = draft;
  self->text.puzzle = puzzle;
  self->values.lines = &self->text.tokens.lines;
  while (draft->fault.status <= PSAT_BAD_INPUT && take_next(self))
    if (draft->grid.failed || draft->incoming.failed)
      break;
  if (draft->grid.failed || draft->incoming.failed || draft->solution.failed)
    (void)psat_no_memory(&draft->fault);
  if (self->text.tokens.lines.failure.status != PSAT_OK)
    draft->fault = self->text.tokens.lines.failure;
}

bool psat_gather(psat_gatherer *gatherer, psat_draft *draft, psat_puzzle *puzzle) {
  psat_draft_clear(draft, gatherer->text.tokens.lines.name);
  draft->said.title = gatherer->text.next_title;
  gatherer->text.next_title = (psat_title){0};
  gatherer->text.wants_solution = false;
  if (gatherer->finds.next == gatherer->finds.found.count)
    gatherer->record.value = 0;
  gatherer->text.heading = (psat_entry_terms){0};
  gather_into(gatherer, draft, puzzle);
  return draft->fault.status != PSAT_OK || psat_draft_has_body(draft) || draft->said.header.count ||
         draft->said.sized_kind;
}

void psat_gatherer_close(psat_gatherer *gatherer) {
  psat_tokens_close(&gatherer->text.tokens);
  psat_tree_free(&gatherer->values.tree);
  free(gatherer->finds.found.items);
}
