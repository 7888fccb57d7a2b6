#include "formats/readings/readings.h"

static void copy_glyphs(const psat_patch *patch, psat_glyph *glyphs) {
  for (int row = 0; row < psat_grid_height(&patch->grid); row++)
    for (int i = 0; i < patch->grid.rows.items[row].width; i++)
      *glyphs++ = psat_marks_of(&patch->grid, row)[i].glyph;
}

/* A region is named by its first cell. Gives the first cell that has no region, or -1. */
static int name_regions(const psat_glyph *glyphs, int area, int *regions) {
  int hole = -1;
  for (int cell = 0; cell < area; cell++) {
    const char symbol = psat_character_of(glyphs[cell]);
    int first = 0;
    while (glyphs[first] != glyphs[cell])
      first++;
    regions[cell] = psat_is_word_part(symbol) || symbol == *PSAT_LONG_NAME ? first
                    : symbol == '_'                                        ? PSAT_ANY_REGION
                                                                           : PSAT_NO_REGION;
    hole = hole < 0 && regions[cell] < 0 && !psat_is_one_of(symbol, "_@#") ? cell : hole;
  }
  return hole;
}

/* N names in N rows of N. They may be in pieces, unless a few slips in another kind's grid would
 * explain the names, or no two neighbours are alike, as in a Latin square. */
psat_likeness psat_likeness_to_regions(const psat_patch *patch, int unknown_cells) {
  psat_glyph glyphs[PSAT_MOST_REGION_CELLS] = {0};
  int regions[PSAT_MOST_REGION_CELLS];
  const int side = patch->width;
  int names = 0;
  int cells = 0;
  int pieces = 0; /* By Euler's formula, each cell less each join, plus each block of four. */
  if (side != patch->height || side < 1 || side > PSAT_MOST_REGIONS)
    return PSAT_UNLIKE;
  copy_glyphs(patch, glyphs);
  const bool has_hole = name_regions(glyphs, side * side, regions) >= 0;
  for (int cell = 0; cell < side * side; cell++) {
    const int own = regions[cell];
    const bool left = cell % side && regions[cell - 1] == own;
    const bool above = cell >= side && regions[cell - side] == own;
    names += own == cell;
    cells += own >= 0;
    pieces += own < 0 ? 0 : 1 - left - above + (left && above && regions[cell - side - 1] == own);
  }
  if (!has_hole && names == side && (pieces <= names || (unknown_cells > side && pieces < cells)))
    return PSAT_REGIONS;
  return unknown_cells >= side && abs(names - side) <= 1 && 2 * pieces <= cells &&
                 cells + side >= side * side
             ? PSAT_NEARLY_REGIONS
             : PSAT_UNLIKE;
}

psat_status psat_read_regions(const psat_patch *patch, const psat_script *script, psat_board *board,
                              psat_error *error) {
  psat_glyph glyphs[PSAT_MOST_REGION_CELLS] = {0};
  int regions[PSAT_MOST_REGION_CELLS];
  PSAT_TRY(psat_board_init(board, script->kind, patch->width, patch->height, error));
  copy_glyphs(patch, glyphs);
  PSAT_TRY(psat_put_entries(patch, script, board, glyphs, error));
  const int hole = name_regions(glyphs, psat_board_area(board), regions);
  return hole < 0 ? psat_set_regions(board, regions, error)
                  : psat_fail_at(error, psat_place_of(patch, hole),
                                 "the cell at (%d, %d) has no region, in what seems a grid of "
                                 "regions; '@' is a cell in none",
                                 hole / board->width + 1, hole % board->width + 1);
}
