#include "formats/draft.h"

#include <string.h>

void psat_grid_clear(psat_grid *grid, const char *file, psat_common_form form) {
  *grid = (psat_grid){grid->rows, grid->marks, file, form, .failed = grid->failed};
  grid->rows.count = grid->marks.count = 0;
}

void psat_grid_add_row(psat_grid *grid, psat_row row, const psat_written *marks) {
  row.first = grid->marks.count;
  grid->failed |= !PSAT_RESERVE(grid->marks, (size_t)row.width) || !PSAT_PUSH(grid->rows, row);
  if (grid->failed || !marks)
    return;
  memcpy(grid->marks.items + row.first, marks, (size_t)row.width * sizeof *marks);
  grid->marks.count += (size_t)row.width;
}

void psat_grid_add_mark(psat_grid *grid, psat_glyph glyph, size_t column) {
  grid->failed = grid->failed || !PSAT_PUSH(grid->marks, (psat_written){glyph, (uint32_t)column});
  if (!grid->failed)
    grid->rows.items[grid->rows.count - 1].width++;
}

psat_grid psat_row_of(const psat_grid *grid, int row) {
  return (psat_grid){
      {grid->rows.items + row, 1}, grid->marks, grid->file, grid->form, grid->is_compact};
}

psat_symbols psat_symbols_in(const psat_grid *grid) {
  psat_symbols used = {{0, 0}};
  for (int row = 0; row < psat_grid_height(grid); row++)
    for (int i = 0; i < grid->rows.items[row].width; i++)
      psat_symbols_add(&used, psat_character_of(psat_marks_of(grid, row)[i].glyph));
  return used;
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

psat_position psat_place_in(const psat_grid *grid, int row, int index) {
  const int last = PSAT_MIN(index, grid->rows.items[row].width - 1);
  return (psat_position){grid->file, grid->rows.items[row].line,
                         last < 0 ? 1 : psat_marks_of(grid, row)[last].column + (last < index)};
}

psat_status psat_require_rectangle(const psat_grid *grid, psat_error *error) {
  const int usual = psat_grid_width(grid);
  for (int row = 0; row < psat_grid_height(grid); row++)
    if (grid->rows.items[row].width != usual)
      return psat_fail_at(error, psat_place_in(grid, row, usual),
                          "this row has %d cells, but the others have %d",
                          grid->rows.items[row].width, usual);
  return PSAT_OK;
}

void psat_grid_free(psat_grid *grid) {
  free(grid->rows.items);
  free(grid->marks.items);
}
