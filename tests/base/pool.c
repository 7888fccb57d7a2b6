#include "base/pool.h"
#include "base/random.h"
#include "support/testing.h"

TEST(blocks_keep_their_bytes_through_any_resizing) {
  enum { BLOCKS = 200 };
  uint8_t *blocks[BLOCKS] = {NULL};
  size_t sizes[BLOCKS] = {0};
  psat_random random = {1};
  psat_pool pool = {0};
  for (int round = 0; round < 50000; round++) {
    const int i = psat_random_below(&random, BLOCKS);
    const size_t size = round % 5 ? (size_t)psat_random_below(&random, 2 * PSAT_POOL_SMALL) : 0;
    blocks[i] = psat_pool_resize(&pool, blocks[i], sizes[i], size);
    assert_int_equal(blocks[i] != NULL, size != 0);
    for (size_t at = 0; blocks[i] && at < size; at++) {
      assert_that(at >= sizes[i] || blocks[i][at] == i, "block %d was overwritten", i);
      blocks[i][at] = (uint8_t)i;
    }
    sizes[i] = size;
  }
  psat_pool_free(&pool);
}
