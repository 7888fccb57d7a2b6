/* Takes each block or record in turn, and hands it to the steps or the parser that reads it. */
#include "formats/reader.h"

#include "base/scan.h"
#include "formats/family.h"
#include "formats/one_line.h"
#include "formats/published.h"
#include "formats/reader_state.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

psat_status psat_reader_open(const psat_source *source, psat_kinds kinds,
                             const psat_read_options *options, psat_reader **reader,
                             psat_error *error) {
  psat_reader *const self = calloc(1, sizeof *self);
  *reader = NULL;
  if (!self)
    return psat_no_memory(error);
  self->kinds = kinds;
  self->options = options;
  self->deadline = source->deadline;
  self->records = (psat_records){kinds, &self->request, &self->tokens.lines};
  self->chooser = (psat_chooser){&self->tokens.vocabulary, kinds};
  self->tokens.claim = psat_claim_record;
  self->tokens.claim_grid = psat_claim_grid;
  self->tokens.context = &self->records;
  psat_status status = psat_lines_open(&self->tokens.lines, source, error);
  if (status == PSAT_IO_ERROR && access(source->name, F_OK) != 0)
    psat_hint_at_operand(source->name, kinds, error);
  if (status == PSAT_OK)
    status = psat_request_parse(&self->request, options, kinds, &self->tokens, error);
  if (status == PSAT_OK)
    *reader = self;
  else
    psat_reader_close(self);
  return status;
}

psat_source psat_operand_source(const char *operand, psat_kinds kinds,
                                const psat_deadline *deadline) {
  const char *rest = operand;
  int width = 0;
  int height = 0;
  const bool is_game_id =
      psat_scan_size(&rest, &width, &height) && strchr(rest, ':') && !strchr(rest, '/');
  if ((is_game_id || psat_one_line_claims(operand, kinds)) && access(operand, F_OK) != 0)
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), deadline};
  return psat_file_source(operand, deadline);
}

static psat_status add_part(psat_reader *self, const char *text, psat_position start,
                            psat_error *error) {
  if (!psat_tokenise(&self->tokens, text, &self->part))
    return psat_no_memory(error);
  return self->block.rows.count > PSAT_MAX_SIDE || !psat_width(&self->part.cells)
             ? PSAT_OK
             : psat_block_add(&self->block, &self->part, start, error);
}

static psat_status take_object(psat_reader *self, psat_error *error) {
  json_t *object = NULL;
  PSAT_TRY(psat_list_object(&self->list, &object, error));
  return psat_objects_search(&self->objects, object, self->list.row_start, self->kinds, error);
}

/* Takes the list's next grid into the block, or its next object. */
static psat_status gather_from_list(psat_reader *self, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  psat_list_event event = PSAT_LIST_ROW;
  self->block.is_list = true;
  while (event == PSAT_LIST_ROW) {
    PSAT_TRY(psat_list_next(&self->list, lines, &event, error));
    if (event == PSAT_LIST_ROW)
      PSAT_TRY(add_part(self, psat_text_string(&self->list.row), self->list.row_start, error));
  }
  if (event == PSAT_LIST_OBJECT)
    PSAT_TRY(take_object(self, error));
  if (event == PSAT_LIST_END || !self->list.depth) {
    const char *const next = psat_find_list(psat_lines_peek(lines, 0) + self->list.offset);
    self->list.active = next != NULL;
    if (next)
      psat_list_begin(&self->list, lines, next);
    else
      psat_lines_drop(lines);
  }
  return PSAT_OK;
}

static psat_status gather(psat_reader *self, psat_shape shape, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  psat_block *const block = &self->block;
  psat_block_clear(block);
  if (!self->list.active)
    PSAT_TRY(psat_block_gather(block, &self->tokens, self->kinds, shape, error));
  if (!self->list.active && !block->rows.count &&
      psat_tokens_peek(&self->tokens, 0)->form == &psat_common_forms[PSAT_FORM_LIST])
    psat_list_begin(&self->list, lines, psat_find_list(psat_lines_peek(lines, 0)));
  return self->list.active ? gather_from_list(self, error) : PSAT_OK;
}

psat_status psat_read_solution(psat_reader *self, psat_puzzle *puzzle, const psat_script *script,
                               psat_error *error) {
  const psat_position start = psat_lines_place(&self->tokens.lines, self->tokens.lines.number);
  self->tokens.claim_grid = NULL;
  const psat_status status = gather(self, PSAT_ONE_GRID, error);
  self->tokens.claim_grid = psat_claim_grid;
  PSAT_TRY(status);
  if (!self->block.rows.count)
    return psat_fail_at(error, start, "a solution is announced, but no grid follows");
  PSAT_TRY(psat_lay_out(&self->layout, &self->block, &self->tokens, error));
  return psat_take_published(puzzle, &self->layout, script, error);
}

