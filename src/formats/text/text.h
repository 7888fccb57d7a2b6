/* From the lines of a file to the grids, lists and titles of a draft. */
#ifndef PSAT_FORMATS_TEXT_TEXT_H
#define PSAT_FORMATS_TEXT_TEXT_H

#include "formats/cells.h"
#include "formats/vocabulary.h"

typedef struct psat_gatherer psat_gatherer;

/* tokens.c: each line becomes its cells and a class, without regard to its neighbours. */

/* Those from PSAT_COMMENT to PSAT_ROW may still turn out to be a row of a grid. */
typedef enum psat_class {
  PSAT_BLANK,
  PSAT_RULE, /* Part of a frame. */
  PSAT_COMMENT,
  PSAT_WORDS,
  PSAT_STRAY,   /* Looks like data, but not like a row. */
  PSAT_NUMBERS, /* A few of them: a header, or a row. */
  PSAT_DASHES,  /* One mark over and over: a rule, or a row without clues. */
  PSAT_ROW,
  PSAT_PAIR,  /* A line of cells, and its solution. */
  PSAT_VALUE, /* A nested list, an object, a parameter or a fact. */
  PSAT_OWN,   /* The one-line form, or another that has a parser of its own. */
  PSAT_END
} psat_class;

/* A line with more cells is cut off at this. */
enum { PSAT_MOST_CELLS = 1 << 16 };

typedef struct psat_token {
  PSAT_ARRAY(psat_written) marks;
  psat_text plain; /* The line without its LaTeX, if it has any. */
  psat_class class;
  psat_row row;
  psat_span text; /* From the start of the line, up to any comment at its end or solution. */
  psat_cut cut;
  psat_symbols used;
  int filled;        /* The cells that are not empty. */
  int unknown_cells; /* Those that the nearest alphabet lacks, not counting a label. */
  psat_header numbers;
  const psat_format *format; /* Of PSAT_OWN; null for the one-line form. */
} psat_token;

/* Valid until its line is dropped. A failure ends the lines, and is kept in them. */
const psat_token *psat_peek(psat_gatherer *self, size_t ahead);
/* Where the one-line form would start in the line. */
const char *psat_start_of_one_line(const char *line);

static inline bool psat_is_gap(const psat_token *token) {
  return token->class == PSAT_BLANK || token->class == PSAT_END;
}

static inline bool psat_is_spreadsheet(psat_cut cut) {
  return cut >= PSAT_BY_COMMAS && cut <= PSAT_BY_TABS;
}

/* marks.c: fills in the cells of the token's text. False when memory ran out. */
bool psat_mark_cells(psat_token *token, const psat_vocabulary *vocabulary);

/* block.c: which lines are the rows of a grid. Passing over a row would silently change the puzzle,
 * while taking some other line for a row only gives an error. So a line that is shaped like the
 * rows is one, unless the grid is complete without it. `size` is what has been said so far. */

/* Of the current line, which is PSAT_NUMBERS. */
bool psat_is_header(psat_gatherer *self, psat_size size);
bool psat_starts_grid(psat_gatherer *self, psat_size size);
bool psat_starts_signs_of_draft(psat_gatherer *self);
/* Makes the lines that start here the draft's incoming grid. Gives PSAT_ONE_A_LINE in place of
 * `layout` if it stops amid lines that are too many for one grid. */
psat_layout psat_take_block(psat_gatherer *gatherer, psat_size size, psat_layout layout);

/* margins.c: takes off what stands around the cells: labels, and empty rows and columns. */

/* How the rows of a grid were written. */
typedef struct psat_sheet {
  psat_size size;
  psat_cut cut;

  bool has_names; /* Several of its cells are in no alphabet. */
  bool is_markdown;
} psat_sheet;

void psat_remove_margins(psat_draft *draft, const psat_vocabulary *vocabulary, psat_sheet sheet);

/* signed_grid.c: lines of cells that alternate with lines of signs. Cells stand at an even pitch, a
 * sign across stands between two, and a sign down stands under one. */

/* Whether one starts at the current line. If `takes`, it becomes the draft's incoming grid. */
bool psat_find_signed_grid(psat_gatherer *gatherer, bool takes);

/* columns.c: a table with a puzzle in each row, under a heading such as "id,puzzle,solution". */

typedef struct psat_columns {
  char delimiter; /* '\0' when no table is being read. */
  int count, puzzle, solution;
} psat_columns;

/* Without a delimiter, unless the line is such a heading. */
psat_columns psat_columns_of(const psat_token *token);
/* Takes the row that starts at the current line. A quoted field may span lines. */
void psat_take_table_row(psat_gatherer *self);

/* gather_lines.c: puts what starts at the current line into the draft: words, a header, a grid, an
 * entry or a solution. False if the draft is complete without it. */
bool psat_take_line(psat_gatherer *self);

#endif
