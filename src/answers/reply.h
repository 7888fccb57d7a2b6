/* What someone's program did with one puzzle, before any of it is read. */
#ifndef PSAT_ANSWERS_REPLY_H
#define PSAT_ANSWERS_REPLY_H

#include "base/deadline.h"
#include "base/text.h"
#include "board/board.h"

typedef enum psat_reply_end {
  PSAT_REPLY_ENDED,
  PSAT_REPLY_WANTED_MORE, /* It stopped on finding that its input was at an end. */
  PSAT_REPLY_RAISED,      /* An uncaught error, with a traceback. */
  PSAT_REPLY_EXHAUSTED,   /* The same, for want of stack. */
  PSAT_REPLY_CRAMPED,     /* It needed more memory or processes than it was given. */
  PSAT_REPLY_SIGNALLED,
  PSAT_REPLY_ENDLESS, /* It was stopped at the limit on output. */
  PSAT_REPLY_SLOW,    /* It used up its CPU time. */
  PSAT_REPLY_LATE     /* It was waiting, or the machine was busy. */
} psat_reply_end;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_reply {
  psat_board puzzle;
  psat_text input, command; /* As they are shown to the user. */
  psat_text output, errors; /* Of standard error, only the end. */
  psat_reply_end end;
  int status; /* The exit status, or the signal. */
  psat_time time;
  bool read_input;    /* Only a hint: it may have opened its input by name. */
  bool was_disturbed; /* By a signal from outside. */
  char ending[400];   /* Such as "exited with status 1: too big". */
} psat_reply;

/* For a program that exited with a status other than 0. */
psat_reply_end psat_end_by_traceback(const char *errors);

static inline bool psat_reply_is_whole(const psat_reply *reply) {
  return reply->end <= PSAT_REPLY_SIGNALLED;
}

static inline void psat_reply_free(psat_reply *reply) {
  psat_board_free(&reply->puzzle);
  psat_text_free(&reply->input);
  psat_text_free(&reply->command);
  psat_text_free(&reply->output);
  psat_text_free(&reply->errors);
}

#endif
