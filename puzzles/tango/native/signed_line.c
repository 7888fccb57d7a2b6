/* A line is a path through four states: its last value, and whether that stands twice. For each
 * state, a word has a bit for each number of ones so far, so all counts advance at once. */
#include "puzzles/tango/native/signed_line.h"

#include <string.h>

typedef struct counts {
  uint64_t single[2], twice[2];
} counts;

void psat_line_signs_load(psat_line_signs *signs, const psat_board *puzzle) {
  memset(signs, 0, sizeof *signs);
  for (int row = 0, cell = 0; row < puzzle->height; row++)
    for (int column = 0; column < puzzle->width; column++, cell++) {
      const psat_sign across = psat_sign_after(puzzle, cell, false);
      const psat_sign down = psat_sign_after(puzzle, cell, true);
      signs->touched[row] |= (uint64_t)(across != PSAT_NO_SIGN || down != PSAT_NO_SIGN) << column;
      if (across != PSAT_NO_SIGN) {
        signs->lines[row].has[across] |= psat_bit(column);
        signs->ties[puzzle->height + column].has[across] |= psat_bit(row);
      }
      if (down != PSAT_NO_SIGN) {
        signs->lines[puzzle->height + column].has[down] |= psat_bit(row);
        signs->ties[row].has[down] |= psat_bit(column);
      }
    }
}

/* All ones unless the bit is set. */
PSAT_INLINE uint64_t unless(uint64_t mask, int position) {
  return (mask >> position & 1) - 1;
}

static bool deduce_with_signs(psat_line signs, psat_line *line, int length, int most) {
  counts reached[PSAT_BINARY_MAX];
  reached[0] = (counts){{1 & unless(line->has[1], 0), 2 & unless(line->has[0], 0)}, {0, 0}};
  for (int i = 1; i < length; i++)
    for (int value = 0; value < 2; value++) {
      const counts *const before = &reached[i - 1];
      const uint64_t allowed = unless(line->has[!value], i);
      reached[i].single[value] = (before->single[!value] | before->twice[!value]) << value &
                                 allowed & unless(signs.has[PSAT_SAME], i - 1);
      reached[i].twice[value] =
          before->single[value] << value & allowed & unless(signs.has[PSAT_OPPOSITE], i - 1);
    }
  /* Backwards, only the counts that lead to a balanced end are kept. */
  const uint64_t balanced = psat_bit(most) | psat_bit(length - most);
  counts useful = {{balanced, balanced}, {balanced, balanced}};
  for (int i = length; i--;) {
    const counts here = {
        {useful.single[0] & reached[i].single[0], useful.single[1] & reached[i].single[1]},
        {useful.twice[0] & reached[i].twice[0], useful.twice[1] & reached[i].twice[1]}};
    for (int value = 0; value < 2; value++) {
      line->has[!value] |= (uint64_t) !(here.single[value] | here.twice[value]) << i;
      useful.twice[value] =
          here.single[!value] >> !value & (i ? unless(signs.has[PSAT_SAME], i - 1) : 0);
      useful.single[value] =
          useful.twice[value] |
          (here.twice[value] >> value & (i ? unless(signs.has[PSAT_OPPOSITE], i - 1) : 0));
    }
  }
  return !(line->has[0] & line->has[1]);
}

bool psat_signed_line_deduce(const void *signs, int number, psat_line *line, uint64_t full,
                             int most) {
  const psat_line own = ((const psat_line_signs *)signs)->lines[number];
  return own.has[PSAT_SAME] | own.has[PSAT_OPPOSITE]
             ? deduce_with_signs(own, line, psat_highest(full) + 1, most)
             : psat_line_deduce(line, full, most);
}

PSAT_INLINE uint64_t across(uint64_t cells, uint64_t edges) {
  return (cells & edges) << 1 | (cells >> 1 & edges);
}

bool psat_signed_line_deduce_simply(const void *signs, int number, psat_line *line, uint64_t full,
                                    int most) {
  const psat_line own = ((const psat_line_signs *)signs)->lines[number];
  for (;;) {
    if (!psat_line_deduce_simply(line, full, most))
      return false;
    const psat_line before = *line;
    for (int value = 0; value < 2; value++)
      line->has[value] |= across(before.has[value], own.has[PSAT_SAME]) |
                          across(before.has[!value], own.has[PSAT_OPPOSITE]);
    if (line->has[0] == before.has[0] && line->has[1] == before.has[1])
      return true;
  }
}
