/* The one board that every puzzle uses: a rectangle of cells that are 0, 1 or open. A solution is
 * a board with no open cell. */
#ifndef PSAT_BOARD_BOARD_H
#define PSAT_BOARD_BOARD_H

#include "base/error.h"

#include <puzzlesat/types.h>

typedef struct psat_kind psat_kind;

/* All zeros is "no board", which may be freed or initialised. */
struct psat_board {
  const psat_kind *kind;
  int width, height;
  bool allow_repeats;
  uint8_t *cells; /* In reading order. */
};

/* Replaces `board` with an empty one, after checking the size against the kind. */
psat_status psat_board_init(psat_board *board, const psat_kind *kind, int width, int height,
                            psat_error *error);
/* Replaces `copy`. */
psat_status psat_board_copy(psat_board *copy, const psat_board *board, psat_error *error);
void psat_board_free(psat_board *board);

bool psat_board_equal(const psat_board *first, const psat_board *second);
int psat_board_count(const psat_board *board, uint8_t value);
/* Whether `board` has each of the puzzle's clues. */
bool psat_board_extends(const uint8_t *cells, const psat_board *puzzle);

static inline int psat_board_area(const psat_board *board) {
  return board->width * board->height;
}

static inline uint8_t psat_cell(const psat_board *board, int row, int column) {
  return board->cells[row * board->width + column];
}

static inline void psat_set_cell(psat_board *board, int row, int column, uint8_t value) {
  board->cells[row * board->width + column] = value;
}

#endif
