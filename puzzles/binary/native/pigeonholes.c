#include "puzzles/binary/native/search.h"

#include "base/hash_map.h"
#include "base/matching.h"
#include "base/memory.h"

/* A line with more open cells than this seldom has few completions, and is not worth listing. */
enum { MOST_OPEN = 24, MOST_PLACES = PSAT_BINARY_MAX * PSAT_BINARY_MAX };

typedef struct listing {
  uint64_t full;
  int half, count, end, place_count;
  bool has_failed;
  psat_hash_map numbers; /* Of the completions, from 1. */
  int starts[PSAT_BINARY_MAX + 1], places[MOST_PLACES], work[2 * MOST_PLACES];
} listing;

static void list_completions(listing *self, psat_line line) {
  if (self->count == self->end || !psat_line_deduce(&line, self->full, self->half))
    return;
  const uint64_t open = self->full & ~(line.has[0] | line.has[1]);
  if (!open) {
    /* A key is never 0, and no line is all ones. */
    uint64_t *const number = psat_hash_map_place(&self->numbers, ~line.has[1]);
    self->has_failed |= !number;
    if (number && !*number)
      *number = (uint64_t)++self->place_count;
    self->places[self->count++] = number ? (int)*number - 1 : 0;
  }
  for (int value = 0; open && value < 2; value++) {
    psat_line guessed = line;
    guessed.has[value] |= open & -open;
    list_completions(self, guessed);
  }
}

/* The lines that could become equal to this one, itself among them. */
static int count_rivals(const psat_line *lines, int count, psat_line own) {
  int rivals = 0;
  for (int i = 0; i < count; i++)
    rivals += !((lines[i].has[0] & own.has[1]) | (lines[i].has[1] & own.has[0]));
  return rivals;
}

/* A line with as many completions as rivals can always be placed last, and is left out. */
static bool is_side_crowded(listing *self, const psat_propagator *board, const psat_line *state,
                            int side) {
  int items = 0;
  self->full = board->full[side];
  self->half = (board->count[!side] + 1) / 2;
  self->count = self->place_count = self->starts[0] = 0;
  self->numbers = (psat_hash_map){0};
  self->has_failed = false;
  for (int index = 0; index < board->count[side]; index++) {
    const psat_line *const lines = state + board->first[side];
    const int rivals = count_rivals(lines, board->count[side], lines[index]);
    if (rivals == 1 || psat_count_bits(psat_open_cells(board, state, side, index)) > MOST_OPEN)
      continue;
    self->end = self->count + rivals;
    list_completions(self, lines[index]);
    if (self->count < self->end)
      self->starts[++items] = self->count;
    self->count = self->starts[items];
  }
  free(self->numbers.slots);
  return !self->has_failed &&
         !psat_can_place_all(&(psat_choices){items, self->place_count, self->starts, self->places},
                             self->work);
}

bool psat_binary_is_crowded(const psat_propagator *board, const psat_line *state) {
  listing *const self = board->distinct ? malloc(sizeof *self) : NULL;
  const bool is_crowded = self && (is_side_crowded(self, board, state, PSAT_ROWS) ||
                                   is_side_crowded(self, board, state, PSAT_COLUMNS));
  free(self);
  return is_crowded;
}
