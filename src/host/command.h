/* A command as the subject of judging: one process for each puzzle. */
#ifndef PSAT_HOST_COMMAND_H
#define PSAT_HOST_COMMAND_H

#include "os/process.h"
#include "os/scratch.h"
#include "programs/subject.h"

#include <time.h>

typedef struct psat_command {
  psat_subject subject;         /* First, so that it leads to the rest. */
  const char *const *arguments; /* Ends with null. {n} and {file} are replaced. */
  const psat_deadline *deadline;
  psat_scratch scratch;
  time_t first_asked;
} psat_command;

void psat_command_init(psat_command *command, const char *const *arguments,
                       const psat_deadline *deadline);
void psat_command_close(psat_command *command);

/* Takes over the output of a process that has run, and says how it ended. */
void psat_reply_of_process(psat_reply *reply, psat_process *process);

#endif
