#ifndef PSAT_TESTS_SUPPORT_LINE_ORACLE_H
#define PSAT_TESTS_SUPPORT_LINE_ORACLE_H

/* What one line of a binary puzzle implies, worked out the slow way. */
#include "base/random.h"
#include "puzzles/binary/native/line.h"

/* Sets each cell that is the same in all valid completions. False when there is none. */
bool deduce_slowly(psat_line *line, int length);

/* The line whose cells are the digits of `code` in base 3, where 2 is open. */
psat_line line_of_code(int code, int length);

#endif
