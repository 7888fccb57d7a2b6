/* Where an empty field is an open cell, padding looks just like open cells. The size header, or
 * else a square shape, tells them apart; failing both, the reader asks. */
#include "formats/block.h"

static bool is_blank(const psat_grid *grid, size_t row, int index) {
  return index >= grid->rows.items[row].width || psat_grid_marks(grid, row)[index].symbol == ' ';
}

static bool row_is_blank(const psat_grid *grid, size_t row) {
  for (int i = 0; i < grid->rows.items[row].width; i++)
    if (!is_blank(grid, row, i))
      return false;
  return true;
}

static bool column_is_blank(const psat_grid *grid, int index) {
  for (size_t row = 0; row < grid->rows.count; row++)
    if (!is_blank(grid, row, index))
      return false;
  return true;
}

typedef struct margins {
  int before, after, total;
} margins;

static margins measure(const psat_grid *grid, bool of_rows) {
  margins found = {0, 0, of_rows ? (int)grid->rows.count : 0};
  for (size_t row = 0; !of_rows && row < grid->rows.count; row++)
    found.total = PSAT_MAX(found.total, grid->rows.items[row].width);
  while (found.after < found.total &&
         (of_rows ? row_is_blank(grid, (size_t)(found.total - 1 - found.after))
                  : column_is_blank(grid, found.total - 1 - found.after)))
    found.after++;
  while (found.before + found.after < found.total &&
         (of_rows ? row_is_blank(grid, (size_t)found.before) : column_is_blank(grid, found.before)))
    found.before++;
  return found;
}

static int inner(margins edges) {
  return edges.total - edges.before - edges.after;
}

/* Reduces the margins to what must go to leave `size`. False if it is unclear from which side. */
static bool fit(margins *edges, int size) {
  const int excess = edges->total - size;
  if (excess <= 0)
    edges->before = edges->after = 0;
  if (excess <= 0 || inner(*edges) >= size)
    return true;
  if (edges->before && edges->after)
    return false;
  edges->before = edges->before ? excess : 0;
  edges->after = edges->after ? excess : 0;
  return true;
}

static void cut(psat_grid *grid, margins rows, margins columns) {
  grid->rows.count = (size_t)inner(rows);
  for (size_t i = 0; i < grid->rows.count; i++) {
    psat_grid_row row = grid->rows.items[i + (size_t)rows.before];
    row.width = PSAT_MAX(PSAT_MIN(row.width, columns.total - columns.after) - columns.before, 0);
    row.first += row.width ? (size_t)columns.before : 0;
    grid->rows.items[i] = row;
  }
}

/* "| 0 1 . |" spaces its cells, where "|01 |" has a space for an open one. */
static void drop_spacing_in_frame(psat_grid *grid, int expected_width) {
  const int width = grid->rows.items[0].width;
  if (width == expected_width || width % 2 == 0)
    return;
  for (int offset = 1; offset >= 0; offset--) {
    bool spaced = true;
    for (int i = !offset; spaced && i < width; i += 2)
      spaced = column_is_blank(grid, i);
    for (size_t row = 0; spaced && row < grid->rows.count; row++) {
      psat_grid_row *const at = &grid->rows.items[row];
      at->width = (at->width + !offset) / 2;
      for (size_t i = 0; i < (size_t)at->width; i++)
        grid->marks.items[at->first + i] = grid->marks.items[at->first + 2 * i + (size_t)offset];
    }
    if (spaced)
      return;
  }
}

psat_status psat_block_trim(psat_block *block, psat_error *error) {
  psat_grid *const grid = &block->grid;
  const psat_size_header *const header = &block->header;
  const psat_layout layout = grid->rows.items[0].layout;
  if (layout == PSAT_BOXED)
    drop_spacing_in_frame(grid, header->rows ? header->columns : (int)grid->rows.count);
  if (layout != PSAT_DELIMITED)
    return PSAT_OK;
  margins rows = measure(grid, true);
  margins columns = measure(grid, false);
  const bool is_square = rows.total == columns.total;
  if (!inner(rows) && !header->rows) { /* Padding alone, unless it is a whole empty board. */
    if (!is_square)
      psat_grid_clear(grid);
    return PSAT_OK;
  }
  const bool marks_open_cells = psat_grid_has(grid, PSAT_VISIBLE_OPEN_MARKS) ||
                                (psat_grid_has(grid, "2") && psat_grid_has(grid, "0"));
  const bool is_padded = inner(rows) < rows.total || inner(columns) < columns.total;
  const int side = PSAT_MIN(rows.total, columns.total);
  if (is_padded && (!marks_open_cells || header->rows)) {
    const bool fits = fit(&rows, header->rows ? header->rows : side) &&
                      fit(&columns, header->rows ? header->columns : side);
    if (!fits || (!header->rows && inner(rows) != inner(columns)))
      return psat_fail_at(error, ((psat_position){grid->file, grid->rows.items[0].line, 1}),
                          "the empty rows or columns at this grid's edge may be open cells or "
                          "padding; put its size above it, or write open cells as '.'");
  }
  cut(grid, rows, columns);
  return PSAT_OK;
}
