/* What stands in one cell, before it is known what that means. */
#ifndef PSAT_FORMATS_SYMBOLS_H
#define PSAT_FORMATS_SYMBOLS_H

#include "base/bits.h"
#include "base/scan.h"

#define PSAT_VISIBLE_OPEN_MARKS ".-_?*"
/* A space stands for an empty field or box, and for a word such as "null". */
#define PSAT_OPEN_MARKS " " PSAT_VISIBLE_OPEN_MARKS
/* The signs of Tango, as they may be typed. */
#define PSAT_SIGN_MARKS "=xX"
/* What may end a field of a line. */
#define PSAT_FIELD_BREAKS " \t,;\"'"

/* A character; or, from PSAT_FIRST_WORD on, the hash of a longer name. */
typedef uint32_t psat_glyph;
enum { PSAT_FIRST_WORD = 0x100 };

/* Words such as "null", "sun", "equal", "**1**" and "1.0" become their character. */
psat_glyph psat_glyph_of_word(psat_span cell);

static inline psat_glyph psat_glyph_of(psat_span cell) {
  return psat_span_length(cell) > 1 ? psat_glyph_of_word(cell)
         : cell.end > cell.start    ? (unsigned char)*cell.start
                                    : ' ';
}

/* Stands for all the longer names, where there is room only for characters. */
#define PSAT_LONG_NAME "\x1f"

static inline char psat_character_of(psat_glyph glyph) {
  return (char)(glyph < 128 ? (int)glyph : *PSAT_LONG_NAME);
}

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

#endif
