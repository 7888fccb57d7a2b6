#include "board/board.h"

#include "base/memory.h"
#include "board/kind.h"

#include <string.h>

static size_t area_of(const psat_board *board) {
  return (size_t)psat_board_area(board);
}

static uint8_t region_of_row(const psat_board *board, size_t cell) {
  return (uint8_t)((int)cell / board->width - PSAT_ANY_REGION);
}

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
  const size_t before_regions = kind->has_signs ? 3 * area : area;
  uint8_t *const cells = realloc(board->cells, before_regions + (kind->has_regions ? area : 0));
  if (!cells)
    return psat_no_memory(error);
  memset(cells, PSAT_OPEN, before_regions);
  *board = (psat_board){kind, width, height, kind->number.usual};
  board->cells = cells;
  board->signs = kind->has_signs ? cells + area : NULL;
  board->regions = kind->has_regions ? cells + before_regions : NULL;
  for (size_t cell = 0; board->regions && cell < area; cell++)
    board->regions[cell] = region_of_row(board, cell);
  return PSAT_OK;
}

psat_status psat_set_number(psat_board *board, int number, psat_error *error) {
  const psat_number *const rule = &board->kind->number;
  if (number < rule->usual || number > rule->most)
    return psat_fail(error, PSAT_BAD_INPUT, "%d %s are past the limit: there are %d to %d", number,
                     rule->name, rule->usual, rule->most);
  board->number = number;
  return PSAT_OK;
}

psat_status psat_set_regions(psat_board *board, const int *regions, psat_error *error) {
  uint8_t numbered[PSAT_MOST_REGION_CELLS];
  int numbers[PSAT_MOST_REGION_CELLS] = {0}; /* From 1. */
  int count = 0;
  bool lacks_some = false;
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int region = regions[cell];
    if (region >= 0 && !numbers[region])
      numbers[region] = ++count;
    numbered[cell] = (uint8_t)((region >= 0 ? numbers[region] - 1 : region) - PSAT_ANY_REGION);
    lacks_some |= region == PSAT_ANY_REGION;
  }
  if (count > board->width || (count < board->width && !lacks_some))
    return psat_fail(
        error, PSAT_BAD_INPUT, "too %s regions: there are %d, but a board of %d x %d needs %d",
        count > board->width ? "many" : "few", count, board->width, board->width, board->width);
  memcpy(board->regions, numbered, area_of(board));
  return PSAT_OK;
}

psat_status psat_board_crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                            psat_error *error) {
  int regions[PSAT_MOST_REGION_CELLS] = {0};
  PSAT_TRY(psat_board_init(part, whole->kind, cut.width, cut.height, error));
  part->number = whole->number;
  for (int cell = 0; cell < psat_board_area(part); cell++) {
    const int from = (cut.top + cell / cut.width) * whole->width + cut.left + cell % cut.width;
    part->cells[cell] = whole->cells[from];
    for (int below = 0; part->signs && below < 2; below++)
      if (psat_has_edge(part, 2 * cell + below))
        part->signs[2 * cell + below] = whole->signs[2 * from + below];
    if (part->regions)
      regions[cell] = psat_region_of(whole, from);
  }
  const psat_status status = part->regions ? psat_set_regions(part, regions, error) : PSAT_OK;
  if (status != PSAT_OK)
    psat_board_free(part);
  return status;
}

void psat_board_assign(psat_board *to, const psat_board *from) {
  to->number = from->number;
  memcpy(to->cells, from->cells, area_of(from));
  if (to->signs)
    memcpy(to->signs, from->signs, 2 * area_of(from));
  if (to->regions)
    memcpy(to->regions, from->regions, area_of(from));
}

psat_status psat_board_copy(psat_board *copy, const psat_board *board, psat_error *error) {
  PSAT_TRY(psat_board_init(copy, board->kind, board->width, board->height, error));
  psat_board_assign(copy, board);
  return PSAT_OK;
}

void psat_board_free(psat_board *board) {
  free(board->cells);
  *board = (psat_board){0};
}

bool psat_board_is_plain(const psat_board *board) {
  for (size_t cell = 0; board->regions && cell < area_of(board); cell++)
    if (board->regions[cell] != region_of_row(board, cell))
      return false;
  return board->number == board->kind->number.usual && !psat_count_signs(board);
}

bool psat_board_equal(const psat_board *first, const psat_board *second) {
  const size_t area = area_of(first);
  return first->kind == second->kind && first->width == second->width &&
         first->height == second->height && first->number == second->number &&
         memcmp(first->cells, second->cells, area) == 0 &&
         (!first->signs || memcmp(first->signs, second->signs, 2 * area) == 0) &&
         (!first->regions || memcmp(first->regions, second->regions, area) == 0);
}

uint64_t psat_board_hash(const psat_board *board) {
  const bool is_plain = psat_board_is_plain(board);
  const uint64_t shape = (uint64_t)board->width << 1 | !is_plain;
  uint64_t hash =
      psat_hash(psat_hash_string(shape, board->kind->name), board->cells, area_of(board));
  if (!is_plain && board->signs)
    hash = psat_hash(hash, board->signs, 2 * area_of(board));
  if (!is_plain && board->regions) {
    uint8_t bytes[1 + PSAT_MOST_REGION_CELLS] = {(uint8_t)board->number};
    memcpy(bytes + 1, board->regions, area_of(board));
    hash = psat_hash(hash, bytes, 1 + area_of(board));
  }
  return hash;
}

static int count_bytes(const uint8_t *bytes, int size, uint8_t value) {
  int count = 0;
  for (int i = 0; i < size; i++)
    count += bytes[i] == value;
  return count;
}

int psat_board_count(const psat_board *board, uint8_t value) {
  return count_bytes(board->cells, psat_board_area(board), value);
}

int psat_count_signs(const psat_board *board) {
  const int edges = board->signs ? 2 * psat_board_area(board) : 0;
  return edges - count_bytes(board->signs, edges, PSAT_NO_SIGN);
}

int psat_count_regions(const psat_board *board) {
  int count = 0;
  for (int cell = 0; board->regions && cell < psat_board_area(board); cell++)
    count = PSAT_MAX(count, psat_region_of(board, cell) + 1);
  return count;
}

bool psat_board_extends(const uint8_t *cells, const psat_board *puzzle) {
  uint8_t changed = 0;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    changed |= (uint8_t)((puzzle->cells[cell] != PSAT_OPEN) & (puzzle->cells[cell] != cells[cell]));
  return !changed;
}
