#include "formats/grid/layout.h"

#include "formats/grid/labels.h"
#include "formats/grid/padding.h"

#include <string.h>

static psat_span text_of(const psat_block *block, const psat_row *row) {
  return (psat_span){block->text.items + row->text,
                     block->text.items + row->text + row->text_length};
}

static void drop_first_row(psat_layout *layout) {
  memmove(layout->rows.items, layout->rows.items + 1, --layout->rows.count * sizeof(psat_row));
}

static bool is_empty(const psat_row *row) {
  return psat_symbols_within(row->used, psat_symbols_of(" "));
}

/* They count up from the top, or from the bottom as on a chessboard. */
static bool has_row_labels(const psat_layout *layout, bool *on_both_sides) {
  int first = PSAT_NO_LABEL;
  int label = PSAT_NO_LABEL;
  int direction = 0;
  *on_both_sides = true;
  for (size_t i = 0; i < layout->rows.count; i++) {
    const psat_span text = text_of(layout->block, &layout->rows.items[i]);
    psat_span inside = text;
    const int previous = label;
    label = psat_row_label(&inside, true);
    *on_both_sides &= inside.end < text.end;
    first = i ? first : label;
    direction = i == 1 ? label - previous : direction;
    if (label == PSAT_NO_LABEL || (i && (abs(direction) != 1 || (label != previous + direction &&
                                                                 !(previous == 9 && label == 0)))))
      return false;
  }
  return psat_is_first_label(direction < 0 ? label : first);
}

static psat_status strip_row_labels(psat_layout *layout, psat_block *block, bool on_both_sides,
                                    psat_error *error) {
  psat_cells cells = {0};
  bool has_room = true;
  for (size_t i = 0; i < layout->rows.count && has_room; i++) {
    psat_row *const row = &layout->rows.items[i];
    psat_span inside = text_of(block, row);
    (void)psat_row_label(&inside, on_both_sides);
    has_room = psat_split_cells(&cells, text_of(block, row).start, inside) &&
               PSAT_RESERVE(block->marks, cells.marks.count);
    if (!has_room)
      break;
    memcpy(block->marks.items + block->marks.count, cells.marks.items,
           cells.marks.count * sizeof(psat_mark));
    *row = (psat_row){
        block->marks.count, psat_width(&cells), 1,         cells.style,     cells.boxes, 0,
        cells.used,         row->line,          row->text, row->text_length};
    block->marks.count += cells.marks.count;
  }
  psat_cells_free(&cells);
  return has_room ? PSAT_OK : psat_no_memory(error);
}

/* Gives the number of columns that the labels count, or 0. */
static psat_status strip_labels(psat_layout *layout, psat_block *block, int *columns,
                                psat_error *error) {
  const psat_row *const rows = layout->rows.items;
  /* Beside labels, an empty row is a heading or padding. */
  while (layout->rows.count > 1 && is_empty(rows) &&
         (block->is_markdown || rows[1].labels > 2 || is_empty(rows + 1)) &&
         layout->rows.count + (block->is_markdown ? 0 : PSAT_MAX_SIDE) >= block->rows.count)
    drop_first_row(layout);
  while (layout->rows.count > 1 && rows[0].labels && psat_symbols_have_any(rows[0].used, " ") &&
         is_empty(&rows[layout->rows.count - 1]))
    layout->rows.count--;
  const size_t before = layout->rows.count;
  bool on_both_sides = false;
  const bool is_short =
      rows[0].labels == 2 && rows[0].width <= 3 && psat_symbols_have_any(rows[0].used, "a ");
  if (before > 1 &&
      (rows[before - 1].labels > 3 || (rows[before - 1].labels > 2 && rows[0].labels)))
    *columns = rows[--layout->rows.count].labels;
  if (layout->rows.count > 1 && (rows[0].labels > 2 || is_short)) {
    *columns = rows[0].labels;
    drop_first_row(layout);
  }
  const bool has_side =
      layout->rows.count >= (*columns ? 1U : 3U) && has_row_labels(layout, &on_both_sides);
  if (has_side || *columns)
    layout->form = PSAT_FORM_LABELLED;
  return has_side ? strip_row_labels(layout, block, on_both_sides, error) : PSAT_OK;
}

