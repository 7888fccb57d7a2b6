#include "answers/grids.h"

#include "base/scan.h"
#include "formats/grid/labels.h"

#include <string.h>

static bool is_echo(const psat_board *board, const psat_board *puzzle) {
  const char *const symbols = puzzle->kind->answer_symbols;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    if (symbols[board->cells[cell]] != symbols[puzzle->cells[cell]])
      return false;
  return true;
}

/* Negative if it has too many 1s. */
static int cells_lacking(const psat_board *board) {
  return psat_board_count(board, PSAT_OPEN) +
         (board->kind->ones_wanted
              ? board->kind->ones_wanted(board) - psat_board_count(board, PSAT_ONE)
              : 0);
}

psat_board_state psat_state_of(const psat_board *board, const psat_board *puzzle) {
  if (cells_lacking(board) <= 0)
    return PSAT_FINISHED_BOARD;
  return is_echo(board, puzzle) ? PSAT_ECHOED_PUZZLE : PSAT_UNFINISHED_BOARD;
}

/* Lower is likelier: a solution, then the puzzle echoed, then the board that is nearest to whole.
 */
static int unlikelihood(const psat_board *board, const psat_board *puzzle,
                        const psat_script *script) {
  psat_violation violation;
  const int lacking = abs(cells_lacking(board));
  if (!lacking && psat_check_answer(puzzle, board, &violation))
    return 0;
  return is_echo(board, puzzle) && (psat_board_count(puzzle, PSAT_ONE) || !*script->alphabet->name)
             ? 1
             : 2 + lacking;
}

static void translate(const psat_mark *marks, const psat_script *script, psat_board *board) {
  for (int cell = 0; cell < psat_board_area(board); cell++)
    board->cells[cell] = psat_value_of(script, marks[cell]);
}

static void take_board(psat_grids *self, const psat_mark *marks, psat_symbols used) {
  const psat_vocabulary *const vocabulary = &self->tokens->vocabulary;
  const psat_script *best = NULL;
  int least = INT32_MAX;
  for (const psat_script *script = vocabulary->scripts;
       script < vocabulary->scripts + vocabulary->count && least; script++) {
    if (!psat_symbols_within(used, script->all))
      continue;
    translate(marks, script, &self->trial);
    const int score = unlikelihood(&self->trial, self->sink->puzzle, script);
    best = score < least ? script : best;
    least = PSAT_MIN(least, score);
  }
  if (!best) {
    PSAT_MISFIT(self->sink, psat_lines_place(&self->tokens->lines, self->first_line),
                "this grid mixes symbols that do not belong together");
    return;
  }
  translate(marks, best, &self->sink->board);
  self->sink->take(self->sink);
}

void psat_grids_interrupt(psat_grids *grids) {
  const psat_answer_forms *const forms = grids->trial.kind->answer_forms;
  const psat_answer_line line = {psat_text_string(&grids->first),
                                 psat_lines_place(&grids->tokens->lines, grids->first_line), true};
  const int rows = grids->rows;
  grids->rows = 0;
  if (rows > 1 || (rows && !(forms && forms->scan(grids->sink, &line))))
    PSAT_MISFIT(grids->sink, line.position, "this grid has %d row%s, but the puzzle has %d", rows,
                rows == 1 ? "" : "s", grids->trial.height);
}

/* The next line, from `ahead` on, that is neither blank nor a rule. */
static const psat_token *next_content(psat_grids *self, size_t *ahead, bool skips_blanks) {
  for (;; ++*ahead) {
    const psat_token *const token = psat_tokens_peek(self->tokens, *ahead);
    const bool is_frame =
        token->class == PSAT_RULE ||
        (token->class == PSAT_DASHES && psat_width(&token->cells) != self->trial.width);
    if (!is_frame && !(skips_blanks && token->class == PSAT_BLANK))
      return token;
  }
}

static bool is_number(const psat_token *line) {
  const char *at = psat_skip_blanks(line->text.start);
  const size_t whole = strspn(at, "0123456789");
  const size_t fraction = at[whole] == '.' ? strspn(at + whole + 1, "0123456789") : 0;
  return whole && (*at != '0' || whole == 1) &&
         at + whole + (fraction ? fraction + 1 : 0) == line->text.end;
}

/* A line of dashes, a number or the end of a sentence starts a grid only if that makes it whole. */
static bool starts_whole_grid(psat_grids *self, const psat_token *line) {
  const int height = self->trial.height;
  int below = 0;
  bool has_dashes = false;
  for (size_t ahead = 1; below < height; ahead++, below++) {
    const psat_token *const next =
        next_content(self, &ahead, below == 0 && line->class != PSAT_DASHES && height > 1);
    if (!psat_fit_row(&self->other, next, self->trial.width, &self->tokens->vocabulary) ||
        self->other.has_prompt || self->other.cells.style != self->row.cells.style)
      break;
    has_dashes |= next->class == PSAT_DASHES;
  }
  if (is_number(line) && !strchr(line->text.start, '.') && !self->row.has_prompt)
    return below > 0 || height == 1;
  return below + 1 == height ||
         (below == height && (has_dashes || self->row.has_prompt) && height > 1) ||
         (below > 0 && below < height && line->class != PSAT_DASHES);
}

