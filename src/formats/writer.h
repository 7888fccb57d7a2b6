/* Boards as text. */
#ifndef PSAT_FORMATS_WRITER_H
#define PSAT_FORMATS_WRITER_H

#include "board/kind.h"

/* notation.c: the ways to write a board that has signs or regions. */

/* How the cells of a grid are written. */
typedef struct psat_spelling {
  const char *values; /* The symbols of 0 and 1. */
  const char *open, *separator;
  const char *marks; /* Those of a notation. */
} psat_spelling;

void psat_write_cells(psat_text *text, const psat_board *board, const psat_spelling *spelling,
                      const char *row_end);

typedef struct psat_notation {
  const char *name; /* As --form takes it. */
  void (*write)(psat_text *text, const psat_board *board, const psat_spelling *spelling);
  const char *marks; /* For no sign across, and for none down; or the name of the first region. */
  const char *separator; /* The one that it needs; or null if any will do. */
  bool has_own_header;
} psat_notation;

/* Null if its boards are only cells. The first is the one for grids, and the last has no name. */
const psat_notation *psat_notations_of(const psat_kind *kind);

/* writer.c: writing puzzles, in forms that read back the same. */

/* `format` is "grid", "csv", "one-line", or one of the kind's own. */
psat_status psat_write_puzzle(psat_text *text, const psat_board *board, const char *format,
                              psat_error *error);
/* One row in the kind's symbols, with `separator` between the cells unless it is '\0'. */
void psat_write_row(psat_text *text, const psat_board *board, int row, const char *symbols,
                    char separator);

#endif
