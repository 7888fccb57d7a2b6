/* Where a trace of someone's search leaves the textbook's. */
#ifndef PSAT_AUDIT_TRACE_CHECK_H
#define PSAT_AUDIT_TRACE_CHECK_H

#include "base/io/input.h"
#include "board/kind.h"

/* Rows and columns are the puzzle's, counted from 0. Free `board` when done. */
typedef struct psat_trace_check {
  bool follows;
  bool by_columns, counts_from_one; /* How the trace was understood. */
  uint64_t steps;                   /* That agree. */
  uint64_t line;                    /* Of the first that does not; 0 if the trace ends too soon. */
  psat_step theirs;                 /* Its value is PSAT_OPEN if the trace gives none. */
  psat_step ours;
  bool textbook_has_ended;
  psat_board board; /* As it is just before. */
} psat_trace_check;

extern const char *const psat_step_names[];

psat_status psat_check_trace(psat_trace_check *check, const psat_board *puzzle,
                             const psat_source *source, psat_error *error);
/* Keeps `board`, which starts as the puzzle, as the search has it after the step. */
void psat_step_apply(psat_board *board, const psat_board *puzzle, const psat_step *step);

#endif
