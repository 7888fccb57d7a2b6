#include "formats/symbols.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

/* A digit, also as NumPy has it in "1." and "1.000e+00", or with the star of a given cell. */
static bool is_one_digit(psat_span word) {
  const char *at = word.start + 1;
  at += *at == '.' ? 1 + strspn(at + 1, "0") : *at == '*';
  if (psat_scan_word(&at, "e+"))
    at += strspn(at, "0");
  return psat_is_digit(*word.start) && at >= word.end;
}

psat_glyph psat_glyph_of_word(psat_span cell) {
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
  while (psat_span_length(cell) > 2 && *cell.start == cell.end[-1] &&
         psat_is_one_of(*cell.start, "*_"))
    cell = (psat_span){cell.start + 1, cell.end - 1};
  const size_t length = psat_span_length(cell);
  if (length < 2 || is_one_digit(cell))
    return (unsigned char)*cell.start;
  if (strncmp(cell.start, "-1", 2) == 0 && is_one_digit((psat_span){cell.start + 1, cell.end}))
    return ' ';
  for (size_t i = 0; i < PSAT_LENGTH(words) && !psat_is_digit(*cell.start); i++) {
    const char *at = cell.start;
    if (psat_scan_any(&at, words[i].words) && at == cell.end)
      return (psat_glyph)words[i].character;
  }
  return (psat_glyph)psat_hash(0, cell.start, length) | PSAT_FIRST_WORD;
}
