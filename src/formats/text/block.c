#include "formats/gather.h"

#include <string.h>

enum { WIDEST_IN_NAMES = 2 * PSAT_MOST_REGIONS };

static bool may_be_row(const psat_token *token) {
  return token->class >= PSAT_COMMENT && token->class <= PSAT_ROW && token->row.width;
}

static bool is_clean(const psat_token *token) {
  return may_be_row(token) && !token->unknown_cells;
}

static bool is_empty_row(const psat_token *token) {
  return may_be_row(token) && psat_is_spreadsheet(token->cut) && !token->filled;
}

/* With `slack`, it may have a cell more or less. */
static bool is_shaped(const psat_token *token, psat_cut cut, int width, bool slack) {
  return may_be_row(token) && token->cut == cut &&
         abs(token->row.width - width) <= (slack && token->class != PSAT_COMMENT);
}

static bool are_alike(const psat_token *first, const psat_token *second, bool slack) {
  return is_shaped(second, first->cut, first->row.width, slack);
}

/* Steps over a rule; and amid the names of a sheet, over an empty row. */
static size_t next_row(psat_gatherer *self, const psat_token *first, size_t ahead) {
  const psat_token *const next = psat_peek(self, ++ahead);
  const bool has_names = first->unknown_cells && psat_is_spreadsheet(first->cut);
  return ahead + (next->class == PSAT_RULE ||
                  (has_names && (next->class == PSAT_BLANK || is_empty_row(next))));
}

typedef struct run {
  int count, repeats; /* The second counts the cells that are like the one before or above. */
  psat_symbols used;  /* By the lines that are not just dashes. */
} run;

/* The lines from `ahead` on that are shaped like that one, across any rules. */
static run measure(psat_gatherer *self, size_t ahead, bool slack) {
  const psat_token *const first = psat_peek(self, ahead);
  run found = {0};
  for (const psat_token *above = NULL, *next = first;
       are_alike(first, next, slack) && is_empty_row(next) == is_empty_row(first);
       above = next, next = psat_peek(self, ahead = next_row(self, first, ahead))) {
    const psat_written *const marks = next->marks.items;
    for (int i = 0; slack && i < PSAT_MIN(next->row.width, (int)WIDEST_IN_NAMES); i++)
      found.repeats +=
          marks[i].glyph != ' ' &&
          ((i && marks[i].glyph == marks[i - 1].glyph) ||
           (above && i < above->row.width && marks[i].glyph == above->marks.items[i].glyph));
    found.count++;
    found.used =
        next->class == PSAT_DASHES ? found.used : psat_symbols_union(found.used, next->used);
  }
  return found;
}

bool psat_starts_signs_of_draft(psat_gatherer *self) {
  const psat_token *const token = psat_peek(self, 0);
  const run signs = measure(self, 0, false);
  return signs.count > 1 && psat_symbols_have_any(signs.used, PSAT_SIGN_MARKS) &&
         psat_could_be_signs(self->draft, signs.used, signs.count, token->row.width, self->heading);
}

static bool has_width(const psat_token *token, int width) {
  return may_be_row(token) && (token->row.width == width || token->filled == width);
}

static bool has_width_of(const psat_token *token, psat_size size) {
  return has_width(token, size.columns) || (size.either_way && has_width(token, size.rows));
}

static int rows_wanted(psat_size size, int width) {
  return !size.rows ? width : size.either_way && width == size.rows ? size.columns : size.rows;
}

/* Whether it gives the size of the lines below, and they would be no square with it. */
static bool states_size(psat_gatherer *self) {
  const psat_token *const token = psat_peek(self, 0);
  const psat_token *const below = psat_peek(self, next_row(self, token, 0));
  if (!has_width_of(below, token->numbers.size) || !are_alike(token, below, false))
    return has_width_of(below, token->numbers.size);
  const int lines = measure(self, 0, true).count;
  return (token->unknown_cells && !below->unknown_cells) ||
         (lines > token->numbers.size.rows && lines != token->row.width);
}

bool psat_is_header(psat_gatherer *self, psat_size size) {
  const psat_token *const token = psat_peek(self, 0);
  const psat_token *const below = psat_peek(self, 1);
  if (token->numbers.size.either_way)
    return true;
  if (is_clean(token) && has_width_of(token, size))
    return false;
  if (states_size(self))
    return true;
  if (token->cut != PSAT_BY_PITCH)
    return !are_alike(token, below, false) || (!has_width_of(token, size) && token->unknown_cells &&
                                               token->filled < PSAT_MIN(token->row.width, 3));
  /* Lone numbers may stand on a line each, above the grid. */
  if (token->row.width <= 2)
    return !are_alike(token, below, false) ||
           (below->class == PSAT_NUMBERS && !psat_is_gap(psat_peek(self, 2)));
  return token->unknown_cells > 1 && !are_alike(token, below, true);
}

