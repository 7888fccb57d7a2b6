#include "formats/text/text.h"

#include <string.h>

enum { WIDEST_IN_NAMES = 2 * PSAT_MOST_REGIONS };

static bool may_be_row(const psat_token *token) {
  return token->class >= PSAT_COMMENT && token->class <= PSAT_ROW && psat_width(&token->cells);
}

static bool is_clean(const psat_token *token) {
  return may_be_row(token) && !token->unknown_cells;
}

static bool is_empty_row(const psat_token *token) {
  return may_be_row(token) && token->cells.dialect->form == PSAT_FORM_CSV && !token->cells.filled;
}

/* With `slack`, it may have a cell more or less. */
static bool is_shaped(const psat_token *token, const psat_dialect *dialect, int width, bool slack) {
  return may_be_row(token) && token->cells.dialect == dialect &&
         abs(psat_width(&token->cells) - width) <= (slack && token->class != PSAT_COMMENT);
}

static bool are_alike(const psat_token *first, const psat_token *second, bool slack) {
  return is_shaped(second, first->cells.dialect, psat_width(&first->cells), slack);
}

/* Steps over a rule; and amid the names of a sheet, over an empty row. */
static size_t next_row(psat_tokens *tokens, const psat_token *first, size_t ahead) {
  const psat_token *const next = psat_tokens_peek(tokens, ++ahead);
  const bool has_names = first->unknown_cells && first->cells.dialect->form == PSAT_FORM_CSV;
  return ahead + (next->class == PSAT_RULE ||
                  (has_names && (next->class == PSAT_BLANK || is_empty_row(next))));
}

typedef struct run {
  int count, repeats; /* The second counts the cells that are like the one before or above. */
  psat_symbols used;
} run;

/* The lines from `ahead` on that are shaped like that one, across any rules. */
static run measure(psat_tokens *tokens, size_t ahead, bool slack) {
  const psat_token *const first = psat_tokens_peek(tokens, ahead);
  const psat_cells *above = NULL;
  run found = {0};
  for (const psat_token *next = first; may_be_row(next) && are_alike(first, next, slack) &&
                                       is_empty_row(next) == is_empty_row(first);
       next = psat_tokens_peek(tokens, ++ahead)) {
    const psat_written *const marks = next->cells.marks.items;
    for (int i = 0; slack && i < PSAT_MIN(psat_width(&next->cells), (int)WIDEST_IN_NAMES); i++)
      found.repeats +=
          marks[i].glyph != ' ' &&
          ((i && marks[i].glyph == marks[i - 1].glyph) ||
           (above && i < psat_width(above) && marks[i].glyph == above->marks.items[i].glyph));
    found.count++;
    found.used = psat_symbols_union(found.used, next->cells.used);
    above = &next->cells;
    ahead = next_row(tokens, first, ahead) - 1;
  }
  return found;
}

int psat_measure_run(psat_tokens *tokens, psat_symbols *used) {
  const run found = measure(tokens, 0, false);
  *used = found.used;
  return found.count;
}

static bool has_width(const psat_token *token, int width) {
  return may_be_row(token) && (psat_width(&token->cells) == width || token->cells.filled == width);
}

static bool has_width_of(const psat_token *token, psat_size size) {
  return has_width(token, size.columns) || (size.either_way && has_width(token, size.rows));
}

static int rows_wanted(psat_size size, int width) {
  return !size.rows ? width : size.either_way && width == size.rows ? size.columns : size.rows;
}

/* Whether it gives the size of the lines below, and they would be no square with it. */
static bool states_size(psat_tokens *tokens) {
  const psat_token *const token = psat_tokens_peek(tokens, 0);
  const psat_token *const below = psat_tokens_peek(tokens, next_row(tokens, token, 0));
  const int *const numbers = token->numbers.numbers;
  const psat_size size = {numbers[0], numbers[token->numbers.count > 1], token->numbers.either_way};
  if (!has_width_of(below, size) || !are_alike(token, below, false))
    return has_width_of(below, size);
  const int lines = measure(tokens, 0, true).count;
  return (token->unknown_cells && !below->unknown_cells) ||
         (lines > size.rows && lines != psat_width(&token->cells));
}

