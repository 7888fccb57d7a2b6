/* Judging an answer whole: its boards, its words and its total. */
#ifndef PSAT_ENGINES_JUDGEMENT_H
#define PSAT_ENGINES_JUDGEMENT_H

#include "answers/answer.h"
#include "base/hash_set.h"
#include "engines/run.h"

/* Set `answer.puzzle`, and perhaps `answer.options` and `timeout`; the rest starts as zeros. */
typedef struct psat_judgement {
  psat_answer answer;
  double timeout; /* For the search that a claim needs. */

  bool is_valid;
  psat_violation violation;
  psat_board board; /* The one that the violation is about, if any. */
  psat_hash_set distinct;
  psat_error *error;
} psat_judgement;

/* What cannot be read is bad input, and neither valid nor invalid. */
psat_status psat_judge_answer(psat_judgement *judgement, const psat_source *source,
                              psat_error *error);
void psat_judgement_free(psat_judgement *judgement);

#endif
