#include "base/deadline.h"

#include <time.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

static double read_clock(clockid_t clock) {
  struct timespec time = {0, 0};
  (void)clock_gettime(clock, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double psat_now(void) {
  return read_clock(CLOCK_MONOTONIC);
}

static double cpu_now(void) {
  double seconds = read_clock(CLOCK_THREAD_CPUTIME_ID);
#ifndef _WIN32
  struct rusage children = {0};
  (void)getrusage(RUSAGE_CHILDREN, &children);
  seconds += (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
             (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) * 1e-6;
#endif
  return seconds;
}

psat_time psat_time_now(bool with_cpu) {
  return (psat_time){psat_now(), with_cpu ? cpu_now() : 0};
}

psat_time psat_time_since(psat_time start) {
  const psat_time now = psat_time_now(start.cpu > 0);
  return (psat_time){now.wall - start.wall, now.cpu - start.cpu};
}

psat_deadline psat_deadline_within(const psat_deadline *outer, double seconds) {
  psat_deadline inner = outer ? *outer : (psat_deadline){0};
  if (seconds > 0) {
    const double end = psat_now() + seconds;
    if (inner.end <= 0 || end < inner.end)
      inner.end = end;
  }
  return inner;
}

psat_status psat_deadline_check(const psat_deadline *deadline, psat_error *error) {
  if (!deadline)
    return PSAT_OK;
  if ((deadline->cancel && atomic_load_explicit(deadline->cancel, memory_order_relaxed)) ||
      (deadline->goes_on && !deadline->goes_on(deadline->data)))
    return psat_fail(error, PSAT_CANCELLED, "interrupted");
  if (deadline->end > 0 && psat_now() >= deadline->end)
    return psat_fail(error, PSAT_TIMED_OUT, "time limit reached");
  return PSAT_OK;
}
