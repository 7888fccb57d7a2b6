/* A process that stands between us and a program. The program's orphans become its children, so it
 * can end them all, whatever group or session they have moved to, and even if we are killed. */
#ifndef PSAT_LINUX_OS_WARDEN_H
#define PSAT_LINUX_OS_WARDEN_H

#include "linux/os/process.h"

/* Written to PSAT_NEWS once nothing of the program is left. */
typedef struct psat_news {
  int start_failure; /* An errno, or 0. */
  int wait_status;
  int read_input;
  double cpu_seconds;
} psat_news;

/* Call it in a new child, with the ends of the pipes at their indices in `ends`. */
_Noreturn void psat_warden_run(const psat_process *process, const int ends[PSAT_CHANNELS]);

#endif
