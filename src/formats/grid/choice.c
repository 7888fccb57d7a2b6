#include "formats/grid/choice.h"

#include "base/scan.h"

#include <string.h>

enum { SMALLEST_DOUBTFUL_SIDE = 4 };

typedef struct choice {
  psat_chooser *chooser;
  psat_patch patch;
  psat_readings readings;
  psat_puzzle *puzzle; /* Its board is scratch until the end. */
  psat_error *error;
} choice;

/* Many collections relax a rule without saying so, so only the other rules speak against a reading.
 */
static psat_status judge(const psat_patch *patch, psat_reading *reading, psat_board *board,
                         psat_error *error) {
  psat_violation violation;
  PSAT_TRY(psat_patch_read(patch, reading->script, board, error));
  PSAT_TRY(psat_relax(board, NULL, error));
  reading->breaks_no_rule = board->kind->check(board, &violation);
  return PSAT_OK;
}

static bool has_one_solution(const psat_board *board) {
  psat_error ignored;
  psat_search search = {.puzzle = board, .limit = 2, .error = &ignored};
  psat_find_backtracker(board->kind, "native")->search(&search);
  return search.count == 1;
}

static psat_status judge_lines(choice *self, bool must_be_unique, bool *all_hold) {
  const psat_layout *const layout = self->patch.layout;
  psat_board *const board = &self->puzzle->board;
  *all_hold = true;
  for (size_t row = 0; row < layout->rows.count && *all_hold; row++) {
    const psat_patch patch = psat_row_as_square(layout, row);
    psat_readings readings;
    psat_list_readings(&patch, self->chooser->vocabulary, &readings);
    *all_hold = false;
    for (psat_reading *each = readings.items; each < readings.items + readings.count && !*all_hold;
         each++) {
      PSAT_TRY(judge(&patch, each, board, self->error));
      if (must_be_unique)
        PSAT_TRY(psat_patch_read(&patch, each->script, board, self->error));
      *all_hold =
          !each->is_remote && each->breaks_no_rule && (!must_be_unique || has_one_solution(board));
    }
  }
  return PSAT_OK;
}

static bool one_slip_explains(psat_board *board) {
  psat_violation violation;
  psat_violation other;
  bool is_mended = board->kind->check(board, &violation);
  for (int i = 0; !is_mended && i < violation.cell_count; i++) {
    const uint8_t clue = board->cells[violation.cells[i]];
    board->cells[violation.cells[i]] = PSAT_OPEN;
    is_mended = board->kind->check(board, &other);
    board->cells[violation.cells[i]] = clue;
  }
  return is_mended;
}

/* Collections have even sides, and no separators within a line. */
static bool looks_like_one_grid(const psat_patch *patch) {
  return patch->width == patch->height || patch->layout->rows.items[0].style != PSAT_COMPACT ||
         psat_exact_root((size_t)patch->width) % 2;
}

/* The rules, from the one that weighs most. */
static int merit(const choice *self, const psat_reading *reading) {
  const psat_script *const script = reading->script;
  const psat_kind *const titled = self->patch.layout->block->title.kind;
  const bool rules[] = {!reading->is_remote,
                        titled && (script ? script->kind == titled : titled->one_a_line),
                        reading->breaks_no_rule,
                        script && looks_like_one_grid(&self->patch),
                        script && self->chooser->previous &&
                            script->kind == self->chooser->previous->kind,
                        script && script == self->chooser->previous};
  int total = 0;
  for (size_t i = 0; i < PSAT_LENGTH(rules); i++)
    total = 2 * total + rules[i];
  return total;
}

/* What the last puzzle was says nothing of this one's shape. */
static bool are_tied(const choice *self, const psat_reading *first, const psat_reading *second) {
  const int ignored_rules = first->script && second->script ? 0 : 2;
  return merit(self, first) >> ignored_rules == merit(self, second) >> ignored_rules;
}

