/* What a kind supplies to the reader: the alphabets of its grids, the names of its lists, and a
 * small parser for each form that is neither. */
#ifndef PSAT_FORMATS_FORMAT_H
#define PSAT_FORMATS_FORMAT_H

#include "base/io/lines.h"
#include "board/kind.h"
#include "formats/symbols.h"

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
  PSAT_FORM_SIGNED,
  PSAT_FORM_REGIONS,
  PSAT_FORM_CLUES,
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
  const char *field; /* Where the puzzle is in each record, as in "metadata.puzzle". */
} psat_read_options;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_puzzle {
  psat_board board;
  psat_board published; /* A solution that the file gave beside it. Unchecked. */
  bool has_published;
  bool has_open_number; /* Nothing says how many stars, and the board has room for more than one. */
  psat_position position;
  const psat_form *form;
  const psat_alphabet *alphabet; /* Null unless it was a grid. */
  char doubt[400];               /* Another reading that the user should know of; or empty. */
} psat_puzzle;

/* Where a value has its name: "name = value", "name(value)." or "{"name": value}". */
typedef enum psat_syntax { PSAT_NO_SYNTAX, PSAT_PARAMETER, PSAT_FACT, PSAT_MEMBER } psat_syntax;

typedef enum psat_list_role {
  PSAT_LISTS_CELLS,
  PSAT_GIVES_SIZE,
  PSAT_GIVES_INDEX, /* Of a row or column. The largest is the size. */
  PSAT_GIVES_COUNT  /* Of the entries that have `apply`. */
} psat_list_role;

/* A name whose meaning a published format fixes. */
typedef struct psat_list_name {
  const char *names; /* Parted by '|'. */
  psat_list_role role;
  char symbol; /* Of its cells or pairs of cells; '\0' if each brings its own. */
  int base;
  bool is_column_first;
  /* For pairs of numbers that are no cell. The setting says how many of them to use. */
  psat_status (*apply)(psat_board *board, int first, int second, psat_error *error);
  const char *setting;
} psat_list_name;

typedef struct psat_format {
  psat_form form;
  psat_syntax syntax;
  bool is_one_line;
  const psat_list_name *lists; /* With that syntax. Or else: */
  /* Whether such a puzzle starts `ahead` lines on. `expected` is true if the last puzzle was one,
   * or the user named this format: then a damaged one is claimed too, so that it is reported. */
  bool (*claims)(psat_lines *lines, size_t ahead, bool expected);
  /* Drops the puzzle's lines even when it fails, unless it is one line: then the caller does, and
   * takes a second field as the solution. */
  psat_status (*read)(psat_lines *lines, psat_board *board, psat_error *error);
  psat_status (*write)(psat_text *text, const psat_board *board, psat_error *error);
} psat_format;

void psat_puzzle_free(psat_puzzle *puzzle);
/* "6x6 binary puzzle, 9 clues, distinct lines, read as a Markdown table" */
void psat_describe_reading(psat_text *text, const psat_puzzle *puzzle);
/* Sets the fields "puzzle" and "read_as", and "doubt" if there is one. */
void psat_put_reading(psat_object *object, const psat_puzzle *puzzle);

/* Steps over the blanks and quotes that may precede a line's first field. */
const char *psat_first_field(const char *line);
/* Bad input if the cell already has the other value. */
psat_status psat_put_clue(psat_board *board, int row, int column, uint8_t value, psat_error *error);

#endif
