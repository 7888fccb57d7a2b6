/* The few system calls of a confined program that its warden decides, since a filter cannot see
 * what they name: a signal may go to its own processes, and a mode may be set on its own files. All
 * of this is safe between fork and exec. */
#ifndef PSAT_LINUX_OS_SUPERVISOR_H
#define PSAT_LINUX_OS_SUPERVISOR_H

#include <stdbool.h>
#include <sys/types.h>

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

#endif
