#include "formats/text/text.h"

/* How many rows, or columns, are empty at each edge. */
typedef struct margins {
  int before, after, total;
} margins;

static int inner(margins edges) {
  return edges.total - edges.before - edges.after;
}

static bool is_blank(const psat_grid *grid, bool of_rows, int index) {
  const psat_grid rows = of_rows ? psat_row_of(grid, index) : *grid;
  for (int row = 0; !of_rows && row < psat_grid_height(grid); row++)
    if (index < grid->rows.items[row].width && psat_marks_of(grid, row)[index].glyph != ' ')
      return false;
  return !of_rows || psat_symbols_only(psat_symbols_in(&rows), " ");
}

static margins measure(const psat_grid *grid, bool of_rows) {
  margins found = {0, 0, of_rows ? psat_grid_height(grid) : 0};
  for (size_t row = 0; !of_rows && row < grid->rows.count; row++)
    found.total = PSAT_MAX(found.total, grid->rows.items[row].width);
  while (inner(found) && is_blank(grid, of_rows, found.total - 1 - found.after))
    found.after++;
  while (inner(found) && is_blank(grid, of_rows, found.before))
    found.before++;
  return found;
}

static void crop(psat_grid *grid, margins rows, margins columns) {
  grid->rows.count = (size_t)inner(rows);
  for (int i = 0; i < inner(rows); i++) {
    psat_row row = grid->rows.items[i + rows.before];
    row.width = PSAT_MAX(PSAT_MIN(row.width - columns.before, inner(columns)), 0);
    row.first += row.width ? (size_t)columns.before : 0;
    grid->rows.items[i] = row;
  }
}

/* They count up from the top, or from the bottom as on a chessboard. */
static bool has_row_labels(const psat_grid *grid, margins rows) {
  const psat_row *const first = grid->rows.items + rows.before;
  const int last = inner(rows) - 1;
  const int step = first[last].label < first->label ? -1 : 1;
  for (int i = 0; i <= last; i++)
    if (first[i].label != first->label + step * i)
      return false;
  return psat_is_first_label(PSAT_MIN(first->label, first[last].label));
}

/* Gives the number of columns that the labels count, or 0. */
static int remove_labels(psat_grid *grid) {
  margins rows = measure(grid, true);
  margins columns = {.total = measure(grid, false).total};
  const int above = inner(rows) > 1 ? grid->rows.items[rows.before].labels : 0;
  rows.before += above != 0;
  const int below = inner(rows) > 1 ? grid->rows.items[rows.total - 1 - rows.after].labels : 0;
  rows.after += below != 0;
  columns.before = inner(rows) >= (above || below ? 1 : 3) && has_row_labels(grid, rows);
  if (!columns.before && (inner(rows) < above || !above)) /* Empty rows may be without clues. */
    rows = (margins){above ? rows.before : 0, below ? rows.after : 0, rows.total};
  grid->form = columns.before || above || below ? PSAT_FORM_LABELLED : grid->form;
  crop(grid, rows, columns);
  return above ? above : below;
}

/* "| 0 1 . |" spaces its cells, where "|01 |" has a space for an open one. */
static void remove_spacing(psat_grid *grid, int expected_width) {
  const int width = grid->rows.items->width;
  for (int first = 1; first >= 0; first--) {
    bool is_spaced = width != expected_width && (width % 2 || width == 2 * expected_width);
    for (int i = !first; is_spaced && i < width; i += 2)
      is_spaced = is_blank(grid, false, i);
    for (int row = 0; is_spaced && row < psat_grid_height(grid); row++) {
      grid->rows.items[row].width = (grid->rows.items[row].width + !first) / 2;
      for (int i = 0; i < grid->rows.items[row].width; i++)
        psat_marks_of(grid, row)[i] = psat_marks_of(grid, row)[2 * i + first];
    }
    if (is_spaced)
      return;
  }
}

/* Reduces the margins to what must go to leave `size`. False if it is unclear from which side. */
static bool fit(margins *edges, int size) {
  const int excess = PSAT_MAX(edges->total - size, 0);
  const bool is_clear = !excess || inner(*edges) >= size || !edges->before || !edges->after;
  edges->before = PSAT_MIN(edges->before, excess);
  edges->after = PSAT_MIN(edges->after, excess);
  return is_clear;
}

/* Where an empty field is an open cell, padding looks just like open cells. The size, or else a
 * square shape, tells them apart. False if neither does. Among names, no row is empty. */
