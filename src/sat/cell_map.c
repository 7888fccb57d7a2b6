#include "sat/encoder.h"

#include <string.h>

void psat_cell_map_decode(const psat_cell_map *map, const psat_model *model, psat_board *board) {
  memset(board->cells, PSAT_ZERO, (size_t)psat_board_area(board));
  for (int i = 0; i < PSAT_MIN(map->count, model->variables); i++)
    board->cells[psat_mapped_cell(map, i)] = model->values[i + 1] > 0 ? PSAT_ONE : PSAT_ZERO;
}

void psat_cell_map_free(psat_cell_map *map) {
  free(map->listed.items);
  free(map->literals);
  *map = (psat_cell_map){0};
}
