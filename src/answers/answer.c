#include "answers/answer.h"

#include "answers/grids.h"
#include "base/scan.h"
#include "formats/structured/entry.h"
#include "formats/structured/list.h"

#include <string.h>

typedef struct reader {
  psat_answer_sink sink; /* First, so that it leads to the rest. */
  psat_answer *answer;
  const psat_answer_forms *forms;
  psat_tokens tokens;
  psat_token part; /* For text that is not a whole line. */
  psat_text text;
  psat_grids grids;
  psat_list list;
  bool announces_attempt; /* The last words did, such as "Initial board:". */
} reader;

static void take_board(psat_answer_sink *sink) {
  reader *const self = (reader *)sink;
  psat_answer *const answer = self->answer;
  psat_violation violation;
  const bool is_attempt =
      self->announces_attempt && !psat_check_answer(sink->puzzle, &sink->board, &violation);
  const psat_board_state state =
      is_attempt ? PSAT_ECHOED_PUZZLE : psat_state_of(&sink->board, sink->puzzle);
  self->announces_attempt = false;
  bool is_new = false;
  answer->boards[state]++;
  if (self->grids.status == PSAT_OK && answer->visit)
    self->grids.status = answer->visit(answer->context, &sink->board, state, &is_new);
  if (is_new)
    self->tokens.lines.filler = 0;
}

static void take_words(reader *self, const char *text) {
  psat_answer *const answer = self->answer;
  self->announces_attempt =
      psat_find_any(text, "initial|before|starting|attempt|iteration|generation|step") &&
      !psat_find_any(text, "solution*|solved|final|result|after");
  answer->denial = PSAT_MAX(answer->denial, psat_denial_in(text));
  psat_note_counts(&answer->counts, text, answer->puzzle->height);
}

static void end_gathering(reader *self) {
  psat_grids_interrupt(&self->grids);
  if (self->forms)
    (void)self->forms->scan(&self->sink, NULL);
}

static bool is_size_header(reader *self, const psat_token *line) {
  const psat_board *const puzzle = self->answer->puzzle;
  size_t ahead = 1;
  if (self->grids.rows || !line->size.count ||
      !psat_size_fits(&line->size, puzzle->height, puzzle->width) || puzzle->width == 1 ||
      line->size.count > (psat_hooks_of(puzzle->kind)->header_number ? 3 : 2))
    return false;
  while (psat_tokens_peek(&self->tokens, ahead)->class == PSAT_RULE)
    ahead++;
  return psat_fit_row(&self->grids.other, psat_tokens_peek(&self->tokens, ahead), puzzle->width,
                      &self->tokens.vocabulary) &&
         !self->grids.other.has_prompt;
}

static void take_line(reader *self, const psat_token *line, bool is_current) {
  const psat_answer_line whole = {line->text.start,
                                  psat_lines_place(&self->tokens.lines, line->line), false};
  const bool has_cells = line->class != PSAT_BLANK && line->class != PSAT_RULE;
  if (is_current && has_cells &&
      (is_size_header(self, line) || psat_grids_are_labelled_by(&self->grids, line)))
    return;
  /* On a board of one cell, a count and a board look alike. */
  if (psat_board_area(self->answer->puzzle) == 1)
    take_words(self, whole.text);
  if (has_cells && self->forms && self->grids.rows <= 1 && self->forms->scan(&self->sink, &whole))
    psat_grids_interrupt(&self->grids);
  else if (!psat_grids_take(&self->grids, line, is_current))
    take_words(self, whole.text);
}

static psat_status take_part(reader *self, const char *text, uint64_t line, psat_error *error) {
  self->part.line = line;
  if (!psat_tokenise(&self->tokens, text, &self->part))
    return psat_no_memory(error);
  take_line(self, &self->part, false);
  return PSAT_OK;
}

static psat_status take_text(reader *self, const char *text, size_t length, uint64_t line,
                             psat_error *error) {
  psat_text_clear(&self->text);
  psat_text_append(&self->text, text, length);
  PSAT_TRY(psat_text_status(&self->text, error));
  return take_part(self, psat_text_string(&self->text), line, error);
}

static psat_status take_value(reader *self, json_t *value, uint64_t line, psat_error *error);

static psat_status take_fields(reader *self, json_t *object, uint64_t line, psat_error *error) {
  /* Our own "solution" is the first of the "solutions". */
  const bool has_list = json_object_get(object, "solutions") != NULL;
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(object, key, value) {
    char sentence[200];
    if (json_is_integer(value))
      psat_print_to(sentence, sizeof sentence, "%.80s: %" JSON_INTEGER_FORMAT, key,
                    json_integer_value(value));
    else
      psat_print_to(sentence, sizeof sentence, "%.80s: %.100s", key,
                    json_is_string(value)                         ? json_string_value(value)
                    : json_is_null(value) || json_is_false(value) ? "none"
                                                                  : "");
    if (!psat_find_any(key, "hint|doubt|message|error|least"))
      take_words(self, sentence);
    if ((psat_find_any(key,
                       PSAT_SOLUTION_FIELDS "|result|board|grid|queens|q|positions|placement") &&
         !json_is_number(value) && !(has_list && strcmp(key, "solution") == 0)) ||
        json_is_object(value))
      PSAT_TRY(take_value(self, value, line, error));
  }
  return PSAT_OK;
}

