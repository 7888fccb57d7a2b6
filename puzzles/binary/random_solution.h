#ifndef PSAT_BINARY_RANDOM_SOLUTION_H
#define PSAT_BINARY_RANDOM_SOLUTION_H

#include "puzzles/binary/binary.h"

/* Fills an empty board with a random solution. Bad usage if its size has none. */
psat_status psat_binary_fill_randomly(psat_board *board, psat_random *random,
                                      const psat_deadline *deadline, psat_error *error);

#endif
