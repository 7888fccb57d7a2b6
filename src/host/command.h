/* A command as the subject of judging: one process for each puzzle. */
#ifndef PSAT_HOST_COMMAND_H
#define PSAT_HOST_COMMAND_H

#include "os/process.h"
#include "programs/subject.h"
#include "system/scratch.h"

#include <time.h>

typedef struct psat_command {
  psat_subject subject;         /* First, so that it leads to the rest. */
  const char *const *arguments; /* Ends with null. {n}, {file} and {seed} are replaced. */
  uint64_t seed;
  const psat_deadline *deadline;
  const char
      *typed; /* Its standard input, with {n}, {file} and {puzzle}; or null for the puzzle. */
  psat_process place;   /* Only its folder, environment and rules count. */
  psat_scratch scratch; /* For the puzzle. It is made at the first question, unless it is there. */
  time_t first_asked;
} psat_command;

void psat_command_init(psat_command *command, const char *const *arguments, const char *typed,
                       const psat_deadline *deadline);
void psat_command_set_arguments(psat_command *command, const char *const *arguments);
void psat_command_close(psat_command *command);

/* Readies `process` for the question, with `deadline` as its limit of wall time. */
void psat_command_prepare(psat_command *command, const psat_question *question,
                          psat_process *process, psat_deadline *deadline);
/* Takes over the output of a process that has run, and says how it ended. */
void psat_reply_of_process(psat_reply *reply, psat_process *process);

#endif
