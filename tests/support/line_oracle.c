#include "support/line_oracle.h"

enum { UNSEEN, DEAD, ALIVE, LONGEST = 64 };

typedef struct walk {
  psat_line clues, possible;
  int length;
  uint8_t seen[LONGEST + 1][LONGEST / 2 + 2][4];
} walk;

/* `recent` holds the last two values. */
static bool can_finish(walk *self, int position, int ones, int recent) {
  if (2 * ones > self->length + 1 || 2 * (position - ones) > self->length + 1)
    return false;
  uint8_t *const seen = &self->seen[position][ones][recent];
  if (*seen || position == self->length)
    return *seen != DEAD;
  *seen = DEAD;
  for (int value = 0; value < 2; value++)
    if (!(self->clues.has[!value] >> position & 1) && (position < 2 || recent != 3 * value) &&
        can_finish(self, position + 1, ones + value, (2 * recent + value) % 4)) {
      self->possible.has[value] |= psat_bit(position);
      *seen = ALIVE;
    }
  return *seen == ALIVE;
}

bool deduce_slowly(psat_line *line, int length) {
  walk self = {.clues = *line, .length = length};
  const bool is_feasible = can_finish(&self, 0, 0, 0);
  for (int value = 0; value < 2; value++)
    line->has[value] = self.possible.has[value] & ~self.possible.has[!value];
  return is_feasible;
}

psat_line line_of_code(int code, int length) {
  psat_line line = {{0, 0}};
  for (int position = 0; position < length; position++, code /= 3)
    if (code % 3 < 2)
      line.has[code % 3] |= psat_bit(position);
  return line;
}
