#include "formats/text/text.h"

#include "formats/one_line.h"

#include <string.h>

enum { LONGEST_ENTRY = 80 };

static psat_position here(const psat_line_gatherer *self) {
  return psat_lines_place(&self->tokens.lines, self->tokens.lines.number);
}

static psat_kinds kinds_of(const psat_line_gatherer *self) {
  return self->tokens.vocabulary->kinds;
}

static bool pass_line(psat_line_gatherer *self) {
  psat_lines_drop(&self->tokens.lines);
  return true;
}

/* By the last line of the header, if that can be told before the grid is known. */
static psat_size stated_size(const psat_line_gatherer *self) {
  const psat_statements *const said = &self->draft->said;
  const psat_header *const header = &said->header;
  const int *const last = header->numbers + header->last;
  const int count = header->count - header->last;
  if (self->wants_solution && self->draft->grid.rows.count && !header->count)
    return (psat_size){psat_grid_height(&self->draft->grid), psat_grid_width(&self->draft->grid)};
  if (count > 1 || (count == 1 && !header->last))
    return (psat_size){last[0], last[count > 1], header->either_way};
  return count                                   ? (psat_size){0}
         : said->size.rows && said->size.columns ? said->size
                                                 : said->title.size;
}

static bool take_words(psat_line_gatherer *self, const psat_token *token) {
  psat_draft *const draft = self->draft;
  const char *const text = token->text.start;
  const bool is_below = psat_draft_has_body(draft);
  const bool is_caption = is_below && token->class == PSAT_WORDS &&
                          token->line == self->after_one_liner &&
                          psat_tokens_peek(&self->tokens, 1)->class == PSAT_BLANK;
  psat_title caption = {0};
  psat_title_add(is_caption ? &caption
                 : is_below ? &self->next_title
                            : &draft->said.title,
                 text, token->line, kinds_of(self));
  draft->said.title.stars |= caption.stars;
  self->heading = psat_terms_of_heading(text);
  self->wants_solution =
      self->depth ? self->wants_solution : is_below && psat_announces_solution(text);
  return pass_line(self);
}

static bool entry_at(psat_line_gatherer *self, size_t ahead, bool with_triples, psat_entry *entry) {
  const char *const line = psat_lines_peek(&self->tokens.lines, ahead);
  psat_entry_terms terms = {0};
  if (!line || strlen(line) > LONGEST_ENTRY)
    return false;
  psat_terms_add(&terms, psat_span_of(line), PSAT_ANY_TERM);
  const bool is_entry = psat_entry_of(&terms, &self->heading, with_triples, entry);
  entry->line = self->tokens.lines.number + ahead;
  entry->column = 1;
  return is_entry && !psat_is_one_of(psat_character_of(entry->glyph), PSAT_OPEN_MARKS);
}

/* The side of the board, if it is known. */
static int known_side(const psat_line_gatherer *self) {
  return self->draft->grid.rows.count ? psat_grid_width(&self->draft->grid)
                                      : stated_size(self).rows;
}

/* A line that is as wide as the board is more likely a row. */
static bool take_entry(psat_line_gatherer *self, const psat_token *token) {
  psat_draft *const draft = self->draft;
  const bool is_counted = draft->said.has_entry_count && !draft->grid.rows.count;
  const int side = known_side(self);
  psat_entry entry;
  if (token->class == PSAT_COMMENT || token->numbers.either_way ||
      (token->cells.dialect->separator == '\0' && !token->unknown_cells) ||
      !entry_at(self, 0, is_counted, &entry) ||
      (!is_counted &&
       (entry.count == 1 ? side <= 3
                         : psat_width(&token->cells) == side && !token->unknown_cells &&
                               !(self->heading.glyph && draft->grid.rows.count))))
    return false;
  if (entry.count == 1 && is_counted && psat_is_digit((int)entry.glyph))
    entry.base = 0;
  psat_draft_add_entry(draft, entry);
  return pass_line(self);
}

/* Takes a line that says how many clues or signs are listed below it, as the 2 in
 *     6        the side
 *     2
 *     0 1 1    a row, a column and a value
 *     3 4 0
 * A 3 could also be the side of a grid, whose first row then looks like such a list. A last number
 * of 2 or more tells them apart, as no clue has that value. */
static bool take_count(psat_line_gatherer *self, const psat_token *token) {
  psat_statements *const said = &self->draft->said;
  const bool is_below_side = said->header.count == 1 && !psat_draft_has_body(self->draft);
  const char *at = psat_first_field(token->text.start);
  int count = 0;
  psat_entry entry;
  if (!psat_is_digit(*at) || !psat_scan_int(&at, &count) || at[strspn(at, PSAT_FIELD_BREAKS)] ||
      (!is_below_side && !self->draft->grid.rows.count) || known_side(self) < 2 ||
      psat_width(&token->cells) == known_side(self))
    return false;
  const bool has_entries = entry_at(self, 1, is_below_side, &entry) &&
                           (entry.count == 2 || count != 3 || entry.glyph < '2') &&
                           psat_width(&psat_tokens_peek(&self->tokens, 1)->cells) != 2;
  if (count ? !has_entries || (!is_below_side && entry.count == 1 && count == 3)
            : !psat_is_gap(psat_tokens_peek(&self->tokens, 1)))
    return false;
  said->entry_count = (psat_size){said->entry_count.rows + count, .line = token->line};
  said->has_entry_count = true;
  said->start.line = said->start.line ? said->start.line : said->header.line;
  return pass_line(self);
}

