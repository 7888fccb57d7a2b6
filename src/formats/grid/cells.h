/* Cuts one line into cells, whatever its style and markup. What they mean is decided later. */
#ifndef PSAT_FORMATS_GRID_CELLS_H
#define PSAT_FORMATS_GRID_CELLS_H

#include "base/memory.h"
#include "base/text.h"

/* A line with more cells is cut off at this. */
enum { PSAT_MOST_CELLS = 1 << 16 };
/* The symbol of a field that holds more than one cell. */
#define PSAT_CROWDED '\x1f'

/* A set of ASCII characters. */
typedef struct psat_symbols {
  uint64_t bits[2];
} psat_symbols;

typedef struct psat_mark {
  char symbol; /* In lower case; a space for an empty field, or for a word such as "null". */
  uint32_t column;
} psat_mark;

typedef enum psat_style {
  PSAT_COMPACT,
  PSAT_SPACED,
  PSAT_DELIMITED,
  PSAT_AMPERSANDS,
  PSAT_BOXED,
  PSAT_FRAMED
} psat_style;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_cells {
  psat_style style; /* PSAT_FRAMED has bars at its ends only, and a cell for each character. */
  int boxes;        /* Between the bars of a PSAT_BOXED line. */
  psat_symbols used;
  PSAT_ARRAY(psat_mark) marks;
  psat_text plain; /* The line with its markup blanked. */
} psat_cells;

typedef struct psat_span {
  const char *start, *end;
} psat_span;

/* Splits a part of `line`. False when memory ran out. */
bool psat_split_cells(psat_cells *cells, const char *line, psat_span part);
void psat_cells_free(psat_cells *cells);
/* The symbol of a word for one cell, such as "null" or "1.0"; or '\0'. */
char psat_cell_word(psat_span word);
psat_span psat_trim(psat_span text, const char *padding);

static inline int psat_width(const psat_cells *cells) {
  return (int)cells->marks.count;
}

static inline void psat_symbols_add(psat_symbols *set, char symbol) {
  set->bits[(symbol >> 6) & 1] |= UINT64_C(1) << (symbol & 63);
}

static inline psat_symbols psat_symbols_of(const char *symbols) {
  psat_symbols set = {{0, 0}};
  for (; symbols && *symbols; symbols++)
    psat_symbols_add(&set, *symbols);
  return set;
}

static inline psat_symbols psat_symbols_union(psat_symbols first, psat_symbols second) {
  return (psat_symbols){{first.bits[0] | second.bits[0], first.bits[1] | second.bits[1]}};
}

static inline bool psat_symbols_within(psat_symbols part, psat_symbols whole) {
  return !((part.bits[0] & ~whole.bits[0]) | (part.bits[1] & ~whole.bits[1]));
}

static inline bool psat_symbols_have_any(psat_symbols set, const char *symbols) {
  const psat_symbols wanted = psat_symbols_of(symbols);
  return (set.bits[0] & wanted.bits[0]) | (set.bits[1] & wanted.bits[1]);
}

#endif