static bool starts_grid(psat_tokens *tokens, size_t ahead) {
  while (psat_tokens_peek(tokens, ahead)->class <= PSAT_DASHES &&
         psat_tokens_peek(tokens, ahead)->class != PSAT_TEXT)
    ahead++;
  const psat_token *const next = psat_tokens_peek(tokens, ahead);
  return next->class == PSAT_RECORD ? next->form == &psat_common_forms[PSAT_FORM_LIST]
                                    : next->class >= PSAT_SIZE && next->class <= PSAT_ROW;
}

/* What stands between a puzzle and the next is its own if it is a caption, a solution or a stray.
 */
static psat_status read_trailer(psat_reader *self, psat_puzzle *puzzle, psat_status status,
                                psat_error *error) {
  psat_tokens *const tokens = &self->tokens;
  for (size_t ahead = 0; !self->list.active; ahead++) {
    const psat_token *const token = psat_tokens_peek(tokens, ahead);
    const bool is_words = token->class == PSAT_TEXT || token->class == PSAT_COMMENT;
    const bool is_solution =
        is_words && psat_announces_solution(token->text.start) && starts_grid(tokens, ahead + 1);
    const bool is_caption =
        token->class == PSAT_TEXT && ahead == 0 && psat_tokens_peek(tokens, 1)->class == PSAT_BLANK;
    if (token->class > PSAT_DASHES && token->class != PSAT_STRAY)
      break;
    if (token->class != PSAT_STRAY && !is_solution && !is_caption)
      continue;
    for (; ahead; ahead--)
      psat_lines_drop(&tokens->lines);
    if (token->class == PSAT_STRAY)
      psat_block_note_stray(&self->block, tokens, self->kinds);
    psat_lines_drop(&tokens->lines);
    if (is_solution && status == PSAT_OK && self->block.stray.status == PSAT_OK)
      PSAT_TRY(psat_read_solution(self, puzzle, self->chooser.previous, error));
    else if (is_solution)
      PSAT_TRY(psat_block_gather(&self->block, tokens, self->kinds, PSAT_ONE_GRID, error));
    ahead = SIZE_MAX;
  }
  if (self->block.stray.status == PSAT_OK)
    return status;
  *error = self->block.stray;
  return error->status;
}

static psat_status read_next_row(psat_reader *self, psat_puzzle *puzzle, psat_error *error) {
  const size_t row = self->next_row;
  self->next_row = (row + 1) % self->layout.rows.count;
  self->in_collection = true;
  self->after_one_liner = self->layout.rows.items[row].line + 1;
  puzzle->position.line = self->layout.rows.items[row].line;
  puzzle->form = &psat_common_forms[PSAT_FORM_LINES];
  return psat_choose_for_row(&self->chooser, &self->layout, row, puzzle, error);
}

static psat_status read_header(const psat_block *block, psat_board *board, psat_error *error) {
  const psat_size *const header = &block->header;
  const psat_position place = {block->file, header->line, 1};
  if (header->count <= 2)
    return PSAT_OK;
  if (!psat_hooks_of(board->kind)->read_header)
    return psat_fail_at(error, place, "this header has more numbers than the size");
  return board->kind->rules->read_header(board, header->numbers + 2, header->count - 2, error) ==
                 PSAT_OK
             ? PSAT_OK
             : psat_locate(error, place);
}

static void note_promise(psat_reader *self, psat_size count, int side) {
  if (count.count == 1 && count.numbers[0] != side && !self->produced)
    self->promised = count;
}

static psat_status read_grid(psat_reader *self, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  psat_block *const block = &self->block;
  const psat_shape shape =
      block->is_list && block->rows.count > 1 ? PSAT_ONE_GRID : self->request.shape;
  bool one_a_line = false;
  psat_status status = psat_lay_out(&self->layout, block, &self->tokens, error);
  *found = status != PSAT_OK || self->layout.rows.count;
  if (!*found)
    return PSAT_OK;
  puzzle->position.line = block->rows.items[0].line;
  puzzle->form = &psat_common_forms[self->layout.form];
  if (status == PSAT_OK)
    status = psat_choose(&self->chooser, &self->layout, shape, puzzle, &one_a_line, error);
  if (block->stray.status != PSAT_OK && status != PSAT_NO_MEMORY)
    return read_trailer(self, puzzle, PSAT_BAD_INPUT, error);
  if (one_a_line) {
    note_promise(self, block->header, psat_exact_root((size_t)self->layout.width));
    status = read_next_row(self, puzzle, error);
    if (block->is_too_big || self->next_row)
      return status;
  }
  note_promise(self, block->count, (int)self->layout.rows.count);
  if (status == PSAT_OK)
    status = read_header(block, &puzzle->board, error);
  if (status == PSAT_OK)
    status = psat_relax(&puzzle->board, &block->title.settings, error);
  return status == PSAT_NO_MEMORY ? status : read_trailer(self, puzzle, status, error);
}

