/* Other programs as solvers, engines and encoders. */
#ifndef PSAT_LINUX_PROGRAMS_PROGRAMS_H
#define PSAT_LINUX_PROGRAMS_PROGRAMS_H

#include "audit/connect/connect.h"
#include "base/system/scratch.h"
#include "engines/program.h"
#include "linux/os/process.h"
#include "sat/solvers/solver.h"

/* command.c: a command as the subject of judging: one process for each puzzle. */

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

/* program.c: a command as an engine, through the same connection and judge as in an audit. */

/* The texts must outlive it. `deadline` is for connecting. */
psat_status psat_program_open(psat_program *program, const char *name, const char *command,
                              bool encodes, const psat_deadline *deadline, psat_error *error);
void psat_program_close(psat_program *program);

/* What the user may state about a solver, and about an encoder. */
void psat_program_keep_contract(const psat_program *program, psat_program_task task);
psat_status psat_program_set_numbering(const psat_program *program, const char *numbering,
                                       psat_error *error);

/* Its connections, for another process of this executable that runs the same program. Null when
 * memory ran out. */
json_t *psat_program_connections(const psat_program *program);
psat_status psat_program_take_connections(const psat_program *program, const json_t *connections,
                                          psat_error *error);

/* solver_programs.c: solver programs. Each call writes the whole formula and starts the program
 * afresh. */

extern const psat_solver_calls psat_program_calls;

#endif
