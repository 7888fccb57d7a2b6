/* Lines that must differ, and have too few completions among them. */
#ifndef PSAT_BINARY_NATIVE_PIGEONHOLES_H
#define PSAT_BINARY_NATIVE_PIGEONHOLES_H

#include "puzzles/binary/native/propagate.h"

/* Whether that leaves no solution. False too if memory ran out. */
bool psat_binary_is_crowded(const psat_propagator *board, const psat_line *state);

#endif
