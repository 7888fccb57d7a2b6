/* The regions whose open cells lie within a band of neighbouring lines need some of its stars. If
 * they need more than it has, there is no solution; if just as many, no other region gets one. */
#include "puzzles/stars/native/search.h"

#include <string.h>

static void shut_others(psat_star_deducer *self, psat_sky *sky, int side, int first, int last,
                        uint64_t inside) {
  for (int line = first; line <= last; line++) {
    uint32_t others = psat_open_in(sky, side, line);
    for (uint64_t regions = inside; regions && others;)
      others &= ~self->region_cells[side][psat_take_lowest(&regions)][line];
    if (others)
      psat_shut_cells(self, sky, side, line, others);
  }
}

static bool count_bands(psat_star_deducer *self, psat_sky *sky, int side) {
  uint32_t starting[PSAT_STARS_MAX] = {
      0}; /* The regions, by their first line, and by their last. */
  uint32_t ending[PSAT_STARS_MAX] = {0};
  int8_t need_by_last[PSAT_STARS_MAX] = {0};
  uint8_t last_of[PSAT_STARS_MAX];
  uint32_t touching[PSAT_STARS_MAX] = {0};
  for (int region = 0; region < self->size; region++) {
    uint32_t lines = 0;
    for (uint64_t own = sky->need[PSAT_STAR_REGIONS][region] ? self->region_lines[side][region] : 0;
         own;) {
      const int line = psat_take_lowest(&own);
      const uint32_t is_open =
          (psat_open_in(sky, side, line) & self->region_cells[side][region][line]) != 0;
      lines |= is_open << line;
      touching[line] |= is_open << region;
    }
    if (!lines)
      continue;
    starting[psat_lowest(lines)] |= 1U << region;
    last_of[region] = (uint8_t)psat_highest(lines);
    ending[last_of[region]] |= 1U << region;
  }
  const bool has_loose_cells = self->region_lines[side][PSAT_LOOSE_REGION] != 0;
  uint32_t from_here = 0;
  for (int first = self->size; first--;) {
    from_here |= starting[first];
    for (uint64_t regions = starting[first]; regions;) {
      const int region = psat_take_lowest(&regions);
      need_by_last[last_of[region]] =
          (int8_t)(need_by_last[last_of[region]] + sky->need[PSAT_STAR_REGIONS][region]);
    }
    uint32_t inside = 0;
    uint32_t near = 0;
    for (int last = first, spare = 0; starting[first] && last < self->size; last++) {
      spare += sky->need[side][last] - need_by_last[last];
      inside |= ending[last] & from_here;
      near |= touching[last];
      if (spare < 0) {
        self->failed[0] = PSAT_STAR_REGIONS;
        self->failed[1] = psat_lowest(starting[first]);
        return false;
      }
      if (!spare && (near != inside || has_loose_cells))
        shut_others(self, sky, side, first, last, inside);
    }
  }
  return true;
}

bool psat_sky_deduce(psat_star_deducer *self, psat_sky *sky, psat_skill skill) {
  bool holds = true;
  do
    holds = self->deduce(self, sky) &&
            (skill == PSAT_BY_UNITS ||
             (count_bands(self, sky, PSAT_STAR_ROWS) && count_bands(self, sky, PSAT_STAR_COLUMNS)));
  while (holds && self->changed[PSAT_STAR_ROWS]);
  memset(self->changed, 0, sizeof self->changed);
  return holds;
}
