/* Rows of symbols, and their reading as a board through an alphabet. */
#ifndef PSAT_FORMATS_GRID_H
#define PSAT_FORMATS_GRID_H

#include "base/memory.h"
#include "formats/format.h"
#include "formats/row.h"

typedef struct psat_grid_row {
  size_t first; /* In `marks`. */
  int width;
  psat_layout layout;
  uint64_t line;
} psat_grid_row;

/* All zeros is empty. */
typedef struct psat_grid {
  const char *file;
  PSAT_ARRAY(psat_mark) marks;
  PSAT_ARRAY(psat_grid_row) rows;
} psat_grid;

/* Some rows of a grid, and the shape in which to take their cells, in reading order. */
typedef struct psat_patch {
  const psat_grid *grid;
  size_t first_row, row_count;
  int width, height;
} psat_patch;

/* What is known of a grid apart from its cells. Any may be null. */
typedef struct psat_hints {
  const psat_kind *kind; /* These two are binding. */
  const psat_alphabet *alphabet;
  const psat_kind *titled; /* These two only break a tie. */
  const psat_alphabet *previous;
  const psat_settings *settings;
} psat_hints;

psat_status psat_grid_add(psat_grid *grid, const psat_row *row, psat_position start,
                          psat_error *error);
void psat_grid_clear(psat_grid *grid);
void psat_grid_free(psat_grid *grid);

static inline const psat_mark *psat_grid_marks(const psat_grid *grid, size_t row) {
  return grid->marks.items + grid->rows.items[row].first;
}

/* Whether any cell has one of these symbols. */
bool psat_grid_has(const psat_grid *grid, const char *symbols);
/* The width of most rows, if more than half have the same. */
int psat_grid_usual_width(const psat_grid *grid);
/* Fails at the first row of another width. */
psat_status psat_grid_require_width(const psat_grid *grid, int width, const char *source_of_width,
                                    psat_error *error);

/* Finds the one alphabet that fits, or among several the one whose clues break no rule. Sets
 * `hints->previous` to it. */
psat_status psat_patch_read(const psat_patch *patch, psat_kinds kinds, psat_hints *hints,
                            psat_board *board, psat_error *error);
/* Whether the alphabet has every symbol of the patch. If so, writes the values to `cells`. */
bool psat_patch_translate(const psat_patch *patch, const psat_alphabet *alphabet, uint8_t *cells);

#endif
