/* The system calls by which a program could reach past Landlock: sockets, other processes, and
 * the modes, owners and times of files. */
#ifndef PSAT_LINUX_OS_CALL_FILTER_H
#define PSAT_LINUX_OS_CALL_FILTER_H

#include <stdbool.h>

bool psat_can_filter_calls(void);
/* For this process and all that it starts. Safe between fork and exec. Gives the descriptor on
 * which the supervised calls arrive, or -1. */
int psat_filter_calls(void);

#endif
