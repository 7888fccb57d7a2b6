/* The one board that every puzzle uses: a rectangle of cells that are 0, 1 or open, perhaps with
 * signs between them, regions, and a number. What those mean is up to the kind. A solution is a
 * board with no open cell. */
#ifndef PSAT_BOARD_BOARD_H
#define PSAT_BOARD_BOARD_H

#include "base/error.h"

#include <puzzlesat/types.h>

typedef struct psat_kind psat_kind;

/* They have the values of cells, so that they are packed and dropped as clues are. */
typedef enum psat_sign {
  PSAT_SAME = PSAT_ZERO,
  PSAT_OPPOSITE = PSAT_ONE,
  PSAT_NO_SIGN = PSAT_OPEN
} psat_sign;

/* By psat_sign. No sign is the end of the string. */
#define PSAT_SIGN_SYMBOLS "=x"

/* A cell of PSAT_NO_REGION is shut, and one of PSAT_ANY_REGION counts for none. */
enum { PSAT_NO_REGION = -1, PSAT_ANY_REGION = -2 };
enum { PSAT_MOST_REGIONS = 32, PSAT_MOST_REGION_CELLS = PSAT_MOST_REGIONS * PSAT_MOST_REGIONS };

/* From PSAT_ANY_REGION on. */
#define PSAT_REGION_SYMBOLS "_@ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"

/* All zeros is "no board", which may be freed or initialised. The arrays are one allocation. */
struct psat_board {
  const psat_kind *kind;
  int width, height;
  int number;     /* See psat_number. */
  uint8_t *cells; /* In reading order. */
  uint8_t *signs; /* By edge: twice a cell, plus 1 if the other is below it. Or null. */
  uint8_t
      *regions; /* By cell, counted from PSAT_ANY_REGION in the order of first sight. Or null. */
};

typedef struct psat_rectangle {
  int top, left, width, height;
} psat_rectangle;

/* Replaces `board` with a plain and empty one, after checking the size against the kind. */
psat_status psat_board_init(psat_board *board, const psat_kind *kind, int width, int height,
                            psat_error *error);
psat_status psat_set_number(psat_board *board, int number, psat_error *error);
/* `regions` names each cell's by any number below PSAT_MOST_REGION_CELLS, or is PSAT_NO_REGION or
 * PSAT_ANY_REGION. Bad input, which leaves the board as it was, if they are too many or too few. */
psat_status psat_set_regions(psat_board *board, const int *regions, psat_error *error);
/* Replaces `part` with a rectangle cut from `whole`. Bad input if its regions allow no such cut. */
psat_status psat_board_crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                            psat_error *error);
/* Replaces `copy`. */
psat_status psat_board_copy(psat_board *copy, const psat_board *board, psat_error *error);
/* Both have the same kind and size. */
void psat_board_assign(psat_board *to, const psat_board *from);
void psat_board_free(psat_board *board);

/* Whether its size and cells say all: it has no sign, the usual number, and the rows as regions. */
bool psat_board_is_plain(const psat_board *board);
bool psat_board_equal(const psat_board *first, const psat_board *second);
/* The keys of stored bench results are made from it, so it must not change. */
uint64_t psat_board_hash(const psat_board *board);
int psat_board_count(const psat_board *board, uint8_t value);
int psat_count_signs(const psat_board *board);
int psat_count_regions(const psat_board *board);
/* Whether `cells` has each of the puzzle's clues. */
bool psat_board_extends(const uint8_t *cells, const psat_board *puzzle);

static inline int psat_board_area(const psat_board *board) {
  return board->width * board->height;
}

static inline bool psat_has_clues(const psat_board *board) {
  return psat_board_count(board, PSAT_OPEN) < psat_board_area(board);
}

static inline uint8_t psat_cell(const psat_board *board, int row, int column) {
  return board->cells[row * board->width + column];
}

static inline void psat_set_cell(psat_board *board, int row, int column, uint8_t value) {
  board->cells[row * board->width + column] = value;
}

static inline int psat_cell_after(const psat_board *board, int cell, bool below) {
  return cell + (below ? board->width : 1);
}

static inline bool psat_has_edge(const psat_board *board, int edge) {
  return edge % 2 ? edge / 2 / board->width + 1 < board->height
                  : edge / 2 % board->width + 1 < board->width;
}

static inline psat_sign psat_sign_after(const psat_board *board, int cell, bool below) {
  return board->signs ? (psat_sign)board->signs[2 * cell + below] : PSAT_NO_SIGN;
}

/* The one that the cells of a full board have. */
static inline psat_sign psat_true_sign(const psat_board *solution, int edge) {
  return solution->cells[edge / 2] == solution->cells[psat_cell_after(solution, edge / 2, edge % 2)]
             ? PSAT_SAME
             : PSAT_OPPOSITE;
}

static inline int psat_region_of(const psat_board *board, int cell) {
  return board->regions[cell] + PSAT_ANY_REGION;
}

#endif