static void describe(const choice *self, const psat_reading *reading, const psat_reading *rival,
                     char *buffer, size_t size) {
  const psat_script *const script = reading->script;
  const int side = psat_exact_root((size_t)self->patch.width);
  if (!script)
    psat_print_to(buffer, size, "--format lines for a %d x %d puzzle on each line", side, side);
  else if (!rival->script)
    psat_print_to(buffer, size, "--format grid for one %d x %d grid", self->patch.width,
                  self->patch.height);
  else
    psat_print_to(buffer, size, "--format %s for a %s puzzle where %s", script->alphabet->name,
                  script->kind->name, script->alphabet->summary);
}

static void note_doubt(choice *self, const psat_reading *chosen) {
  char *const doubt = self->puzzle->doubt;
  char other[160];
  for (const psat_reading *each = self->readings.items;
       each < self->readings.items + self->readings.count; each++) {
    const size_t used = strlen(doubt);
    const bool was_the_default =
        !chosen->script && !each->is_remote && self->patch.width == self->patch.height && !used;
    if (each == chosen || !(was_the_default || (each->breaks_no_rule && !chosen->breaks_no_rule)))
      continue;
    describe(self, each, chosen, other, sizeof other);
    psat_print_to(doubt + used, sizeof self->puzzle->doubt - used, "%s%s",
                  used ? ", or "
                  : was_the_default
                      ? "read as a puzzle on each line, since as one grid the clues break a rule; "
                        "otherwise say "
                      : "the clues break a rule as they were read, but not if you say ",
                  other);
  }
}

/* One wrong cell does not turn a square grid into many puzzles, unless each of them is a proper
 * one. */
static psat_status forgive_one_slip(choice *self, psat_reading *lines) {
  psat_reading *const grid = self->readings.items;
  bool are_proper = true;
  if (self->patch.width != self->patch.height || grid->breaks_no_rule || !lines->breaks_no_rule)
    return PSAT_OK;
  PSAT_TRY(judge(&self->patch, grid, &self->puzzle->board, self->error));
  if (one_slip_explains(&self->puzzle->board))
    PSAT_TRY(judge_lines(self, true, &are_proper));
  lines->is_remote = !are_proper;
  return PSAT_OK;
}

static psat_status choose(choice *self, bool may_be_lines, bool *one_a_line) {
  const psat_block *const block = self->patch.layout->block;
  psat_readings *const readings = &self->readings;
  psat_reading *const first = readings->items;
  for (int i = 0; i < readings->count && (readings->count > 1 || may_be_lines); i++)
    PSAT_TRY(judge(&self->patch, &first[i], &self->puzzle->board, self->error));
  if (may_be_lines && first->script && first->script->kind->one_a_line) {
    psat_reading *const lines = &first[readings->count++];
    *lines = (psat_reading){NULL};
    PSAT_TRY(judge_lines(self, false, &lines->breaks_no_rule));
    PSAT_TRY(forgive_one_slip(self, lines));
  }
  const psat_reading *best = first;
  for (const psat_reading *each = first; each < first + readings->count; each++)
    best = merit(self, each) > merit(self, best) ? each : best;
  for (const psat_reading *each = first; each < first + readings->count; each++)
    if (each != best && are_tied(self, each, best)) {
      char ways[2][160];
      describe(self, best, each, ways[0], sizeof ways[0]);
      describe(self, each, best, ways[1], sizeof ways[1]);
      return psat_fail_at(
          self->error,
          ((psat_position){block->file, self->patch.layout->rows.items[self->patch.first_row].line,
                           1}),
          "this can be read two ways: say %s, or %s", ways[0], ways[1]);
    }
  note_doubt(self, best);
  *one_a_line = !best->script;
  if (*one_a_line)
    return PSAT_OK;
  self->chooser->previous = best->script;
  self->puzzle->alphabet = best->script->alphabet;
  return psat_patch_read(&self->patch, best->script, &self->puzzle->board, self->error);
}

static bool has_reading(choice *self) {
  psat_list_readings(&self->patch, self->chooser->vocabulary, &self->readings);
  for (int i = 0; i < self->readings.count; i++)
    if (!self->readings.items[i].is_remote)
      return true;
  return false;
}

static bool header_fits(const psat_block *block, int rows, int columns) {
  const psat_size *const header = &block->header;
  /* Rows and columns may stand on a line each. */
  const bool is_split = block->count.count && header->count == 1 &&
                        block->count.numbers[0] == rows && header->numbers[0] == columns;
  return !header->count || is_split || psat_size_fits(header, rows, columns);
}

