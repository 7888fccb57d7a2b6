/* A board as bit masks for each row and each column, and deduction across them. */
#ifndef PSAT_BINARY_NATIVE_PROPAGATE_H
#define PSAT_BINARY_NATIVE_PROPAGATE_H

#include "puzzles/binary/binary.h"
#include "puzzles/binary/native/line.h"

#include <assert.h>

enum { PSAT_ROWS, PSAT_COLUMNS, PSAT_BINARY_LINES = 2 * PSAT_BINARY_MAX };

/* For a relative whose lines have more rules: takes the place of psat_line_deduce. `number` is the
 * line's place in a state. */
typedef struct psat_line_rule {
  bool (*deduce)(const void *context, int number, psat_line *line, uint64_t full, int most);
  const void *context;
  const uint64_t *touched; /* By row: the cells that the further rules bear on. May be null. */
  /* By line: the cells that must equal those of the next line, and those that must differ. May be
   * null. */
  const psat_line *ties;
} psat_line_rule;

/* The fixed facts of one board. Its changing state is an array of lines: rows, then columns. */
typedef struct psat_propagator psat_propagator;
struct psat_propagator {
  int first[2];     /* Where the rows, and the columns, start in a state. */
  int count[2];     /* How many there are; count[!side] is their length. */
  uint64_t full[2]; /* A bit for each cell of one. */
  bool distinct;
  /* Deduces from the lines marked in `rows` and `columns` until nothing more follows. Gives the
   * number of cells that it set, or -1 on a contradiction, which was met in line `failed`. */
  int (*run)(psat_propagator *self, psat_line *state, uint64_t rows, uint64_t columns);
  int failed;
  psat_line_rule rule;
};

void psat_propagator_init(psat_propagator *self, const psat_board *board);
/* Limits it to psat_line_deduce_simply. */
void psat_propagator_keep_simple(psat_propagator *self);
void psat_propagator_use_rule(psat_propagator *self, psat_line_rule rule);
/* The native search. With a rule, it does without the counters, which know no other. */
void psat_binary_search_by_rule(psat_search *search, psat_line_rule rule);
void psat_state_load(const psat_propagator *self, psat_line *state, const psat_board *board);
/* Writes the state over the cells of a board of the same size. */
void psat_state_store(const psat_line *state, psat_board *board);

PSAT_INLINE size_t psat_state_size(const psat_propagator *self) {
  return (size_t)(self->count[PSAT_ROWS] + self->count[PSAT_COLUMNS]) * sizeof(psat_line);
}

PSAT_INLINE uint64_t psat_open_cells(const psat_propagator *self, const psat_line *state, int side,
                                     int index) {
  const psat_line line = state[self->first[side] + index];
  return self->full[side] & ~(line.has[0] | line.has[1]);
}

PSAT_INLINE void psat_state_toggle(const psat_propagator *self, psat_line *state, int row,
                                   int column, int value) {
  state[row].has[value] ^= psat_bit(column);
  state[self->first[PSAT_COLUMNS] + column].has[value] ^= psat_bit(row);
}

/* Sets an open cell, and deduces from it. */
PSAT_INLINE int psat_assign(psat_propagator *self, psat_line *state, int row, int column,
                            int value) {
  assert(psat_open_cells(self, state, PSAT_ROWS, row) >> column & 1);
  psat_state_toggle(self, state, row, column, value);
  return self->run(self, state, psat_bit(row), psat_bit(column));
}

PSAT_INLINE int psat_propagate_all(psat_propagator *self, psat_line *state) {
  return self->run(self, state, self->full[PSAT_COLUMNS], self->full[PSAT_ROWS]);
}

#endif
