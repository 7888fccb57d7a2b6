/* How every puzzlesat call reports failure: a status, and a message for people. */
#ifndef PSAT_ERROR_H
#define PSAT_ERROR_H

#include <stdint.h>

typedef enum psat_status {
  PSAT_OK = 0,
  PSAT_BAD_USAGE = 1,    /* An unknown name, or options that contradict each other. */
  PSAT_BAD_INPUT = 2,    /* A malformed or ambiguous file, or one past a stated limit. */
  PSAT_IO_ERROR = 3,     /* A file or a program could not be opened, read or written. */
  PSAT_NO_MEMORY = 4,    /* An allocation failed. Nothing has leaked. */
  PSAT_TIMED_OUT = 5,    /* The time limit left the question open. */
  PSAT_CANCELLED = 6,    /* The work was interrupted. */
  PSAT_ENGINE_FAULT = 7, /* An engine gave an answer that is wrong. */
  PSAT_ENGINE_FAILED = 8 /* A registered engine said that it could not do its work. */
} psat_status;

typedef struct psat_error {
  psat_status status;
  uint64_t line;      /* Counted from 1; 0 when the fault has no place in a file. */
  uint64_t column;    /* Likewise, in characters. */
  char message[1024]; /* One line, which starts with "file:line:column: " where known. */
} psat_error;

#endif
