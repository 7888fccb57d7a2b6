/* Gathering the rows of an answer into boards. */
#ifndef PSAT_ANSWERS_GRIDS_H
#define PSAT_ANSWERS_GRIDS_H

#include "answers/answer.h"
#include "answers/forms.h"
#include "answers/rows.h"

typedef struct psat_grids {
  psat_answer_sink *sink;
  psat_tokens *tokens;
  psat_fitted_row row, other;
  PSAT_ARRAY(psat_mark) marks; /* Of the rows so far. */
  psat_symbols used;
  int rows, last_label;
  psat_style style;
  uint64_t first_line, last_line;
  bool is_spaced;  /* A blank line follows each row. */
  psat_text first; /* The first row, as it was printed. */
  psat_board trial;
  psat_status status;
  psat_error *error;
} psat_grids;

/* Whether it took the line. Only for a line of the input, not part of a list, does it look ahead.
 */
bool psat_grids_take(psat_grids *grids, const psat_token *line, bool is_current);
/* Whether the line labels the columns of a grid next to it. */
bool psat_grids_are_labelled_by(psat_grids *grids, const psat_token *line);
/* Ends a grid that lacks rows, as a misfit. */
void psat_grids_interrupt(psat_grids *grids);
void psat_grids_free(psat_grids *grids);
psat_board_state psat_state_of(const psat_board *board, const psat_board *puzzle);

#endif
