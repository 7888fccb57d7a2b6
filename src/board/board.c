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
  psat_board_drop_rules(board);
  board->cells = cells;
  return PSAT_OK;
}

psat_status psat_board_set_rules(psat_board *board, const void *bytes, size_t size,
                                 psat_error *error) {
  psat_rules *const rules = malloc(sizeof *rules + size);
  if (!rules)
    return psat_no_memory(error);
  rules->size = size;
  memcpy(rules->bytes, bytes, size);
  free(board->rules);
  board->rules = rules;
  return PSAT_OK;
}

void psat_board_drop_rules(psat_board *board) {
  free(board->rules);
  board->rules = NULL;
}

/* A call that fails leaves nothing to free. */
static psat_status keep_if_whole(psat_board *board, psat_status status) {
  if (status != PSAT_OK)
    psat_board_free(board);
  return status;
}

psat_status psat_board_crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                            psat_error *error) {
  PSAT_TRY(psat_board_init(part, whole->kind, cut.width, cut.height, error));
  for (int cell = 0; cell < psat_board_area(part); cell++)
    part->cells[cell] = psat_cell(whole, cut.top + cell / cut.width, cut.left + cell % cut.width);
  return whole->rules ? keep_if_whole(part, whole->kind->rules->crop(part, whole, cut, error))
                      : PSAT_OK;
}

psat_status psat_board_copy(psat_board *copy, const psat_board *board, psat_error *error) {
  PSAT_TRY(psat_board_init(copy, board->kind, board->width, board->height, error));
  memcpy(copy->cells, board->cells, (size_t)psat_board_area(board));
  return board->rules ? keep_if_whole(copy, psat_board_set_rules(copy, board->rules->bytes,
                                                                 board->rules->size, error))
                      : PSAT_OK;
}

void psat_board_free(psat_board *board) {
  free(board->cells);
  free(board->rules);
  *board = (psat_board){0};
}

static bool are_equal_rules(const psat_rules *first, const psat_rules *second) {
  if (!first || !second)
    return first == second;
  return first->size == second->size && memcmp(first->bytes, second->bytes, first->size) == 0;
}

bool psat_board_equal(const psat_board *first, const psat_board *second) {
  return first->kind == second->kind && first->width == second->width &&
         first->height == second->height && are_equal_rules(first->rules, second->rules) &&
         memcmp(first->cells, second->cells, (size_t)psat_board_area(first)) == 0;
}

uint64_t psat_board_hash(const psat_board *board) {
  const psat_rules *const rules = board->rules;
  const uint64_t shape = (uint64_t)board->width << 1 | (rules != NULL);
  const uint64_t hash = psat_hash(psat_hash_string(shape, board->kind->name), board->cells,
                                  (size_t)psat_board_area(board));
  return rules && rules->size ? psat_hash(hash, rules->bytes, rules->size) : hash;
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
