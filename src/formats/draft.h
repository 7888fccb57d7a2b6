/* All that a file says of one puzzle, gathered before any of it is given a meaning. Whatever could
 * be part of the puzzle is put here, or else becomes its fault. */
#ifndef PSAT_FORMATS_DRAFT_H
#define PSAT_FORMATS_DRAFT_H

#include "formats/entries.h"
#include "formats/title.h"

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
/* Keeps the failure, if it is the first or is worse than bad input. */
void psat_draft_note(psat_draft *draft, psat_status status, const psat_error *error);
void psat_draft_leave_over(psat_draft *draft, psat_position place, const char *format, ...)
    PSAT_PRINTF(3);
void psat_draft_add_entry(psat_draft *draft, psat_entry entry);
/* Whether a grid of these symbols and this size could be the signs of the draft's own. */
bool psat_could_be_signs(const psat_draft *draft, psat_symbols used, int height, int width);
/* Takes `incoming` as the cells, the signs, or both. False if it has no use for it. */
bool psat_draft_take_grid(psat_draft *draft, psat_direction direction);
void psat_draft_free(psat_draft *draft);

#endif