/* A majority vote, in one pass. Of two rows, the first wins. */
static const psat_row *usual_row(const psat_layout *layout) {
  const psat_row *usual = layout->rows.items;
  int lead = 0;
  for (const psat_row *row = usual; row < layout->rows.items + layout->rows.count; row++) {
    usual = lead ? usual : row;
    lead += row->width == usual->width && row->boxes == usual->boxes ? 1 : -1;
  }
  return usual;
}

/* A Markdown table must have a header, so an empty one is a row only if the size needs it. */
static bool has_empty_heading(const psat_layout *layout, const psat_size *size) {
  const psat_row *const first = layout->rows.items;
  const int height = (int)layout->rows.count;
  return layout->block->is_markdown && height > 1 && is_empty(first) &&
         !(size->count ? psat_size_fits(size, height, first->width) : height == first->width);
}

static psat_common_form form_of(const psat_layout *layout) {
  const psat_style style = layout->rows.items[0].style;
  if (layout->block->is_list || layout->block->is_markdown)
    return layout->block->is_list ? PSAT_FORM_LIST : PSAT_FORM_MARKDOWN;
  if (style == PSAT_AMPERSANDS)
    return PSAT_FORM_LATEX;
  return style == PSAT_DELIMITED && layout->form == PSAT_FORM_GRID ? PSAT_FORM_CSV : layout->form;
}

psat_status psat_lay_out(psat_layout *layout, psat_block *block, const psat_tokens *tokens,
                         psat_error *error) {
  psat_size size = block->header.count ? block->header : block->title.size;
  int columns = 0;
  layout->block = block;
  layout->form = PSAT_FORM_GRID;
  layout->rows.count = 0;
  if (!PSAT_RESERVE(layout->rows, block->rows.count))
    return psat_no_memory(error);
  layout->rows.count = block->rows.count;
  memcpy(layout->rows.items, block->rows.items, block->rows.count * sizeof(psat_row));
  if (!block->is_list && !psat_vocabulary_has(&tokens->vocabulary, block->used))
    PSAT_TRY(strip_labels(layout, block, &columns, error));
  else if (has_empty_heading(layout, &size))
    drop_first_row(layout);
  if (columns)
    size = (psat_size){2, {(int)layout->rows.count, columns}};
  layout->form = form_of(layout);
  PSAT_TRY(psat_remove_padding(layout, size, error));
  layout->width = layout->rows.count ? usual_row(layout)->width : 0;
  if (columns && layout->width != columns)
    return psat_fail_at(error, ((psat_position){block->file, block->rows.items[0].line, 1}),
                        "the labels count %d columns, but the rows have %d cells", columns,
                        layout->width);
  return PSAT_OK;
}

psat_status psat_require_rectangle(const psat_layout *layout, psat_kinds kinds, psat_error *error) {
  const psat_row *const usual = usual_row(layout);
  for (const psat_row *row = layout->rows.items; row < layout->rows.items + layout->rows.count;
       row++) {
    psat_position place = {layout->block->file, row->line, 1};
    char name[200];
    if (row->width == usual->width && (row->boxes == usual->boxes || !row->boxes || !usual->boxes))
      continue;
    psat_name_stray(kinds, text_of(layout->block, row).start, name, sizeof name);
    if (row->width == usual->width)
      return psat_fail_at(error, place, "this row has %d boxes, but the others have %d%s",
                          row->boxes, usual->boxes, name);
    if (row->width > usual->width)
      place.column = psat_mark_at(layout->block, row, usual->width).column;
    else if (row->width)
      place.column = psat_mark_at(layout->block, row, row->width - 1).column + 1;
    return psat_fail_at(error, place, "this row has %d cells, but the others have %d%s", row->width,
                        usual->width, name);
  }
  return PSAT_OK;
}
