/* Puzzles that stand inside a structured file. */
#include "formats/reader_state.h"

enum { DEEPEST_FIELD = 3 };

/* A field is read as a file of its own. */
static psat_status read_field(psat_reader *self, const psat_text *text, bool is_solution,
                              psat_puzzle *puzzle, psat_error *error) {
  const psat_source source = {is_solution ? "its solution" : self->entry.name,
                              psat_text_string(text), text->count, NULL};
  psat_reader *inner = NULL;
  psat_puzzle second = {0};
  bool found = false;
  PSAT_TRY(psat_text_status(text, error));
  if (self->depth == DEEPEST_FIELD)
    return psat_fail(error, PSAT_BAD_INPUT, "fields are nested past the limit of %d",
                     DEEPEST_FIELD);
  PSAT_TRY(psat_reader_open(&source, self->kinds, self->options, &inner, error));
  inner->depth = self->depth + 1;
  const psat_script *const previous = self->chooser.previous;
  psat_script *const scripts = inner->tokens.vocabulary.scripts;
  inner->chooser.previous =
      previous ? scripts + (previous - self->tokens.vocabulary.scripts) : NULL;
  psat_status status = is_solution ? psat_read_solution(inner, puzzle, previous, error)
                                   : psat_reader_next(inner, puzzle, &found, error);
  if (status == PSAT_OK && found)
    status = psat_reader_next(inner, &second, &found, error);
  if (status == PSAT_OK && found)
    status = psat_fail(error, PSAT_BAD_INPUT, "%s holds more than one puzzle", source.name);
  if (inner->chooser.previous)
    self->chooser.previous = self->tokens.vocabulary.scripts + (inner->chooser.previous - scripts);
  psat_puzzle_free(&second);
  psat_reader_close(inner);
  return status;
}

static psat_status read_entry(psat_reader *self, psat_common_form form, psat_puzzle *puzzle,
                              psat_error *error) {
  const psat_entry *const entry = &self->entry;
  const psat_board *const board = &puzzle->board;
  psat_status status = read_field(self, &entry->puzzle, false, puzzle, error);
  if (status == PSAT_OK && entry->solution.count)
    status = read_field(self, &entry->solution, true, puzzle, error);
  puzzle->position = entry->position;
  puzzle->form = &psat_common_forms[form];
  if (status == PSAT_BAD_INPUT)
    return psat_fail_at(error, entry->position, "in %s", error->message);
  if (status == PSAT_OK && ((entry->rows && entry->rows != board->height) ||
                            (entry->columns && entry->columns != board->width)))
    return psat_fail_at(error, entry->position,
                        "%s has %d rows of %d, which is not the size given beside it", entry->name,
                        board->height, board->width);
  return status;
}

psat_status psat_read_structured(psat_reader *self, psat_puzzle *puzzle, psat_error *error) {
  psat_entry *const entry = &self->entry;
  psat_text_clear(&entry->puzzle);
  psat_text_clear(&entry->solution);
  entry->rows = entry->columns = 0;
  entry->offers = 0;
  if (self->objects.next == self->objects.finds.count) {
    PSAT_TRY(psat_columns_entry(&self->columns, &self->tokens.lines, entry, error));
    return read_entry(self, PSAT_FORM_COLUMNS, puzzle, error);
  }
  const psat_find *const find = &self->objects.finds.items[self->objects.next++];
  if (find->format) {
    puzzle->position = self->objects.start;
    puzzle->form = &find->format->form;
    return find->format->read_object(find->owner, self->options, puzzle, error) == PSAT_OK
               ? PSAT_OK
               : psat_locate(error, puzzle->position);
  }
  PSAT_TRY(psat_objects_entry(&self->objects, find, self->kinds, entry, error));
  return read_entry(self, PSAT_FORM_JSON, puzzle, error);
}

psat_status psat_read_listed_grid(psat_reader *self, psat_puzzle *puzzle, bool *is_own,
                                  psat_error *error) {
  const psat_block *const block = &self->block;
  *is_own = false;
  if (!block->is_list ||
      (psat_vocabulary_has(&self->tokens.vocabulary, block->used) && !self->request.kind))
    return PSAT_OK;
  psat_text rows = {0};
  for (size_t i = 0; i < block->rows.count; i++)
    psat_text_printf(&rows, "%s\n", block->text.items + block->rows.items[i].text);
  const psat_source source = {"its rows", psat_text_string(&rows), rows.count, NULL};
  psat_lines lines;
  psat_status status = psat_lines_open_raw(&lines, &source, error);
  psat_records records = {self->kinds, &self->request, &lines};
  const psat_form *const form = status == PSAT_OK && psat_lines_peek(&lines, 0)
                                    ? psat_claim_grid(&records, block->title.kind)
                                    : NULL;
  *is_own = form != NULL;
  if (form) {
    puzzle->form = &psat_common_forms[PSAT_FORM_LIST];
    puzzle->position.line = block->rows.items[0].line;
    status = ((const psat_format *)form)->read(&lines, self->options, puzzle, error);
  }
  if (form && status == PSAT_OK)
    status = psat_relax(&puzzle->board, &block->title.settings, error);
  if (status == PSAT_BAD_INPUT)
    status = psat_fail_at(error, puzzle->position, "in this list: %s", error->message);
  status = status == PSAT_OK ? psat_text_status(&rows, error) : status;
  psat_lines_close(&lines);
  psat_text_free(&rows);
  return status;
}
