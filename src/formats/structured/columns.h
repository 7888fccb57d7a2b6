/* A table with a puzzle in each row, under a heading such as "id,puzzle,solution". */
#ifndef PSAT_FORMATS_STRUCTURED_COLUMNS_H
#define PSAT_FORMATS_STRUCTURED_COLUMNS_H

#include "formats/structured/entry.h"

typedef struct psat_columns {
  char delimiter; /* '\0' when no table is being read. */
  int count, puzzle, solution;
} psat_columns;

/* Whether the line is such a heading. */
bool psat_columns_begin(psat_columns *columns, const char *line);
/* Takes the row that starts at the current line. A quoted field may span lines. */
psat_status psat_columns_entry(const psat_columns *columns, psat_lines *lines, psat_entry *entry,
                               psat_error *error);

#endif
