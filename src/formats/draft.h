/* All that a file says of one puzzle, before any of it is given a meaning. */
#ifndef PSAT_FORMATS_DRAFT_H
#define PSAT_FORMATS_DRAFT_H

#include "base/memory.h"
#include "formats/format.h"

/* grid.c: rows of marks, from lines of text or from a nested list. A failed allocation is
 * remembered. */

typedef struct psat_row {
  size_t first; /* In the grid's marks. */
  int width;
  psat_symbols used;
  uint64_t line;
} psat_row;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_grid {
  PSAT_ARRAY(psat_row) rows;
  PSAT_ARRAY(psat_written) marks;
  psat_symbols used;
  psat_common_form form;
  bool is_compact; /* Nothing parts its cells. */
  bool failed;
} psat_grid;

/* What a title, a header or a field says that a grid measures. All zeros says nothing. */
typedef struct psat_size {
  int rows, columns;
  bool either_way; /* "6x8" does not say which is which. */
  uint64_t line;
} psat_size;

void psat_grid_clear(psat_grid *grid);
void psat_grid_add_row(psat_grid *grid, uint64_t line, const psat_written *marks, int count,
                       psat_symbols used);
/* To the last row. */
void psat_grid_add_mark(psat_grid *grid, psat_written mark);
/* Brings `used` up to date, after rows or marks were taken out. */
void psat_grid_recount(psat_grid *grid);
/* That of most rows. */
int psat_grid_width(const psat_grid *grid);
/* Fails at the first row that is unlike the others. */
psat_status psat_require_rectangle(const psat_grid *grid, const char *file, psat_error *error);
void psat_grid_free(psat_grid *grid);

static inline int psat_grid_height(const psat_grid *grid) {
  return (int)grid->rows.count;
}

static inline psat_written *psat_marks_of(const psat_grid *grid, int row) {
  return grid->marks.items + grid->rows.items[row].first;
}

static inline bool psat_size_fits(psat_size size, int rows, int columns) {
  return ((!size.rows || size.rows == rows) && (!size.columns || size.columns == columns)) ||
         (size.either_way && size.rows == columns && size.columns == rows);
}

/* title.c: what the words around a puzzle say of it. */

/* Bit N is set for the digit N. */
typedef uint32_t psat_digits;

/* All zeros says nothing. */
typedef struct psat_title {
  const psat_kind *kind;
  psat_size size;
  psat_digits stars;                       /* The numbers of stars that it states. */
  bool names_many_kinds, names_many_sizes; /* Then it speaks of the whole file. */
  bool turns_rule_off; /* By the exact comment that we write: "# KIND --FLAG". */
} psat_title;

/* Sizes are taken only from a text that has a `line`, since a field's may be those of anything. */
void psat_title_add(psat_title *title, const char *text, uint64_t line, psat_kinds kinds);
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
  uint32_t column;
  uint64_t line;
  const psat_list_name *list; /* Or null. */
  bool has_named_axes;
  bool has_open_side; /* A sign that was given by one cell and an axis, such as "horizontal". */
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

/* All zeros is none. */
typedef struct psat_entry_terms {
  int numbers[PSAT_VALUE_TERM][5], counts[PSAT_VALUE_TERM]; /* By role. */
  psat_glyph glyph;
  psat_direction direction;
  bool has_side; /* The direction is "right" or "below", and no mere axis. */
  bool counts_from_1;
  bool is_broken;
} psat_entry_terms;

psat_term_role psat_role_of_name(const char *name);
void psat_terms_add(psat_entry_terms *terms, psat_span text, psat_term_role role);
/* What a list's name or heading says of all its entries: a symbol, a direction, or both. */
psat_entry_terms psat_terms_of_heading(const char *heading);
/* Three numbers are a cell and its value only `with_triples`. The entry gets no position. */
bool psat_entry_of(const psat_entry_terms *terms, const psat_entry_terms *heading,
                   bool with_triples, psat_entry *entry);

/* draft.c: all that a file says of one puzzle, gathered before any of it is given a meaning.
 * Whatever could be part of the puzzle is put here, or else becomes its fault. */

enum { PSAT_MOST_HEADER_NUMBERS = 6, PSAT_MOST_NAMES = 16 };

/* The lines of numbers above a grid. */
typedef struct psat_header {
  int numbers[PSAT_MOST_HEADER_NUMBERS], count;
  int last; /* Where the numbers of the last line start. */
  bool starts_alone, either_way;
  uint64_t line;
} psat_header;

/* What is known of the rows. */
typedef enum psat_layout { PSAT_ANY_LAYOUT, PSAT_ONE_GRID, PSAT_ONE_A_LINE } psat_layout;

/* All but its arrays. */
typedef struct psat_statements {
  psat_position start;
  psat_title title;
  psat_header header;
  psat_size size;        /* As fields state it. */
  psat_size entry_count; /* Likewise, in `rows`. */
  const psat_kind *kind; /* As the name of a list implies. */
  const psat_form *form;
  const psat_kind *sized_kind; /* Whose name the size has, in case nothing else follows. */
  const psat_form *sized_form;
  psat_layout layout;
  psat_symbols listed; /* The symbols of the entries that are clues. */
  uint64_t names[PSAT_MOST_NAMES];
  int name_count;
  bool has_signs, has_regions, has_entry_count;
  bool is_whole;          /* A parser of its own has made the puzzle. */
  bool solution_is_label; /* It may be in any form, so it is passed over if it is no grid. */
  bool is_leftover;       /* The fault is about something that belongs to no puzzle. */
  char field[100];        /* Where the lines of a field are counted from; or empty. */
} psat_statements;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_draft {
  psat_statements said;
  psat_grid grid, solution;
  psat_grid incoming; /* For psat_draft_take_grid. */
  PSAT_ARRAY(psat_entry) entries;
  psat_error fault; /* The first. */
} psat_draft;

void psat_draft_clear(psat_draft *draft, const char *file);
/* Whether it has cells of its own, so that a further grid is not its grid. */
bool psat_draft_has_cells(const psat_draft *draft);
bool psat_draft_has_body(const psat_draft *draft);
/* That of its grid; or else as its header, its fields or its title say. */
psat_size psat_draft_size(const psat_draft *draft);
/* Keeps the failure, if it is the first or is worse than bad input. */
void psat_draft_note(psat_draft *draft, psat_status status, const psat_error *error);
void psat_draft_leave_over(psat_draft *draft, psat_position place, const char *format, ...)
    PSAT_PRINTF(3);
void psat_draft_add_entry(psat_draft *draft, psat_entry entry);
/* Whether a grid of these symbols and this size could be the signs of the draft's own. */
bool psat_could_be_signs(const psat_draft *draft, psat_symbols used, int height, int width);
/* Takes `incoming` as the cells, the signs, or both. False if it has no use for it. */
bool psat_draft_take_grid(psat_draft *draft, const psat_entry_terms *heading);
void psat_draft_free(psat_draft *draft);

#endif
