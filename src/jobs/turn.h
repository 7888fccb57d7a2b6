/* One puzzle's turn at a job, and what comes of it. */
#ifndef PSAT_JOBS_TURN_H
#define PSAT_JOBS_TURN_H

#include "jobs/options.h"

/* With many puzzles, trouble outranks no, and no outranks open. */
enum { PSAT_EXIT_DONE = 0, PSAT_EXIT_NO = 1, PSAT_EXIT_TROUBLE = 2, PSAT_EXIT_OPEN = 3 };

typedef struct psat_turn {
  const psat_options *given;
  void *context;
  psat_puzzle puzzle;
  uint64_t number; /* From 1. */
  bool is_one_of_many;
  psat_text out; /* The record, or the text for people. */
  psat_text warnings;
  int code;
  bool is_last;        /* Set it to skip the remaining puzzles. */
  psat_error *failure; /* Gets the latest. May be null. */
} psat_turn;

/* Prints what there is so far, if the front end can. Tells whether to go on. */
bool psat_turn_flush(psat_turn *current);
/* Notes a failure. Bad usage would repeat for each puzzle, so it ends the loop. */
void psat_turn_fail(psat_turn *current, const psat_error *error);
/* Writes "file:line", or the one-line form of a puzzle that was an operand itself. */
void psat_turn_name(const psat_turn *current, psat_text *out);
/* For a command whose output is not for people: says on standard error that the puzzle could be
 * read another way. */
void psat_turn_warn_of_doubt(psat_turn *current);
/* That name as a comment, above each of many puzzles. */
void psat_turn_title(psat_turn *current);

int psat_exit_code_of(psat_status status);
int psat_exit_code_of_verdict(psat_verdict verdict);
int psat_worse_exit(int first, int second);

#endif
