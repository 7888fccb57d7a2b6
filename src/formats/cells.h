/* The one splitter of text into cells: for puzzles, for answers, and for grids in sources. */
#ifndef PSAT_FORMATS_CELLS_H
#define PSAT_FORMATS_CELLS_H

#include "base/scan.h"

#include <string.h>

/* What may stand around a cell, and is no part of it. */
#define PSAT_CELL_BREAKS " ,\t\r\n;|&\\[](){}\"'`"

typedef enum psat_cut {
  PSAT_BY_BARS, /* Up to PSAT_BY_FIELDS, a cell may be empty. */
  PSAT_BY_AMPERSANDS,
  PSAT_BY_COMMAS,
  PSAT_BY_SEMICOLONS,
  PSAT_BY_TABS,
  PSAT_BY_FIELDS,     /* Any of the last three. */
  PSAT_BY_WORDS,      /* Between any breaks. A blank in quotes or brackets is a word too. */
  PSAT_BY_CHARACTERS, /* Each that is no break. */
  PSAT_BY_PITCH       /* Equal widths, so that a cell may be blank. */
} psat_cut;

typedef struct psat_splitter {
  psat_span rest;
  psat_cut cut;
  size_t pitch; /* Only for PSAT_BY_PITCH. */
} psat_splitter;

/* By the first separator that the line has, and within any frame; or else by single columns. */
psat_splitter psat_split_line(psat_span line);
/* Into `width` equal boxes, between the line's first and last bar or bracket. */
psat_splitter psat_split_frame(psat_span line, size_t width);

/* For each character, a bit for each cut in which it parts cells. */
extern const uint16_t psat_cuts_at[256];

static inline bool psat_parts(psat_cut cut, char character) {
  return psat_cuts_at[(unsigned char)character] >> cut & 1;
}

/* Gives the cell as it is written, perhaps with breaks around it. False at the end. */
static inline bool psat_next_cell(psat_splitter *splitter, psat_span *cell) {
  const psat_cut cut = splitter->cut;
  const char *const end = splitter->rest.end;
  const char *at = splitter->rest.start;
  for (; cut > PSAT_BY_FIELDS && at && at < end && psat_parts(cut, *at); at++) {
    const bool opens = cut == PSAT_BY_WORDS && psat_is_one_of(*at, "\"'[");
    const char *const closer = opens ? at + 1 + strspn(at + 1, " ") : end;
    if (closer < end && *closer == (*at == '[' ? ']' : *at)) {
      *cell = (psat_span){at, splitter->rest.start = closer + 1};
      return true;
    }
  }
  if (!at || (cut > PSAT_BY_FIELDS && at >= end))
    return false;
  *cell = (psat_span){at, at + (cut == PSAT_BY_PITCH ? splitter->pitch : cut > PSAT_BY_WORDS)};
  while (cut <= PSAT_BY_WORDS && cell->end < end && !psat_parts(cut, *cell->end))
    cell->end++;
  splitter->rest.start = cell->end < end ? cell->end + (cut <= PSAT_BY_WORDS) : NULL;
  return true;
}

/* Without the breaks around it. */
static inline psat_span psat_bare(psat_span cell) {
  while (cell.start < cell.end && psat_parts(PSAT_BY_WORDS, *cell.start))
    cell.start++;
  while (cell.start < cell.end && psat_parts(PSAT_BY_WORDS, cell.end[-1]))
    cell.end--;
  return cell;
}

/* labels.c: the numbers or letters that count the rows and columns of a grid. */

enum { PSAT_NOT_A_LABEL = -1 };

/* What the row's first field would count, if it were a label. Then the row loses it. */
int psat_row_label(psat_span *row);
/* How many columns the line labels, if it is nothing but a count from 0, 1 or A; otherwise 0. */
int psat_column_labels(psat_span line);
/* Whether a count may start with this label. */
bool psat_is_first_label(int label);

#endif
