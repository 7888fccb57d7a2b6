/* Where an empty field is an open cell, padding looks just like open cells. The size header, or
 * else a square shape, tells them apart; failing both, the reader asks. */
#include "formats/text/text.h"

static bool is_blank(const psat_grid *grid, size_t row, int index) {
  return index >= grid->rows.items[row].width || psat_marks_of(grid, (int)row)[index].glyph == ' ';
}

static bool row_is_blank(const psat_grid *grid, size_t row) {
  return psat_symbols_only(grid->rows.items[row].used, " ");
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
    psat_row row = grid->rows.items[i + (size_t)rows.before];
    row.width = PSAT_MAX(PSAT_MIN(row.width, columns.total - columns.after) - columns.before, 0);
    row.first += row.width ? (size_t)columns.before : 0;
    grid->rows.items[i] = row;
  }
  psat_grid_recount(grid);
}

/* "| 0 1 . |" spaces its cells, where "|01 |" has a space for an open one. */
static void drop_spacing_in_frame(psat_grid *grid, int expected_width) {
  const int width = grid->rows.items[0].width;
  if (width == expected_width || (width % 2 == 0 && width != 2 * expected_width))
    return;
  for (int offset = 1; offset >= 0; offset--) {
    bool spaced = true;
    for (int i = !offset; spaced && i < width; i += 2)
      spaced = column_is_blank(grid, i);
    for (int row = 0; spaced && row < psat_grid_height(grid); row++) {
      int *const kept = &grid->rows.items[row].width;
      *kept = (*kept + !offset) / 2;
      for (int i = 0; i < *kept; i++)
        psat_marks_of(grid, row)[i] = psat_marks_of(grid, row)[2 * i + offset];
    }
    if (spaced) {
      psat_grid_recount(grid);
      return;
    }
  }
}

/* Its extra field may as well be a doubled cell, which has moved the clues after it. */
static bool has_one_overlong_row(const psat_grid *grid) {
  const int widest = measure(grid, false).total;
  size_t count = 0;
  for (size_t row = 0; row < grid->rows.count; row++)
    count += grid->rows.items[row].width == widest;
  return count == 1 && grid->rows.count > 2;
}

static void drop_blank_rows(psat_grid *grid) {
  size_t kept = 0;
  for (size_t row = 0; row < grid->rows.count; row++)
    if (!row_is_blank(grid, row))
      grid->rows.items[kept++] = grid->rows.items[row];
  grid->rows.count = kept;
  psat_grid_recount(grid);
}

/* To the stated size, or else to a square. */
static bool fit_both(margins *rows, margins *columns, psat_size size) {
  const int side = PSAT_MIN(rows->total, columns->total);
  return size.rows ? fit(rows, size.rows) && fit(columns, size.columns)
                   : fit(rows, side) && fit(columns, side) && inner(*rows) == inner(*columns);
}

psat_status psat_remove_padding(psat_grid *grid, const psat_dialect *dialect, psat_size size,
                                bool has_names, psat_error *error) {
  if (dialect->is_framed && !dialect->separator)
    drop_spacing_in_frame(grid, size.rows ? size.columns : psat_grid_height(grid));
  if (dialect->form != PSAT_FORM_CSV || !psat_symbols_have_any(grid->used, " ") ||
      has_one_overlong_row(grid))
    return PSAT_OK;
  if (has_names)
    drop_blank_rows(grid);
  margins rows = measure(grid, true);
  margins columns = measure(grid, false);
  if (!inner(rows) || (size.rows && psat_size_fits(size, rows.total, columns.total)))
    return PSAT_OK;
  if (size.either_way && (inner(rows) > size.rows || rows.total < size.rows))
    size = (psat_size){size.columns, size.rows};
  const bool is_padded = inner(rows) < rows.total || inner(columns) < columns.total;
  const bool fills_each_cell = has_names ||
                               psat_symbols_have_any(grid->used, PSAT_VISIBLE_OPEN_MARKS) ||
                               psat_symbols_within(psat_symbols_of("02"), grid->used);
  if (is_padded && (!fills_each_cell || size.rows)) {
    if (!fit_both(&rows, &columns, size))
      return psat_fail(error, PSAT_BAD_INPUT,
                       "the empty rows or columns at this grid's edge may be open cells or "
                       "padding; put its size above it, or write open cells as '.'");
  } else if (rows.total == columns.total && inner(rows) != inner(columns)) {
    return PSAT_OK; /* Cutting would spoil a square. */
  }
  cut(grid, rows, columns);
  return PSAT_OK;
}
