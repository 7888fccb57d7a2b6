/* The three searches behind the native engine. Each takes `squares`, a copy of the puzzle in which
 * whatever a placed queen attacks is 0, so that a queen may stand on any square that is not 0. */
#ifndef PSAT_QUEENS_NATIVE_NATIVE_H
#define PSAT_QUEENS_NATIVE_NATIVE_H

#include "puzzles/queens/queens.h"

enum { PSAT_QUEENS_SYMMETRIC_MIN = 6, PSAT_QUEENS_SYMMETRIC_MAX = 30, PSAT_QUEENS_SMALL_MAX = 64 };

/* Whether counting alone shows that there is no solution. False too if memory ran out. */
bool psat_queens_is_crowded(const psat_board *squares);

/* Counts on boards with few clues. */
void psat_queens_count_symmetric(psat_search *search, const psat_board *squares);
uint64_t psat_queens_symmetric_parts(int size);
/* These two also list, and write each solution over `squares`. */
void psat_queens_search_small(psat_search *search, psat_board *squares);
void psat_queens_search_large(psat_search *search, psat_board *squares);

#endif
