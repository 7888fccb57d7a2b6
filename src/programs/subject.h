/* The one way in which the judging meets someone's program: give it a puzzle, get a reply. */
#ifndef PSAT_PROGRAMS_SUBJECT_H
#define PSAT_PROGRAMS_SUBJECT_H

#include "answers/reply.h"
#include "programs/protocol.h"

typedef struct psat_question {
  const psat_protocol *protocol;
  double cpu_seconds; /* 0 for no limit. */
  size_t output_bytes;
  bool afresh; /* With nothing left over from earlier questions. */
  bool later;  /* Not in the second of its first question, since programs seed by the clock. */
} psat_question;

typedef struct psat_subject psat_subject;
struct psat_subject {
  /* `reply` comes with its puzzle and input. Fails only if the program cannot be started, or the
   * work is cancelled. */
  psat_status (*ask)(psat_subject *subject, const psat_question *question, psat_reply *reply,
                     psat_error *error);
  bool has_placeholders; /* Its command says where the puzzle goes. */
  bool takes_boards; /* It is handed the board itself, so there is no way of writing it to find. */
  bool keeps_state;  /* It answers many questions in one process, unless asked afresh. */
};

#endif
