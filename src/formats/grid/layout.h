/* Step 3 of reading, first half: a block without its labels, frame and padding. */
#ifndef PSAT_FORMATS_GRID_LAYOUT_H
#define PSAT_FORMATS_GRID_LAYOUT_H

#include "formats/grid/block.h"

/* Rows of the block's marks. All zeros at first; free `rows.items`. */
typedef struct psat_layout {
  const psat_block *block;
  PSAT_ARRAY(psat_row) rows;
  int width; /* Of most rows. */
  psat_common_form form;
} psat_layout;

/* Labels are taken off if they count the rows or columns and are no cells. The layout has no rows
 * if the block was only padding. It may add marks to the block. */
psat_status psat_lay_out(psat_layout *layout, psat_block *block, const psat_tokens *tokens,
                         psat_error *error);
/* Fails at the first row that is unlike the others. */
psat_status psat_require_rectangle(const psat_layout *layout, psat_kinds kinds, psat_error *error);

static inline psat_mark psat_mark_at(const psat_block *block, const psat_row *row, int index) {
  return block->marks.items[row->first + (size_t)(index * row->step)];
}

#endif