bool psat_is_header(psat_tokens *tokens, psat_size size) {
  const psat_token *const token = psat_tokens_peek(tokens, 0);
  const psat_token *const below = psat_tokens_peek(tokens, 1);
  const psat_cells *const cells = &token->cells;
  if (is_clean(token) && has_width_of(token, size) && !token->numbers.either_way)
    return false;
  if (states_size(tokens) || token->numbers.either_way)
    return true;
  if (cells->dialect->separator)
    return !(has_width_of(token, size) && are_alike(token, below, false)) &&
           (!are_alike(token, below, false) ||
            (token->unknown_cells && cells->filled < psat_width(cells) && cells->filled < 3));
  /* Lone numbers may stand on a line each, above the grid. */
  const bool is_one_of_several =
      below->class == PSAT_NUMBERS && !psat_is_gap(psat_tokens_peek(tokens, 2));
  if (psat_width(cells) <= 2)
    return !are_alike(token, below, false) || is_one_of_several;
  return token->unknown_cells > 1 && !are_alike(token, below, true);
}

/* Empty rows of a sheet are padding, unless they lead to cells or are a whole empty board. */
static bool leads_to_cells(psat_tokens *tokens, psat_size size) {
  const psat_token *const token = psat_tokens_peek(tokens, 0);
  const int empty = measure(tokens, 0, false).count;
  const psat_token *const next = psat_tokens_peek(tokens, (size_t)empty);
  return are_alike(token, next, true)
             ? next->unknown_cells <= 1 && (is_clean(next) || !next->numbers.count)
             : empty == rows_wanted(size, psat_width(&token->cells));
}

bool psat_starts_grid(psat_tokens *tokens, psat_size size) {
  const psat_token *const token = psat_tokens_peek(tokens, 0);
  if (!may_be_row(token) || token->class == PSAT_NUMBERS)
    return may_be_row(token);
  if (token->class == PSAT_ROW)
    return !is_empty_row(token) || leads_to_cells(tokens, size);
  const size_t ahead = next_row(tokens, token, 0);
  const psat_token *const below = psat_tokens_peek(tokens, ahead);
  const int width = token->unknown_cells > 1 ? token->cells.filled : psat_width(&token->cells);
  if (token->class == PSAT_DASHES)
    return is_clean(token) && (has_width_of(token, size) ||
                               (are_alike(token, below, true) && is_clean(below) && width > 1));
  if (width < 3 || !are_alike(token, below, token->class != PSAT_COMMENT))
    return false;
  /* Above clean rows, it is one with a slip, or else the one that they lack. */
  const run rest = measure(tokens, ahead, true);
  const int wanted = rows_wanted(size, width);
  if (psat_vocabulary_has(tokens->vocabulary, rest.used))
    return token->unknown_cells == 1 ||
           (rest.count + 1 == wanted && are_alike(token, below, false));
  /* Names of regions, and unknown symbols, repeat. The words of a title do not. */
  const run all = measure(tokens, 0, true);
  return token->unknown_cells == 1 ||
         (all.count + 1 >= wanted &&
          (has_width_of(token, size) || all.repeats * 4 >= all.count * PSAT_MIN(width, 32) ||
           (all.count == width && psat_count_symbols(all.used) == width)));
}

typedef struct block {
  psat_tokens *tokens;
  psat_size size;
  psat_grid *grid;
  psat_sheet sheet;
  int width;              /* Of the last row. */
  int widest, fullest;    /* The most cells of a row, and the most that are not empty. */
  int height, empty_rows; /* Labels are no row. */
  bool has_holes;         /* Some row has an empty field between two that are not. */
} block;

