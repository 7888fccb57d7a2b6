#include <inttypes.h>

#include "support/line_oracle.h"
#include "support/testing.h"

/* Tells whether the line is feasible. */
static bool assert_exact(psat_line clues, int length) {
  psat_line slow = clues;
  psat_line quick = clues;
  const bool is_feasible = deduce_slowly(&slow, length);
  assert_that(psat_line_deduce(&quick, psat_low_bits(length), (length + 1) / 2) == is_feasible &&
                  (!is_feasible || (quick.has[0] == slow.has[0] && quick.has[1] == slow.has[1])),
              "length %d, zeros %" PRIx64 ", ones %" PRIx64, length, clues.has[0], clues.has[1]);
  return is_feasible;
}

TEST(deduction_is_exact_on_every_short_line) {
  for (int length = 1, codes = 3; length <= 12; length++, codes *= 3)
    for (int code = 0; code < codes; code++)
      assert_exact(line_of_code(code, length), length);
}

/* Clues that favour one value use up the line's balance, where the deduction is subtle. */
TEST(deduction_is_exact_as_long_lines_fill_up) {
  psat_random random = {1};
  for (int round = 0; round < 3000; round++) {
    const int length = 13 + round % 52;
    int order[64];
    psat_line line = {{0, 0}};
    psat_random_order(&random, order, length);
    for (int i = 0; i < length; i++) {
      const int value = (psat_random_below(&random, 8) != 0) == round / 52 % 2;
      line.has[value] ^= psat_bit(order[i]);
      if (!assert_exact(line, length))
        line.has[value] ^= psat_bit(order[i]);
    }
  }
}
