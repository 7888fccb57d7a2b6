/* Judging an answer: the part that is the same for every kind, then the kind's own checker. */
#ifndef PSAT_BOARD_CHECK_H
#define PSAT_BOARD_CHECK_H

#include "board/board.h"

enum { PSAT_MAX_MARKED = 128 };

typedef struct psat_violation {
  const char *rule;  /* A short name that scripts can rely on. */
  char message[200]; /* Rows and columns are counted from 1. */
  int cell_count;
  int cells[PSAT_MAX_MARKED]; /* The cells at fault; the first ones, if there are more. */
} psat_violation;

/* Whether `answer` is complete, keeps the clues, and obeys the puzzle's rules. */
bool psat_check_answer(const psat_board *puzzle, const psat_board *answer,
                       psat_violation *violation);

void psat_violate(psat_violation *violation, const char *rule, const char *format, ...)
    PSAT_PRINTF(3);
void psat_violation_mark(psat_violation *violation, int cell);

#endif
