/* The ways to write a board that has signs or regions. */
#ifndef PSAT_FORMATS_NOTATION_H
#define PSAT_FORMATS_NOTATION_H

#include "board/kind.h"

/* How the cells of a grid are written. */
typedef struct psat_spelling {
  const char *values; /* The symbols of 0 and 1. */
  const char *open, *separator;
} psat_spelling;

void psat_write_cells(psat_text *text, const psat_board *board, const psat_spelling *spelling,
                      const char *row_end);

typedef struct psat_notation {
  const char *name; /* As --form takes it. */
  void (*write)(psat_text *text, const psat_board *board, const psat_spelling *spelling);
  const char *separator; /* The one that it needs; or null if any will do. */
  bool has_own_header;
} psat_notation;

/* Null if its boards are only cells. The first is the one for grids, and the last has no name. */
const psat_notation *psat_notations_of(const psat_kind *kind);

#endif
