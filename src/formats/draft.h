/* All that a file says of one puzzle, gathered before any of it is given a meaning. Whatever could
 * be part of the puzzle is put here, or else becomes its fault. */
#ifndef PSAT_FORMATS_DRAFT_H
#define PSAT_FORMATS_DRAFT_H

#include "base/memory.h"
#include "formats/format.h"

/* grid.c: rows of marks, from lines of text or from a nested list. */

typedef struct psat_written {
  psat_glyph glyph;
  uint32_t column;
} psat_written;

typedef struct psat_row {
  uint64_t line;
  int label, labels; /* What it counts, in case it has a label, or is the labels of columns. */
  int width;
  size_t first; /* In the grid's marks. */
} psat_row;

/* It may be reused until it is freed. A failed allocation is remembered. */
typedef struct psat_grid {
  PSAT_ARRAY(psat_row) rows;
  PSAT_ARRAY(psat_written) marks;
  const char *file;
  psat_common_form form;
  bool is_compact; /* Nothing parts its cells. */
  bool failed;
} psat_grid;

void psat_grid_clear(psat_grid *grid, const char *file, psat_common_form form);
/* `marks` has the row's width. */
void psat_grid_add_row(psat_grid *grid, psat_row row, const psat_written *marks);
/* To the last row. */
void psat_grid_add_mark(psat_grid *grid, psat_glyph glyph, size_t column);
/* A view, which is neither changed nor freed. */
psat_grid psat_row_of(const psat_grid *grid, int row);
psat_symbols psat_symbols_in(const psat_grid *grid);
/* That of most rows. */
int psat_grid_width(const psat_grid *grid);
psat_position psat_place_in(const psat_grid *grid, int row, int index);
/* Fails at the first row that is unlike the others. */
psat_status psat_require_rectangle(const psat_grid *grid, psat_error *error);
void psat_grid_free(psat_grid *grid);

static inline int psat_grid_height(const psat_grid *grid) {
  return (int)grid->rows.count;
}

static inline psat_written *psat_marks_of(const psat_grid *grid, int row) {
  return grid->marks.items + grid->rows.items[row].first;
}

/* What a title, a header or a field says that a grid measures. All zeros says nothing. */
typedef struct psat_size {
  int rows, columns;
  bool either_way; /* "6x8" does not say which is which. */
  psat_position place;
} psat_size;

static inline bool psat_size_fits(psat_size size, int rows, int columns) {
  return ((!size.rows || size.rows == rows) && (!size.columns || size.columns == columns)) ||
         (size.either_way && size.rows == columns && size.columns == rows);
}

/* title.c: what the words around a puzzle say of it. All zeros says nothing. */

typedef struct psat_title {
  const psat_kind *kind;
  psat_size size;
  unsigned stars;                          /* Bit N is set if it states N stars. */
  bool names_many_kinds, names_many_sizes; /* Then it speaks of the whole file. */
  bool turns_rule_off;                     /* By the comment that we write: "# KIND --FLAG". */
} psat_title;

void psat_title_add(psat_title *title, const char *text, psat_kinds kinds);
void psat_title_add_sizes(psat_title *title, const char *text, psat_position place);
/* Such as "Solution:". */
bool psat_announces_solution(const char *text);

#define PSAT_PUZZLE_NAMES                                                                          \
  "puzzle|puzzles|problem|quiz|quizzes|task|grid|board|rows|cells|clues|givens|initial|question|"  \
  "input|regions"
#define PSAT_SOLUTION_NAMES "solution|solutions|solved|answer|output"

/* entries.c: the entries of a list of clues, blocked squares or signs: one or two cells, and a
 * symbol. Lines, facts, parameters and JSON all hand in their numbers and words as terms. */

enum { PSAT_UNKNOWN_BASE = -1 };

typedef struct psat_entry {
  int count; /* Of its cells. */
  int rows[2], columns[2];
  int base;
  psat_glyph glyph;
  psat_position place;
  bool has_open_side; /* A sign that was given by one cell and an axis, such as "horizontal". */
  bool has_named_axes;
  const psat_list_name *list; /* Or null. */
} psat_entry;

