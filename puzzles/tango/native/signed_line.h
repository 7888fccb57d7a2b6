/* What a line implies together with its signs. */
#ifndef PSAT_TANGO_NATIVE_SIGNED_LINE_H
#define PSAT_TANGO_NATIVE_SIGNED_LINE_H

#include "puzzles/binary/native/propagate.h"
#include "puzzles/tango/tango.h"

/* By line, as in a state: bit i of has[sign] is that sign between its cells i and i + 1. */
typedef struct psat_line_signs {
  psat_line lines[PSAT_BINARY_LINES];
  uint64_t touched[PSAT_BINARY_MAX]; /* By row: the cells that have a sign after them. */
  psat_line ties[PSAT_BINARY_LINES]; /* The signs between each line and the next. */
} psat_line_signs;

void psat_line_signs_load(psat_line_signs *signs, const psat_board *puzzle);
/* For psat_line_rule, with the signs as context. The first sets each cell that is the same in all
 * completions; the second only what a beginner sees. */
bool psat_signed_line_deduce(const void *signs, int number, psat_line *line, uint64_t full,
                             int most);
bool psat_signed_line_deduce_simply(const void *signs, int number, psat_line *line, uint64_t full,
                                    int most);

#endif
