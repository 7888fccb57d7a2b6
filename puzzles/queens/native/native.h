/* The native search for queens, and its parts. */
#ifndef PSAT_PUZZLES_QUEENS_NATIVE_NATIVE_H
#define PSAT_PUZZLES_QUEENS_NATIVE_NATIVE_H

#include "base/bits.h"
#include "board/search.h"
#include "puzzles/queens/queens.h"

#include <assert.h>
#include <limits.h>
#include <stddef.h>

/* remainder.c: what the placed queens leave of a board: the lines without one, and the free squares
 * where those cross. The searches see only this, so their cost does not grow with the rest of the
 * board. */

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

/* free_squares.c: the free squares of every row and column, laid out so that vectors update them
 * all at once.
 *
 * A line numbers its own free squares from 0, so that on a sparse board its mask is a byte or two.
 * Byte p of every line's mask lies in plane p. What a queen attacks has the same layout, so placing
 * it is an and-not over a few vectors, followed by counting the bits of each line. */

enum { PSAT_TALLY_LINES = 2048, PSAT_TALLY_VECTOR = 32, PSAT_TALLY_WORDS = PSAT_TALLY_LINES / 64 };

typedef struct psat_tally_shape {
  size_t half; /* Rows come first in a plane, and columns from here: a multiple of the vector. */
  size_t planes;
} psat_tally_shape;

/* The masks have a bit for each line of a plane. */
typedef struct psat_tally {
  uint8_t counts[PSAT_TALLY_LINES];
  uint64_t empty[PSAT_TALLY_WORDS];
  uint64_t single[PSAT_TALLY_WORDS];
} psat_tally;

/* Clears from `state` the squares of the `count` masks in `attacks`, and counts what is left. */
typedef void psat_tally_strike(psat_tally_shape shape, uint8_t *state,
                               const uint8_t *const *attacks, int count, psat_tally *tally);
psat_tally_strike psat_tally_strike_portable, psat_tally_strike_avx2;

/* When a search for queens starts again from the top.
 *
 * An unlucky early queen can leave a huge subtree with no solution. So a run that has used its
 * budget of nodes and is still stuck deep down is abandoned, and the next one gets a larger budget.
 * A run that has found a solution always goes on to its end, which keeps counts exact. */

typedef struct psat_restarts {
  uint64_t budget;
  uint64_t review_at; /* The node count at which the budget ends. */
  int shallowest;     /* The least depth at which this run has refuted a choice. */
  bool abandoned;
} psat_restarts;

static inline void psat_restarts_begin_run(psat_restarts *restarts, const psat_search *search,
                                           int rows) {
  assert(!search->count); /* Or a solution would be counted twice. */
  restarts->budget += restarts->budget ? restarts->budget / 4 : 2 * (uint64_t)rows + 100;
  restarts->review_at = search->effort.nodes + restarts->budget;
  restarts->shallowest = INT_MAX;
  restarts->abandoned = false;
}

/* Counts a node, and tells whether the run goes on. */
static inline bool psat_restarts_node(psat_restarts *restarts, psat_search *search) {
  enum { NEAR_THE_TOP = 10 };
  if (search->effort.nodes == restarts->review_at && !search->count) {
    restarts->abandoned = restarts->shallowest > NEAR_THE_TOP;
    restarts->review_at *= 256; /* A run this near the top should end well before then. */
    restarts->shallowest = INT_MAX;
  }
  return !restarts->abandoned && psat_search_node(search, 0x3ff);
}

/* Notes that a choice has been searched, and tells whether the run goes on. */
static inline bool psat_restarts_back(psat_restarts *restarts, const psat_search *search,
                                      int depth) {
  if (depth < restarts->shallowest)
    restarts->shallowest = depth;
  return !restarts->abandoned && !search->stopped;
}

/* native.c: the three searches behind the native engine. */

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