static bool continues_grid(const psat_grids *self) {
  const psat_fitted_row *const row = &self->row;
  const bool is_next_label =
      self->last_label == PSAT_NO_LABEL
          ? row->label == PSAT_NO_LABEL
          : row->label != PSAT_NO_LABEL &&
                (abs(row->label - self->last_label) == 1 || row->label + 9 == self->last_label);
  return !row->has_prompt && is_next_label &&
         (row->cells.style == PSAT_COMPACT) == (self->style == PSAT_COMPACT);
}

static void add_row(psat_grids *self, const psat_token *line) {
  const psat_cells *const cells = &self->row.cells;
  if (!self->rows) {
    self->marks.count = 0;
    self->used = psat_symbols_of(NULL);
    self->style = cells->style;
    self->first_line = line->line;
    psat_text_clear(&self->first);
    psat_text_add(&self->first, line->text.start);
  }
  if (!PSAT_RESERVE(self->marks, cells->marks.count) || self->first.failed) {
    self->status = psat_no_memory(self->error);
    return;
  }
  memcpy(self->marks.items + self->marks.count, cells->marks.items,
         cells->marks.count * sizeof(psat_mark));
  self->marks.count += cells->marks.count;
  self->used = psat_symbols_union(self->used, cells->used);
  self->is_spaced = self->rows == 0 || (self->is_spaced && line->line > self->last_line + 1);
  self->last_label = self->row.label;
  self->last_line = line->line;
  if (++self->rows == self->trial.height) {
    self->rows = 0;
    take_board(self, self->marks.items, self->used);
  }
}

/* One line may hold a whole board. */
static bool take_whole_line(psat_grids *self, const psat_token *line) {
  const int area = psat_board_area(&self->trial);
  if (area < 4 || line->class == PSAT_DASHES || (is_number(line) && area < 16) ||
      !psat_fit_row(&self->row, line, area, &self->tokens->vocabulary))
    return false;
  psat_grids_interrupt(self);
  self->first_line = line->line;
  take_board(self, self->row.cells.marks.items, self->row.cells.used);
  return true;
}

static void note_misfit(psat_grids *self, const psat_token *line) {
  const psat_cells *const cells = &line->cells;
  const int width = psat_width(cells);
  psat_position place = psat_lines_place(&self->tokens->lines, line->line);
  int strangers = 0;
  const psat_script *const nearest = psat_nearest_script(
      &self->tokens->vocabulary, cells->marks.items, cells->marks.count, &strangers);
  const bool is_decoration = !psat_symbols_have_any(cells->used, "012qxowbsm") ||
                             line->size.count || is_number(line) ||
                             psat_symbols_have_any(cells->used, ":=~");
  if (width == self->trial.width && strangers == 1 && width > 2 && (self->rows || !is_decoration)) {
    for (int i = width; i--;)
      place.column = psat_value_of(nearest, cells->marks.items[i]) == PSAT_NO_VALUE
                         ? cells->marks.items[i].column
                         : place.column;
    PSAT_MISFIT(self->sink, place, "unknown character in what looks like a row of the answer");
  } else if (!strangers && width > 2 && width != self->trial.width &&
             (!is_decoration || (self->rows && line->class != PSAT_DASHES) ||
              (line->size.count > 2 && cells->style == PSAT_SPACED))) {
    PSAT_MISFIT(self->sink, place, "this row has %d cells, but the puzzle's have %d", width,
                self->trial.width);
  }
}

bool psat_grids_take(psat_grids *grids, const psat_token *line, bool is_current) {
  if (line->class == PSAT_RULE || (line->class == PSAT_BLANK && (!grids->rows || grids->is_spaced)))
    return true;
  const bool is_row =
      psat_fit_row(&grids->row, line, grids->trial.width, &grids->tokens->vocabulary);
  if (grids->row.failed || grids->other.failed)
    grids->status = psat_no_memory(grids->error);
  if (is_row && grids->rows && continues_grid(grids)) {
    add_row(grids, line);
    return true;
  }
  const bool is_doubtful = line->class == PSAT_DASHES || is_number(line) || grids->row.has_prompt;
  if (is_row && (!is_doubtful || !is_current || starts_whole_grid(grids, line))) {
    psat_grids_interrupt(grids);
    add_row(grids, line);
    return true;
  }
  if (line->class == PSAT_DASHES || take_whole_line(grids, line))
    return true;
  note_misfit(grids, line);
  psat_grids_interrupt(grids);
  return false;
}

bool psat_grids_are_labelled_by(psat_grids *grids, const psat_token *line) {
  size_t ahead = 1;
  const psat_token *const next = next_content(grids, &ahead, true);
  const int width = grids->trial.width;
  const int labels = line->labels ? line->labels : psat_column_labels(line->text);
  if (labels != width || (width < 3 && !psat_symbols_have_any(line->cells.used, "a2")))
    return false;
  const bool is_above = psat_fit_row(&grids->other, next, width, &grids->tokens->vocabulary) &&
                        !grids->other.has_prompt &&
                        (grids->other.label != PSAT_NO_LABEL ||
                         psat_symbols_have_any(grids->other.cells.used, ".-_q x") ||
                         psat_symbols_within(grids->other.cells.used, psat_symbols_of("01")));
  return is_above || (grids->last_line && line->line <= grids->last_line + 2);
}

void psat_grids_free(psat_grids *grids) {
  psat_cells_free(&grids->row.cells);
  psat_cells_free(&grids->other.cells);
  free(grids->marks.items);
  psat_text_free(&grids->first);
  psat_board_free(&grids->trial);
}