static psat_status read_solved_pair(psat_reader *self, psat_puzzle *puzzle, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  const char *const line = psat_lines_peek(lines, 0);
  const char *const end = psat_find_solved_pair(line);
  psat_text *const field = &self->entry.puzzle;
  psat_text_clear(field);
  psat_text_append(field, line, (size_t)(end - line));
  PSAT_TRY(psat_text_status(field, error));
  PSAT_TRY(add_part(self, field->items, psat_lines_place(lines, lines->number), error));
  if (!self->block.rows.count)
    return psat_fail(error, PSAT_BAD_INPUT, "no puzzle stands before this solution");
  PSAT_TRY(psat_lay_out(&self->layout, &self->block, &self->tokens, error));
  PSAT_TRY(read_next_row(self, puzzle, error));
  return psat_read_published(end, psat_lines_position(lines, end), puzzle, error);
}

static psat_status read_record(psat_reader *self, const psat_form *form, psat_puzzle *puzzle,
                               psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  const char *const text = psat_start_of_one_line(psat_lines_peek(lines, 0));
  const bool is_one_line_form = form == &psat_common_forms[PSAT_FORM_ONE_LINE];
  const bool is_pair = form == &psat_common_forms[PSAT_FORM_LINES];
  const psat_format *const format = is_one_line_form || is_pair ? NULL : (const psat_format *)form;
  psat_status status = PSAT_OK;
  puzzle->form = form;
  self->records.last = format;
  if (format)
    status = format->read(lines, self->options, puzzle, error);
  else
    status = is_pair ? read_solved_pair(self, puzzle, error)
                     : psat_one_line_read(text, psat_lines_position(lines, text), self->kinds,
                                          &puzzle->board, error);
  if (status != PSAT_OK)
    status = psat_locate(error, puzzle->position);
  else
    status = psat_relax(&puzzle->board, &self->block.title.settings, error);
  const psat_size *const header = &self->block.header;
  note_promise(self, *header, puzzle->board.width);
  if (status == PSAT_OK && header->count > 1 &&
      !psat_size_fits(header, puzzle->board.height, puzzle->board.width))
    status = psat_fail_at(error, psat_lines_place(lines, header->line),
                          "the header says %d rows of %d, but the puzzle below is of another size",
                          header->numbers[0], header->numbers[1]);
  if (format && format->extent != PSAT_ONE_LINE)
    return read_trailer(self, puzzle, status, error);
  psat_lines_drop(lines);
  self->after_one_liner = lines->number;
  return status == PSAT_OK && self->block.stray.status != PSAT_OK
             ? read_trailer(self, puzzle, status, error)
             : status;
}

static psat_status read_end(psat_reader *self, psat_error *error) {
  const psat_lines *const lines = &self->tokens.lines;
  const psat_size *const header = &self->block.header;
  self->ended = true;
  if (self->block.stray.status != PSAT_OK) {
    *error = self->block.stray;
    return error->status;
  }
  if (header->count)
    return psat_fail_at(error, psat_lines_place(lines, header->line),
                        "the header says %d rows of %d, but no grid follows", header->numbers[0],
                        header->numbers[1]);
  if (!self->produced)
    return psat_fail_at(error, psat_lines_place(lines, 1),
                        "no puzzle found; 'puzzlesat list' shows the forms that are read, and "
                        "--values names other symbols");
  if (self->promised.count && (uint64_t)self->promised.numbers[0] != self->produced)
    return psat_fail_at(error, psat_lines_place(lines, self->promised.line),
                        "this line says %d puzzles, but the file has %" PRIu64,
                        self->promised.numbers[0], self->produced);
  return PSAT_OK;
}

/* Amid one-line puzzles, words are more likely a damaged one than a title. */
static psat_status refuse_words_amid_puzzles(psat_reader *self, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  const psat_position here = psat_lines_place(lines, lines->number);
  const psat_token *const token = psat_tokens_peek(&self->tokens, 0);
  if (token->class != PSAT_STRAY && (token->class != PSAT_TEXT || psat_width(&token->cells) < 2 ||
                                     !psat_lines_peek(lines, 1) || !*psat_lines_peek(lines, 1)))
    return PSAT_OK;
  psat_lines_drop(lines);
  return psat_fail_at(error, here,
                      "this line is not a puzzle like those around it; start a comment with '#'");
}

