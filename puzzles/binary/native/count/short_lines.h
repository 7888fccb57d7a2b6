/* A board as whole short lines, of which there are few enough to list. Here and in the counters, a
 * "row" is a short line, whichever way the board lies. */
#ifndef PSAT_BINARY_NATIVE_COUNT_SHORT_LINES_H
#define PSAT_BINARY_NATIVE_COUNT_SHORT_LINES_H

#include "puzzles/binary/native/propagate.h"

/* Lines of 11 cells have the most valid rows, as either value may be the commoner. */
enum { PSAT_LONGEST_LISTED = 12, PSAT_MOST_ROWS = 226, PSAT_ROW_WORDS = 4 };

/* A bit for each valid row, by its place in the list. */
typedef struct psat_row_set {
  uint64_t word[PSAT_ROW_WORDS];
} psat_row_set;

typedef struct psat_short_lines {
  int width, height;
  bool distinct;
  int count;
  unsigned rows[PSAT_MOST_ROWS];         /* As masks of their ones, in rising order. */
  psat_line clues[PSAT_BINARY_MAX];      /* Of each line. */
  psat_row_set fitting[PSAT_BINARY_MAX]; /* The rows that fit them. */
  psat_row_set having[];                 /* By a mask of cells, then by the value that they have. */
} psat_short_lines;

/* Gives their number. */
int psat_binary_list_rows(int width, unsigned rows[PSAT_MOST_ROWS]);
/* To be freed. Null when memory ran out. */
psat_short_lines *psat_short_lines_new(const psat_propagator *board, const psat_line *state);

PSAT_INLINE psat_row_set psat_rows_in_both(psat_row_set first, psat_row_set second) {
  for (int word = 0; word < PSAT_ROW_WORDS; word++)
    first.word[word] &= second.word[word];
  return first;
}

PSAT_INLINE psat_row_set psat_rows_having(const psat_short_lines *lines, unsigned zeros,
                                          unsigned ones) {
  return psat_rows_in_both(lines->having[2 * (size_t)zeros], lines->having[2 * (size_t)ones + 1]);
}

/* Those that fit the line, and make no three alike with the two before it. */
PSAT_INLINE psat_row_set psat_rows_after(const psat_short_lines *lines, int line, int second_last,
                                         int last) {
  const unsigned first = lines->rows[second_last];
  const unsigned second = lines->rows[last];
  return psat_rows_in_both(
      lines->fitting[line],
      psat_rows_having(lines, first & second, ((1U << lines->width) - 1) & ~(first | second)));
}

#endif
