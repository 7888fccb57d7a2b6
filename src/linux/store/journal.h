/* A file of JSON lines that records long work, so that it can be resumed. While it is written, it
 * is locked against other writers, and only ever appended to. Its first line starts with "format".
 */
#ifndef PSAT_LINUX_STORE_JOURNAL_H
#define PSAT_LINUX_STORE_JOURNAL_H

#include "base/io/input.h"
#include "base/io/json.h"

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

typedef struct psat_journal_reader {
  psat_status (*add)(void *context, json_t *line, psat_position position, psat_error *error);
  void *context;
  psat_text *warnings;  /* A line each. */
  uint64_t whole_bytes; /* Set to the size up to any torn last line. */
} psat_journal_reader;

psat_status psat_journal_read(psat_journal_reader *reader, const psat_source *source,
                              psat_error *error);
/* Reads what the file holds. Nothing in it changes before the first append. */
psat_status psat_journal_open(psat_journal *journal, const char *path, psat_journal_reader *reader,
                              psat_error *error);
/* Safe from any thread. A torn last line, from a crash or a full disk, is cut off first. */
psat_status psat_journal_append(psat_journal *journal, json_t *line, psat_error *error);
psat_status psat_journal_close(psat_journal *journal, psat_status status, psat_error *error);

#endif