static bool take_header(psat_line_gatherer *self, const psat_header *line) {
  psat_header *const header = &self->draft->said.header;
  if (header->count + line->count > PSAT_MOST_HEADER_NUMBERS || header->count - header->last > 1)
    return false;
  if (!header->count)
    *header = (psat_header){.starts_alone = line->count == 1, .line = line->line};
  header->last = header->count;
  self->draft->said.has_regions = line->count == 3 && line->numbers[0] == line->numbers[1];
  header->either_way = line->either_way;
  for (int i = 0; i < line->count; i++)
    header->numbers[header->count++] = line->numbers[i];
  return pass_line(self);
}

static bool end_one_liner(psat_line_gatherer *self, bool is_cells) {
  self->after_one_liner = self->tokens.lines.number;
  self->is_in_lines = is_cells;
  return false;
}

static bool take_grid(psat_line_gatherer *self, bool is_signed) {
  psat_draft *const draft = self->draft;
  const psat_position start = here(self);
  const bool is_solution = self->wants_solution;
  const bool continues = self->is_in_lines && start.line == self->after_one_liner;
  psat_grid *const grid = is_solution ? &draft->solution : &draft->incoming;
  psat_layout layout = is_solution ? PSAT_ONE_GRID : continues ? PSAT_ONE_A_LINE : self->layout;
  const psat_size size =
      psat_draft_has_cells(draft) && !is_solution ? (psat_size){0} : stated_size(self);
  psat_error error;
  const psat_status status =
      is_signed ? psat_take_signed_grid(&self->tokens.lines, !is_solution, grid, &error)
                : psat_take_block(&self->tokens, size, &layout, grid, &error);
  psat_draft_note(draft, status, &error);
  if (is_solution)
    self->next_title = (psat_title){0};
  else if (status != PSAT_OK)
    draft->said.is_whole = draft->said.is_leftover = true; /* It may be a piece of the next. */
  else if (grid->rows.count && !psat_draft_take_grid(draft, &self->heading))
    psat_draft_leave_over(draft, start,
                          "this grid may be the signs of the puzzle above, but in "
                          "which direction is not said");
  self->wants_solution = false;
  draft->said.layout = is_solution ? draft->said.layout : layout;
  self->after_one_liner = self->tokens.lines.number;
  self->is_in_lines = false;
  self->tokens.expected = self->tokens.vocabulary->format;
  return layout != PSAT_ONE_A_LINE || end_one_liner(self, true);
}

static bool take_pair(psat_line_gatherer *self, const psat_token *token) {
  psat_draft *const draft = self->draft;
  const psat_cells *const cells = &token->cells;
  const char *const solution = token->text.end + strspn(token->text.end, PSAT_FIELD_BREAKS);
  psat_grid_add_row(&draft->grid, token->line, cells->marks.items, psat_width(cells), cells->used);
  psat_grid_add_row(&draft->solution, token->line, NULL, 0, psat_symbols_of(NULL));
  for (const char *at = solution; *at && !psat_is_one_of(*at, PSAT_FIELD_BREAKS); at++)
    psat_grid_add_mark(&draft->solution,
                       (psat_written){(unsigned char)*at, (uint32_t)(at - token->text.start) + 1});
  draft->said.start.line = token->line;
  draft->said.layout = PSAT_ONE_A_LINE;
  psat_lines_drop(&self->tokens.lines);
  return end_one_liner(self, true);
}

static bool take_own(psat_line_gatherer *self, const psat_format *format) {
  psat_lines *const lines = &self->tokens.lines;
  psat_statements *const said = &self->draft->said;
  const char *const text = psat_start_of_one_line(psat_lines_peek(lines, 0));
  psat_error error;
  said->start = psat_lines_position(lines, NULL);
  said->is_whole = true;
  said->form = format ? &format->form : &psat_common_forms[PSAT_FORM_ONE_LINE];
  const psat_status status = format
                                 ? format->read(lines, self->puzzle, &error)
                                 : psat_one_line_read(text, psat_lines_position(lines, text),
                                                      kinds_of(self), &self->puzzle->board, &error);
  psat_draft_note(self->draft, status == PSAT_OK ? PSAT_OK : psat_locate(&error, said->start),
                  &error);
  self->tokens.expected = format ? format : self->tokens.vocabulary->format;
  return (format && !format->is_one_line) || (pass_line(self) && end_one_liner(self, false));
}

