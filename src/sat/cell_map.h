/* Which variable stands for which cell. */
#ifndef PSAT_SAT_CELL_MAP_H
#define PSAT_SAT_CELL_MAP_H

#include "board/board.h"
#include "sat/model.h"

typedef PSAT_ARRAY(int32_t) psat_cell_list;

/* Variable i + 1 is cell i, unless the map is sparse: then it is the i-th of the listed cells, and
 * every other cell is 0. All zeros is a map of no cells. */
typedef struct psat_cell_map {
  int count;
  bool is_sparse;
  bool is_foreign;       /* Of someone else's formula, which may not keep the clues or the rules. */
  psat_cell_list listed; /* In reading order. */
  psat_literal
      *literals; /* For an encoder: each one's variable or, when simplifying, a constant. */
} psat_cell_map;

static inline int psat_mapped_cell(const psat_cell_map *map, int index) {
  return map->is_sparse ? map->listed.items[index] : index;
}

/* Writes the model over the board's cells. */
void psat_cell_map_decode(const psat_cell_map *map, const psat_model *model, psat_board *board);
void psat_cell_map_free(psat_cell_map *map);

#endif
