/* Answers as people's programs print them, with chatter all around. */
#ifndef PSAT_ANSWERS_ANSWER_H
#define PSAT_ANSWERS_ANSWER_H

#include "io/input.h"
#include "board/board_list.h"

/* All zeros at first. */
typedef struct psat_answers {
  psat_board_list boards; /* In the order printed. Unchecked. */
  bool says_none;         /* Some line says that there is no solution. */
} psat_answers;

bool psat_says_no_solution(const char *text);

/* Takes the boards of the puzzle's size. An unfinished one, such as the puzzle echoed, is
 * taken only if there is nothing else. Text that looks like a board and is not one is a failure,
 * unless a proper board is there too. */
psat_status psat_read_answers(const psat_source *source, const psat_board *puzzle,
                              psat_answers *answers, psat_error *error);

#endif
