/* The three searches behind the native engine. */
#ifndef PSAT_QUEENS_NATIVE_NATIVE_H
#define PSAT_QUEENS_NATIVE_NATIVE_H

#include "puzzles/queens/native/remainder.h"
#include "puzzles/queens/queens.h"

enum { PSAT_QUEENS_SYMMETRIC_MIN = 7, PSAT_QUEENS_SYMMETRIC_MAX = 30 };

/* Whether counting alone shows that there is no solution. False too if memory ran out. */
bool psat_queens_is_crowded(const psat_remainder *left);

/* A board that is narrow enough for the symmetric counter, as the squares that may have a queen. */
typedef struct psat_narrow_board {
  int size;
  uint32_t allowed[PSAT_QUEENS_SYMMETRIC_MAX];
} psat_narrow_board;

/* Counts on boards with few clues. */
void psat_queens_count_symmetric(psat_search *search, const psat_narrow_board *board);
uint64_t psat_queens_symmetric_parts(int size);
/* Whether that would be quicker than the small search, by sampling both trees. */
bool psat_queens_suits_symmetric(const psat_narrow_board *board);

/* These two also list. They write over the free squares of `left`. */
void psat_queens_search_small(psat_search *search, psat_remainder *left);
void psat_queens_search_large(psat_search *search, psat_remainder *left);
/* Whether the small search's tables would be of a sensible size. */
bool psat_queens_suits_small(const psat_remainder *left);

#endif
