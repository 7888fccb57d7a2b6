/* The system calls by which a program could reach past Landlock: sockets, other processes, and
 * the modes, owners and times of files. */
#ifndef PSAT_OS_CALL_FILTER_H
#define PSAT_OS_CALL_FILTER_H

#include <stdbool.h>

bool psat_can_filter_calls(void);
/* For this process and all that it starts. Safe between fork and exec. */
bool psat_filter_calls(void);

#endif
