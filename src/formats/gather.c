#include "formats/gather.h"

#include "base/random.h"

#include <inttypes.h>
#include <string.h>

static bool take_next(psat_gatherer *self) {
  if (self->held.value || self->rest || self->next_find < self->finds.count)
    return psat_take_value(self);
  const psat_token *const token = psat_peek(self, 0);
  if (!self->columns.delimiter || token->class <= PSAT_COMMENT || token->class == PSAT_END ||
      !token->text.start[strspn(token->text.start, PSAT_FIELD_BREAKS)] ||
      (token->class == PSAT_WORDS && psat_columns_of(token).delimiter))
    return psat_take_line(self);
  psat_take_table_row(self);
  return false;
}

static void gather_into(psat_gatherer *self, psat_draft *draft) {
  self->draft = draft;
  for (bool goes_on = true; goes_on && draft->fault.status <= PSAT_BAD_INPUT;) {
    goes_on = take_next(self);
    if (draft->grid.failed || draft->incoming.failed || draft->solution.failed)
      (void)psat_no_memory(&draft->fault);
  }
  (void)psat_lines_status(&self->lines, PSAT_OK, &draft->fault);
}

bool psat_gather(psat_gatherer *self, psat_draft *draft) {
  draft->said = (psat_statements){{self->lines.name}, self->next_title};
  psat_grid_clear(&draft->grid, self->lines.name, PSAT_FORM_GRID);
  psat_grid_clear(&draft->solution, self->lines.name, PSAT_FORM_GRID);
  draft->entries.count = 0;
  *draft->fields[0][0] = '\0';
  draft->fault.status = PSAT_OK;
  self->next_title = (psat_title){0};
  self->heading = (psat_heading){0};
  self->wants_solution = false;
  self->record.value = self->next_find < self->finds.count ? self->record.value : NULL;
  gather_into(self, draft);
  self->lines.filler = 0;
  return draft->fault.status != PSAT_OK || psat_draft_has_body(draft) || draft->said.header.count ||
         draft->said.sized_kind;
}

psat_gatherer *psat_open_inner(psat_gatherer *outer, const char *name, const char *text) {
  psat_error *const fault = &outer->draft->fault;
  psat_gatherer *const self = calloc(1, sizeof *self);
  if (!self || psat_lines_open_raw(&self->lines, &(psat_source){name, text, strlen(text)}, fault)) {
    (void)psat_no_memory(fault);
    psat_gatherer_free(self);
    return NULL;
  }
  self->vocabulary = outer->vocabulary;
  self->depth = outer->depth + 1;
  self->draft = outer->draft;
  return self;
}

void psat_take_text(psat_gatherer *self, const psat_field *field, const char *text,
                    const char *path, bool is_solution) {
  psat_draft *const draft = self->draft;
  const char *const words = *field->name.words ? field->name.words : "this field";
  if (self->depth == PSAT_DEEPEST_FIELD) {
    psat_refuse(draft, field->place, "fields are nested past the limit of %d", self->depth);
    return;
  }
  char *const name = draft->fields[is_solution][self->depth];
  psat_print_to(name, sizeof **draft->fields, "%s:%" PRIu64 ":%" PRIu64 ": in %s",
                field->place.file, field->place.line, field->place.column, words);
  psat_gatherer *const inner = psat_open_inner(self, name, text);
  if (inner && is_solution) {
    const psat_statements said = draft->said; /* Only its grid is kept. */
    const bool may_be_words = said.solution_is_label && draft->fault.status == PSAT_OK;
    inner->wants_solution = true;
    gather_into(inner, draft);
    draft->said = said;
    draft->fault.status =
        may_be_words && draft->fault.status == PSAT_BAD_INPUT ? PSAT_OK : draft->fault.status;
  } else if (inner) {
    const bool are_rows = field->value && field->value->is_list;
    inner->layout = self->layout || !are_rows ? self->layout : PSAT_ONE_GRID;
    inner->path = path && *path ? path : NULL;
    gather_into(inner, draft);
    while (psat_peek(inner, 0)->class <= PSAT_WORDS)
      psat_lines_drop(&inner->lines);
    if (psat_peek(inner, 0)->class != PSAT_END || inner->held.value || !psat_draft_has_body(draft))
      psat_refuse(draft, field->place, "in %s, which holds %s puzzle", words,
                  psat_draft_has_body(draft) ? "more than one" : "no");
    draft->said.start = (psat_position){field->place.file, field->place.line};
  }
  psat_gatherer_free(inner);
}

