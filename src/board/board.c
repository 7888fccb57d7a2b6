#include "board/board.h"

#include "board/kind.h"

#include <stdlib.h>
#include <string.h>

psat_status psat_board_init(psat_board *board, const psat_kind *kind, int width, int height,
                            psat_error *error) {
  if (width < 1 || height < 1 || width > kind->max_size || height > kind->max_size)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "a %s board of %d x %d is past the limit: sides run from 1 to %d", kind->name,
                     width, height, kind->max_size);
  if (kind->square && width != height)
    return psat_fail(error, PSAT_BAD_INPUT, "a %s board must be square, but this has %d rows of %d",
                     kind->name, height, width);
  const size_t area = (size_t)width * (size_t)height;
  uint8_t *const cells = realloc(board->cells, area);
  if (!cells)
    return psat_no_memory(error);
  memset(cells, PSAT_OPEN, area);
  board->kind = kind;
  board->width = width;
  board->height = height;
  board->allow_repeats = false;
  board->cells = cells;
  return PSAT_OK;
}

psat_status psat_board_copy(psat_board *copy, const psat_board *board, psat_error *error) {
  PSAT_TRY(psat_board_init(copy, board->kind, board->width, board->height, error));
  copy->allow_repeats = board->allow_repeats;
  memcpy(copy->cells, board->cells, (size_t)psat_board_area(board));
  return PSAT_OK;
}

void psat_board_free(psat_board *board) {
  free(board->cells);
  *board = (psat_board){0};
}

bool psat_board_equal(const psat_board *first, const psat_board *second) {
  return first->kind == second->kind && first->width == second->width &&
         first->height == second->height && first->allow_repeats == second->allow_repeats &&
         memcmp(first->cells, second->cells, (size_t)psat_board_area(first)) == 0;
}

int psat_board_count(const psat_board *board, uint8_t value) {
  int count = 0;
  for (int cell = 0; cell < psat_board_area(board); cell++)
    count += board->cells[cell] == value;
  return count;
}

bool psat_board_extends(const uint8_t *cells, const psat_board *puzzle) {
  uint8_t changed = 0;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    changed |= (uint8_t)((puzzle->cells[cell] != PSAT_OPEN) & (puzzle->cells[cell] != cells[cell]));
  return !changed;
}
