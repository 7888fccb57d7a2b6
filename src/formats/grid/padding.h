/* The empty rows and columns that a spreadsheet or a frame puts around and amid a grid. */
#ifndef PSAT_FORMATS_GRID_PADDING_H
#define PSAT_FORMATS_GRID_PADDING_H

#include "formats/grid/layout.h"

/* `size` is what the grid is known to measure, if anything. */
psat_status psat_remove_padding(psat_layout *grid, psat_size size, psat_error *error);

#endif
