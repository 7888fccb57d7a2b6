#include "base/random.h"
#include "support/testing.h"

TEST(the_generator_is_splitmix64) {
  psat_random random = {1234567};
  assert_int_equal(psat_random_next(&random), UINT64_C(6457827717110365317));
  assert_int_equal(psat_random_next(&random), UINT64_C(3203168211198807973));
}

TEST(every_order_is_about_equally_likely) {
  psat_random random = {1};
  int seen[3][3] = {{0}};
  for (int round = 0; round < 6000; round++) {
    int order[3];
    psat_random_order(&random, order, 3);
    seen[order[0]][order[1]]++;
  }
  for (int first = 0; first < 3; first++)
    for (int step = 1; step < 3; step++)
      assert_in_range(seen[first][(first + step) % 3], 900, 1100);
}
