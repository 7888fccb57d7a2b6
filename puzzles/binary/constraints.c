/* For forward checking: each rule strikes a value once all else that would break it is set. */
#include "puzzles/binary/binary.h"

typedef struct line {
  int first, step, length;
} line;

static int value_at(const psat_csp *csp, line along, int position) {
  return position < 0 || position >= along.length
             ? PSAT_UNSET
             : csp->chosen[along.first + position * along.step];
}

static void strike_at(psat_csp *csp, line along, int position, int value) {
  if (position >= 0 && position < along.length)
    psat_strike(csp, along.first + position * along.step, value);
}

static void prevent_triples(psat_csp *csp, line along, int position) {
  const int value = value_at(csp, along, position);
  for (int way = -1; way <= 1; way += 2) {
    if (value_at(csp, along, position + way) == value) {
      strike_at(csp, along, position - way, value);
      strike_at(csp, along, position + 2 * way, value);
    }
    if (value_at(csp, along, position + 2 * way) == value)
      strike_at(csp, along, position + way, value);
  }
}

static int count_in(const psat_csp *csp, line along, int value) {
  int count = 0;
  for (int i = 0; i < along.length; i++)
    count += value_at(csp, along, i) == value;
  return count;
}

static void keep_apart(psat_csp *csp, line one, line other) {
  int gap = -1;
  for (int i = 0; i < one.length; i++) {
    const int unset =
        (value_at(csp, one, i) == PSAT_UNSET) + (value_at(csp, other, i) == PSAT_UNSET);
    if (unset ? unset == 2 || gap >= 0 : value_at(csp, one, i) != value_at(csp, other, i))
      return;
    gap = unset ? i : gap;
  }
  strike_at(csp, one, gap, value_at(csp, other, gap));
  strike_at(csp, other, gap, value_at(csp, one, gap));
}

static line line_of(const psat_board *puzzle, bool is_row, int index) {
  return is_row ? (line){index * puzzle->width, 1, puzzle->width}
                : (line){index, puzzle->width, puzzle->height};
}

void psat_binary_look_ahead(psat_csp *csp, int cell) {
  const psat_board *const puzzle = csp->puzzle;
  const int places[2] = {cell % puzzle->width, cell / puzzle->width};
  const int value = csp->chosen[cell];
  for (int is_row = 0; is_row < 2; is_row++) {
    const line along = line_of(puzzle, is_row, places[is_row]);
    prevent_triples(csp, along, places[!is_row]);
    if (2 * count_in(csp, along, value) >= along.length)
      for (int i = 0; i < along.length; i++)
        strike_at(csp, along, i, value);
    if (psat_binary_allows_repeats(puzzle) || count_in(csp, along, PSAT_UNSET) > 1)
      continue;
    for (int other = 0; other < (is_row ? puzzle->height : puzzle->width); other++)
      if (other != places[is_row])
        keep_apart(csp, along, line_of(puzzle, is_row, other));
  }
}

const psat_csp_rules psat_binary_constraints = {.look_ahead = psat_binary_look_ahead};
