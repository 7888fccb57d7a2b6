#include "formats/grid.h"

#include "base/scan.h"

#include <string.h>

psat_status psat_grid_add(psat_grid *grid, const psat_row *row, psat_position start,
                          psat_error *error) {
  if (!PSAT_RESERVE(grid->marks, (size_t)row->width) ||
      !PSAT_PUSH(grid->rows,
                 (psat_grid_row){grid->marks.count, row->width, row->layout, start.line}))
    return psat_no_memory(error);
  grid->file = start.file;
  for (int i = 0; i < row->width; i++)
    grid->marks.items[grid->marks.count++] =
        (psat_mark){row->marks[i].symbol,
                    row->marks[i].column + (uint32_t)(start.column ? start.column - 1 : 0)};
  return PSAT_OK;
}

void psat_grid_clear(psat_grid *grid) {
  grid->marks.count = grid->rows.count = 0;
}

void psat_grid_free(psat_grid *grid) {
  free(grid->marks.items);
  free(grid->rows.items);
  *grid = (psat_grid){0};
}

bool psat_grid_has(const psat_grid *grid, const char *symbols) {
  for (size_t i = 0; i < grid->marks.count; i++)
    if (psat_is_one_of(grid->marks.items[i].symbol, symbols))
      return true;
  return false;
}

/* A majority vote, in one pass. Of two rows, the first wins. */
int psat_grid_usual_width(const psat_grid *grid) {
  int width = 0;
  int lead = 0;
  for (size_t row = 0; row < grid->rows.count; row++) {
    if (lead == 0)
      width = grid->rows.items[row].width;
    lead += grid->rows.items[row].width == width ? 1 : -1;
  }
  return width;
}

psat_status psat_grid_require_width(const psat_grid *grid, int width, const char *source_of_width,
                                    psat_error *error) {
  for (size_t row = 0; row < grid->rows.count; row++) {
    const psat_grid_row *const at = &grid->rows.items[row];
    const psat_mark *const marks = psat_grid_marks(grid, row);
    if (at->width == width)
      continue;
    psat_position place = {grid->file, at->line, 1};
    if (at->width)
      place.column = at->width > width ? marks[width].column : marks[at->width - 1].column + 1;
    return psat_fail_at(error, place, "this row has %d cells, but %s %d", at->width,
                        source_of_width, width);
  }
  return PSAT_OK;
}
