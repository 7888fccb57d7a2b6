#include "board/board_list.h"

#include <string.h>

static size_t area_of(const psat_board_list *list) {
  return (size_t)psat_board_area(&list->shape);
}

bool psat_board_list_add(psat_board_list *list, const psat_board *board) {
  psat_error ignored;
  if ((!list->count && psat_board_copy(&list->shape, board, &ignored) != PSAT_OK) ||
      !PSAT_RESERVE(list->cells, area_of(list))) {
    list->failed = true;
    return false;
  }
  memcpy(list->cells.items + list->cells.count, board->cells, area_of(list));
  psat_board_list_truncate(list, list->count + 1);
  return true;
}

psat_board psat_board_list_at(const psat_board_list *list, size_t index) {
  psat_board board = list->shape;
  board.cells = list->cells.items + index * area_of(list);
  return board;
}

size_t psat_board_list_occurrences(const psat_board_list *list, const psat_board *board) {
  size_t occurrences = 0;
  for (size_t i = 0; i < list->count; i++)
    occurrences += memcmp(psat_board_list_at(list, i).cells, board->cells, area_of(list)) == 0;
  return occurrences;
}

void psat_board_list_truncate(psat_board_list *list, size_t count) {
  list->count = count;
  list->cells.count = count * area_of(list);
}

void psat_board_list_free(psat_board_list *list) {
  free(list->cells.items);
  psat_board_free(&list->shape);
  *list = (psat_board_list){0};
}
