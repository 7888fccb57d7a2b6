/* Reasoning on whole short lines, of which there are few enough to list. */
#ifndef PSAT_BINARY_NATIVE_COUNT_ROWS_H
#define PSAT_BINARY_NATIVE_COUNT_ROWS_H

#include "puzzles/binary/native/propagate.h"

enum { PSAT_LONGEST_LISTED = 10, PSAT_MOST_ROWS = 128 };

/* A bit for each valid line, by its place in the list. */
typedef struct psat_row_set {
  uint64_t word[2];
} psat_row_set;

/* The valid lines, as masks of their ones, in rising order. Gives their number. */
int psat_binary_list_rows(int width, unsigned rows[PSAT_MOST_ROWS]);

/* Whether the board has more short lines than there are different valid ones. A search by cells
 * would try every order of them before it gave up. */
bool psat_binary_lacks_distinct_lines(const psat_board *puzzle);

bool psat_binary_suits_rows(const psat_search *search, int open_cells);
/* Counts a line at a time. `state` holds the clues and what follows from them. */
void psat_binary_count_by_rows(psat_search *search, const psat_propagator *board,
                               const psat_line *state);

/* For a board for which psat_binary_half_board_parts is not 0. */
void psat_binary_count_by_halves(psat_search *search);

#endif
