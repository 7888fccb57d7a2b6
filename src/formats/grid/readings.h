/* Step 3 of reading, second half: the boards that a layout can stand for. */
#ifndef PSAT_FORMATS_GRID_READINGS_H
#define PSAT_FORMATS_GRID_READINGS_H

#include "formats/grid/layout.h"

/* Some rows of a layout, and the shape in which to take their cells, in reading order. */
typedef struct psat_patch {
  const psat_layout *layout;
  size_t first_row, row_count;
  int width, height;
} psat_patch;

typedef struct psat_reading {
  const psat_script *script; /* Null stands for a puzzle on each line, each with its own reading. */
  bool is_remote;            /* To be suggested, but not chosen. */
  bool breaks_no_rule;
} psat_reading;

typedef struct psat_readings {
  int count;
  psat_reading items[PSAT_MOST_SCRIPTS + 1];
} psat_readings;

psat_patch psat_whole_grid(const psat_layout *layout);
/* Its side is 0 if the row's length is not a square. */
psat_patch psat_row_as_square(const psat_layout *layout, size_t row);

/* One reading for each different board, among the scripts that have all the patch's symbols and
 * whose kind has such a shape. */
void psat_list_readings(const psat_patch *patch, const psat_vocabulary *vocabulary,
                        psat_readings *readings);
/* Says why a patch has no reading. */
psat_status psat_refuse_patch(const psat_patch *patch, const psat_vocabulary *vocabulary,
                              psat_kinds kinds, psat_error *error);
psat_status psat_patch_read(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error);

#endif
