#include "formats/gather.h"

#include "formats/one_line.h"

#include <string.h>

enum { LONGEST_ENTRY = 80 };

static psat_position here(const psat_gatherer *self) {
  return psat_lines_place(&self->lines, self->lines.number);
}

static bool pass_line(psat_gatherer *self) {
  psat_lines_drop(&self->lines);
  return true;
}

static bool end_one_liner(psat_gatherer *self) {
  self->after_grid = self->lines.number + 1;
  return !pass_line(self);
}

static bool has_room(const psat_gatherer *self) {
  return !psat_draft_has_cells(self->draft) || self->wants_solution;
}

/* Of the grid to come. The last of several lone numbers may be anything. */
static psat_size stated_size(const psat_gatherer *self) {
  const psat_statements *const said = &self->draft->said;
  const psat_header *const header = &said->header;
  if (!has_room(self) || (header->last && header->count == header->last + 1))
    return (psat_size){0};
  if (self->draft->grid.rows.count || header->count)
    return psat_draft_size(self->draft);
  return said->size.rows && said->size.columns ? said->size : said->title.size;
}

static bool take_words(psat_gatherer *self, const psat_token *token) {
  psat_title *const own = &self->draft->said.title;
  const bool is_below = psat_draft_has_body(self->draft);
  const bool is_caption = is_below && token->class == PSAT_WORDS &&
                          token->row.line == self->after_grid &&
                          psat_peek(self, 1)->class == PSAT_BLANK;
  psat_title caption = {0};
  psat_title *const title = is_caption ? &caption : is_below ? &self->next_title : own;
  psat_title_add(title, token->text.start, self->vocabulary->kinds);
  psat_title_add_sizes(title, token->text.start, here(self));
  own->stars |= caption.stars;
  self->heading = psat_heading_of(token->text.start);
  self->wants_solution =
      self->depth ? self->wants_solution : is_below && psat_announces_solution(token->text.start);
  return pass_line(self);
}

static psat_entry entry_at(psat_gatherer *self, size_t ahead, bool with_triples) {
  const char *const line = psat_lines_peek(&self->lines, ahead);
  psat_terms terms = {.is_broken = !line || strlen(line) > LONGEST_ENTRY};
  if (!terms.is_broken)
    psat_terms_add(&terms, psat_span_of(line), PSAT_ANY_TERM);
  terms.is_broken |= psat_is_one_of(psat_character_of(terms.words.glyph), PSAT_OPEN_MARKS);
  return psat_entry_of(&terms, self->heading, with_triples, here(self));
}

