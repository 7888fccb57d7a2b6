/* Counting the solutions of a binary puzzle without listing them. */
#ifndef PSAT_PUZZLES_BINARY_NATIVE_COUNT_COUNT_H
#define PSAT_PUZZLES_BINARY_NATIVE_COUNT_COUNT_H

#include "base/memory.h"
#include "puzzles/binary/native/propagate.h"

#include <stdint.h>

/* short_lines.c: a board as whole short lines, of which there are few enough to list. Here and in
 * the counters, a "row" is a short line, whichever way the board lies. */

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

/* Counting without making the solutions. */

/* The counter of each column must fit a word. */
enum { PSAT_WIDEST_BY_ROWS = 10 };

/* Whether the board has more short lines than there are different valid ones. A search by cells
 * would try every order of them before it gave up. */
bool psat_binary_lacks_distinct_lines(const psat_board *puzzle);

/* In these, `state` holds the clues and what follows from them. */
bool psat_binary_suits_rows(const psat_search *search, int open_cells);
bool psat_binary_suits_halves(psat_propagator *board, const psat_line *state);
/* The first lists the board a row at a time; the second joins its halves. */
void psat_binary_count_by_rows(psat_search *search, const psat_short_lines *lines);
void psat_binary_count_by_halves(psat_search *search, const psat_short_lines *lines);
uint64_t psat_binary_parts_by_halves(const psat_board *puzzle);

/* merge.c: halves that have the same rows in another order clash with the same others, so one can
 * stand for them all. That leaves under half of a large group, and so a fifth of the pairs to try.
 */

enum { PSAT_WEIGHT_CLASSES = 3 };

/* Halves that lie together, each of which counts `1 << doublings` times. */
typedef struct psat_half_span {
  const uint32_t *first;
  size_t count;
  int doublings;
} psat_half_span;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_merger {
  PSAT_ARRAY(uint32_t) slots, weights, classes[PSAT_WEIGHT_CLASSES];
} psat_merger;

/* Gives spans that together count as `group` does, and last until the next call. False when memory
 * ran out. */
bool psat_merge_halves(psat_merger *self, psat_half_span group, size_t stride, int depth,
                       psat_half_span spans[PSAT_WEIGHT_CLASSES]);
void psat_merger_free(psat_merger *self);

/* halves.c: the half boards above and below two middle rows, grouped by the counts of their
 * columns. */

enum { PSAT_DEEPEST_HALF = 8, PSAT_MOST_PAIRS = 32 };

/* A half is a word with a bit for each pair of columns that are equal in it and in both middle
 * rows; and then a byte for each of its other rows, the outermost first, in one word or two. Spare
 * bytes hold its middle row, which no half on the other side has. */
typedef struct psat_half_side {
  PSAT_ARRAY(uint32_t) halves; /* By group. Not kept where lines may repeat. */
  PSAT_ARRAY(uint32_t) starts; /* Of each group, in halves; and the end of the last. */
} psat_half_side;

/* All zeros at first. Side 0 is above, and side 1 below.
 *
 * A group's number has a digit for each column: above, its ones; below, the most that it leaves
 * room for above. So halves fit together if their digits are equal or, where the height is odd, if
 * the lower one's is one more. */
typedef struct psat_halves {
  uint32_t groups;
  uint32_t radix[PSAT_LONGEST_LISTED], weight[PSAT_LONGEST_LISTED];
  size_t stride; /* The words of a half. */
  psat_half_side sides[2];
  psat_merger mergers[2];
} psat_halves;

/* False when memory ran out. If one side has no half, there are no groups. */
bool psat_list_halves(psat_halves *self, const psat_short_lines *lines, const int middles[2]);
void psat_halves_free(psat_halves *self);
/* The pairs of halves that make a whole board. */
uint64_t psat_join_halves(psat_halves *self, const psat_short_lines *lines);

/* The rows of a half, without its middle one. The upper half has the odd one. */
PSAT_INLINE int psat_half_depth(const psat_short_lines *lines, int side) {
  return (lines->height + !side) / 2 - 1;
}

/* Step 0 is the middle row. */
PSAT_INLINE int psat_half_line(const psat_short_lines *lines, int side, int step) {
  return psat_half_depth(lines, 0) + (side ? 1 + step : -step);
}

#endif