/* Empty rows of a sheet are padding, unless they lead to cells or are a whole empty board. */
static bool leads_to_cells(psat_gatherer *self, psat_size size) {
  const psat_token *const token = psat_peek(self, 0);
  const int empty = measure(self, 0, false).count;
  const psat_token *const next = psat_peek(self, (size_t)empty);
  return are_alike(token, next, true)
             ? next->unknown_cells <= 1 && (is_clean(next) || !next->numbers.count)
             : empty == rows_wanted(size, token->row.width);
}

/* It is no rule if other rows have its mark, or if there is room for all that are like it. */
static bool is_row_of_dashes(psat_gatherer *self, psat_symbols above, int least, int room) {
  const psat_token *const token = psat_peek(self, 0);
  const run rows = measure(self, 0, true);
  return is_clean(token) &&
         ((rows.count >= least && rows.count <= room) ||
          psat_symbols_within(token->used, psat_symbols_union(above, rows.used)));
}

bool psat_starts_grid(psat_gatherer *self, psat_size size) {
  const psat_token *const token = psat_peek(self, 0);
  const size_t ahead = next_row(self, token, 0);
  const psat_token *const below = psat_peek(self, ahead);
  if (self->draft->said.has_regions && token->class == PSAT_WORDS && token->row.width < 3)
    return has_width_of(token, size);
  if (!may_be_row(token) || token->class == PSAT_NUMBERS || token->class == PSAT_ROW)
    return may_be_row(token) && (!is_empty_row(token) || leads_to_cells(self, size)) &&
           (token->row.width > 1 || size.rows || self->draft->said.title.kind || is_clean(below));
  const int width = token->unknown_cells > 1 ? token->filled : token->row.width;
  if (token->class == PSAT_DASHES) /* With no size, it must be like the rows, or complete them. */
    return is_row_of_dashes(self, psat_symbols_of(""),
                            has_width_of(token, size) ? 1 : PSAT_MAX(width, 2),
                            rows_wanted(size, width));
  if ((width < 3 && token->cut != PSAT_BY_BARS) ||
      !are_alike(token, below, token->class != PSAT_COMMENT))
    return false;
  /* Above clean rows, it is one with a slip, or else the one that they lack. */
  const run rest = measure(self, ahead, true);
  const run all = measure(self, 0, true);
  const int wanted = rows_wanted(size, width);
  const bool is_lacking = all.count == wanted && are_alike(token, below, false);
  if (token->unknown_cells == 1 || psat_vocabulary_has(self->vocabulary, rest.used))
    return token->unknown_cells == 1 || is_lacking;
  /* Names of regions, and unknown symbols, repeat. The letters and words of a title do not. */
  const int symbols = psat_count_symbols(all.used);
  return all.count + 1 >= wanted &&
         symbols - psat_count_symbols(rest.used) <= (all.count > wanted ? 0 : width / 2) &&
         (has_width_of(token, size) || all.repeats * 4 >= all.count * PSAT_MIN(width, 32) ||
          (all.count == width && symbols == width));
}

typedef struct block {
  psat_gatherer *gatherer;
  psat_sheet sheet;
  int labels;             /* The columns that a row above the cells counts; or 0. */
  int width;              /* Of the last row. */
  int widest, fullest;    /* The most cells of a row, and the most that are not empty. */
  int height, empty_rows; /* Labels are no row. */
  psat_symbols marked;    /* The symbols of the rows that are not just dashes. */
  int unknown_cells;      /* In all rows. */
  bool has_holes;         /* Some row has an empty field between two that are not. */
} block;

/* Then an empty field is padding, and no open cell. */
static bool fills_each_cell(const block *self) {
  return psat_is_spreadsheet(self->sheet.cut) && !self->labels && !self->has_holes &&
         (self->sheet.has_names || psat_symbols_have_any(self->marked, PSAT_VISIBLE_OPEN_MARKS));
}

static int rows_lacking(const block *self) {
  const bool is_padded = fills_each_cell(self);
  const int width = self->labels ? self->labels : is_padded ? self->fullest : self->widest;
  return rows_wanted(self->sheet.size, width) - self->height + (is_padded ? self->empty_rows : 0);
}

static bool is_like_rows(const block *self, const psat_token *token) {
  return is_shaped(token, self->sheet.cut, self->width, self->width > 2);
}

/* Whether the grid goes on below a line that is no row. */
static bool bridges(const block *self, const psat_token *token) {
  const psat_token *const below = psat_peek(self->gatherer, 1);
  if (token->class == PSAT_RULE)
    return may_be_row(below) &&
           (below->row.labels || self->labels || below->cut == self->sheet.cut);
  if (token->class == PSAT_DASHES || token->class == PSAT_COMMENT)
    return rows_lacking(self) > 0 &&
           (token->class == PSAT_DASHES ? is_like_rows(self, below) : self->sheet.size.rows);
  /* It must have room for all the rows below. */
  const bool is_alike = is_like_rows(self, below);
  return (token->class == PSAT_BLANK || is_empty_row(token)) &&
         !(is_empty_row(below) && fills_each_cell(self)) &&
         (is_alike || (!self->height && may_be_row(below))) &&
         (below->unknown_cells <= 1 || self->sheet.has_names) &&
         rows_lacking(self) >= (is_alike ? measure(self->gatherer, 1, true).count : 1);
}

