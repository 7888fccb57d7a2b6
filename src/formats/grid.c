#include "formats/draft.h"

#include <string.h>

void psat_grid_clear(psat_grid *grid) {
  grid->rows.count = grid->marks.count = 0;
  grid->used = psat_symbols_of(NULL);
  grid->form = PSAT_FORM_GRID;
  grid->is_compact = false;
}

void psat_grid_add_row(psat_grid *grid, uint64_t line, const psat_written *marks, int count,
                       psat_symbols used) {
  if (!PSAT_RESERVE(grid->marks, (size_t)count) ||
      !PSAT_PUSH(grid->rows, (psat_row){grid->marks.count, count, used, line})) {
    grid->failed = true;
    return;
  }
  if (count)
    memcpy(grid->marks.items + grid->marks.count, marks, (size_t)count * sizeof *marks);
  grid->marks.count += (size_t)count;
  grid->used = psat_symbols_union(grid->used, used);
}

void psat_grid_add_mark(psat_grid *grid, psat_written mark) {
  grid->failed = grid->failed || !PSAT_PUSH(grid->marks, mark);
  if (grid->failed)
    return;
  psat_row *const row = &grid->rows.items[grid->rows.count - 1];
  row->width++;
  psat_symbols_add(&row->used, psat_character_of(mark.glyph));
  psat_symbols_add(&grid->used, psat_character_of(mark.glyph));
}

void psat_grid_recount(psat_grid *grid) {
  grid->used = psat_symbols_of(NULL);
  for (psat_row *row = grid->rows.items; row < PSAT_END_OF(grid->rows); row++) {
    row->used = psat_symbols_of(NULL);
    for (size_t i = row->first; i < row->first + (size_t)row->width; i++)
      psat_symbols_add(&row->used, psat_character_of(grid->marks.items[i].glyph));
    grid->used = psat_symbols_union(grid->used, row->used);
  }
}

/* A majority vote, in one pass. Of two rows, the first wins. */
int psat_grid_width(const psat_grid *grid) {
  int usual = 0;
  for (size_t row = 0, lead = 0; row < grid->rows.count; row++) {
    usual = lead ? usual : grid->rows.items[row].width;
    lead = grid->rows.items[row].width == usual ? lead + 1 : lead - 1;
  }
  return usual;
}

psat_status psat_require_rectangle(const psat_grid *grid, const char *file, psat_error *error) {
  const int usual = psat_grid_width(grid);
  for (int row = 0; row < psat_grid_height(grid); row++) {
    const int width = grid->rows.items[row].width;
    psat_position place = {file, grid->rows.items[row].line, 1};
    if (width == usual)
      continue;
    if (width)
      place.column = width > usual ? psat_marks_of(grid, row)[usual].column
                                   : psat_marks_of(grid, row)[width - 1].column + 1;
    return psat_fail_at(error, place, "this row has %d cells, but the others have %d", width,
                        usual);
  }
  return PSAT_OK;
}

void psat_grid_free(psat_grid *grid) {
  free(grid->rows.items);
  free(grid->marks.items);
}
