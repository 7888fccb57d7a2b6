#include "formats/readings/regions.h"

bool psat_copy_glyphs(const psat_patch *patch, psat_glyph glyphs[PSAT_MOST_REGION_CELLS]) {
  int cell = 0;
  if (PSAT_MAX(patch->width, patch->height) > PSAT_MOST_REGIONS)
    return false;
  for (int row = patch->first_row; row < patch->first_row + patch->row_count; row++)
    for (int i = 0; i < patch->grid->rows.items[row].width; i++)
      glyphs[cell++] = psat_marks_of(patch->grid, row)[i].glyph;
  return true;
}

int psat_name_regions(const psat_glyph *glyphs, int area, int *regions) {
  int hole = -1;
  for (int cell = 0; cell < area; cell++) {
    const char symbol = psat_character_of(glyphs[cell]);
    int first = 0;
    while (glyphs[first] != glyphs[cell])
      first++;
    regions[cell] = psat_is_name(glyphs[cell]) ? first
                    : symbol == '_'            ? PSAT_ANY_REGION
                                               : PSAT_NO_REGION;
    if (hole < 0 && regions[cell] < 0 && !psat_is_one_of(symbol, "_@#"))
      hole = cell;
  }
  return hole;
}

static void erase_piece(int *regions, const psat_patch *patch, int row, int column, int region) {
  if (PSAT_MIN(row, column) < 0 || row >= patch->height || column >= patch->width ||
      regions[row * patch->width + column] != region)
    return;
  regions[row * patch->width + column] = PSAT_NO_REGION;
  for (int step = -1; step <= 1; step += 2) {
    erase_piece(regions, patch, row + step, column, region);
    erase_piece(regions, patch, row, column + step, region);
  }
}

/* N names, each in one piece. Or, where no slip could explain them, in fewer pieces than cells. */
psat_likeness psat_likeness_to_regions(const psat_patch *patch, int strangers) {
  psat_glyph glyphs[PSAT_MOST_REGION_CELLS] = {0};
  int regions[PSAT_MOST_REGION_CELLS] = {0};
  const int side = patch->width;
  const int area = side * patch->height;
  int names = 0;
  int named = 0;
  int pieces = 0;
  if (!psat_copy_glyphs(patch, glyphs))
    return PSAT_UNLIKE_REGIONS;
  const bool is_whole = psat_name_regions(glyphs, area, regions) < 0 && side == patch->height;
  for (int cell = 0; cell < area; cell++) {
    names += regions[cell] == cell;
    named += regions[cell] >= 0;
  }
  for (int cell = 0; cell < area; cell++)
    if (regions[cell] >= 0) {
      erase_piece(regions, patch, cell / side, cell % side, regions[cell]);
      pieces++;
    }
  if (is_whole && names == side && (pieces == side || (strangers > side && pieces < named)))
    return PSAT_HANGS_TOGETHER;
  return strangers >= side && names >= 3 && 4 * named >= 3 * area ? PSAT_MOSTLY_NAMES
                                                                  : PSAT_UNLIKE_REGIONS;
}
