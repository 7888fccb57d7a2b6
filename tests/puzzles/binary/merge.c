#include "puzzles/binary/native/count/count.h"

#include "base/random.h"
#include "support/testing.h"

/* The weight of each set of rows, out of 12, is its number of copies, whatever their order. */
TEST(merged_halves_keep_the_weight_of_each_set_of_rows) {
  enum { HALVES = 5000, ROWS = 12, STRIDE = 3 };
  static uint32_t halves[HALVES * STRIDE];
  psat_random random = {1};
  psat_merger merger = {0};
  for (int depth = 5; depth <= 7; depth++) {
    int copies[1 << ROWS] = {0};
    for (size_t i = 0; i < HALVES; i++) {
      int order[ROWS];
      uint64_t rows = UINT64_MAX;
      psat_random_order(&random, order, ROWS);
      halves[STRIDE * i] = 0;
      for (int row = 0; row < depth; row++) {
        rows = rows << 8 | (uint64_t)order[row];
        halves[STRIDE * i] |= 1U << order[row];
      }
      halves[STRIDE * i + 1] = (uint32_t)rows;
      halves[STRIDE * i + 2] = (uint32_t)(rows >> 32);
      copies[halves[STRIDE * i]]++;
    }
    psat_half_span spans[PSAT_WEIGHT_CLASSES];
    assert_true(
        psat_merge_halves(&merger, (psat_half_span){halves, HALVES, 0}, STRIDE, depth, spans));
    assert_true(spans[0].count + spans[1].count + spans[2].count < HALVES / 2);
    EACH (psat_half_span, span, spans)
      for (size_t i = 0; i < span->count; i++)
        copies[span->first[STRIDE * i]] -= 1 << span->doublings;
    EACH (int, left, copies)
      assert_int_equal(*left, 0);
  }
  psat_merger_free(&merger);
}
