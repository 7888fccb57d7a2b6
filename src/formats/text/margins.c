#include "formats/text/text.h"

#include <string.h>

/* Some rows of a grid, and the text of the first. */
typedef struct stretch {
  int first, end;
  const char *text;
} stretch;

static void step(stretch *rows) {
  rows->first++;
  rows->text += strlen(rows->text) + 1;
}

static bool is_empty(const psat_grid *grid, int row) {
  return psat_symbols_only(grid->rows.items[row].used, " ");
}

/* They count up from the top, or from the bottom as on a chessboard. */
static bool has_row_labels(stretch rows, bool *on_both_sides) {
  int first = PSAT_NO_LABEL;
  int label = PSAT_NO_LABEL;
  int direction = 0;
  *on_both_sides = true;
  for (int i = 0; rows.first < rows.end; i++, step(&rows)) {
    psat_span inside = psat_span_of(rows.text);
    const int previous = label;
    label = psat_row_label(&inside, true);
    *on_both_sides &= *inside.end != '\0';
    first = i ? first : label;
    direction = i == 1 ? label - previous : direction;
    if (label == PSAT_NO_LABEL || (i && (abs(direction) != 1 || (label != previous + direction &&
                                                                 !(previous == 9 && label == 0)))))
      return false;
  }
  return psat_is_first_label(direction < 0 ? label : first);
}

static void strip_row_labels(psat_sheet *sheet, psat_grid *grid, stretch rows, bool on_both_sides) {
  psat_cells cells = {0};
  psat_grid_clear(grid); /* Each row is still there until it is written over. */
  for (; rows.first < rows.end && !grid->failed; step(&rows)) {
    psat_span inside = psat_span_of(rows.text);
    (void)psat_row_label(&inside, on_both_sides);
    grid->failed = !psat_split_cells(&cells, rows.text, inside);
    psat_grid_add_row(grid, grid->rows.items[rows.first].line, cells.marks.items,
                      psat_width(&cells), cells.used);
    sheet->dialect = cells.dialect;
  }
  psat_cells_free(&cells);
}

/* Takes off the labels above and below, and gives the number of columns that they count, or 0. */
static int strip_column_labels(const psat_grid *grid, stretch *rows) {
  stretch top = *rows;
  while (top.first + 1 < top.end && is_empty(grid, top.first))
    step(&top);
  int columns = psat_column_labels(psat_span_of(top.text));
  const bool has_corner = psat_symbols_have_any(grid->rows.items[top.first].used, "aA ");
  if (top.first + 1 == top.end ||
      (columns == 2 && !(has_corner && grid->rows.items[top.first].width <= 3)))
    columns = 0;
  if (columns) {
    step(&top);
    *rows = top;
    while (rows->first + 1 < rows->end && is_empty(grid, rows->end - 1) && has_corner &&
           rows->end - rows->first > columns)
      rows->end--;
  }
  stretch last = *rows;
  while (last.first + 1 < last.end)
    step(&last);
  const int below = psat_column_labels(psat_span_of(last.text));
  if (rows->first + 1 < rows->end && below > (columns ? 2 : 3)) {
    rows->end--;
    columns = below;
  }
  return columns;
}

/* Its first row may well count up, as labels do. */
static bool is_square_of_names(const psat_grid *grid) {
  const int side = psat_grid_height(grid);
  return grid->marks.count == (size_t)side * (size_t)side && side <= PSAT_MOST_REGIONS &&
         !psat_symbols_have_any(grid->used, " .") &&
         psat_count_names(grid->marks.items, grid->marks.count, side + 1) == side;
}

static int strip_labels(psat_sheet *sheet, psat_grid *grid, stretch *rows) {
  bool on_both_sides = false;
  const int columns = strip_column_labels(grid, rows);
  const bool has_side =
      rows->end - rows->first >= (columns ? 1 : 3) && has_row_labels(*rows, &on_both_sides);
  if (has_side) {
    strip_row_labels(sheet, grid, *rows, on_both_sides);
    *rows = (stretch){0, psat_grid_height(grid)};
  }
  grid->form = has_side || columns ? PSAT_FORM_LABELLED : PSAT_FORM_GRID;
  return columns;
}

/* Rows of a mark that no other row has are rules, if the grid is complete without them. */
static void drop_rules(psat_grid *grid, psat_size size, psat_symbols marked) {
  const int width = psat_grid_width(grid);
  size_t kept = 0;
  for (size_t row = 0; row < grid->rows.count; row++)
    kept += psat_symbols_within(grid->rows.items[row].used, marked);
  const int height = psat_grid_height(grid);
  if (kept ? !(size.rows ? psat_size_fits(size, (int)kept, width) : (int)kept == width)
           : size.rows || height == width)
    return;
  kept = 0;
  for (size_t row = 0; row < grid->rows.count; row++)
    if (psat_symbols_within(grid->rows.items[row].used, marked))
      grid->rows.items[kept++] = grid->rows.items[row];
  grid->rows.count = kept;
  psat_grid_recount(grid);
}

psat_status psat_remove_margins(const psat_sheet *sheet, psat_grid *grid, psat_size size,
                                psat_error *error) {
  psat_sheet bare = *sheet;
  stretch rows = {0, psat_grid_height(grid), sheet->text.items};
  const psat_position start = {sheet->file, grid->rows.items[0].line, 1};
  const bool is_plain = psat_vocabulary_has(sheet->vocabulary, grid->used);
  const int width = psat_grid_width(grid);
  /* A Markdown table must have a header, so an empty one is a row only if the size needs it. */
  if (sheet->is_markdown && rows.end > 1 && is_empty(grid, 0) &&
      !(is_plain && (size.rows ? psat_size_fits(size, rows.end, width) : rows.end == width)))
    step(&rows);
  const int columns = is_plain || is_square_of_names(grid) ? 0 : strip_labels(&bare, grid, &rows);
  if (grid->failed)
    return psat_no_memory(error);
  if (rows.end - rows.first < psat_grid_height(grid)) {
    grid->rows.count = (size_t)(rows.end - rows.first);
    memmove(grid->rows.items, grid->rows.items + rows.first, grid->rows.count * sizeof(psat_row));
    psat_grid_recount(grid);
  }
  if (!psat_symbols_within(grid->used, sheet->marked) && grid->form != PSAT_FORM_LABELLED)
    drop_rules(grid, size, sheet->marked);
  if (columns)
    size = (psat_size){psat_grid_height(grid), columns};
  if (sheet->is_markdown || grid->form != PSAT_FORM_LABELLED || bare.dialect->form != PSAT_FORM_CSV)
    grid->form = sheet->is_markdown                     ? PSAT_FORM_MARKDOWN
                 : bare.dialect->form != PSAT_FORM_GRID ? bare.dialect->form
                                                        : grid->form;
  grid->is_compact = !bare.dialect->separator;
  if (grid->rows.count &&
      psat_remove_padding(grid, bare.dialect, size, sheet->has_names, error) != PSAT_OK)
    return psat_locate(error, start);
  if (columns && psat_grid_width(grid) != columns)
    return psat_fail_at(error, start, "the labels count %d columns, but the rows have %d cells",
                        columns, psat_grid_width(grid));
  return PSAT_OK;
}