static bool has_entry(psat_reader *self) {
  const char *line = NULL;
  while (self->columns.delimiter && (line = psat_lines_peek(&self->tokens.lines, 0)) &&
         (!line[strspn(line, PSAT_FIELD_BREAKS)] || strncmp(line, "# ", 2) == 0 || *line == '`' ||
          psat_columns_begin(&self->columns, line)))
    psat_lines_drop(&self->tokens.lines);
  return line || self->objects.next < self->objects.finds.count;
}

/* Takes one puzzle, or something that precedes one: then `found` turns false. */
static psat_status advance(psat_reader *self, psat_puzzle *puzzle, bool *found, psat_error *error) {
  psat_lines *const lines = &self->tokens.lines;
  const bool follows_one_liner = lines->number == self->after_one_liner;
  const bool continues_collection = self->in_collection && follows_one_liner;
  puzzle->position = psat_lines_position(lines, NULL);
  *found = true;
  if (self->next_row)
    return read_next_row(self, puzzle, error);
  if (has_entry(self))
    return psat_read_structured(self, puzzle, error);
  if (follows_one_liner && !self->list.active)
    PSAT_TRY(refuse_words_amid_puzzles(self, error));
  self->in_collection = false;
  const bool is_next_line =
      continues_collection && psat_tokens_peek(&self->tokens, 0)->class == PSAT_ROW;
  PSAT_TRY(gather(self, is_next_line ? PSAT_ONE_A_LINE : self->request.shape, error));
  if (self->block.rows.count) {
    bool is_own = false;
    self->records.last = NULL;
    PSAT_TRY(psat_read_listed_grid(self, puzzle, &is_own, error));
    return is_own ? PSAT_OK : read_grid(self, puzzle, found, error);
  }
  const psat_token *const token = self->block.is_list ? NULL : psat_tokens_peek(&self->tokens, 0);
  puzzle->position = psat_lines_position(lines, NULL);
  *found =
      token && token->class == PSAT_RECORD && token->form != &psat_common_forms[PSAT_FORM_COLUMNS];
  if (*found)
    return read_record(self, token->form, puzzle, error);
  if (token && token->class == PSAT_RECORD)
    (void)psat_columns_begin(&self->columns, token->text.start);
  return token && token->class == PSAT_NO_LINE
             ? psat_lines_status(lines, read_end(self, error), error)
             : PSAT_OK;
}

/* Text after the last puzzle is its own. */
static psat_offers offers_below(psat_reader *self) {
  psat_offers offers = 0;
  size_t ahead = 0;
  for (; !self->list.active && psat_tokens_peek(&self->tokens, ahead)->class <= PSAT_DASHES;
       ahead++)
    offers |= psat_offers_in(psat_lines_peek(&self->tokens.lines, ahead), self->kinds);
  return psat_lines_peek(&self->tokens.lines, ahead) ? 0 : offers;
}

static psat_status settle_rules(psat_reader *self, psat_puzzle *puzzle, psat_error *error) {
  const char *const setting = psat_hooks_of(puzzle->board.kind)->header_setting;
  if (setting && !psat_setting(&self->options->settings, setting, NULL) &&
      puzzle->form != &psat_common_forms[PSAT_FORM_ONE_LINE]) {
    const psat_offers offers = self->block.title.offers | self->entry.offers | offers_below(self);
    self->offers = offers ? offers : self->offers;
    PSAT_TRY(psat_settle_offers(puzzle, self->offers, self->deadline, error));
  }
  return psat_relax(&puzzle->board, &self->options->settings, error);
}

psat_status psat_reader_next(psat_reader *reader, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  psat_lines *const lines = &reader->tokens.lines;
  psat_status status = PSAT_OK;
  puzzle->has_published = false;
  puzzle->alphabet = NULL;
  puzzle->doubt[0] = '\0';
  *found = false;
  while (status == PSAT_OK && !*found && !reader->ended)
    status = advance(reader, puzzle, found, error);
  if (status == PSAT_OK && *found)
    status = settle_rules(reader, puzzle, error);
  if (status != PSAT_OK && (status != PSAT_BAD_INPUT || lines->failure.status != PSAT_OK)) {
    reader->ended = true;
    status = psat_lines_status(lines, status, error);
  }
  *found &= status == PSAT_OK;
  reader->produced++;
  lines->filler = 0;
  return status;
}

void psat_reader_close(psat_reader *reader) {
  if (!reader)
    return;
  psat_tokens_close(&reader->tokens);
  psat_cells_free(&reader->part.cells);
  psat_block_free(&reader->block);
  free(reader->layout.rows.items);
  psat_text_free(&reader->list.row);
  psat_objects_free(&reader->objects);
  psat_text_free(&reader->entry.puzzle);
  psat_text_free(&reader->entry.solution);
  free(reader);
}
