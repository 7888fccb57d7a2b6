/* Whether a block of rows is one grid, or a square puzzle on each line. */
#ifndef PSAT_FORMATS_SHAPE_H
#define PSAT_FORMATS_SHAPE_H

#include "formats/block.h"

/* `scratch` is overwritten. When both readings or neither obey the rules, fails and says so. */
psat_status psat_is_one_a_line(const psat_block *block, psat_kinds kinds, psat_hints hints,
                               psat_board *scratch, bool *one_a_line, psat_error *error);
/* One row as a square puzzle; its side is 0 if the row's length is not a square. */
psat_patch psat_row_as_square(const psat_grid *grid, size_t row);
psat_patch psat_whole_grid(const psat_grid *grid);

#endif
