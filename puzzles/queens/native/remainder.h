/* What the placed queens leave of a board: the lines without one, and the free squares where those
 * cross. The searches see only this, so their cost does not grow with the rest of the board. */
#ifndef PSAT_QUEENS_NATIVE_REMAINDER_H
#define PSAT_QUEENS_NATIVE_REMAINDER_H

#include "base/bits.h"
#include "board/search.h"

enum { PSAT_QUEEN_ROWS, PSAT_QUEEN_COLUMNS };

/* Open lines are numbered from 0 on each side. All zeros may be freed. */
typedef struct psat_remainder {
  const psat_board *puzzle;
  bool is_broken;  /* One placed queen attacks another. Nothing below is then set. */
  int count;       /* Of the open rows, and so of the open columns. */
  int *lines[2];   /* Where each is on the board. */
  int *numbers[2]; /* The reverse; -1 for a line that has a queen. */
  size_t words;
  uint64_t *free[2]; /* For each line, `words` words with a bit for each line that it crosses. */
  psat_board solution;
} psat_remainder;

psat_status psat_remainder_init(psat_remainder *self, const psat_board *puzzle, psat_error *error);
void psat_remainder_free(psat_remainder *self);
/* Frees no square, so that a search can write its own state over it. */
void psat_remainder_clear(psat_remainder *self);
int psat_remainder_length(const psat_remainder *self, int side, int line);
/* Hands in the solution that has each open row's queen in the given open column. */
void psat_remainder_report(psat_remainder *self, psat_search *search, const int *columns);

PSAT_INLINE uint64_t *psat_free_squares(const psat_remainder *self, int side, int line) {
  return self->free[side] + (size_t)line * self->words;
}

PSAT_INLINE bool psat_is_free_square(const psat_remainder *self, int row, int column) {
  return psat_free_squares(self, PSAT_QUEEN_ROWS, row)[column / 64] >> column % 64 & 1;
}

PSAT_INLINE void psat_add_free_square(psat_remainder *self, int row, int column) {
  psat_free_squares(self, PSAT_QUEEN_ROWS, row)[column / 64] |= psat_bit(column % 64);
  psat_free_squares(self, PSAT_QUEEN_COLUMNS, column)[row / 64] |= psat_bit(row % 64);
}

#endif
