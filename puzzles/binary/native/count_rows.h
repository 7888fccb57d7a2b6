/* Reasoning on whole short lines, of which there are few enough to list. */
#ifndef PSAT_BINARY_NATIVE_COUNT_ROWS_H
#define PSAT_BINARY_NATIVE_COUNT_ROWS_H

#include "puzzles/binary/native/propagate.h"

/* Whether the board has more short lines than there are different valid ones. A search by cells
 * would try every order of them before it gave up. */
bool psat_binary_lacks_distinct_lines(const psat_board *puzzle);

bool psat_binary_suits_rows(const psat_search *search, int open_cells);
/* Counts a line at a time. `state` holds the clues and what follows from them. */
void psat_binary_count_by_rows(psat_search *search, const psat_propagator *board,
                               const psat_line *state);

#endif
