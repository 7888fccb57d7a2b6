/* The empty rows and columns that a spreadsheet or a frame puts around and amid a grid. */
#ifndef PSAT_FORMATS_TEXT_PADDING_H
#define PSAT_FORMATS_TEXT_PADDING_H

#include "formats/text/cells.h"

/* `size` is what the grid is known to measure, if anything. The error has no position. */
psat_status psat_remove_padding(psat_grid *grid, const psat_dialect *dialect, psat_size size,
                                bool has_names, psat_error *error);

#endif
