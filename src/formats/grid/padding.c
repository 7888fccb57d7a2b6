/* Where an empty field is an open cell, padding looks just like open cells. The size header, or
 * else a square shape, tells them apart; failing both, the reader asks. */
#include "formats/grid/padding.h"

static bool is_blank(const psat_layout *grid, size_t row, int index) {
  return index >= grid->rows.items[row].width ||
         psat_mark_at(grid->block, &grid->rows.items[row], index).symbol == ' ';
}

static bool row_is_blank(const psat_layout *grid, size_t row) {
  for (int i = 0; i < grid->rows.items[row].width; i++)
    if (!is_blank(grid, row, i))
      return false;
  return true;
}

static bool column_is_blank(const psat_layout *grid, int index) {
  for (size_t row = 0; row < grid->rows.count; row++)
    if (!is_blank(grid, row, index))
      return false;
  return true;
}

typedef struct margins {
  int before, after, total;
} margins;

static margins measure(const psat_layout *grid, bool of_rows) {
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

static void cut(psat_layout *grid, margins rows, margins columns) {
  grid->rows.count = (size_t)inner(rows);
  for (size_t i = 0; i < grid->rows.count; i++) {
    psat_row row = grid->rows.items[i + (size_t)rows.before];
    row.width = PSAT_MAX(PSAT_MIN(row.width, columns.total - columns.after) - columns.before, 0);
    row.first += row.width ? (size_t)columns.before : 0;
    grid->rows.items[i] = row;
  }
}

/* "| 0 1 . |" spaces its cells, where "|01 |" has a space for an open one. */
static void drop_spacing_in_frame(psat_layout *grid, int expected_width) {
  const int width = grid->rows.items[0].width;
  if (width == expected_width || (width % 2 == 0 && width != 2 * expected_width))
    return;
  for (int offset = 1; offset >= 0; offset--) {
    bool spaced = true;
    for (int i = !offset; spaced && i < width; i += 2)
      spaced = column_is_blank(grid, i);
    for (size_t row = 0; spaced && row < grid->rows.count; row++) {
      psat_row *const at = &grid->rows.items[row];
      at->width = (at->width + !offset) / 2;
      at->first += (size_t)offset;
      at->step = 2;
    }
    if (spaced)
      return;
  }
}

static bool marks_open_cells(const psat_layout *grid) {
  psat_symbols used = psat_symbols_of(NULL);
  for (size_t row = 0; row < grid->rows.count; row++)
    used = psat_symbols_union(used, grid->rows.items[row].used);
  return psat_symbols_have_any(used, PSAT_VISIBLE_OPEN_MARKS) ||
         psat_symbols_within(psat_symbols_of("02"), used);
}

/* Its extra field may as well be a doubled cell, which has moved the clues after it. */
static bool has_one_overlong_row(const psat_layout *grid) {
  const int widest = measure(grid, false).total;
  size_t count = 0;
  for (size_t row = 0; row < grid->rows.count; row++)
    count += grid->rows.items[row].width == widest;
  return count == 1 && grid->rows.count > 2;
}

psat_status psat_remove_padding(psat_layout *grid, psat_size size, psat_error *error) {
  const psat_style style = grid->rows.items[0].style;
  const psat_position start = {grid->block->file, grid->rows.items[0].line, 1};
  if (style == PSAT_FRAMED)
    drop_spacing_in_frame(grid, size.count ? size.numbers[1] : (int)grid->rows.count);
  if (style != PSAT_DELIMITED || grid->block->is_list || has_one_overlong_row(grid))
    return PSAT_OK;
  margins rows = measure(grid, true);
  margins columns = measure(grid, false);
  if (size.count && psat_size_fits(&size, rows.total, columns.total))
    return PSAT_OK;
  if (!inner(rows) &&
      !grid->block->header.count) { /* Padding alone, unless it is a whole empty board. */
    grid->rows.count = rows.total == columns.total ? grid->rows.count : 0;
    return PSAT_OK;
  }
  const bool is_padded = inner(rows) < rows.total || inner(columns) < columns.total;
  const int side = PSAT_MIN(rows.total, columns.total);
  if (is_padded && (!marks_open_cells(grid) || size.count)) {
    const psat_size wanted = size.count ? size : (psat_size){.numbers = {side, side}};
    const bool is_clear = fit(&rows, wanted.numbers[0]) && fit(&columns, wanted.numbers[1]);
    if (!is_clear || (!size.count && inner(rows) != inner(columns)))
      return psat_fail_at(error, start,
                          "the empty rows or columns at this grid's edge may be open cells or "
                          "padding; put its size above it, or write open cells as '.'");
  } else if (rows.total == columns.total && inner(rows) != inner(columns)) {
    return PSAT_OK; /* Cutting would spoil a square. */
  }
  cut(grid, rows, columns);
  return PSAT_OK;
}
