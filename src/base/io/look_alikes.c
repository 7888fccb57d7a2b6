#include "base/io/look_alikes.h"

#include "base/io/decoder.h"
#include "base/memory.h"

/* The first match wins. */
static const struct {
  uint32_t first, last;
  char plain;
} look_alikes[] = {
    /* Spaces and marks */
    {0x00a0, 0x00a0, ' '},
    {0x2000, 0x200a, ' '},
    {0x202f, 0x202f, ' '},
    {0x3000, 0x3000, ' '},
    {0xfeff, 0xfeff, '\0'},
    {0x200b, 0x200f, '\0'},
    {0xfe0e, 0xfe0f, '\0'},
    {0x20e3, 0x20e3, '\0'},
    {0x2028, 0x2029, '\n'},
    {0x2010, 0x2015, '-'},
    {0x2212, 0x2212, '-'},
    {0x2018, 0x201e, '\''},
    {0x00d7, 0x00d7, 'x'},
    {0x2260, 0x2260, 'x'},
    {0x2715, 0x2718, 'x'},
    /* Dots, and light and dark squares */
    {0x00b7, 0x00b7, '.'},
    {0x2022, 0x2022, '.'},
    {0x25a1, 0x25a2, '.'},
    {0x25fb, 0x25fb, '.'},
    {0x2b1c, 0x2b1c, '.'},
    {0x2591, 0x2591, '.'},
    {0x2610, 0x2610, '.'},
    {0x25a0, 0x25a0, '#'},
    {0x25fc, 0x25fc, '#'},
    {0x2b1b, 0x2b1b, '#'},
    {0x2588, 0x2588, '#'},
    {0x2592, 0x2593, '#'},
    /* Queens, crowns, stones, suns, moons and stars */
    {0x2655, 0x2655, 'Q'},
    {0x265b, 0x265b, 'Q'},
    {0x1f451, 0x1f451, 'Q'},
    {0x1f478, 0x1f478, 'Q'},
    {0x25cb, 0x25cb, 'W'},
    {0x25cf, 0x25cf, 'B'},
    {0x26aa, 0x26aa, 'W'},
    {0x26ab, 0x26ab, 'B'},
    {0x1f534, 0x1f534, 'R'},
    {0x1f535, 0x1f535, 'B'},
    {0x1f7e5, 0x1f7e5, 'R'},
    {0x1f7e6, 0x1f7e6, 'B'},
    {0x2600, 0x2600, 'S'},
    {0x263c, 0x263c, 'S'},
    {0x1f31e, 0x1f31e, 'S'},
    {0x263d, 0x263e, 'M'},
    {0x1f311, 0x1f31d, 'M'},
    {0x2605, 0x2606, '*'},
    {0x2b50, 0x2b50, '*'},
    /* Frames */
    {0x2500, 0x2501, '-'},
    {0x2550, 0x2550, '-'},
    {0x2502, 0x2503, '|'},
    {0x2551, 0x2551, '|'},
    {0x2504, 0x257f, '+'},
    {0x203e, 0x203e, '-'},
    {0x00af, 0x00af, '-'}};

char psat_look_alike(uint32_t code) {
  enum { FULLWIDTH_FIRST = 0xff01, FULLWIDTH_LAST = 0xff5e };
  if (code >= FULLWIDTH_FIRST && code <= FULLWIDTH_LAST)
    return (char)(code - FULLWIDTH_FIRST + '!');
  for (size_t i = 0; i < PSAT_LENGTH(look_alikes); i++)
    if (code >= look_alikes[i].first && code <= look_alikes[i].last)
      return look_alikes[i].plain;
  return PSAT_FOREIGN;
}
