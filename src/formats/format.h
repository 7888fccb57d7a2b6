/* The forms in which puzzles are read and written. Grids of any layout go through one reader, and a
 * kind supplies only their alphabets. Its other forms each have a small reader of their own. */
#ifndef PSAT_FORMATS_FORMAT_H
#define PSAT_FORMATS_FORMAT_H

#include "board/kind.h"
#include "io/lines.h"

#define PSAT_VISIBLE_OPEN_MARKS ".-_?*"
/* A space stands for an empty field or box. */
#define PSAT_OPEN_MARKS " " PSAT_VISIBLE_OPEN_MARKS

/* Letters are in lower case. */
typedef struct psat_alphabet {
  const char *name;
  const char *summary;
  const char *symbols[3]; /* Those that mean 0, 1 and open. */
  const char *needs;      /* It is detected only in a grid that has all of these. */
} psat_alphabet;

/* The file name in messages about a puzzle that is an operand itself. */
#define PSAT_OPERAND_NAME "<argument>"

typedef enum psat_arrangement { PSAT_DETECT, PSAT_ONE_GRID, PSAT_ONE_A_LINE } psat_arrangement;

typedef struct psat_layout_name {
  const char *name;
  const char *summary;
  psat_arrangement arrangement;
} psat_layout_name;

/* The formats that every kind has. Ends with a null name. */
extern const psat_layout_name psat_layout_names[];

typedef struct psat_read_options {
  const char *format; /* Names of formats, alphabets or kinds, parted by commas; may be null. */
  psat_settings settings;
} psat_read_options;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_puzzle {
  psat_board board;
  psat_board published; /* A solution that the file gave beside it. Unchecked. */
  bool has_published;
  psat_position position;
} psat_puzzle;

typedef struct psat_format {
  const char *name;
  const char *summary;
  bool one_line;
  /* Whether the current line starts such a puzzle. `expected` is true if the last puzzle was one,
   * or the user named this format: then a damaged one is claimed too, so that it is reported. */
  bool (*claims)(psat_lines *lines, bool expected);
  /* Drops the puzzle's lines even when it fails, unless it is `one_line`: then the caller does. */
  psat_status (*read)(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                      psat_error *error);
  psat_status (*write)(psat_text *text, const psat_board *board, psat_error *error);
} psat_format;

void psat_puzzle_free(psat_puzzle *puzzle);

/* Steps over the blanks and quotes that may precede a line's first field. */
const char *psat_first_field(const char *line);
/* Reads what follows a one-line puzzle: nothing, a comment, or its solution as 0s and 1s. */
psat_status psat_read_published(const char *rest, psat_position start, psat_puzzle *puzzle,
                                psat_error *error);

/* In the named form: "grid", "csv", "one-line", or one of the kind's own. Each reads back the same.
 */
psat_status psat_write_puzzle(psat_text *text, const psat_board *board, const char *format,
                              psat_error *error);
/* One row in the kind's symbols, with `separator` between the cells unless it is '\0'. */
void psat_write_row(psat_text *text, const psat_board *board, int row, const char *symbols,
                    char separator);

#endif
