/* Running a program within limits, and confining it. */
#ifndef PSAT_LINUX_OS_PROCESS_H
#define PSAT_LINUX_OS_PROCESS_H

#include "base/deadline.h"
#include "base/error.h"
#include "base/text.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* process.c: running another program: no shell, and nothing left of it afterwards.
 */

typedef enum psat_ending {
  PSAT_EXITED,
  PSAT_SIGNALLED,
  PSAT_OUT_OF_TIME,
  PSAT_FLOODED,
  PSAT_OUT_OF_CPU,
  PSAT_OUT_OF_MEMORY,
  PSAT_OUT_OF_TASKS
} psat_ending;

/* The descriptors that the reaper has. It stops the program when the leash is closed. */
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
  pid_t reaper;     /* While it runs. */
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

/* process_tree.c: the processes below one, from /proc. */

/* Safe between fork and exec. */
void psat_for_each_child(pid_t parent, void (*visit)(pid_t child, void *context), void *context);

typedef struct psat_usage {
  double cpu_seconds; /* Also of those that have ended and been waited for. */
  uint64_t resident_bytes;
  uint64_t tasks; /* Processes and threads. */
} psat_usage;

/* Of all its descendants, without itself. The memory is past `most_bytes`, unless that is 0, only
 * if it is so with each shared page counted once. */
psat_usage psat_usage_below(pid_t ancestor, uint64_t most_bytes);

/* confinement.c: keeping untrusted code to its own folder: Landlock for files, and seccomp for the
 * rest. */

enum {
  PSAT_CONFINED_MEGABYTES = 2048,
  PSAT_CONFINED_TASKS = 128,
  PSAT_CONFINED_FILE_MEGABYTES = 64
};

/* Each list of paths ends with null. One that does not exist is passed over. */
typedef struct psat_bounds {
  const char *own_folder;      /* The only one that it can write. */
  const char *const *readable; /* Beside the system. */
  const char *const *hidden;   /* Wherever they lie. This executable and its libraries are too. */
} psat_bounds;

/* Bad usage, with the cause, if this kernel or container cannot do it. */
psat_status psat_confinement_require(psat_error *error);
/* Gives a descriptor for psat_process.rules, which the caller closes. */
psat_status psat_confinement_make(const psat_bounds *bounds, int *rules, psat_error *error);
/* Between fork and exec. Gives the descriptor for psat_supervise; or -1, with errno set, if it
 * could not be done whole. */
int psat_confine_self(int rules);

/* call_filter.c: the system calls by which a program could reach past Landlock: sockets, other
 * processes, and the modes, owners and times of files. */

bool psat_can_filter_calls(void);
/* For this process and all that it starts. Safe between fork and exec. Gives the descriptor on
 * which the supervised calls arrive, or -1. */
int psat_filter_calls(void);

/* supervisor.c: the few system calls of a confined program that its reaper decides, since a filter
 * cannot see what they name: a signal may go to its own processes, and a mode may be set on its own
 * files. All of this is safe between fork and exec. */

typedef struct psat_supervisor {
  pid_t program; /* It leads the group of all that it starts. */
  const char *folder;
  int calls; /* Readable when one is waiting; or -1. */
} psat_supervisor;

/* Decides the call that is waiting. */
void psat_supervise(const psat_supervisor *supervisor);

/* Over a Unix socket. They fail with false, and with -1. */
bool psat_send_descriptor(int socket, int descriptor);
int psat_receive_descriptor(int socket);

/* reaper.c: a process that stands between us and a program. The program's orphans become its
 * children, so it can end them all, whatever group or session they have moved to, and even if we
 * are killed. */

/* Written to PSAT_NEWS once nothing of the program is left. */
typedef struct psat_news {
  int start_failure; /* An errno, or 0. */
  int wait_status;
  int read_input;
  double cpu_seconds;
} psat_news;

/* Call it in a new child, with the ends of the pipes at their indices in `ends`. */
_Noreturn void psat_reaper_run(const psat_process *process, const int ends[PSAT_CHANNELS]);

#endif
