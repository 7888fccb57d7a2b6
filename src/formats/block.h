/* Finds the lines that make up one grid, among titles, comments, frames and blank lines. */
#ifndef PSAT_FORMATS_BLOCK_H
#define PSAT_FORMATS_BLOCK_H

#include "formats/grid.h"

typedef struct psat_size_header {
  int rows, columns; /* 0 when there is no header. */
  bool either_way;   /* "6x8" does not say which is which. */
  psat_position position;
} psat_size_header;

typedef struct psat_block {
  psat_lines *lines;
  char known[128]; /* Every symbol of every alphabet. */
  psat_size_header header;
  psat_grid grid;
  bool cut_short; /* It stopped amid what can only be one puzzle a line. */
  psat_row row, next;
} psat_block;

void psat_block_init(psat_block *block, psat_lines *lines, psat_kinds kinds);
bool psat_is_comment(const psat_block *block, const char *line, const psat_row *row);
/* Whether the current line, which stands outside any grid, is a title, a comment or decoration.
 * Leaves it scanned in `row`. */
bool psat_block_at_note(psat_block *block);
/* Takes the current line as a size header, if it is one. */
bool psat_block_take_header(psat_block *block);
/* Takes the rows that start at the current line. `ends` tells a line of some other format. */
psat_status psat_block_gather(psat_block *block, bool (*ends)(void *context), void *context,
                              psat_error *error);
/* Takes off the empty rows and columns that a spreadsheet or a frame puts around a grid. */
psat_status psat_block_trim(psat_block *block, psat_error *error);

#endif
