/* A table with a puzzle in each row, under a heading such as "id,puzzle,solution". */
#ifndef PSAT_FORMATS_TEXT_COLUMNS_H
#define PSAT_FORMATS_TEXT_COLUMNS_H

#include "formats/title.h"

typedef struct psat_columns {
  char delimiter; /* '\0' when no table is being read. */
  int count, puzzle, solution;
} psat_columns;

/* Whether the line is such a heading. */
bool psat_columns_begin(psat_columns *columns, const char *line);
/* Takes the row that starts at the current line, and gives its puzzle and its solution. A quoted
 * field may span lines. */
psat_status psat_columns_take(const psat_columns *columns, psat_lines *lines, psat_text fields[2],
                              psat_error *error);

#endif
