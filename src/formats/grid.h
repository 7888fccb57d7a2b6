/* Rows of marks, from lines of text or from a nested list. A failed allocation is remembered. */
#ifndef PSAT_FORMATS_GRID_H
#define PSAT_FORMATS_GRID_H

#include "base/memory.h"
#include "formats/format.h"

typedef struct psat_row {
  size_t first; /* In the grid's marks. */
  int width;
  psat_symbols used;
  uint64_t line;
} psat_row;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_grid {
  PSAT_ARRAY(psat_row) rows;
  PSAT_ARRAY(psat_written) marks;
  psat_symbols used;
  psat_common_form form;
  bool is_compact; /* Nothing parts its cells. */
  bool failed;
} psat_grid;

/* What a title, a header or a field says that a grid measures. All zeros says nothing. */
typedef struct psat_size {
  int rows, columns;
  bool either_way; /* "6x8" does not say which is which. */
  uint64_t line;
} psat_size;

void psat_grid_clear(psat_grid *grid);
void psat_grid_add_row(psat_grid *grid, uint64_t line, const psat_written *marks, int count,
                       psat_symbols used);
/* To the last row. */
void psat_grid_add_mark(psat_grid *grid, psat_written mark);
/* Brings `used` up to date, after rows or marks were taken out. */
void psat_grid_recount(psat_grid *grid);
/* That of most rows. */
int psat_grid_width(const psat_grid *grid);
/* Fails at the first row that is unlike the others. */
psat_status psat_require_rectangle(const psat_grid *grid, const char *file, psat_error *error);
void psat_grid_free(psat_grid *grid);

static inline int psat_grid_height(const psat_grid *grid) {
  return (int)grid->rows.count;
}

static inline psat_written *psat_marks_of(const psat_grid *grid, int row) {
  return grid->marks.items + grid->rows.items[row].first;
}

static inline bool psat_size_fits(psat_size size, int rows, int columns) {
  return ((!size.rows || size.rows == rows) && (!size.columns || size.columns == columns)) ||
         (size.either_way && size.rows == columns && size.columns == rows);
}

#endif