/* One row too many is better told as such than taken for the start of something else. */
static bool is_next_row(const block *self, const psat_token *token) {
  const bool is_alike = is_like_rows(self, token);
  const bool is_same = is_shaped(token, self->sheet.cut, self->width, false);
  if (!may_be_row(token) || (is_empty_row(token) && fills_each_cell(self)))
    return false;
  if (token->class == PSAT_DASHES)
    return (is_same || (is_alike && rows_lacking(self) > 0)) &&
           is_row_of_dashes(self->gatherer, self->marked, 1, rows_lacking(self));
  if (rows_lacking(self) > 0 && (is_alike || is_clean(token) || !self->height))
    return true;
  switch (token->class) {
  case PSAT_ROW:
    return is_empty_row(token) ? is_same
                               : is_alike || token->row.labels || token->cut == PSAT_BY_PITCH;
  case PSAT_NUMBERS:
    return is_alike && !(is_same ? states_size(self->gatherer)
                                 : psat_is_header(self->gatherer, (psat_size){0}));
  default:
    return is_same && token->class != PSAT_COMMENT &&
           (token->unknown_cells == 1 || self->sheet.has_names);
  }
}

static void add_row(block *self, const psat_token *token, psat_grid *grid) {
  const bool is_labels = token->row.labels && self->height == self->empty_rows;
  psat_grid_add_row(grid, token->row, token->marks.items);
  self->labels = is_labels ? token->row.labels : self->labels;
  self->unknown_cells += token->row.labels ? 0 : token->unknown_cells;
  self->sheet.has_names = self->unknown_cells > 1;
  self->sheet.cut = self->height <= 1 ? token->cut : self->sheet.cut;
  if (token->class != PSAT_DASHES)
    self->marked = psat_symbols_union(self->marked, token->used);
  self->height = is_labels ? 0 : self->height + 1;
  self->empty_rows = is_labels ? 0 : self->empty_rows + is_empty_row(token);
  self->width = token->row.width;
  for (int i = 1, seen = 0; token->filled < self->width && i < self->width; i++) {
    seen += token->marks.items[i - 1].glyph != ' ';
    self->has_holes |= seen && seen < token->filled && token->marks.items[i].glyph == ' ';
  }
  self->widest = PSAT_MAX(self->widest, self->width);
  self->fullest = PSAT_MAX(self->fullest, token->filled);
}

/* Whether the rows can only be a square puzzle each, as no kind has such a grid in such symbols. */
static bool is_too_big(const block *self, const psat_token *token) {
  const psat_vocabulary *const vocabulary = self->gatherer->vocabulary;
  const int side = PSAT_MAX(self->width, self->height);
  bool is_big = side > WIDEST_IN_NAMES && psat_exact_root((size_t)self->width) > 1 &&
                self->width == self->widest && !has_width_of(token, self->sheet.size);
  for (int i = 0; is_big && i < vocabulary->count; i++) {
    const psat_script *const script = &vocabulary->scripts[i];
    is_big = side > script->kind->max_size || script->alphabet->needs_title ||
             !psat_symbols_within(self->marked, script->all);
  }
  return is_big;
}

psat_layout psat_take_block(psat_gatherer *gatherer, psat_size size, psat_layout layout) {
  enum { LABEL_ROWS = 2 };
  psat_lines *const lines = &gatherer->lines;
  psat_grid *const grid = &gatherer->draft->incoming;
  block self = {gatherer, {size}};
  psat_grid_clear(grid, lines->name, PSAT_FORM_GRID);
  do {
    const psat_token *const token = psat_peek(gatherer, 0);
    if (!grid->rows.count || is_next_row(&self, token))
      add_row(&self, token, grid);
    else if (!bridges(&self, token))
      break;
    if (self.width == PSAT_MOST_CELLS || self.height > PSAT_MAX_SIDE + LABEL_ROWS)
      /* What follows would only be more of the same. */
      (void)psat_fail_at(&lines->failure, psat_lines_place(lines, lines->number),
                         "this grid is past the limit of %d rows, or of %d cells in a line",
                         PSAT_MAX_SIDE, PSAT_MOST_CELLS - 1);
    self.sheet.is_markdown |= grid->rows.count == 1 && token->class == PSAT_RULE &&
                              self.sheet.cut == PSAT_BY_BARS && !strchr(token->text.start, '+');
    layout = layout == PSAT_ANY_LAYOUT && is_too_big(&self, token) ? PSAT_ONE_A_LINE : layout;
    psat_lines_drop(lines);
  } while (layout != PSAT_ONE_A_LINE && lines->failure.status == PSAT_OK && !grid->failed);
  if (layout != PSAT_ONE_A_LINE && !grid->failed)
    psat_remove_margins(gatherer->draft, gatherer->vocabulary, self.sheet);
  return layout;
}
