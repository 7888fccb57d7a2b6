/* Counting without making the solutions. */
#ifndef PSAT_BINARY_NATIVE_COUNT_COUNT_H
#define PSAT_BINARY_NATIVE_COUNT_COUNT_H

#include "puzzles/binary/native/count/short_lines.h"

/* The counter of each column must fit a word. */
enum { PSAT_WIDEST_BY_ROWS = 10 };

/* Whether the board has more short lines than there are different valid ones. A search by cells
 * would try every order of them before it gave up. */
bool psat_binary_lacks_distinct_lines(const psat_board *puzzle);

/* In these, `state` holds the clues and what follows from them. */
bool psat_binary_suits_rows(const psat_search *search, int open_cells);
bool psat_binary_suits_halves(psat_propagator *board, const psat_line *state);
/* The first lists the board a row at a time; the second joins its halves. */
void psat_binary_count_by_rows(psat_search *search, const psat_short_lines *lines);
void psat_binary_count_by_halves(psat_search *search, const psat_short_lines *lines);
uint64_t psat_binary_parts_by_halves(const psat_board *puzzle);

#endif
