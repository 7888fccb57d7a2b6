#include "audit/cases/examiner.h"

#include "base/bits.h"
#include "base/scan.h"

void psat_sizes_set(psat_sizes *sizes, int size, bool is_member) {
  sizes->bits[size / 64] = (sizes->bits[size / 64] & ~psat_bit(size % 64)) | (uint64_t)is_member
                                                                                 << size % 64;
}

bool psat_sizes_have(const psat_sizes *sizes, int size) {
  return size >= 1 && size <= PSAT_MAX_ORDINARY_SIDE && sizes->bits[size / 64] >> size % 64 & 1;
}

psat_sizes psat_sizes_between(int first, int last) {
  psat_sizes sizes = {{0}};
  for (int size = first; size <= last; size++)
    psat_sizes_set(&sizes, size, true);
  return sizes;
}

int psat_sizes_next(const psat_sizes *sizes, int size) {
  while (++size <= PSAT_MAX_ORDINARY_SIDE)
    if (psat_sizes_have(sizes, size))
      return size;
  return 0;
}

psat_status psat_sizes_parse(psat_sizes *sizes, const char *text, psat_error *error) {
  const char *at = text;
  *sizes = (psat_sizes){{0}};
  do {
    psat_range range = {0, 0, 1};
    if (!psat_scan_range(&at, &range) && psat_scan_int(&at, &range.first))
      range.last = psat_scan_word(&at, "..") ? PSAT_MAX_ORDINARY_SIDE : range.first;
    if (range.first < 1 || range.last < range.first || range.last > PSAT_MAX_ORDINARY_SIDE ||
        range.step < 1 || range.step > PSAT_MAX_ORDINARY_SIDE || (*at && *at != ','))
      return psat_fail(
          error, PSAT_BAD_USAGE,
          "--sizes takes sizes and ranges from 1 to %d, such as 4..12 or 4,8,16, not '%s'",
          PSAT_MAX_ORDINARY_SIDE, text);
    for (int size = range.first; size <= range.last; size += range.step)
      psat_sizes_set(sizes, size, true);
  } while (*at++);
  return PSAT_OK;
}

void psat_sizes_write(psat_text *text, const psat_sizes *sizes, bool for_people) {
  const char *separator = "";
  for (int first = psat_sizes_next(sizes, 0), last = 0; first;
       first = psat_sizes_next(sizes, last)) {
    const int step = psat_sizes_next(sizes, first) - first;
    for (last = first; step > 0 && step <= 2 && psat_sizes_next(sizes, last) == last + step;)
      last += step;
    last = last - first >= 2 * step ? last : first;
    psat_text_printf(text, "%s%d", separator, first);
    if (last == PSAT_MAX_ORDINARY_SIDE && step == 1 && !for_people)
      psat_text_add(text, "..");
    else if (last > first)
      psat_text_printf(text, "%s%d%s", for_people ? " to " : "..", last,
                       step == 1    ? ""
                       : for_people ? " in steps of 2"
                                    : "/2");
    separator = for_people ? ", " : ",";
  }
}