static psat_status take_value(reader *self, json_t *value, uint64_t line, psat_error *error) {
  const json_t *const first = json_array_get(value, 0);
  if (json_is_object(value))
    return take_fields(self, value, line, error);
  for (const char *at = json_string_value(value); at && *at;
       at += strcspn(at, "\n"), at += *at != '\0')
    PSAT_TRY(take_text(self, at, strcspn(at, "\n"), line, error));
  if (json_is_array(first) || json_is_object(first) || json_string_length(first) > 1) {
    for (size_t i = 0; i < json_array_size(value); i++)
      PSAT_TRY(take_value(self, json_array_get(value, i), line, error));
  } else if (json_is_array(value)) {
    psat_text_clear(&self->text);
    psat_json_write(&self->text, json_incref(value));
    PSAT_TRY(psat_text_status(&self->text, error));
    PSAT_TRY(take_part(self, self->text.items, line, error));
  }
  return PSAT_OK;
}

static psat_status take_list_event(reader *self, psat_list_event *event, psat_error *error) {
  psat_list *const list = &self->list;
  json_t *object = NULL;
  PSAT_TRY(psat_list_next(list, &self->tokens.lines, event, error));
  if (*event == PSAT_LIST_ROW) { /* The brackets tell a list of one number from a count. */
    psat_text_clear(&self->text);
    psat_text_printf(&self->text, "[%s]", psat_text_string(&list->row));
    PSAT_TRY(psat_text_status(&self->text, error));
    return take_part(self, self->text.items, list->row_start.line, error);
  }
  if (*event == PSAT_LIST_OBJECT)
    PSAT_TRY(psat_list_object(list, &object, error));
  const psat_status status =
      object ? take_value(self, object, list->row_start.line, error) : PSAT_OK;
  json_decref(object);
  end_gathering(self);
  return status;
}

static psat_status take_list(reader *self, const char *line, const char *start, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  psat_list_event event = PSAT_LIST_ROW;
  psat_status status = take_text(self, line, (size_t)(start - line), lines->number, error);
  if (strncmp(start, "[[]]", 4) == 0)
    take_words(self, "[]");
  psat_list_begin(&self->list, lines, start);
  while (status == PSAT_OK && event != PSAT_LIST_END)
    status = take_list_event(self, &event, error);
  if (status == PSAT_OK)
    take_words(self, psat_lines_peek(lines, 0) + self->list.offset);
  if (status == PSAT_OK || self->list.active)
    psat_lines_drop(lines);
  if (status != PSAT_BAD_INPUT)
    return status;
  if (!self->answer->misfit.status)
    self->answer->misfit = *error;
  return PSAT_OK;
}

static psat_status read_lines(reader *self, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  for (const psat_token *line = NULL;
       self->grids.status == PSAT_OK &&
       (line = psat_tokens_peek(&self->tokens, 0))->class != PSAT_NO_LINE;) {
    const char *const list = psat_find_list(line->text.start);
    if (list &&
        !strstr(list, "': (")) { /* Python's dictionary of tuples is no JSON, but is pairs. */
      PSAT_TRY(take_list(self, line->text.start, list, error));
    } else {
      take_line(self, line, true);
      psat_lines_drop(lines);
    }
  }
  end_gathering(self);
  return self->grids.status;
}

static psat_status prepare(reader *self, const psat_source *source, psat_error *error) {
  const psat_board *const puzzle = self->answer->puzzle;
  self->forms = puzzle->kind->answer_forms;
  self->sink = (psat_answer_sink){puzzle, .take = take_board, .misfit = &self->answer->misfit};
  self->sink.state = PSAT_NEW(char, self->forms ? self->forms->state_size : 0);
  self->grids = (psat_grids){&self->sink, &self->tokens, .error = error};
  self->tokens.starred = true;
  self->tokens.drawn = psat_hooks_of(puzzle->kind)->undraw ? puzzle : NULL;
  if (!self->sink.state)
    return psat_no_memory(error);
  PSAT_TRY(psat_board_copy(&self->sink.board, puzzle, error));
  PSAT_TRY(psat_board_copy(&self->grids.trial, puzzle, error));
  PSAT_TRY(psat_lines_open(&self->tokens.lines, source, error));
  for (const psat_alphabet *alphabet = puzzle->kind->answer_alphabets; alphabet->name; alphabet++)
    psat_vocabulary_add(&self->tokens.vocabulary, puzzle->kind, alphabet);
  return self->answer->options
             ? psat_vocabulary_extend(&self->tokens.vocabulary, puzzle->kind, self->answer->options,
                                      &self->tokens.lines, error)
             : PSAT_OK;
}

psat_status psat_read_answer(psat_answer *answer, const psat_source *source, psat_error *error) {
  reader *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  self->answer = answer;
  psat_status status = prepare(self, source, error);
  if (status == PSAT_OK)
    status = psat_lines_status(&self->tokens.lines, read_lines(self, error), error);
  psat_tokens_close(&self->tokens);
  psat_cells_free(&self->part.cells);
  psat_text_free(&self->text);
  psat_text_free(&self->list.row);
  psat_grids_free(&self->grids);
  psat_board_free(&self->sink.board);
  free(self->sink.state);
  free(self);
  return status;
}
