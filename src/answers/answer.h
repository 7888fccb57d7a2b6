/* A reply as one plain value. Reading accuses nobody: that is for the judge. */
#ifndef PSAT_ANSWERS_ANSWER_H
#define PSAT_ANSWERS_ANSWER_H

#include "answers/habits.h"
#include "base/hash_set.h"

typedef enum psat_saying {
  PSAT_SAYS_SOME, /* Boards, a total, or both. */
  PSAT_SAYS_NONE,
  PSAT_SAYS_FORMULA,
  PSAT_SAYS_UNKNOWN,
  PSAT_SAYS_OTHERWISE, /* Something else in place of an answer: it declines, or gives up. */
  PSAT_SAYS_NONE_OR_DECLINES,
  PSAT_SAYS_OTHER_SIZE,
  PSAT_SAYS_UNREADABLE,
  PSAT_SAYS_CRASH,
  PSAT_SAYS_NOTHING_IN_TIME
} psat_saying;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_answer {
  psat_saying saying;
  psat_board_list boards; /* Those that it offers as solutions, in order. */
  psat_hash_set distinct; /* Their hashes. */
  size_t distinct_right;
  size_t repeated; /* The place, from 1, of the first that it had shown before; or 0. */
  psat_role role;  /* Of its total. */
  uint64_t total;
  int other_size;
  uint64_t unread_line; /* The first that looks like an answer and is none; or 0. */
  bool states_none;     /* In the words of the manual, or by a total of 0. */
  bool denies;          /* Beside its boards. */
  bool has_numbers, has_new_words, is_unusual; /* Of the text around them. */
  bool may_have_steps;                         /* Its wrong boards may only lead up to the last. */
  uint64_t digest;                             /* Of its boards, in any order, and its total. */
} psat_answer;

psat_status psat_read_reply(psat_answer *answer, const psat_reply *reply, const psat_habits *habits,
                            psat_error *error);
/* An answer that stands alone. `values` are the user's symbols for 0 and 1, or null. */
psat_status psat_read_answer(psat_answer *answer, const psat_board *puzzle,
                             const psat_source *source, const char *values, psat_error *error);
void psat_answer_free(psat_answer *answer);

#endif
