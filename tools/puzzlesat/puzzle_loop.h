/* The loop over the puzzles of a command's operands. A bad one is reported, and the rest still run.
 */
#ifndef PSAT_COMMAND_PUZZLE_LOOP_H
#define PSAT_COMMAND_PUZZLE_LOOP_H

#include "command/command.h"

/* Gives the worst exit status. */
int for_each_puzzle(const psat_options *given, const char *const *operands, size_t count,
                    int threads, void (*handle)(psat_turn *), void *context);
/* Prints a turn that was taken outside the loop, frees it, and gives its exit status. */
int finish_turn(psat_turn *done);

#endif
