/* The loop over the puzzles of a command's operands. A bad one is reported, and the rest still run.
 */
#ifndef PSAT_COMMAND_PUZZLE_LOOP_H
#define PSAT_COMMAND_PUZZLE_LOOP_H

#include "command/command.h"

/* One puzzle's turn. What it writes is printed in input order, whichever thread ran it. */
typedef struct turn {
  const options *given;
  void *context;
  psat_puzzle puzzle;
  uint64_t number; /* From 1. */
  bool is_one_of_many;
  psat_text out; /* On one thread, the turn may also print this early itself. */
  psat_text warnings;
  int code;
  bool is_last; /* Set it to skip the remaining puzzles. */
} turn;

/* Gives the worst exit status. */
int for_each_puzzle(const options *given, const char *const *operands, size_t count, int threads,
                    void (*handle)(turn *), void *context);
/* Notes a failure. Bad usage would repeat for each puzzle, so it ends the loop. */
void turn_fail(turn *current, const psat_error *error);
/* Writes "file:line", or the one-line form of a puzzle that was an operand itself. */
void turn_name(const turn *current, psat_text *out);
/* For a command whose output is not for people: says on standard error that the puzzle could be
 * read another way. */
void turn_warn_of_doubt(turn *current);
/* That name as a comment, above each of many puzzles. */
void turn_title(turn *current);
/* Reads an operand that must hold exactly one puzzle. */
psat_status read_one_puzzle(const options *given, const char *operand, psat_puzzle *puzzle,
                            psat_error *error);

#endif
