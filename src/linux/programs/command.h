/* A command as the subject of judging: one process for each puzzle. */
#ifndef PSAT_LINUX_PROGRAMS_COMMAND_H
#define PSAT_LINUX_PROGRAMS_COMMAND_H

#include "audit/connect/connect.h"
#include "base/system/scratch.h"
#include "linux/os/process.h"

typedef struct psat_command {
  psat_subject subject;         /* First, so that it leads to the rest. */
  const char *const *arguments; /* Ends with null. {n}, {file} and {seed} are replaced. */
  uint64_t seed;
  const psat_deadline *deadline;
  psat_process place;   /* Only its folder, environment, rules and user count. */
  psat_scratch scratch; /* For the puzzle. */
  char puzzle_path[PSAT_SCRATCH_PATH];
} psat_command;

/* Close it even after a failure. */
psat_status psat_command_open(psat_command *command, const char *const *arguments,
                              const psat_deadline *deadline, psat_error *error);
void psat_command_set_arguments(psat_command *command, const char *const *arguments);
void psat_command_close(psat_command *command);

/* Readies `process` for the question, with `deadline` as its limit of wall time. */
void psat_command_prepare(const psat_command *command, const psat_question *question,
                          psat_process *process, psat_deadline *deadline);
/* Takes over the output of a process that has run, and says how it ended. */
void psat_reply_of_process(psat_reply *reply, psat_process *process);

#endif
