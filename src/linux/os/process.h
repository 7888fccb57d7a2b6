/* Running another program: no shell, and nothing left of it afterwards.
 */
#ifndef PSAT_LINUX_OS_PROCESS_H
#define PSAT_LINUX_OS_PROCESS_H

#include "base/deadline.h"
#include "base/text.h"

#include <limits.h>
#include <sys/types.h>

typedef enum psat_ending {
  PSAT_EXITED,
  PSAT_SIGNALLED,
  PSAT_OUT_OF_TIME,
  PSAT_FLOODED,
  PSAT_OUT_OF_CPU,
  PSAT_OUT_OF_MEMORY,
  PSAT_OUT_OF_TASKS
} psat_ending;

/* The descriptors that the warden has. It stops the program when the leash is closed. */
enum { PSAT_OUTPUT = 1, PSAT_ERRORS, PSAT_NEWS, PSAT_LEASH, PSAT_CUE, PSAT_RULES, PSAT_CHANNELS };

typedef struct psat_process {
  const char *const *arguments; /* Ends with null. The first is looked up on PATH. */
  const char *input_path;       /* Its standard input; null for none. */
  const char *folder;           /* Its working folder; null for ours. */
  const psat_deadline *deadline;
  size_t output_limit; /* For standard output and standard error, each. */
  /* For it and all that it starts, together; 0 for none. Memory is what is resident. */
  double cpu_limit;
  uint64_t memory_limit;
  bool cleans_up;                 /* It gets SIGTERM and a moment to tidy before SIGKILL. */
  const char *const *environment; /* Ends with null; null for ours. */
  int rules;  /* From psat_confinement_make; 0 for none. They bring limits of their own. */
  uid_t user; /* Whom root runs it as; 0 for ourselves. */

  psat_ending ending;
  int code; /* The exit status, or the signal. */
  double cpu_seconds;
  bool read_input;
  psat_text output;
  psat_text errors; /* The start and the end of its standard error. */
  pid_t warden;     /* While it runs. */
  int ends[PSAT_CHANNELS];
} psat_process;

/* PSAT_OK whenever the program started, however it ended, unless the work was cancelled. */
psat_status psat_process_run(psat_process *process, psat_error *error);
/* One turn of a program that keeps running: starts it if need be, writes a line break to its
 * descriptor PSAT_CUE, and takes its output up to a last line that starts with PSAT_TURN_END. That
 * line gives the turn's `code` and `cpu_seconds`. The limits are for the turn. */
#define PSAT_TURN_END '\036'
psat_status psat_process_take_turn(psat_process *process, psat_error *error);
/* Ends it, if it is running. */
void psat_process_stop(psat_process *process);
/* Such as "exited with status 1: " and the last line of its standard error. */
void psat_process_describe(const psat_process *process, char *buffer, size_t size);
void psat_process_free(psat_process *process);
/* Whether someone else asked it to stop. */
bool psat_process_was_stopped(const psat_process *process);
/* As exec would look it up. */
bool psat_locate_program(const char *name, char path[PATH_MAX]);
bool psat_program_exists(const char *name);

#endif