static bool remove_padding(psat_grid *grid, psat_size size, bool has_names, bool fills_each_cell) {
  size_t kept = 0;
  for (int row = 0; row < psat_grid_height(grid); row++)
    if (!has_names || !is_blank(grid, true, row))
      grid->rows.items[kept++] = grid->rows.items[row];
  grid->rows.count = kept;
  margins rows = measure(grid, true);
  margins columns = measure(grid, false);
  const int side = PSAT_MIN(rows.total, columns.total);
  int longest = 0;
  for (int row = 0; row < rows.total; row++)
    longest += grid->rows.items[row].width == columns.total;
  /* One row's extra field may as well be a doubled cell, which has moved the clues after it. */
  if ((longest == 1 && rows.total > 2) || !inner(rows) ||
      (size.rows ? psat_size_fits(size, rows.total, columns.total)
                 : rows.total == columns.total && inner(rows) != inner(columns)) ||
      (inner(rows) == rows.total && inner(columns) == columns.total))
    return true;
  if (size.either_way && (inner(rows) > size.rows || rows.total < size.rows))
    size = (psat_size){size.columns, size.rows};
  const bool fits = size.rows ? fit(&rows, size.rows) && fit(&columns, size.columns)
                              : fills_each_cell || (fit(&rows, side) && fit(&columns, side) &&
                                                    inner(rows) == inner(columns));
  crop(grid, rows, columns);
  return fits;
}

/* Its first row and column may well count up, as labels do. */
static bool is_square_of_names(const psat_grid *grid, psat_symbols used) {
  return grid->marks.count == grid->rows.count * grid->rows.count &&
         !psat_symbols_have_any(used, " .") && psat_count_symbols(used) <= psat_grid_height(grid);
}

void psat_remove_margins(psat_draft *draft, const psat_vocabulary *vocabulary, psat_sheet sheet) {
  psat_grid *const grid = &draft->incoming;
  const psat_position start = {grid->file, grid->rows.items->line, 1};
  const int height = psat_grid_height(grid);
  const int width = psat_grid_width(grid);
  psat_symbols used = psat_symbols_in(grid);
  const bool is_plain = psat_vocabulary_has(vocabulary, used);
  /* A Markdown table must have a header, so an empty one is a row only if the size needs it. */
  if (sheet.is_markdown && height > 1 && is_blank(grid, true, 0) &&
      !(is_plain &&
        (sheet.size.rows ? psat_size_fits(sheet.size, height, width) : height == width)))
    crop(grid, (margins){1, 0, height}, (margins){.total = PSAT_MOST_CELLS});
  const int columns = is_plain || is_square_of_names(grid, used) ? 0 : remove_labels(grid);
  const bool is_labelled = grid->form == PSAT_FORM_LABELLED;
  sheet.size = columns ? (psat_size){psat_grid_height(grid), columns} : sheet.size;
  used = is_labelled ? psat_symbols_in(grid) : used;
  grid->is_compact = sheet.cut == PSAT_BY_PITCH;
  grid->form = sheet.is_markdown                                ? PSAT_FORM_MARKDOWN
               : sheet.cut == PSAT_BY_AMPERSANDS                ? PSAT_FORM_LATEX
               : psat_is_spreadsheet(sheet.cut) && !is_labelled ? PSAT_FORM_CSV
                                                                : grid->form;
  const bool may_be_padded =
      psat_is_spreadsheet(sheet.cut) || (is_labelled && sheet.cut == PSAT_BY_BARS);
  const bool fills_each_cell = sheet.has_names ||
                               psat_symbols_have_any(used, PSAT_VISIBLE_OPEN_MARKS) ||
                               psat_symbols_within(psat_symbols_of("02"), used);
  if (grid->is_compact && psat_symbols_have_any(used, " "))
    remove_spacing(grid, sheet.size.rows ? sheet.size.columns : psat_grid_height(grid));
  if (may_be_padded && psat_symbols_have_any(used, " ") &&
      !remove_padding(grid, sheet.size, sheet.has_names, fills_each_cell))
    psat_refuse(draft, start,
                "the empty rows or columns at this grid's edge may be open cells or padding; put "
                "its size above it, or write open cells as '.'");
  if (columns && psat_grid_width(grid) != columns)
    psat_refuse(draft, start, "the labels count %d columns, but the rows have %d cells", columns,
                psat_grid_width(grid));
}
