/* Running another program: no shell, and nothing left of it afterwards.
 */
#ifndef PSAT_OS_PROCESS_H
#define PSAT_OS_PROCESS_H

#include "base/deadline.h"
#include "base/text.h"

#include <limits.h>

typedef enum psat_ending {
  PSAT_EXITED,
  PSAT_SIGNALLED,
  PSAT_OUT_OF_TIME,
  PSAT_FLOODED,
  PSAT_OUT_OF_CPU,
  PSAT_OUT_OF_MEMORY

} psat_ending;

typedef struct psat_process {
  const char *const *arguments; /* Ends with null. The first is looked up on PATH. */
  const char *input_path;       /* Its standard input; null for none. */
  const char *folder;           /* Its working folder; null for ours. */
  const psat_deadline *deadline;
  size_t output_limit; /* For standard output and standard error, each. */
  /* For it and all that it starts, together; 0 for none. Memory is what is resident. */
  double cpu_limit;
  uint64_t memory_limit;
  bool cleans_up; /* It gets SIGTERM and a moment to tidy before SIGKILL. */

  psat_ending ending;
  int code; /* The exit status, or the signal. */
  double cpu_seconds;
  bool read_input;
  psat_text output;
  psat_text errors; /* The end of its standard error. */
} psat_process;

/* PSAT_OK whenever the program started, however it ended, unless the work was cancelled. */
psat_status psat_process_run(psat_process *process, psat_error *error);
/* Such as "exited with status 1: " and the last line of its standard error. */
void psat_process_describe(const psat_process *process, char *buffer, size_t size);
void psat_process_free(psat_process *process);
/* Whether someone else asked it to stop. */
bool psat_process_was_stopped(const psat_process *process);
/* As exec would look it up. */
bool psat_locate_program(const char *name, char path[PATH_MAX]);
bool psat_program_exists(const char *name);

#endif
