/* Clocks, and the limit that all long work polls. */
#ifndef PSAT_BASE_DEADLINE_H
#define PSAT_BASE_DEADLINE_H

#include "base/error.h"

#include <stdatomic.h>

/* All zeros means no limit, and so does a null pointer. */
typedef struct psat_deadline {
  double end;                  /* On the clock of psat_now; 0 for never. */
  const atomic_int *cancel;    /* Set, by a signal handler for instance, to stop the work. */
  bool (*goes_on)(void *data); /* Is asked at each look at the clock. May be null. */
  void *data;
} psat_deadline;

double psat_now(void);
typedef struct psat_time {
  double wall;
  double cpu; /* Of the calling thread, and of the programs that the process has waited for. */
} psat_time;

/* The CPU clock costs system calls, so it reads 0 unless asked for. */
psat_time psat_time_now(bool with_cpu);
psat_time psat_time_since(psat_time start);

static inline void psat_time_add(psat_time *total, psat_time part) {
  total->wall += part.wall;
  total->cpu += part.cpu;
}

/* `outer`, tightened to end within `seconds` from now. Zero seconds add no limit. */
psat_deadline psat_deadline_within(const psat_deadline *outer, double seconds);
/* PSAT_OK, or else PSAT_CANCELLED or PSAT_TIMED_OUT with a message. */
psat_status psat_deadline_check(const psat_deadline *deadline, psat_error *error);

#endif
