/* What stands in one cell, before it is known what that means. */
#ifndef PSAT_FORMATS_SYMBOLS_H
#define PSAT_FORMATS_SYMBOLS_H

#include "base/bits.h"
#include "base/scan.h"

#define PSAT_VISIBLE_OPEN_MARKS ".-_?*"
/* A space stands for an empty field or box, and for a word such as "null". */
#define PSAT_OPEN_MARKS " " PSAT_VISIBLE_OPEN_MARKS
/* What may end a field of a line. */
#define PSAT_FIELD_BREAKS " \t,;\"'"

/* An ASCII character; or, above those, the hash of a longer name. */
typedef uint32_t psat_glyph;

/* Words such as "null", "sun", "equal" and "1.0" become their character. */
psat_glyph psat_glyph_of(psat_span field);

/* Stands for all the longer names, where there is room only for characters. */
#define PSAT_LONG_NAME '\x1f'

static inline char psat_character_of(psat_glyph glyph) {
  return (char)(glyph < 128 ? glyph : PSAT_LONG_NAME);
}

typedef struct psat_written {
  psat_glyph glyph;
  uint32_t column;
} psat_written;

/* A set of characters. */
typedef struct psat_symbols {
  uint64_t bits[2];
} psat_symbols;

static inline void psat_symbols_add(psat_symbols *set, char symbol) {
  set->bits[(symbol >> 6) & 1] |= UINT64_C(1) << (symbol & 63);
}

static inline psat_symbols psat_symbols_of(const char *symbols) {
  psat_symbols set = {{0, 0}};
  for (; symbols && *symbols; symbols++)
    psat_symbols_add(&set, *symbols);
  return set;
}

static inline psat_symbols psat_symbols_union(psat_symbols first, psat_symbols second) {
  return (psat_symbols){{first.bits[0] | second.bits[0], first.bits[1] | second.bits[1]}};
}

static inline bool psat_symbols_within(psat_symbols part, psat_symbols whole) {
  return !((part.bits[0] & ~whole.bits[0]) | (part.bits[1] & ~whole.bits[1]));
}

static inline bool psat_symbols_only(psat_symbols set, const char *symbols) {
  return psat_symbols_within(set, psat_symbols_of(symbols));
}

static inline bool psat_symbols_have_any(psat_symbols set, const char *symbols) {
  const psat_symbols wanted = psat_symbols_of(symbols);
  return (set.bits[0] & wanted.bits[0]) | (set.bits[1] & wanted.bits[1]);
}

static inline int psat_count_symbols(psat_symbols set) {
  return psat_count_bits(set.bits[0]) + psat_count_bits(set.bits[1]);
}

/* Whether it could name a region. */
static inline bool psat_is_name(psat_glyph glyph) {
  return glyph >= 128 || psat_is_word_part((char)glyph);
}

/* The number of different names among the marks, up to `most`. */
int psat_count_names(const psat_written *marks, size_t count, int most);

#endif
