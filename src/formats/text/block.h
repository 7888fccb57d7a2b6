/* Which lines are the rows of a grid. Passing over a row would silently change the puzzle, while
 * taking some other line for a row only gives an error. So a line that is shaped like the rows is
 * one, unless the grid is complete without it. */
#ifndef PSAT_FORMATS_TEXT_BLOCK_H
#define PSAT_FORMATS_TEXT_BLOCK_H

#include "formats/text/tokens.h"

/* Of the current line, which is PSAT_NUMBERS. `size` is what has been said so far. */
bool psat_is_header(psat_tokens *tokens, psat_size size);
bool psat_starts_grid(psat_tokens *tokens, psat_size size);
/* How many lines from the current one on have its shape, and which symbols. */
int psat_measure_run(psat_tokens *tokens, psat_symbols *used);
/* Takes the lines of the grid that starts here, without its labels, rules and padding. It turns
 * `layout` into PSAT_ONE_A_LINE if it stops amid lines that are too many for one grid. */
psat_status psat_take_block(psat_tokens *tokens, psat_size size, psat_layout *layout,
                            psat_grid *grid, psat_error *error);

#endif
