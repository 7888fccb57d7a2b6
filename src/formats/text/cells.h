/* Cuts one line into cells, by the first dialect whose separator it has. */
#ifndef PSAT_FORMATS_TEXT_CELLS_H
#define PSAT_FORMATS_TEXT_CELLS_H

#include "formats/grid.h"

/* A line with more cells is cut off at this. */
enum { PSAT_MOST_CELLS = 1 << 16 };

typedef struct psat_dialect {
  char separator; /* '\0' if each character is a cell. */
  bool has_empty_fields;
  bool is_framed; /* By a bar at each end, if the line has both. */
  psat_common_form form;
} psat_dialect;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_cells {
  const psat_dialect *dialect;
  psat_symbols used;
  int filled; /* Those that are not empty. */
  PSAT_ARRAY(psat_written) marks;
  psat_text plain; /* The line with its markup blanked. */
} psat_cells;

/* Splits a part of `line`. False when memory ran out. */
bool psat_split_cells(psat_cells *cells, const char *line, psat_span part);
void psat_cells_free(psat_cells *cells);

static inline int psat_width(const psat_cells *cells) {
  return (int)cells->marks.count;
}

#endif