static bool expects_signs(const psat_line_gatherer *self) {
  const psat_kind *const named = self->tokens.vocabulary->kind;
  const psat_kind *const titled = self->draft->said.title.kind;
  return named ? named->has_signs : self->draft->said.has_signs || (titled && titled->has_signs);
}

static bool starts_signed_grid(psat_line_gatherer *self) {
  const psat_vocabulary *const vocabulary = self->tokens.vocabulary;
  return (!self->wants_solution || self->draft->said.has_signs) &&
         (vocabulary->kind ? vocabulary->kind->has_signs : vocabulary->layout == PSAT_ANY_LAYOUT) &&
         psat_starts_signed_grid(&self->tokens.lines, expects_signs(self));
}

static bool starts_signs_of_draft(psat_line_gatherer *self, const psat_token *token) {
  psat_symbols used;
  const int height = self->draft->grid.rows.count ? psat_measure_run(&self->tokens, &used) : 0;
  return height > 1 && psat_symbols_have_any(used, "=xX") &&
         psat_could_be_signs(self->draft, used, height, psat_width(&token->cells));
}

/* Amid puzzles of one line, words are more likely a damaged one than a title. */
static bool is_damaged_one_liner(psat_line_gatherer *self, const psat_token *token) {
  return token->line == self->after_one_liner && !psat_draft_has_body(self->draft) &&
         (token->class == PSAT_STRAY ||
          (token->class == PSAT_WORDS && psat_width(&token->cells) > 1 &&
           !psat_is_gap(psat_tokens_peek(&self->tokens, 1))));
}

/* A line that may be a row, a header, an entry, or words. */
static bool take_other(psat_line_gatherer *self, const psat_token *token) {
  psat_draft *const draft = self->draft;
  const bool has_room = !psat_draft_has_cells(draft) || self->wants_solution;
  const psat_size size = has_room ? stated_size(self) : (psat_size){0};
  if (psat_scan_any(&(const char *){token->text.start}, "p cnf")) {
    (void)psat_fail_at(&self->tokens.lines.failure, here(self),
                       "this is a formula in DIMACS, and no puzzle: 'puzzlesat sat' solves it");
    return false;
  }
  if (is_damaged_one_liner(self, token)) {
    (void)psat_fail_at(&draft->fault, here(self),
                       "this line is not a puzzle like those around it; start a comment with '#'");
    return pass_line(self) && end_one_liner(self, self->is_in_lines);
  }
  if (token->class != PSAT_RULE && (take_count(self, token) || take_entry(self, token)))
    return true;
  if (token->class != PSAT_COMMENT && starts_signed_grid(self))
    return has_room && take_grid(self, true);
  if (token->class == PSAT_NUMBERS && psat_is_header(&self->tokens, size))
    return self->wants_solution ? pass_line(self) : has_room && take_header(self, &token->numbers);
  if (!has_room && token->class > PSAT_COMMENT && starts_signs_of_draft(self, token))
    return take_grid(self, false);
  if (psat_starts_grid(&self->tokens, size))
    return has_room && take_grid(self, false);
  if (token->class == PSAT_STRAY)
    psat_draft_leave_over(draft, here(self),
                          "this line looks like part of a puzzle, but is no row, clue or sign; "
                          "start a comment with '#'");
  return token->class == PSAT_WORDS || token->class == PSAT_COMMENT ? take_words(self, token)
                                                                    : pass_line(self);
}

/* The lines of a source's block comment are words, whatever they look like. */
static bool take_comment(psat_line_gatherer *self, const psat_token *token) {
  const char *const line = psat_skip_blanks(token->text.start);
  const char *const end = strstr(line, "*/");
  if (!self->is_in_comment && (strncmp(line, "/*", 2) != 0 || (end && end[2])))
    return false;
  self->is_in_comment = !end;
  return take_words(self, token);
}

bool psat_gather_line(psat_line_gatherer *gatherer, bool *is_value) {
  const psat_token *const token = psat_tokens_peek(&gatherer->tokens, 0);
  const bool has_cells = psat_draft_has_cells(gatherer->draft);
  *is_value = false;
  if (token->class != PSAT_END && take_comment(gatherer, token))
    return true;
  *is_value = token->class == PSAT_VALUE && !starts_signed_grid(gatherer);
  switch (token->class) {
  case PSAT_BLANK:
    return pass_line(gatherer);
  case PSAT_PAIR:
    return !has_cells && take_pair(gatherer, token);
  case PSAT_HEADING:
    return !has_cells && psat_columns_begin(&gatherer->columns, token->text.start) &&
           pass_line(gatherer);
  case PSAT_VALUE:
    return *is_value || ((!has_cells || gatherer->wants_solution) && take_grid(gatherer, true));
  case PSAT_OWN:
    return !has_cells && take_own(gatherer, token->format);
  case PSAT_END: /* No other puzzle follows for the last words to speak of. */
    gatherer->draft->said.title.stars |= gatherer->next_title.stars;
    return false;
  default:
    return take_other(gatherer, token);
  }
}
