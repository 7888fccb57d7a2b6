/* Putting one puzzle to someone's program, and reading what it prints. */
#ifndef PSAT_PROGRAMS_REPLY_H
#define PSAT_PROGRAMS_REPLY_H

#include "answers/answer.h"
#include "base/hash_set.h"
#include "board/board_list.h"
#include "os/process.h"
#include "os/scratch.h"
#include "programs/protocol.h"

/* Close `scratch` when done. */
typedef struct psat_speaker {
  const char *const *arguments; /* Ends with null. {n} and {file} are replaced. */
  psat_protocol protocol;
  const psat_deadline *deadline;
  psat_scratch scratch;
} psat_speaker;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_reply {
  psat_board puzzle;
  psat_text input;
  psat_text command; /* As it was run, with {file} for the file. */
  psat_process process;
  psat_time time;

  psat_answer answer;
  psat_board_list boards; /* The finished ones, in order. Unchecked. */
  psat_hash_set distinct;
  psat_board unfinished; /* The last one, if any. */
  psat_error *error;
} psat_reply;

typedef struct psat_patience {
  double seconds; /* 0 for no limit. */
  size_t output_bytes;
} psat_patience;

psat_status psat_ask(psat_speaker *speaker, const psat_board *puzzle, psat_patience patience,
                     psat_reply *reply, psat_error *error);
/* Reads the output again, after the protocol or `puzzle` has changed. */
psat_status psat_reply_read(psat_reply *reply, const psat_protocol *protocol, psat_error *error);
/* The output without the lines that the protocol skips. */
psat_source psat_reply_source(const psat_reply *reply, const psat_protocol *protocol);
void psat_reply_free(psat_reply *reply);

bool psat_takes_placeholders(const char *const *arguments);
/* Whether its boards are all of another size than was asked. */
psat_status psat_reply_is_for_size(const psat_reply *reply, const psat_protocol *protocol, int size,
                                   bool *is_for_size, psat_error *error);
/* Whether standard error says that there is no solution. */
bool psat_reply_complains_of_none(const psat_reply *reply);
/* In words, on either stream. */
bool psat_reply_denies(const psat_reply *reply);
/* Whether it ended by an uncaught error, other than one for asking more than it was given. */
bool psat_reply_has_traceback(const psat_reply *reply);
/* Whether it has a total that can be held against it. */
bool psat_reply_has_total(const psat_reply *reply, const psat_protocol *protocol);

/* Remembers the wording of a reply that was an answer. */
psat_status psat_note_wording(psat_hash_set *wordings, const psat_reply *reply, psat_error *error);
/* Whether it has a line, unlike those remembered, that objects to the size. */
bool psat_reply_objects(const psat_reply *reply, const psat_hash_set *wordings);

#endif