static bool title_fits(const psat_block *block, int rows, int columns) {
  return !block->title.size.count || psat_size_fits(&block->title.size, rows, columns);
}

static psat_status require_size(const psat_patch *patch, bool with_header, psat_error *error) {
  const psat_block *const block = patch->layout->block;
  const bool is_header = with_header && !header_fits(block, patch->height, patch->width);
  const psat_size *const size = is_header ? &block->header : &block->title.size;
  if (!is_header && title_fits(block, patch->height, patch->width))
    return PSAT_OK;
  return psat_fail_at(error, ((psat_position){block->file, size->line, 1}),
                      "the %s says %d rows of %d, but the grid has %d rows of %d",
                      is_header ? "header" : "title", size->numbers[0], size->numbers[1],
                      patch->height, patch->width);
}

psat_status psat_choose_for_row(psat_chooser *chooser, const psat_layout *layout, size_t row,
                                psat_puzzle *puzzle, psat_error *error) {
  choice self = {chooser, psat_row_as_square(layout, row), .puzzle = puzzle, .error = error};
  const psat_row *const line = &layout->rows.items[row];
  if (!self.patch.width)
    return psat_fail_at(
        error, ((psat_position){layout->block->file, line->line, (uint64_t)line->width + 1}),
        "a line of %d cells is no square puzzle; for a grid of one row, put its size above it",
        line->width);
  if (row == 0)
    PSAT_TRY(require_size(&self.patch, false, error));
  return has_reading(&self)
             ? choose(&self, false, &(bool){false})
             : psat_refuse_patch(&self.patch, chooser->vocabulary, chooser->kinds, error);
}

static bool are_all_squares(const psat_layout *layout) {
  for (size_t row = 0; row < layout->rows.count; row++)
    if (psat_row_as_square(layout, row).width < SMALLEST_DOUBTFUL_SIDE)
      return false;
  return true;
}

/* Above a puzzle on each line, a header gives their side or their number. */
static bool may_be_one_a_line(const psat_layout *layout) {
  const psat_block *const block = layout->block;
  const psat_size *const header = &block->header;
  const int side = psat_exact_root((size_t)layout->width);
  const int height = (int)layout->rows.count;
  if (layout->form == PSAT_FORM_LABELLED || layout->form == PSAT_FORM_MARKDOWN ||
      !title_fits(block, side, side))
    return false;
  if (header->count)
    return side > 1 && (psat_size_fits(header, side, side) ||
                        (header->count == 1 && header->numbers[0] == height &&
                         height != layout->width && side >= SMALLEST_DOUBTFUL_SIDE));
  return height == 1 ? side != 1
                     : side >= SMALLEST_DOUBTFUL_SIDE || are_all_squares(layout) ||
                           (block->title.size.count && side > 1);
}

psat_status psat_choose(psat_chooser *chooser, const psat_layout *layout, psat_shape shape,
                        psat_puzzle *puzzle, bool *one_a_line, psat_error *error) {
  choice self = {chooser, psat_whole_grid(layout), .puzzle = puzzle, .error = error};
  const psat_block *const block = layout->block;
  const bool may_be_lines = shape != PSAT_ONE_GRID && may_be_one_a_line(layout);
  const bool is_sized = block->header.count || block->title.size.count;
  psat_status status = psat_require_rectangle(layout, chooser->kinds, error);
  if (status == PSAT_OK)
    status = require_size(&self.patch, true, error);
  if (status == PSAT_OK && !has_reading(&self))
    status = psat_refuse_patch(&self.patch, chooser->vocabulary, chooser->kinds, error);
  /* Where no grid can be read, the likelier shape says what is wrong. */
  *one_a_line =
      block->is_too_big ||
      (may_be_lines && (status == PSAT_OK ? !is_sized && self.patch.height == 1
                                          : is_sized || self.patch.height != self.patch.width));
  if (*one_a_line && status != PSAT_NO_MEMORY)
    return PSAT_OK;
  PSAT_TRY(status);
  return choose(&self, may_be_lines, one_a_line);
}
