/* A result file that is being written: locked against other writers, and only ever appended to. */
#ifndef PSAT_BENCH_JOURNAL_H
#define PSAT_BENCH_JOURNAL_H

#include "bench/results.h"

#include <pthread.h>

typedef struct psat_journal {
  const char *path;
  int descriptor;
  uint64_t size; /* Of its whole lines. */
  bool tidied;
  pthread_mutex_t lock;
} psat_journal;

#define PSAT_CLOSED_JOURNAL                                                                        \
  { NULL, -1, 0, false, PTHREAD_MUTEX_INITIALIZER }

/* Loads what the file holds. Nothing in it changes before the first append. */
psat_status psat_journal_open(psat_journal *journal, const char *path, psat_results *results,
                              psat_error *error);
/* Safe from any thread. A torn last line, from a crash or a full disk, is cut off first. */
psat_status psat_journal_append(psat_journal *journal, json_t *line, psat_error *error);
psat_status psat_journal_close(psat_journal *journal, psat_status status, psat_error *error);

#endif
