/* Answers as people's programs print them, with chatter all around. Reading judges nothing. */
#ifndef PSAT_ANSWERS_ANSWER_H
#define PSAT_ANSWERS_ANSWER_H

#include "answers/words.h"
#include "formats/format.h"

typedef enum psat_board_state {
  PSAT_FINISHED_BOARD,
  PSAT_UNFINISHED_BOARD,
  PSAT_ECHOED_PUZZLE, /* An unfinished one that has just the clues, or one announced as a start. */
  PSAT_BOARD_STATES
} psat_board_state;

/* Set the first four; the rest starts as zeros. */
typedef struct psat_answer {
  const psat_board *puzzle;
  const psat_read_options *options; /* For its symbols. May be null. */
  /* Gets each board of the puzzle's size, unchecked. The limit on text without an answer starts
   * again if it sets `is_new`. */
  psat_status (*visit)(void *context, const psat_board *board, psat_board_state state,
                       bool *is_new);
  void *context;

  uint64_t boards[PSAT_BOARD_STATES];
  psat_denial denial;
  psat_counts counts;
  psat_error misfit; /* The first thing that looks like an answer, and cannot be read as one. */
} psat_answer;

psat_status psat_read_answer(psat_answer *answer, const psat_source *source, psat_error *error);

/* Whether it says in words, or by a count of 0, that there is no solution. */
static inline bool psat_answer_denies(const psat_answer *answer) {
  return answer->denial == PSAT_DENIAL || (answer->counts.clarity == PSAT_NAMED_COUNT &&
                                           answer->counts.count == 1 && !answer->counts.values[0]);
}

#endif
