/* What a kind supplies to the reader: the alphabets of its grids, and a small parser for each of
 * its other forms. */
#ifndef PSAT_FORMATS_FORMAT_H
#define PSAT_FORMATS_FORMAT_H

#include "board/kind.h"
#include "io/lines.h"

#define PSAT_VISIBLE_OPEN_MARKS ".-_?*"
/* A space stands for an empty field or box. */
#define PSAT_OPEN_MARKS " " PSAT_VISIBLE_OPEN_MARKS
/* What may end a field of a line. */
#define PSAT_FIELD_BREAKS " \t,;\"'"
/* The file name in messages about a puzzle that is an operand itself. */
#define PSAT_OPERAND_NAME "<argument>"

/* Letters are in lower case. */
typedef struct psat_alphabet {
  const char *name; /* As --format takes it. */
  const char *summary;
  const char *symbols[3]; /* Those that mean 0, 1 and open. */
  const char *needs;      /* In a grid that lacks one of these, it is suggested but not chosen. */
  bool needs_title;       /* Likewise, unless the title names its kind. */
} psat_alphabet;

/* How a puzzle was laid out. */
typedef struct psat_form {
  const char *name;    /* As --format takes it. */
  const char *summary; /* It follows "read as". */
} psat_form;

typedef enum psat_common_form {
  PSAT_FORM_GRID,
  PSAT_FORM_CSV,
  PSAT_FORM_MARKDOWN,
  PSAT_FORM_LATEX,
  PSAT_FORM_LABELLED,
  PSAT_FORM_LIST,
  PSAT_FORM_LINES, /* The forms before this one are each one grid. */
  PSAT_FORM_ONE_LINE,
  PSAT_FORM_JSON,
  PSAT_FORM_COLUMNS,
  PSAT_COMMON_FORMS
} psat_common_form;

extern const psat_form psat_common_forms[PSAT_COMMON_FORMS];

/* Any of the texts may be null. */
typedef struct psat_read_options {
  const char *format; /* Names of forms, alphabets or kinds, parted by commas. */
  psat_settings settings;
  const char *values; /* The symbols for 0 and 1, in UTF-8. */
  const char *open;
} psat_read_options;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_puzzle {
  psat_board board;
  psat_board published; /* A solution that the file gave beside it. Unchecked. */
  bool has_published;
  psat_position position;
  const psat_form *form;
  const psat_alphabet *alphabet; /* Null unless it was a grid. */
  char doubt[400];               /* Another reading that the user should know of; or empty. */
} psat_puzzle;

/* The rows of a grid may pass for a plain grid's, so `claims` is asked only where one could start,
 * and first. It is `expected` if the user or the title names its kind. */
typedef enum psat_extent { PSAT_SOME_LINES, PSAT_ONE_LINE, PSAT_GRID_OF_LINES } psat_extent;

typedef struct psat_format {
  psat_form form;
  psat_extent extent;
  /* Whether such a puzzle starts `ahead` lines on. `expected` is true if the last puzzle was one,
   * or the user named this format: then a damaged one is claimed too, so that it is reported. */
  bool (*claims)(psat_lines *lines, size_t ahead, bool expected);
  /* Drops the puzzle's lines even when it fails, unless it is one line: then the caller does. */
  psat_status (*read)(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                      psat_error *error);
  psat_status (*write)(psat_text *text, const psat_board *board, psat_error *error);
  /* In place of `claims` and `read`, for a form that is a JSON object. */
  bool (*claims_object)(const json_t *object);
  psat_status (*read_object)(json_t *object, const psat_read_options *options, psat_puzzle *puzzle,
                             psat_error *error);

} psat_format;

void psat_puzzle_free(psat_puzzle *puzzle);
/* "6x6 binary puzzle, 9 clues, distinct lines, read as a Markdown table" */
void psat_describe_reading(psat_text *text, const psat_puzzle *puzzle);
/* Sets the fields "puzzle" and "read_as", and "doubt" if there is one. */
void psat_put_reading(psat_object *object, const psat_puzzle *puzzle);

/* Steps over the blanks and quotes that may precede a line's first field. */
const char *psat_first_field(const char *line);
/* Reads what follows a one-line puzzle: nothing, a comment, or its solution as 0s and 1s. */
psat_status psat_read_published(const char *rest, psat_position start, psat_puzzle *puzzle,
                                psat_error *error);

#endif
