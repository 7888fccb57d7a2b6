/* Boards of one size, packed together. A failed allocation is remembered. */
#ifndef PSAT_BOARD_BOARD_LIST_H
#define PSAT_BOARD_BOARD_LIST_H

#include "base/memory.h"
#include "board/board.h"

/* All zeros is empty. */
typedef struct psat_board_list {
  psat_board shape; /* Its cells are not used. */
  size_t count;
  PSAT_ARRAY(uint8_t) cells;
  bool failed;
} psat_board_list;

bool psat_board_list_add(psat_board_list *list, const psat_board *board);
/* A view, valid until the next addition. Do not free it. */
psat_board psat_board_list_at(const psat_board_list *list, size_t index);
size_t psat_board_list_occurrences(const psat_board_list *list, const psat_board *board);
void psat_board_list_truncate(psat_board_list *list, size_t count);
void psat_board_list_free(psat_board_list *list);

#endif