/* A line that is as wide as the board is more likely a row. */
static bool take_entry(psat_gatherer *self, const psat_token *token) {
  psat_draft *const draft = self->draft;
  const int side = psat_draft_size(draft).columns;
  const bool is_counted = draft->said.entry_count.place.line && !draft->grid.rows.count;
  if (token->class == PSAT_COMMENT || token->numbers.size.either_way ||
      (token->cut == PSAT_BY_PITCH && !token->unknown_cells))
    return false;
  psat_entry entry = entry_at(self, 0, is_counted);
  const bool may_be_row = entry.count == 1 ? side <= 3
                                           : token->row.width == side && !token->unknown_cells &&
                                                 !(self->heading.glyph && draft->grid.rows.count);
  if (!entry.count || (may_be_row && !is_counted))
    return false;
  entry.base = entry.count == 1 && is_counted && psat_is_digit((int)entry.glyph) ? 0 : entry.base;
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
static bool take_count(psat_gatherer *self, const psat_token *token) {
  psat_statements *const said = &self->draft->said;
  const int side = psat_draft_size(self->draft).columns;
  const bool is_below_side = said->header.count == 1 && !psat_draft_has_body(self->draft);
  const char *at = psat_first_field(token->text.start);
  int count = 0;
  if (!psat_is_digit(*at) || !psat_scan_int(&at, &count) || at[strspn(at, PSAT_FIELD_BREAKS)] ||
      (!is_below_side && !self->draft->grid.rows.count) || side < 2 || token->row.width == side)
    return false;
  const psat_entry entry = entry_at(self, 1, is_below_side);
  const bool is_side = count == 3 && entry.count == 1 && (!is_below_side || entry.glyph >= '2');
  if (count ? !entry.count || is_side || psat_peek(self, 1)->row.width == 2
            : !psat_is_gap(psat_peek(self, 1)))
    return false;
  said->entry_count = (psat_size){said->entry_count.rows + count, .place = here(self)};
  said->start.line = said->start.line ? said->start.line : said->header.size.place.line;
  return pass_line(self);
}

static bool take_header(psat_gatherer *self, const psat_header *line) {
  psat_header *const header = &self->draft->said.header;
  const psat_position start = header->count ? header->size.place : line->size.place;
  if (header->count + line->count > PSAT_MOST_HEADER_NUMBERS || header->count - header->last > 1)
    return false;
  self->draft->said.has_regions = line->count == 3 && line->numbers[0] == line->numbers[1];
  header->starts_alone |= !header->count && line->count == 1;
  header->last = header->count;
  header->size = line->size;
  header->size.place = start;
  for (int i = 0; i < line->count; i++)
    header->numbers[header->count++] = line->numbers[i];
  return pass_line(self);
}

/* Puts the incoming grid in its place. */
static bool keep_grid(psat_gatherer *self, psat_position start, psat_layout layout) {
  psat_draft *const draft = self->draft;
  if (!psat_draft_take_grid(draft, self->heading, self->wants_solution))
    psat_refuse(draft, start,
                "this grid may be the signs of the puzzle above; if so, "
                "write \"horizontal\" or \"vertical\" on the line before it");
  self->next_title = self->wants_solution ? (psat_title){0} : self->next_title;
  draft->said.layout = self->wants_solution ? draft->said.layout : layout;
  self->wants_solution = false;
  self->expected = self->vocabulary->format;
  self->after_grid = self->lines.number;
  self->is_in_lines = layout == PSAT_ONE_A_LINE;
  return !self->is_in_lines;
}

static bool take_grid(psat_gatherer *self) {
  const psat_position start = here(self);
  const bool continues = self->is_in_lines && start.line == self->after_grid;
  const psat_layout layout = self->wants_solution ? PSAT_ONE_GRID
                             : continues          ? PSAT_ONE_A_LINE
                                                  : self->layout;
  return keep_grid(self, start, psat_take_block(self, stated_size(self), layout));
}

/* A second field on the line of a puzzle is its solution. */
static void take_second_field(psat_gatherer *self) {
  const char *const line = psat_lines_peek(&self->lines, 0);
  const char *at = psat_first_field(line);
  at += strcspn(at, PSAT_FIELD_BREAKS);
  at += strspn(at, PSAT_FIELD_BREAKS);
  if (*at && !psat_is_one_of(*at, "#/"))
    psat_grid_add_row(&self->draft->solution, (psat_row){self->lines.number}, NULL);
  for (size_t left = strcspn(at, PSAT_FIELD_BREAKS); left && self->draft->solution.rows.count;
       left--, at++)
    psat_grid_add_mark(&self->draft->solution, (unsigned char)*at, (size_t)(at - line) + 1);
}

static bool take_own(psat_gatherer *self, const psat_format *format) {
  psat_lines *const lines = &self->lines;
  psat_draft *const draft = self->draft;
  psat_error *const error = psat_fault(draft);
  const char *const text = psat_start_of_one_line(psat_lines_peek(lines, 0));
  draft->said.start = psat_lines_position(lines, NULL);
  draft->said.is_whole = true;
  draft->said.form = format ? &format->form : &psat_common_forms[PSAT_FORM_ONE_LINE];
  if ((format ? format->read(lines, &draft->board, error)
              : psat_one_line_read(text, psat_lines_position(lines, text), self->vocabulary->kinds,
                                   &draft->board, error)) != PSAT_OK)
    (void)psat_locate(error, draft->said.start);
  self->expected = format ? format : self->vocabulary->format;
  self->is_in_lines = false;
  if (format && format->is_one_line)
    take_second_field(self);
  return (format && !format->is_one_line) || end_one_liner(self);
}

/* Amid puzzles of one line, words are more likely a damaged one than a title. */
static bool is_damaged_one_liner(psat_gatherer *self, const psat_token *token) {
  return token->row.line == self->after_grid && !psat_draft_has_body(self->draft) &&
         (token->class == PSAT_STRAY ||
          (token->class == PSAT_WORDS && token->row.width > 1 && !psat_is_gap(psat_peek(self, 1))));
}

/* A line that may be a row, a header, an entry, or words. */
static bool take_other(psat_gatherer *self, const psat_token *token) {
  const psat_position start = here(self);
  if (is_damaged_one_liner(self, token)) {
    psat_refuse(self->draft, start,
                "this line is not a puzzle like those around it; start a comment with '#'");
    return end_one_liner(self);
  }
  if (token->class != PSAT_RULE && (take_count(self, token) || take_entry(self, token)))
    return true;
  if (token->class != PSAT_COMMENT && psat_find_signed_grid(self, has_room(self)))
    return has_room(self) && keep_grid(self, start, self->layout);
  if (token->class == PSAT_NUMBERS && psat_is_header(self, stated_size(self)))
    return self->wants_solution ? pass_line(self)
                                : has_room(self) && take_header(self, &token->numbers);
  if (!has_room(self) && token->class > PSAT_COMMENT && psat_starts_signs_of_draft(self))
    return take_grid(self);
  if (psat_starts_grid(self, stated_size(self)))
    return has_room(self) && take_grid(self);
  if (token->class == PSAT_STRAY)
    psat_refuse(self->draft, start,
                "this line looks like part of a puzzle, but is no row, clue or sign; start a "
                "comment with '#'");
  return token->class == PSAT_WORDS || token->class == PSAT_COMMENT ? take_words(self, token)
                                                                    : pass_line(self);
}

/* The lines of a source's block comment are words, whatever they look like. */
static bool take_comment(psat_gatherer *self, const psat_token *token) {
  const char *const line = psat_skip_blanks(token->text.start);
  if (!self->is_in_comment && strncmp(line, "/*", 2) != 0)
    return false;
  const char *const end = strstr(line, "*/");
  const bool is_whole = self->is_in_comment || !end || !end[2];
  self->is_in_comment = !end;
  return is_whole && take_words(self, token);
}

bool psat_take_line(psat_gatherer *self) {
  const psat_token *const token = psat_peek(self, 0);
  psat_draft *const draft = self->draft;
  if (token->class == PSAT_END) { /* No other puzzle follows for the last words to speak of. */
    draft->said.title.stars |= self->next_title.stars;
    return false;
  }
  if (take_comment(self, token) || (token->class == PSAT_BLANK && pass_line(self)))
    return true;
  if (token->class == PSAT_VALUE && !psat_find_signed_grid(self, false))
    return psat_take_value(self);
  if (psat_scan_any(&(const char *){token->text.start}, "p cnf")) {
    (void)psat_fail_at(&self->lines.failure, here(self),
                       "this is a formula in DIMACS, and no puzzle: 'puzzlesat sat' solves it");
    return false;
  }
  const psat_columns columns =
      token->class == PSAT_WORDS ? psat_columns_of(token) : (psat_columns){0};
  if (!columns.delimiter && token->class != PSAT_OWN && token->class != PSAT_PAIR)
    return take_other(self, token);
  if (psat_draft_has_cells(draft))
    return false;
  if (token->class == PSAT_OWN)
    return take_own(self, token->format);
  if (token->class == PSAT_PAIR) {
    take_second_field(self);
    return keep_grid(self, here(self), psat_take_block(self, (psat_size){0}, PSAT_ONE_A_LINE));
  }
  self->columns = columns;
  return pass_line(self);
}
