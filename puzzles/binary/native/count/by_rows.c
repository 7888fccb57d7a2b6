/* Lists a board a row at a time. All the rows that fit below the last two come from two look-ups.
 */
#include "puzzles/binary/native/count/count.h"

#include <assert.h>

/* So narrow a board has few enough rows for two words. */
enum { COUNTER_BITS = 6, WORDS = 2 };

typedef struct row_facts {
  unsigned ones;
  uint64_t agreeing; /* A bit for each pair of columns that are equal in this row. */
  uint64_t tally[2]; /* Adds 1 to the counter of each column that is 0 here, or 1. */
} row_facts;

typedef struct counter {
  psat_search *search;
  const psat_short_lines *lines;
  uint64_t overflow_bits; /* The top bit of each column's counter. */
  row_facts rows[PSAT_MOST_ROWS];

} counter;

/* What the rows so far demand of the next. */
typedef struct above {
  uint64_t unused[WORDS];
  unsigned last, second_last;
  uint64_t still_equal; /* The pairs of columns. */
  uint64_t tally[2];    /* Biased: a counter's top bit is set once its column has all it may. */
} above;

static row_facts describe_row(int width, unsigned ones) {
  row_facts facts = {.ones = ones};
  for (int column = 0, pair = 0; column < width; column++) {
    facts.tally[ones >> column & 1] |= psat_bit(COUNTER_BITS * column);
    for (int other = 0; other < column; other++, pair++)
      facts.agreeing |= (uint64_t)(~(ones >> column ^ ones >> other) & 1) << pair;
  }
  return facts;
}

/* The columns whose counter has its top bit set. */
PSAT_INLINE unsigned exhausted_columns(const counter *self, uint64_t tally) {
  unsigned columns = 0;
  for (uint64_t tops = tally & self->overflow_bits; tops;)
    columns |= 1U << (unsigned)psat_take_lowest(&tops) / COUNTER_BITS;
  return columns;
}

static uint64_t count_below(const counter *self, int line, const above *done) {
  const unsigned full = (1U << self->lines->width) - 1;
  const unsigned pair = line >= 2 ? full & ~(done->last ^ done->second_last) : 0;
  const unsigned must_be_zero = (pair & done->last) | exhausted_columns(self, done->tally[1]);
  const unsigned must_be_one = (pair & ~done->last) | exhausted_columns(self, done->tally[0]);
  const psat_row_set choices = psat_rows_in_both(
      psat_rows_having(self->lines, must_be_zero, must_be_one), self->lines->fitting[line]);
  uint64_t total = 0;
  for (int word = 0; word < WORDS; word++)
    for (uint64_t untried = choices.word[word] & done->unused[word];
         untried && psat_search_node(self->search, 0xffff);) {
      const int bit = psat_take_lowest(&untried);
      const row_facts *const row = &self->rows[64 * word + bit];
      if (line + 1 == self->lines->height) {
        total += !(done->still_equal & row->agreeing);
        continue;
      }
      above next = {{done->unused[0], done->unused[1]},
                    row->ones,
                    done->last,
                    done->still_equal & row->agreeing,
                    {done->tally[0] + row->tally[0], done->tally[1] + row->tally[1]}};
      next.unused[word] &= ~((uint64_t)self->lines->distinct << bit);
      total += count_below(self, line + 1, &next);
    }
  /* Handing in subtotals from here keeps a limit prompt, and these sums far from overflow. */
  if (self->lines->height - line < 5 && line > 0)
    return total;
  psat_search_add(self->search, total);
  return 0;
}

void psat_binary_count_by_rows(psat_search *search, const psat_short_lines *lines) {
  assert(lines->width <= PSAT_WIDEST_BY_ROWS && lines->count <= 64 * WORDS);
  counter self = {.search = search, .lines = lines};
  for (int i = 0; i < lines->count; i++)
    self.rows[i] = describe_row(lines->width, lines->rows[i]);
  uint64_t ones = 0;
  for (int column = 0; column < lines->width; column++)
    ones |= psat_bit(COUNTER_BITS * column);
  self.overflow_bits = ones << (COUNTER_BITS - 1);
  const uint64_t start = self.overflow_bits - ones * (uint64_t)((lines->height + 1) / 2);
  const above nothing = {.unused = {UINT64_MAX, UINT64_MAX},
                         .still_equal = lines->distinct ? UINT64_MAX : 0,
                         .tally = {start, start}};
  count_below(&self, 0, &nothing);
}
