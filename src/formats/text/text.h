/* From the lines of a file to the grids, lists and titles of a draft. */
#ifndef PSAT_FORMATS_TEXT_TEXT_H
#define PSAT_FORMATS_TEXT_TEXT_H

#include "formats/draft.h"
#include "formats/symbols.h"
#include "formats/vocabulary.h"

#include <stdbool.h>

/* cells.c: cuts one line into cells, by the first dialect whose separator it has. */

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

/* markup.c: what tables and programs put around cells. */

/* Overwrites it with spaces, so that the cells keep their columns. */
void psat_blank_markup(char *line);

/* labels.c: the numbers or letters that count the rows and columns of a grid. */

enum { PSAT_NO_LABEL = -1 };

/* What the line's first field would count, if it were a label. `inside` loses that field and,
 * if asked, a last one that says the same. */
int psat_row_label(psat_span *inside, bool on_both_sides);
/* How many columns the line labels, if it is nothing but a count from 0, 1 or A; otherwise 0. */
int psat_column_labels(psat_span line);
/* Whether a count may start with this label. */
bool psat_is_first_label(int label);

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
  PSAT_PAIR,    /* A line of cells, and its solution. */
  PSAT_HEADING, /* Of a table with a puzzle in each row. */
  PSAT_VALUE,   /* A nested list, an object, a parameter or a fact. */
  PSAT_OWN,     /* The one-line form, or another that has a parser of its own. */
  PSAT_END
} psat_class;

typedef struct psat_token {
  psat_class class;
  int unknown_cells; /* Cells that the nearest alphabet lacks, not counting a label. */
  int labels;        /* See psat_column_labels. */
  uint64_t line;
  psat_span text; /* From the start of the line, up to any comment at its end or solution. */
  psat_cells cells;
  psat_header numbers;
  const psat_format *format; /* Of PSAT_OWN; null for the one-line form. */
} psat_token;

typedef struct psat_tokens {
  psat_lines lines;
  const psat_vocabulary *vocabulary;
  const psat_format *expected; /* That of the last puzzle, or as the user says; or null. */
  psat_cells spare;
  psat_token ring[PSAT_LOOKAHEAD];
} psat_tokens;

/* Valid until its line is dropped. A failure ends the lines, and is kept in them. */
const psat_token *psat_tokens_peek(psat_tokens *tokens, size_t ahead);
static inline bool psat_is_gap(const psat_token *token) {
  return token->class == PSAT_BLANK || token->class == PSAT_END;
}

/* Where the one-line form would start in the line. */
const char *psat_start_of_one_line(const char *line);
void psat_tokens_close(psat_tokens *tokens);

/* padding.c: the empty rows and columns that a spreadsheet or a frame puts around and amid a grid.
 */

/* `size` is what the grid is known to measure, if anything. The error has no position. */
psat_status psat_remove_padding(psat_grid *grid, const psat_dialect *dialect, psat_size size,
                                bool has_names, psat_error *error);

/* margins.c: what stands around the cells of a grid: labels, rules, and a sheet's empty rows and
 * columns. */

/* How the rows of a grid were written. */
typedef struct psat_sheet {
  const char *file;
  const psat_vocabulary *vocabulary;
  const psat_dialect *dialect;
  psat_text text;      /* Each row's, with a terminator. */
  int labels;          /* The columns that a row above the cells counts; or 0. */
  psat_symbols marked; /* The symbols of the rows that are not just dashes. */
  bool has_names;      /* Some row has several cells that no alphabet has. */
  bool is_markdown;
} psat_sheet;

/* No rows may be left. */
psat_status psat_remove_margins(const psat_sheet *sheet, psat_grid *grid, psat_size size,
                                psat_error *error);

/* block.c: which lines are the rows of a grid. Passing over a row would silently change the puzzle,
 * while taking some other line for a row only gives an error. So a line that is shaped like the
 * rows is one, unless the grid is complete without it. */

/* Of the current line, which is PSAT_NUMBERS. `size` is what has been said so far. */
bool psat_is_header(psat_tokens *tokens, psat_size size);
bool psat_starts_grid(psat_tokens *tokens, psat_size size);
/* How many lines from the current one on have its shape, and which symbols. */
int psat_measure_run(psat_tokens *tokens, psat_symbols *used);
/* Takes the lines of the grid that starts here, without its labels, rules and padding. It turns
 * `layout` into PSAT_ONE_A_LINE if it stops amid lines that are too many for one grid. */
psat_status psat_take_block(psat_tokens *tokens, psat_size size, psat_layout *layout,
                            psat_grid *grid, psat_error *error);

/* signed_grid.c: the dialect in which lines of cells alternate with lines of signs. It goes by
 * columns: cells stand at an even pitch, a sign across stands between two, and a sign down stands
 * under one. A frame's corners give the pitch; without one, each pitch is tried. */

/* Whether one starts at the current line. Without a sign, it must be `expected`. */
bool psat_starts_signed_grid(psat_lines *lines, bool expected);
/* Gives rows of cells and signs in turn, or only the cells. Drops its lines even when it fails. */
psat_status psat_take_signed_grid(psat_lines *lines, bool with_signs, psat_grid *grid,
                                  psat_error *error);

/* columns.c: a table with a puzzle in each row, under a heading such as "id,puzzle,solution". */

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

/* gather_lines.c: puts the lines of a puzzle into its draft: title, header, grid, lists and
 * solution. */

typedef struct psat_line_gatherer {
  psat_tokens tokens;
  psat_draft *draft;
  psat_puzzle *puzzle; /* For the forms that have a parser of their own. */
  psat_layout layout;  /* As the user or a list says. */
  int depth;           /* Above 0 in a field of another file. */

  psat_columns columns;
  psat_title next_title;    /* The words since the last grid. */
  psat_entry_terms heading; /* What the last of them say of a list below. */
  uint64_t after_one_liner; /* The line that follows the last grid or puzzle of one line. */
  bool is_in_lines;         /* That was a line of cells. */
  bool wants_solution;
  bool is_in_comment; /* Of a source, which may span lines. */
} psat_line_gatherer;

/* Takes what starts at the current line, unless it is a value. False if the draft is complete. */
bool psat_gather_line(psat_line_gatherer *gatherer, bool *is_value);

#endif
