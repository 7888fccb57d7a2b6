/* The number of solutions, from a program's output. */
#ifndef PSAT_ANSWERS_COUNT_ANSWER_H
#define PSAT_ANSWERS_COUNT_ANSWER_H

#include "io/input.h"

/* Takes the last of the clearest statements: "92 solutions" or "total: 92", then a number alone on
 * its line, then any other labelled number that is not a time or a count of steps. */
psat_status psat_read_count(const psat_source *source, uint64_t *count, psat_error *error);

#endif
