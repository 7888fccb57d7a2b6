/* Facts about this machine and this process. */
#ifndef PSAT_LINUX_OS_MACHINE_H
#define PSAT_LINUX_OS_MACHINE_H

#include "base/error.h"

#define PSAT_OWN_PROGRAM "/proc/self/exe"

/* Those that this process may use. */
int psat_processors(void);
void psat_cpu_model(char *buffer, size_t size);
/* Of this process, or of the largest program that it has waited for. */
uint64_t psat_peak_memory_kb(void);
/* How many processes the kernel has killed for want of memory, the machine's or a job's. */
uint64_t psat_memory_kills(void);

#endif
