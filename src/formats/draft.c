#include "formats/draft.h"

enum { MOST_ENTRIES = 2 * PSAT_MAX_ORDINARY_SIDE * PSAT_MAX_ORDINARY_SIDE };

#define NO_SIGNS PSAT_OPEN_MARKS "0|+"

bool psat_draft_has_cells(const psat_draft *draft) {
  return draft->grid.rows.count || draft->said.is_whole || draft->said.kind ||
         !psat_symbols_only(draft->said.listed, "");
}

bool psat_draft_has_body(const psat_draft *draft) {
  return psat_draft_has_cells(draft) || draft->entries.count || draft->said.entry_count.place.line;
}

psat_size psat_draft_size(const psat_draft *draft) {
  const psat_statements *const said = &draft->said;
  if (draft->grid.rows.count)
    return (psat_size){psat_grid_height(&draft->grid), psat_grid_width(&draft->grid)};
  psat_size size = said->header.count      ? said->header.size
                   : said->size.place.line ? said->size
                                           : said->title.size;
  size.rows = size.rows ? size.rows : size.columns;
  size.columns = size.columns ? size.columns : size.rows;
  return size;
}

void psat_draft_add_entry(psat_draft *draft, psat_entry entry) {
  psat_statements *const said = &draft->said;
  said->start = said->start.line ? said->start : entry.place;
  said->has_signs |= entry.count == 2;
  if (entry.count == 1)
    psat_symbols_add(&said->listed, psat_character_of(entry.glyph));
  if (draft->entries.count == MOST_ENTRIES)
    psat_refuse(draft, entry.place, "past the limit of %d coordinates", MOST_ENTRIES);
  else if (!PSAT_PUSH(draft->entries, entry))
    (void)psat_no_memory(&draft->fault);
}

bool psat_could_be_signs(const psat_draft *draft, psat_symbols used, int height, int width,
                         psat_heading heading) {
  const int rows = psat_grid_height(&draft->grid) - height;
  const int columns = psat_grid_width(&draft->grid) - width;
  return psat_symbols_only(used, PSAT_SIGN_MARKS NO_SIGNS) &&
         (psat_symbols_have_any(used, "=") || (heading.direction && draft->grid.rows.count) ||
          (rows >= 0 && columns >= 0 && rows + columns == 1));
}

/* The incoming grid has `step` marks for each cell, in both directions. */
static void take_sign(psat_draft *draft, int row, int index, int step, bool below, bool has_side) {
  const psat_glyph glyph = psat_marks_of(&draft->incoming, row)[index].glyph;
  const psat_entry sign = {2,
                           {row / step, row / step + below},
                           {index / step, index / step + !below},
                           .glyph = glyph,
                           psat_place_in(&draft->incoming, row, index),
                           !has_side};
  draft->said.has_signs = true;
  if (psat_is_one_of(psat_character_of(glyph), PSAT_SIGN_MARKS))
    psat_draft_add_entry(draft, sign);
}

/* One for the signs across is a column short, and one for those down a row. Else its name says. */
static bool take_signs(psat_draft *draft, int height, int width, psat_heading heading) {
  const bool below = height == width ? heading.direction == PSAT_DOWN : height < width;
  if (height == width ? !heading.direction : abs(height - width) != 1)
    return false;
  for (int i = 0; i < height * width; i++)
    take_sign(draft, i / width, i % width, 1, below, height != width || heading.has_side);
  return true;
}

/* Whether every other row and column has nothing but signs, and no cell is one. */
static bool is_woven(const psat_grid *grid, int height, int width) {
  psat_symbols used[3] = {{{0, 0}}}; /* By how many of the row and the column are odd. */
  for (int row = 0; row < height && height % 2 && width % 2; row++)
    for (int column = 0; column < width; column++)
      psat_symbols_add(&used[row % 2 + column % 2],
                       psat_character_of(psat_marks_of(grid, row)[column].glyph));
  return psat_symbols_have_any(used[1], "=") &&
         psat_symbols_only(used[1], PSAT_SIGN_MARKS NO_SIGNS) &&
         psat_symbols_only(used[2], NO_SIGNS) && !psat_symbols_have_any(used[0], "=");
}

/* The signs of a solution are its puzzle's. */
static void unweave(psat_draft *draft, psat_grid *cells) {
  const psat_grid *const woven = &draft->incoming;
  psat_grid_clear(cells, woven->file, PSAT_FORM_SIGNED);
  for (int row = 0; row < psat_grid_height(woven); row++) {
    const psat_written *const marks = psat_marks_of(woven, row);
    if (row % 2 == 0)
      psat_grid_add_row(cells, (psat_row){woven->rows.items[row].line}, NULL);
    for (int i = 0; i < woven->rows.items[row].width; i++)
      if (row % 2 == 0 && i % 2 == 0)
        psat_grid_add_mark(cells, marks[i].glyph, marks[i].column);
      else if (cells == &draft->grid)
        take_sign(draft, row, i, 2, row % 2, true);
  }
}

bool psat_draft_take_grid(psat_draft *draft, psat_heading heading, bool is_solution) {
  const psat_grid incoming = draft->incoming;
  const int height = psat_grid_height(&incoming);
  const int width = psat_grid_width(&incoming);
  const bool is_even = psat_require_rectangle(&incoming, &draft->later_fault) == PSAT_OK;
  psat_grid *const own = is_solution                   ? &draft->solution
                         : psat_draft_has_cells(draft) ? NULL
                                                       : &draft->grid;
  if (own == &draft->grid && height)
    draft->said.start = (psat_position){incoming.file, incoming.rows.items->line};
  if (own &&
      (incoming.form == PSAT_FORM_SIGNED || (is_even && is_woven(&incoming, height, width)))) {
    unweave(draft, own);
  } else if (is_even && !is_solution &&
             psat_could_be_signs(draft, psat_symbols_in(&incoming), height, width, heading)) {
    return take_signs(draft, height, width, heading);
  } else if (own) {
    draft->incoming = *own;
    *own = incoming;
  }
  return own;
}

void psat_draft_free(psat_draft *draft) {
  psat_grid_free(&draft->grid);
  psat_grid_free(&draft->solution);
  psat_grid_free(&draft->incoming);
  free(draft->entries.items);
  psat_board_free(&draft->board);
}
