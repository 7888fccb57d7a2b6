/* The one board that every puzzle uses: a rectangle of cells that are 0, 1 or open. A solution is
 * a board with no open cell. */
#ifndef PSAT_BOARD_BOARD_H
#define PSAT_BOARD_BOARD_H

#include "base/error.h"

#include <puzzlesat/types.h>

typedef struct psat_kind psat_kind;

/* What a kind needs beyond cells. Only the kind looks into it, and it never changes. Equal rules
 * have equal bytes, so copying and comparing them needs no help from the kind. */
typedef struct psat_rules {
  size_t size;
  uint8_t bytes[];
} psat_rules;

/* All zeros is "no board", which may be freed or initialised. */
struct psat_board {
  const psat_kind *kind;
  int width, height;
  psat_rules *rules; /* Null for the kind's usual ones. */
  uint8_t *cells;    /* In reading order. */
};

typedef struct psat_rectangle {
  int top, left, width, height;
} psat_rectangle;

/* Replaces `board` with an empty one, after checking the size against the kind. */
psat_status psat_board_init(psat_board *board, const psat_kind *kind, int width, int height,
                            psat_error *error);
psat_status psat_board_set_rules(psat_board *board, const void *bytes, size_t size,
                                 psat_error *error);
/* Goes back to the kind's usual ones. */
void psat_board_drop_rules(psat_board *board);
/* Replaces `part` with a rectangle cut from `whole`. Bad input if its rules allow no such cut. */
psat_status psat_board_crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                            psat_error *error);
/* Replaces `copy`. */
psat_status psat_board_copy(psat_board *copy, const psat_board *board, psat_error *error);
void psat_board_free(psat_board *board);

bool psat_board_equal(const psat_board *first, const psat_board *second);
/* Of its kind, size, rules and cells. The keys of stored bench results are made from it. */
uint64_t psat_board_hash(const psat_board *board);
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
