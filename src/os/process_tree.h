/* The processes below one, from /proc. Safe between fork and exec. */
#ifndef PSAT_OS_PROCESS_TREE_H
#define PSAT_OS_PROCESS_TREE_H

#include <sys/types.h>

void psat_for_each_child(pid_t parent, void (*visit)(pid_t child, void *context), void *context);

#endif
