/* The baseline for counting queens: the usual recursion on three masks, halved by the mirror. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t count_below(uint32_t full, uint32_t columns, uint32_t rising, uint32_t falling) {
  uint64_t count = columns == full;
  for (uint32_t untried = full & ~(columns | rising | falling); untried; untried &= untried - 1) {
    const uint32_t queen = untried & -untried;
    count += count_below(full, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
  }
  return count;
}

int main(int argc, char **argv) {
  const long size = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
  uint64_t total = 0;
  if (size < 1 || size > 31) {
    (void)fputs("usage: bitmask_queens N, from 1 to 31\n", stderr);
    return EXIT_FAILURE;
  }
  for (int column = 0; 2 * column < size; column++) {
    const uint32_t queen = 1U << column;
    const uint64_t images = 2 * column + 1 == size ? 1 : 2;
    total += images * count_below((1U << size) - 1, queen, queen << 1, queen >> 1);
  }
  printf("%" PRIu64 "\n", total);
  return EXIT_SUCCESS;
}