/* A name that comes again starts the next puzzle, but for the facts that come by the dozen. */
static bool repeats_name(psat_gatherer *self, const psat_field *field) {
  psat_statements *const said = &self->draft->said;
  const psat_list_name *const known = psat_look_up_name(self, field).list;
  if (field->syntax == PSAT_FACT && !(known && known->role == PSAT_GIVES_SIZE))
    return false;
  const uint64_t hash = psat_hash_string(field->syntax, field->name.words);
  for (int i = 0; i < said->name_count; i++)
    if (said->names[i] == hash)
      return psat_draft_has_body(self->draft) || said->sized_kind;
  if (said->name_count < PSAT_MOST_NAMES && *field->name.words)
    said->names[said->name_count++] = hash;
  return false;
}

static bool take_find(psat_gatherer *self, const psat_find *find) {
  psat_statements *const said = &self->draft->said;
  if (self->finds.count > 1) /* The words above speak of all of them. */
    said->title.size = (psat_size){0};
  said->title.stars |= find->title.stars;
  said->title.kind = find->title.kind ? find->title.kind : said->title.kind;
  said->start.line = find->field.place.line;
  if (find->path)
    psat_take_text(self, &find->field, find->field.value->text, find->path, false);
  else
    (void)psat_take_field(self, &find->field);
  const bool is_member = psat_is_object(find->field.value) || find->field.syntax == PSAT_MEMBER;
  const bool has_body = psat_draft_has_body(self->draft);
  if (!said->kind && (has_body || !said->sized_kind))
    said->form = &psat_common_forms[is_member ? PSAT_FORM_JSON : PSAT_FORM_LIST];
  return !has_body && !said->sized_kind && self->draft->fault.status == PSAT_OK;
}

/* Other values than a puzzle's own parts are searched for puzzles. */
static bool take_statement(psat_gatherer *self, const psat_field *field) {
  if (field->syntax == PSAT_FACT || psat_part_of(self, field) != PSAT_NEST)
    return psat_take_field(self, field);
  const psat_entry entry = psat_entry_at(field, field->value, self->heading, false);
  if (entry.count) {
    psat_draft_add_entry(self->draft, entry);
  } else if (!psat_search_value(self, field) && self->draft->grid.rows.count) {
    self->finds.count = 0;
    return psat_take_field(self, field);
  }
  return true;
}

bool psat_take_value(psat_gatherer *self) {
  psat_draft *const draft = self->draft;
  if (self->next_find < self->finds.count)
    return !psat_draft_has_body(draft) && take_find(self, &self->finds.items[self->next_find++]);
  self->record.value = NULL;
  self->finds.count = self->next_find = 0;
  psat_field field = self->held = self->held.value ? self->held : psat_next_statement(self);
  if (self->wants_solution && field.value && !*field.name.words)
    field.name = (psat_name){"solution"};
  self->wants_solution &= !field.value;
  if (!field.value || repeats_name(self, &field) || !(self->path || take_statement(self, &field)))
    return !field.value;
  self->held.value = NULL;
  if (field.syntax != PSAT_FACT && !*field.name.words && psat_is_object(field.value))
    self->record = field;
  draft->said.start.line = draft->said.start.line ? draft->said.start.line : field.place.line;
  if (self->path && !psat_search_value(self, &field)) {
    psat_refuse(draft, field.place, "this record has no puzzle at %s", self->path);
    return false;
  }
  if (!self->record.value || self->finds.count || psat_draft_has_body(draft))
    return true;
  /* A record in which no puzzle was found is a label, unless a field holds one after all. */
  psat_error error;
  (void)psat_fail_at(&error, field.place, "this record does not show which field is its puzzle");
  if (!psat_suggest_paths(self, &error))
    return true;
  *psat_fault(draft) = error;
  return false;
}

void psat_gatherer_free(psat_gatherer *self) {
  if (!self)
    return;
  for (size_t i = 0; i < PSAT_LOOKAHEAD; i++) {
    free(self->tokens[i].marks.items);
    psat_text_free(&self->tokens[i].plain);
  }
  psat_lines_close(&self->lines);
  psat_parser_clear(&self->parser);
  free(self->parser.blocks.items);
  psat_text_free(&self->parser.string);
  free(self->finds.items);
  free(self);
}
