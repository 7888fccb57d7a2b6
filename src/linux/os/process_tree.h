/* The processes below one, from /proc. */
#ifndef PSAT_LINUX_OS_PROCESS_TREE_H
#define PSAT_LINUX_OS_PROCESS_TREE_H

#include <stdint.h>
#include <sys/types.h>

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

#endif
