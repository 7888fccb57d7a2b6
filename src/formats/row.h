/* Cuts one line of a grid into cells, whatever its layout. What the cells mean is decided later. */
#ifndef PSAT_FORMATS_ROW_H
#define PSAT_FORMATS_ROW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A row with more cells than any board has in a line is cut off at this. */
enum { PSAT_ROW_LIMIT = 64 * 64 + 1 };

/* The symbol of a field that holds more than one cell. */
#define PSAT_CROWDED '\x1f'

typedef struct psat_mark {
  char symbol; /* In lower case; a space for an empty field, or for a word such as "null". */
  uint32_t column;
} psat_mark;

typedef enum psat_layout {
  PSAT_COMPACT,
  PSAT_SPACED,
  PSAT_DELIMITED,
  PSAT_BOXED,
  PSAT_RULED
} psat_layout;

typedef struct psat_row {
  psat_layout layout; /* PSAT_RULED is a line of a frame, and has no cells. */
  int width;
  psat_mark marks[PSAT_ROW_LIMIT];
} psat_row;

void psat_row_scan(psat_row *row, const char *line);
/* Whether some cell, or each cell, has one of these symbols. */
bool psat_row_has(const psat_row *row, const char *symbols);
bool psat_row_is_all(const psat_row *row, const char *symbols);
/* Whether the text is a word for one cell, such as "null" or "-1". */
bool psat_is_cell_word(const char *start, const char *end);

#endif
