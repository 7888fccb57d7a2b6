/* Here a "row" is a short line, whichever way the board lies. The valid rows are numbered, and a
 * set of them is a mask, so all the rows that fit below the last two come from two table look-ups.
 */
#include "puzzles/binary/native/count_rows.h"

#include "base/memory.h"

#include <assert.h>

enum { CELL_MASKS = 1 << PSAT_LONGEST_LISTED, COUNTER_BITS = 6 };

typedef struct row_facts {
  unsigned ones;
  uint64_t agreeing; /* A bit for each pair of columns that are equal in this row. */
  uint64_t tally[2]; /* Adds 1 to the counter of each column that is 0 here, or 1. */
} row_facts;

typedef struct counter {
  psat_search *search;
  int width, height;
  bool distinct;
  uint64_t overflow_bits; /* The top bit of each column's counter. */
  row_facts rows[PSAT_MOST_ROWS];
  psat_row_set having[2][CELL_MASKS];    /* The rows that have this value in all these cells. */
  psat_row_set fitting[PSAT_BINARY_MAX]; /* The rows that fit each line's clues. */
} counter;

/* What the rows so far demand of the next. */
typedef struct above {
  psat_row_set unused;
  unsigned last, second_last;
  uint64_t still_equal; /* The pairs of columns. */
  uint64_t tally[2];    /* Biased: a counter's top bit is set once its column has all it may. */
} above;

int psat_binary_list_rows(int width, unsigned rows[PSAT_MOST_ROWS]) {
  const uint64_t full = psat_low_bits(width);
  int count = 0;
  for (unsigned ones = 0; ones <= full; ones++) {
    psat_line line = {{full & ~ones, ones}};
    if (psat_line_deduce(&line, full, (width + 1) / 2))
      rows[count++] = ones;
  }
  return count;
}

bool psat_binary_lacks_distinct_lines(const psat_board *puzzle) {
  unsigned rows[PSAT_MOST_ROWS];
  const int width = PSAT_MIN(puzzle->width, puzzle->height);
  const int height = PSAT_MAX(puzzle->width, puzzle->height);
  return !psat_binary_allows_repeats(puzzle) && width < PSAT_LONGEST_LISTED && height > width &&
         height > psat_binary_list_rows(width, rows);
}

bool psat_binary_suits_rows(const psat_search *search, int open_cells) {
  enum { MANY = 1000, WORTH_THE_TABLES = 30 };
  const psat_board *const puzzle = search->puzzle;
  const bool small = PSAT_MAX(puzzle->width, puzzle->height) <= PSAT_LONGEST_LISTED;
  const bool narrow_and_empty = PSAT_MIN(puzzle->width, puzzle->height) <= PSAT_LONGEST_LISTED &&
                                open_cells == psat_board_area(puzzle);
  return !search->visit && open_cells >= WORTH_THE_TABLES &&
         (small ? !search->limit || search->limit > MANY : !search->limit && narrow_and_empty);
}

PSAT_INLINE psat_row_set both(psat_row_set first, psat_row_set second) {
  return (psat_row_set){{first.word[0] & second.word[0], first.word[1] & second.word[1]}};
}

static row_facts describe_row(int width, unsigned ones) {
  row_facts facts = {.ones = ones};
  for (int column = 0, pair = 0; column < width; column++) {
    facts.tally[ones >> column & 1] |= psat_bit(COUNTER_BITS * column);
    for (int other = 0; other < column; other++, pair++)
      facts.agreeing |= (uint64_t)(~(ones >> column ^ ones >> other) & 1) << pair;
  }
  return facts;
}

static void build_tables(counter *self) {
  unsigned rows[PSAT_MOST_ROWS];
  const int count = psat_binary_list_rows(self->width, rows);
  for (int i = 0; i < count; i++) {
    self->rows[i] = describe_row(self->width, rows[i]);
    for (int value = 0; value < 2; value++) {
      const unsigned cells = value ? rows[i] : (unsigned)psat_low_bits(self->width) & ~rows[i];
      unsigned subset = 0;
      do { /* Steps through every subset of `cells`. */
        self->having[value][subset].word[i / 64] |= psat_bit(i % 64);
        subset = (subset - cells) & cells;
      } while (subset);
    }
  }
}

/* The columns whose counter has its top bit set. */
PSAT_INLINE unsigned exhausted_columns(const counter *self, uint64_t tally) {
  unsigned columns = 0;
  for (uint64_t tops = tally & self->overflow_bits; tops;)
    columns |= 1U << (unsigned)psat_take_lowest(&tops) / COUNTER_BITS;
  return columns;
}

static uint64_t count_below(const counter *self, int line, const above *done) {
  const unsigned full = (1U << self->width) - 1;
  const unsigned pair = line >= 2 ? full & ~(done->last ^ done->second_last) : 0;
  const unsigned must_be_zero = (pair & done->last) | exhausted_columns(self, done->tally[1]);
  const unsigned must_be_one = (pair & ~done->last) | exhausted_columns(self, done->tally[0]);
  const psat_row_set choices =
      both(both(self->having[0][must_be_zero], self->having[1][must_be_one]),
           both(self->fitting[line], done->unused));
  uint64_t total = 0;
  for (int word = 0; word < 2; word++)
    for (uint64_t untried = choices.word[word];
         untried && psat_search_node(self->search, 0xffff);) {
      const int bit = psat_take_lowest(&untried);
      const row_facts *const row = &self->rows[64 * word + bit];
      if (line + 1 == self->height) {
        total += !(done->still_equal & row->agreeing);
        continue;
      }
      above next = {done->unused,
                    row->ones,
                    done->last,
                    done->still_equal & row->agreeing,
                    {done->tally[0] + row->tally[0], done->tally[1] + row->tally[1]}};
      next.unused.word[word] &= ~((uint64_t)self->distinct << bit);
      total += count_below(self, line + 1, &next);
    }
  /* Handing in subtotals from here keeps a limit prompt, and these sums far from overflow. */
  if (self->height - line < 5 && line > 0)
    return total;
  psat_search_add(self->search, total);
  return 0;
}

void psat_binary_count_by_rows(psat_search *search, const psat_propagator *board,
                               const psat_line *state) {
  const int side = board->count[PSAT_ROWS] >= board->count[PSAT_COLUMNS] ? PSAT_ROWS : PSAT_COLUMNS;
  counter *const self = calloc(1, sizeof *self);
  if (!self) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return;
  }
  self->search = search;
  self->width = board->count[!side];
  self->height = board->count[side];
  self->distinct = board->distinct;
  assert(self->width <= PSAT_LONGEST_LISTED);
  build_tables(self);
  for (int line = 0; line < self->height; line++) {
    const psat_line clues = state[board->first[side] + line];
    self->fitting[line] = both(self->having[0][clues.has[0]], self->having[1][clues.has[1]]);
  }
  uint64_t ones = 0;
  for (int column = 0; column < self->width; column++)
    ones |= psat_bit(COUNTER_BITS * column);
  self->overflow_bits = ones << (COUNTER_BITS - 1);
  const uint64_t start = self->overflow_bits - ones * (uint64_t)((self->height + 1) / 2);
  const above nothing = {.unused = {{UINT64_MAX, UINT64_MAX}},
                         .still_equal = self->distinct ? UINT64_MAX : 0,
                         .tally = {start, start}};
  count_below(self, 0, &nothing);
  free(self);
}
