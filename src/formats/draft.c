#include "formats/draft.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_ENTRIES = 2 * PSAT_MAX_ORDINARY_SIDE * PSAT_MAX_ORDINARY_SIDE };

static const char SIGNS[] = "=xX";
static const char NO_SIGNS[] = PSAT_OPEN_MARKS "0|+";

void psat_draft_clear(psat_draft *draft, const char *file) {
  draft->said = (psat_statements){.start = {file, 0, 0}};
  psat_grid_clear(&draft->grid);
  psat_grid_clear(&draft->solution);
  draft->entries.count = 0;
  draft->fault.status = PSAT_OK;
}

bool psat_draft_has_cells(const psat_draft *draft) {
  return draft->grid.rows.count || draft->said.is_whole || draft->said.kind ||
         !psat_symbols_only(draft->said.listed, "");
}

bool psat_draft_has_body(const psat_draft *draft) {
  return psat_draft_has_cells(draft) || draft->entries.count || draft->said.has_entry_count;
}

psat_size psat_draft_size(const psat_draft *draft) {
  const psat_statements *const said = &draft->said;
  const psat_header *const header = &said->header;
  const int *const last = header->numbers + header->last;
  if (draft->grid.rows.count)
    return (psat_size){psat_grid_height(&draft->grid), psat_grid_width(&draft->grid)};
  if (header->count)
    return (psat_size){last[0], last[header->count - header->last > 1]};
  const psat_size size = said->size.line ? said->size : said->title.size;
  return (psat_size){size.rows ? size.rows : size.columns, size.columns ? size.columns : size.rows,
                     .line = size.line};
}

void psat_draft_note(psat_draft *draft, psat_status status, const psat_error *error) {
  if (status != PSAT_OK && (draft->fault.status == PSAT_OK ||
                            (status != PSAT_BAD_INPUT && draft->fault.status == PSAT_BAD_INPUT)))
    draft->fault = *error;
}

void psat_draft_leave_over(psat_draft *draft, psat_position place, const char *format, ...) {
  char message[400];
  va_list arguments;
  draft->said.is_leftover = true;
  if (draft->fault.status != PSAT_OK)
    return;
  va_start(arguments, format);
  (void)vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  (void)psat_fail_at(&draft->fault, place, "%s", message);
}

void psat_draft_add_entry(psat_draft *draft, psat_entry entry) {
  psat_statements *const said = &draft->said;
  said->start.line = said->start.line ? said->start.line : entry.line;
  said->has_signs |= entry.count == 2;
  if (entry.count == 1)
    psat_symbols_add(&said->listed, psat_character_of(entry.glyph));
  if (draft->entries.count == MOST_ENTRIES)
    psat_draft_leave_over(draft, (psat_position){said->start.file, entry.line, entry.column},
                          "past the limit of %d coordinates", MOST_ENTRIES);
  else if (!PSAT_PUSH(draft->entries, entry))
    (void)psat_no_memory(&draft->fault);
}

static bool is_sign_or_none(psat_symbols used) {
  return psat_symbols_within(used,
                             psat_symbols_union(psat_symbols_of(SIGNS), psat_symbols_of(NO_SIGNS)));
}

bool psat_could_be_signs(const psat_draft *draft, psat_symbols used, int height, int width) {
  const int rows = psat_grid_height(&draft->grid) - height;
  const int columns = psat_grid_width(&draft->grid) - width;
  return is_sign_or_none(used) &&
         (psat_symbols_have_any(used, "=") || (rows >= 0 && columns >= 0 && rows + columns == 1));
}

static void add_sign(psat_draft *draft, int row, int column, bool below, uint64_t line,
                     psat_written mark) {
  if (psat_is_one_of(psat_character_of(mark.glyph), SIGNS))
    psat_draft_add_entry(
        draft,
        (psat_entry){
            2, {row, row + below}, {column, column + !below}, 0, mark.glyph, mark.column, line});
}

/* One for the signs across is a column short, and one for those down a row. Else its name says. */
static bool take_signs(psat_draft *draft, int height, int width, const psat_entry_terms *heading) {
  const psat_direction direction = heading->direction;
  const psat_grid *const signs = &draft->incoming;
  const size_t before = draft->entries.count;
  const bool below = height == width ? direction == PSAT_DOWN : height < width;
  if (height == width ? !direction : abs(height - width) != 1)
    return false;
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      add_sign(draft, row, column, below, signs->rows.items[row].line,
               psat_marks_of(signs, row)[column]);
  for (size_t i = before; i < draft->entries.count; i++)
    draft->entries.items[i].has_open_side = height == width && !heading->has_side;
  draft->said.has_signs = true;
  return true;
}

/* Whether every other row and column has nothing but signs, and no cell is one. */
static bool is_woven(const psat_grid *grid, int height, int width) {
  psat_symbols used[3] = {{{0, 0}}}; /* By how many of the row and the column are odd. */
  if (height % 2 == 0 || width % 2 == 0 || !psat_symbols_have_any(grid->used, "="))
    return false;
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      psat_symbols_add(&used[row % 2 + column % 2],
                       psat_character_of(psat_marks_of(grid, row)[column].glyph));
  return !psat_symbols_have_any(used[0], "=") && is_sign_or_none(used[1]) &&
         psat_symbols_only(used[2], NO_SIGNS);
}

static void unweave(psat_draft *draft, int height, int width) {
  const psat_grid *const woven = &draft->incoming;
  for (int row = 0; row < height; row++) {
    const uint64_t line = woven->rows.items[row].line;
    if (row % 2 == 0)
      psat_grid_add_row(&draft->grid, line, NULL, 0, psat_symbols_of(NULL));
    for (int column = 0; column < width; column++)
      if (row % 2 || column % 2)
        add_sign(draft, row / 2, column / 2, row % 2, line, psat_marks_of(woven, row)[column]);
      else
        psat_grid_add_mark(&draft->grid, psat_marks_of(woven, row)[column]);
  }
  draft->grid.form = PSAT_FORM_SIGNED;
  draft->said.has_signs = true;
}

bool psat_draft_take_grid(psat_draft *draft, const psat_entry_terms *heading) {
  const psat_grid incoming = draft->incoming;
  const int height = psat_grid_height(&incoming);
  const int width = psat_grid_width(&incoming);
  const bool is_first = !psat_draft_has_cells(draft);
  const bool may_have_signs = height &&
                              (!is_first || incoming.form == PSAT_FORM_SIGNED ||
                               psat_symbols_have_any(incoming.used, "=")) &&
                              psat_require_rectangle(&incoming, "", &(psat_error){0}) == PSAT_OK;
  if (is_first && height)
    draft->said.start.line = incoming.rows.items[0].line;
  if (may_have_signs && is_first &&
      (incoming.form == PSAT_FORM_SIGNED || is_woven(&incoming, height, width))) {
    unweave(draft, height, width);
    return true;
  }
  if (may_have_signs && psat_could_be_signs(draft, incoming.used, height, width))
    return take_signs(draft, height, width, heading);
  if (is_first) {
    draft->incoming = draft->grid;
    draft->grid = incoming;
  }
  return is_first;
}

void psat_draft_free(psat_draft *draft) {
  psat_grid_free(&draft->grid);
  psat_grid_free(&draft->solution);
  psat_grid_free(&draft->incoming);
  free(draft->entries.items);
}
