/* Puzzles that look like binary ones, and would be misread as such. */
#include "base/bits.h"
#include "base/scan.h"
#include "puzzles/binary/formats/formats.h"

#include <string.h>

static bool has_sign(const char *line) {
  for (const char *at = line + (*line != '\0'); (at = strpbrk(at, "xX")); at++)
    if (psat_is_one_of(at[-1], " -)") && psat_is_one_of(at[1], " -("))
      return true;
  return strchr(line, '=') ||
         psat_find_any(line, "same|diff*|equal*|opposite*|sign*|constraint*|filled|grid");
}

static bool has_regions(const char *line) {
  uint64_t names = 0;
  for (const char *at = line; *at; at++)
    if (psat_is_word_part(*at))
      names |= psat_bit(psat_is_digit(*at) ? *at - '0' : psat_lower(*at) - 'a' + 10);
  return psat_count_bits(names) >= 4 || psat_find_any(line, "region*");
}

const char *psat_binary_name_stray(const char *line) {
  if (has_sign(line))
    return "it seems to be Tango (Binairo+), whose signs this version does not read";
  return has_regions(line) && !strchr(line, '(')
             ? "if these are regions, it is Star Battle, which this version does not read"
             : NULL;
}
