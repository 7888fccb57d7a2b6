#include "formats/readings/readings.h"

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

typedef struct census {
  int names, named_cells, pieces;
  bool has_hole;
} census;

static census take_census(const psat_patch *patch) {
  psat_glyph glyphs[PSAT_MOST_REGION_CELLS] = {0};
  int regions[PSAT_MOST_REGION_CELLS] = {0};
  const int area = patch->width * patch->height;
  census found = {0};
  if (patch->width != patch->height || !psat_copy_glyphs(patch, glyphs))
    return found;
  found.has_hole = psat_name_regions(glyphs, area, regions) >= 0;
  for (int cell = 0; cell < area; cell++) {
    found.names += regions[cell] == cell;
    found.named_cells += regions[cell] >= 0;
  }
  for (int cell = 0; cell < area; cell++)
    if (regions[cell] >= 0) {
      erase_piece(regions, patch, cell / patch->width, cell % patch->width, regions[cell]);
      found.pieces++;
    }
  return found;
}

/* They may be in pieces, unless a few slips in another kind's grid would explain the names, or no
 * two neighbours are alike, as in a Latin square. */
bool psat_are_regions(const psat_patch *patch, int unknown_cells) {
  const census found = take_census(patch);
  return !found.has_hole && found.names == patch->width && found.names &&
         (found.pieces == found.names ||
          (unknown_cells > patch->width && found.pieces < found.named_cells));
}

bool psat_are_nearly_regions(const psat_patch *patch, int unknown_cells) {
  const census found = take_census(patch);
  return unknown_cells >= patch->width && abs(found.names - patch->width) <= 1 &&
         2 * found.pieces <= found.named_cells &&
         found.named_cells + patch->width >= patch->width * patch->height;
}
