/* A grid whose symbols name regions. '@' and '#' are cells in none. */
#ifndef PSAT_FORMATS_READINGS_REGIONS_H
#define PSAT_FORMATS_READINGS_REGIONS_H

#include "formats/readings/readings.h"

typedef enum psat_likeness {
  PSAT_UNLIKE_REGIONS,
  PSAT_MOSTLY_NAMES, /* So a fault is best told in terms of regions. */
  PSAT_HANGS_TOGETHER
} psat_likeness;

/* `strangers` is how many of its cells the nearest alphabet lacks. */
psat_likeness psat_likeness_to_regions(const psat_patch *patch, int strangers);
/* `glyphs` has one for each cell, or 0. Gives the first cell that has no region, or -1. */
int psat_name_regions(const psat_glyph *glyphs, int area, int *regions);
/* False if the patch has more cells than a board with regions. */
bool psat_copy_glyphs(const psat_patch *patch, psat_glyph glyphs[PSAT_MOST_REGION_CELLS]);

#endif