/* What the name of a term says that it is. */
typedef enum psat_term_role {
  PSAT_ROW_TERM,
  PSAT_COLUMN_TERM,
  PSAT_ANY_TERM,
  PSAT_VALUE_TERM, /* A number is a symbol here. */
  PSAT_NAME_TERM   /* And here, any text. */
} psat_term_role;

typedef enum psat_direction { PSAT_NO_DIRECTION, PSAT_ACROSS, PSAT_DOWN } psat_direction;

/* What a list's name says of all its entries, or a word of an entry says of that one. */
typedef struct psat_heading {
  psat_glyph glyph;
  psat_direction direction;
  bool has_side; /* The direction is "right" or "below", and no mere axis. */
} psat_heading;

/* All zeros is none. */
typedef struct psat_terms {
  int numbers[PSAT_VALUE_TERM][5], counts[PSAT_VALUE_TERM]; /* By role. Five are too many. */
  psat_heading words;
  bool counts_from_1, is_broken;
} psat_terms;

psat_term_role psat_role_of_name(const char *name);
psat_heading psat_heading_of(const char *name);
void psat_terms_add(psat_terms *terms, psat_span text, psat_term_role role);
/* Its count is 0 if they make none. Three numbers are a cell and its value only `with_triples`. */
psat_entry psat_entry_of(const psat_terms *terms, psat_heading heading, bool with_triples,
                         psat_position place);

/* draft.c */

enum { PSAT_MOST_HEADER_NUMBERS = 6, PSAT_MOST_NAMES = 16, PSAT_DEEPEST_FIELD = 3 };

/* The lines of numbers above a grid. */
typedef struct psat_header {
  int numbers[PSAT_MOST_HEADER_NUMBERS], count;
  int last; /* Where the numbers of the last line start. */
  bool starts_alone;
  psat_size size; /* As the last line would give it. */
} psat_header;

/* What is known of the rows. */
typedef enum psat_layout { PSAT_ANY_LAYOUT, PSAT_ONE_GRID, PSAT_ONE_A_LINE } psat_layout;

typedef struct psat_statements {
  psat_position start;
  psat_title title;
  psat_header header;
  psat_size size;              /* As fields state it. */
  psat_size entry_count;       /* Likewise, in `rows`. */
  const psat_kind *kind;       /* As the name of a list implies. */
  const psat_kind *sized_kind; /* Whose name the size has, in case nothing else follows. */
  const psat_form *form, *sized_form;
  psat_layout layout;
  psat_symbols listed; /* The symbols of the entries that are clues. */
  uint64_t names[PSAT_MOST_NAMES];
  int name_count;
  bool has_signs, has_regions;
  bool is_whole;          /* A parser of its own has made the board. */
  bool solution_is_label; /* It may be in any form, so it is passed over if it is no grid. */
} psat_statements;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_draft {
  psat_statements said;
  psat_grid grid, solution;
  psat_grid incoming; /* For psat_draft_take_grid. */
  PSAT_ARRAY(psat_entry) entries;
  psat_board board;
  char fields[2][PSAT_DEEPEST_FIELD][600]; /* What messages call its strings and its solution's. */
  psat_error fault, later_fault;
  struct psat_draft *next;
} psat_draft;

/* Where to describe a failure, so that the first is kept. */
static inline psat_error *psat_fault(psat_draft *draft) {
  return draft->fault.status == PSAT_OK ? &draft->fault : &draft->later_fault;
}

#define psat_refuse(draft, ...) psat_describe(psat_fault(draft), PSAT_BAD_INPUT, __VA_ARGS__)

/* Whether it has cells of its own, so that a further grid is not its grid. */
bool psat_draft_has_cells(const psat_draft *draft);
bool psat_draft_has_body(const psat_draft *draft);
/* That of its grid; or else as its header, its fields or its title say. */
psat_size psat_draft_size(const psat_draft *draft);
void psat_draft_add_entry(psat_draft *draft, psat_entry entry);
/* Whether a grid of these symbols and this size could be the signs of the draft's own. */
bool psat_could_be_signs(const psat_draft *draft, psat_symbols used, int height, int width,
                         psat_heading heading);
/* Takes `incoming` as the cells, the signs, both, or the solution. False if it has no use for it.
 */
bool psat_draft_take_grid(psat_draft *draft, psat_heading heading, bool is_solution);
void psat_draft_free(psat_draft *draft);

#endif