/* Then an empty field is padding, and no open cell. */
static bool fills_each_cell(const block *self) {
  return self->sheet.dialect->form == PSAT_FORM_CSV && !self->sheet.labels && !self->has_holes &&
         (self->sheet.has_names ||
          psat_symbols_have_any(self->sheet.marked, PSAT_VISIBLE_OPEN_MARKS));
}

static int rows_lacking(const block *self) {
  const bool is_padded = fills_each_cell(self);
  const int width = self->sheet.labels ? self->sheet.labels
                    : is_padded        ? self->fullest
                                       : self->widest;
  return rows_wanted(self->size, width) - self->height + (is_padded ? self->empty_rows : 0);
}

typedef enum action { ADD, PASS, CLOSE } action;

static action action_at_gap(block *self, const psat_token *token) {
  const psat_token *const below = psat_tokens_peek(self->tokens, 1);
  const bool is_alike = is_shaped(below, self->sheet.dialect, self->width, self->width > 2);
  if (token->class == PSAT_RULE)
    return is_alike || (may_be_row(below) && (below->labels || self->sheet.labels ||
                                              below->cells.dialect == self->sheet.dialect))
               ? PASS
               : CLOSE;
  /* The grid goes on if it has room for all the rows below. */
  const int room = rows_lacking(self) -
                   (is_alike && !is_empty_row(below) ? measure(self->tokens, 1, true).count : 1);
  return room >= 0 && (below->unknown_cells <= 1 || self->sheet.has_names) &&
                 (is_alike || (!self->height && may_be_row(below))) && !is_empty_row(below)
             ? PASS
             : CLOSE;
}

static bool heads_another(block *self, bool is_as_wide) {
  return is_as_wide ? states_size(self->tokens) : psat_is_header(self->tokens, (psat_size){0});
}

/* One row too many is better told as such than taken for the start of something else. */
static action action_by_class(block *self, const psat_token *token, bool is_alike) {
  const bool is_same = is_shaped(token, self->sheet.dialect, self->width, false);
  const bool lacks_rows = rows_lacking(self) > 0;
  switch (token->class) {
  case PSAT_ROW:
    if (is_empty_row(token))
      return is_same ? ADD : CLOSE;
    return is_alike || token->labels || !token->cells.dialect->separator ? ADD : CLOSE;
  case PSAT_NUMBERS:
    return is_alike && !heads_another(self, is_same) ? ADD : CLOSE;
  case PSAT_DASHES:
    if (is_same && psat_symbols_within(token->cells.used, self->sheet.marked))
      return ADD;
    return lacks_rows && is_clean(psat_tokens_peek(self->tokens, 1)) ? PASS : CLOSE;
  case PSAT_COMMENT:
    return lacks_rows && self->size.rows ? PASS : CLOSE;
  default:
    return is_same && (token->unknown_cells == 1 || self->sheet.has_names) ? ADD : CLOSE;
  }
}

static action action_at(block *self, const psat_token *token) {
  if (token->class <= PSAT_RULE || (is_empty_row(token) && fills_each_cell(self)))
    return action_at_gap(self, token);
  if (!may_be_row(token))
    return CLOSE;
  const bool is_alike = is_shaped(token, self->sheet.dialect, self->width, self->width > 2);
  const bool lacks_rows = rows_lacking(self) > 0;
  if (lacks_rows && (token->class == PSAT_DASHES ? is_alike && is_clean(token)
                                                 : is_alike || is_clean(token) || !self->height))
    return ADD;
  return action_by_class(self, token, is_alike);
}

