/* For a search that is stuck: a second one, which learns a clause from each contradiction. It finds
 * a small knot in a large board, which plain backtracking would meet again under every guess. */
#ifndef PSAT_BINARY_NATIVE_LESSON_H
#define PSAT_BINARY_NATIVE_LESSON_H

#include "puzzles/binary/native/propagate.h"

typedef enum psat_lesson { PSAT_NOTHING_LEARNT, PSAT_HAS_NONE, PSAT_HAS_ONE } psat_lesson;

/* Whether `state` has a solution, if so many contradictions tell. One is left in `solution`. */
psat_lesson psat_take_lesson(psat_search *search, const psat_propagator *board,
                             const psat_line *state, uint64_t contradictions, psat_line *solution);

#endif
