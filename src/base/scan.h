/* Reading words and numbers from ASCII text, whatever the locale. Each psat_scan function moves
 * the cursor past what it matched, and leaves it alone otherwise. */
#ifndef PSAT_BASE_SCAN_H
#define PSAT_BASE_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool psat_is_digit(int character) {
  return character >= '0' && character <= '9';
}

static inline char psat_lower(char character) {
  return (char)(character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character);
}

static inline bool psat_is_letter(char character) {
  return psat_lower(character) >= 'a' && psat_lower(character) <= 'z';
}

static inline bool psat_is_blank(int character) {
  return character == ' ' || character == '\t';
}

/* strchr that does not find the terminator. */
static inline bool psat_is_one_of(char character, const char *set) {
  while (*set && *set != character)
    set++;
  return *set != '\0';
}

static inline bool psat_is_word_part(char character) {
  return psat_is_letter(character) || psat_is_digit(character);
}

/* A part of a longer text. */
typedef struct psat_span {
  const char *start, *end;
} psat_span;

static inline size_t psat_span_length(psat_span text) {
  return (size_t)(text.end - text.start);
}

static inline psat_span psat_trim(psat_span text, const char *padding) {
  while (text.start < text.end && psat_is_one_of(*text.start, padding))
    text.start++;
  while (text.start < text.end && psat_is_one_of(text.end[-1], padding))
    text.end--;
  return text;
}

psat_span psat_span_of(const char *text);
bool psat_spans_match(psat_span first, psat_span second);

const char *psat_skip_blanks(const char *text);
/* Matches a lower-case `word` in either case. */
bool psat_scan_word(const char **cursor, const char *word);
/* Fails on overflow. */
bool psat_scan_count(const char **cursor, uint64_t *value);
/* An optional minus sign and digits. Saturates, so that a range check refuses huge numbers. */
bool psat_scan_int(const char **cursor, int *value);

/* Matches one of the lower-case `words`, which are parted by '|', in either case. It must end where
 * a word does, unless it is written with a last '*'. */
bool psat_scan_any(const char **cursor, const char *words);
/* Where one of them starts a word of the text; or null. */
const char *psat_find_any(const char *text, const char *words);
/* Where `part` is in the text, in either case; or null. */
const char *psat_find_part(const char *text, const char *part);
/* Whether `word` is one of the space-separated `words`. */
bool psat_is_listed(const char *words, const char *word);

/* From the last line that is one of `names` and a number, such as "c conflicts: 12" or
 * " :conflicts 12". False if there is none. */
bool psat_find_statistic(const char *text, const char *names, uint64_t *value);

typedef struct psat_range {
  int first, last, step;
} psat_range;

/* "8..20" or "8..20/2". */
bool psat_scan_range(const char **cursor, psat_range *found);

typedef struct psat_series {
  int count;
  psat_range parts[64];
} psat_series;

/* A range, or several numbers and ranges, as in "8,12,16..20". Each range rises from 0 or more. */
bool psat_scan_series(const char **cursor, psat_series *found);
/* The value at a place, counted from 0; or -1 past the end. */
int psat_series_at(const psat_series *series, int64_t place);

bool psat_ends_with(const char *text, const char *ending);
/* The integer whose square is `area`, or 0. */
int psat_exact_root(size_t area);

#endif