static void add_row(block *self, const psat_token *token) {
  const psat_cells *const cells = &token->cells;
  psat_sheet *const sheet = &self->sheet;
  const bool is_labels =
      token->labels > 2 && token->unknown_cells && self->height == self->empty_rows;
  psat_grid_add_row(self->grid, token->line, cells->marks.items, psat_width(cells), cells->used);
  psat_text_append(&sheet->text, token->text.start, psat_span_length(token->text));
  psat_text_char(&sheet->text, '\0');
  sheet->labels = is_labels ? token->labels : sheet->labels;
  sheet->has_names |= token->unknown_cells > 1 && !is_labels;
  sheet->dialect = self->height <= 1 ? cells->dialect : sheet->dialect;
  if (token->class != PSAT_DASHES)
    sheet->marked = psat_symbols_union(sheet->marked, cells->used);
  self->height = is_labels ? 0 : self->height + 1;
  self->empty_rows = is_labels ? 0 : self->empty_rows + is_empty_row(token);
  for (int i = 1, seen = 0; cells->filled < psat_width(cells) && i < psat_width(cells); i++) {
    seen += cells->marks.items[i - 1].glyph != ' ';
    self->has_holes |= seen && seen < cells->filled && cells->marks.items[i].glyph == ' ';
  }
  self->width = psat_width(cells);
  self->widest = PSAT_MAX(self->widest, self->width);
  self->fullest = PSAT_MAX(self->fullest, cells->filled);
}

/* Whether the rows can only be a square puzzle each. */
static bool is_too_big(const block *self) {
  enum { SMALLEST_IN_DOUBT = 16 };
  const psat_vocabulary *const vocabulary = self->tokens->vocabulary;
  const int side = PSAT_MAX(self->width, self->height);
  if (self->grid->failed || side <= SMALLEST_IN_DOUBT || psat_exact_root((size_t)self->width) < 2 ||
      self->sheet.labels || self->width != self->grid->rows.items[0].width ||
      self->sheet.dialect->is_framed || self->size.columns == self->width ||
      (self->size.either_way && self->size.rows == self->width))
    return false;
  for (const psat_script *script = vocabulary->scripts;
       script < vocabulary->scripts + vocabulary->count; script++)
    if (psat_symbols_within(self->grid->used, script->all) && !script->alphabet->needs_title &&
        side <= script->kind->max_size)
      return false;
  return side > WIDEST_IN_NAMES;
}

psat_status psat_take_block(psat_tokens *tokens, psat_size size, psat_layout *layout,
                            psat_grid *grid, psat_error *error) {
  enum { LABEL_ROWS = 2 };
  psat_lines *const lines = &tokens->lines;
  block self = {tokens, size, grid, {lines->name, tokens->vocabulary}};
  psat_grid_clear(grid);
  for (action next = ADD; next != CLOSE; next = action_at(&self, psat_tokens_peek(tokens, 0))) {
    const psat_token *const token = psat_tokens_peek(tokens, 0);
    if (next == ADD &&
        (psat_width(&token->cells) == PSAT_MOST_CELLS || self.height > PSAT_MAX_SIDE + LABEL_ROWS))
      /* What follows would only be more of the same. */
      (void)psat_fail_at(&lines->failure, psat_lines_place(lines, token->line),
                         "this grid is past the limit of %d rows, or of %d cells in a line",
                         PSAT_MAX_SIDE, PSAT_MOST_CELLS - 1);
    if (lines->failure.status != PSAT_OK)
      break;
    if (next == ADD)
      add_row(&self, token);
    self.sheet.is_markdown |= grid->rows.count == 1 && token->class == PSAT_RULE &&
                              self.sheet.dialect->separator == '|' &&
                              !strchr(token->text.start, '+');
    psat_lines_drop(lines);
    if (*layout == PSAT_ANY_LAYOUT && is_too_big(&self))
      *layout = PSAT_ONE_A_LINE;
    if (*layout == PSAT_ONE_A_LINE)
      break;
  }
  psat_status status = psat_lines_status(lines, PSAT_OK, error);
  if (status == PSAT_OK && (grid->failed || self.sheet.text.failed))
    status = psat_no_memory(error);
  if (status == PSAT_OK && *layout != PSAT_ONE_A_LINE)
    status = psat_remove_margins(&self.sheet, grid, size, error);
  psat_text_free(&self.sheet.text);
  return status;
}
