#include "formats/symbols.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

/* One digit, or -1 for open, also as NumPy has them: "1.", "1.0" or "1.000e+00". */
static char digit_of(psat_span word) {
  const bool is_negative = *word.start == '-';
  const char *const digit = word.start + is_negative;
  const char *at = digit + 1;
  if (!psat_is_digit(*digit) || (is_negative && *digit != '1') ||
      (at < word.end && *at != '.' && at[1] != '+'))
    return '\0';
  at += at < word.end && *at == '.';
  while (at < word.end && *at == '0')
    at++;
  if (at < word.end && psat_lower(*at) == 'e')
    at += 1 + strspn(at + 1, "+0");
  return (char)(at != word.end ? '\0' : is_negative ? ' ' : *digit);
}

psat_glyph psat_glyph_of(psat_span field) {
  static const struct {
    char character;
    const char *words;
  } words[] = {{' ', "null|none|nil|nan|na|<>|empty|blank|undefined"},
               {'0', "false"},
               {'1', "true"},
               {'s', "sun"},
               {'m', "moon"},
               {'=', "==|equal|equals|same|eq"},
               {'x', "!=|diff|differ|different|opposite|cross|neq|unequal|notequal|not_equal"}};
  const size_t length = psat_span_length(field);
  if (length < 2)
    return length ? (unsigned char)*field.start : ' ';
  if (digit_of(field))
    return (psat_glyph)digit_of(field);
  for (size_t i = 0; i < PSAT_LENGTH(words) && !psat_is_digit(*field.start); i++) {
    const char *at = field.start;
    if (psat_scan_any(&at, words[i].words) && at == field.end)
      return (psat_glyph)words[i].character;
  }
  return (psat_glyph)psat_hash(0, field.start, length) | 128U;
}

int psat_count_names(const psat_written *marks, size_t count, int most) {
  psat_glyph seen[128];
  int found = 0;
  for (size_t i = 0; i < count && found < PSAT_MIN(most, (int)PSAT_LENGTH(seen)); i++) {
    int place = 0;
    for (seen[found] = marks[i].glyph; seen[place] != marks[i].glyph;)
      place++;
    found += place == found && psat_is_name(marks[i].glyph);
  }
  return found;
}
