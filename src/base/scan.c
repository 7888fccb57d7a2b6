#include "base/scan.h"

#include "base/memory.h"

#include <limits.h>
#include <string.h>

psat_span psat_span_of(const char *text) {
  return (psat_span){text, text + strlen(text)};
}

bool psat_spans_match(psat_span first, psat_span second) {
  const size_t length = psat_span_length(first);
  return length == psat_span_length(second) &&
         (!length || memcmp(first.start, second.start, length) == 0);
}

const char *psat_skip_blanks(const char *text) {
  while (psat_is_blank(*text))
    text++;
  return text;
}

bool psat_scan_word(const char **cursor, const char *word) {
  const char *at = *cursor;
  for (; *word; word++, at++)
    if (psat_lower(*at) != *word)
      return false;
  *cursor = at;
  return true;
}

bool psat_scan_count(const char **cursor, uint64_t *value) {
  const char *at = *cursor;
  uint64_t total = 0;
  if (!psat_is_digit(*at))
    return false;
  for (; psat_is_digit(*at); at++)
    if (__builtin_mul_overflow(total, 10U, &total) ||
        __builtin_add_overflow(total, (unsigned)(*at - '0'), &total))
      return false;
  *value = total;
  *cursor = at;
  return true;
}

bool psat_scan_int(const char **cursor, int *value) {
  const bool negative = **cursor == '-';
  const char *at = *cursor + negative;
  int total = 0;
  if (!psat_is_digit(*at))
    return false;
  for (; psat_is_digit(*at); at++)
    total = total >= INT_MAX / 10 ? INT_MAX : total * 10 + (*at - '0');
  *value = negative ? -total : total;
  *cursor = at;
  return true;
}

bool psat_scan_any(const char **cursor, const char *words) {
  for (;; words++) {
    const char *at = *cursor;
    while (*at && psat_lower(*at) == *words && *words != '|' && *words != '*')
      at++, words++;
    if (*words == '*' || ((!*words || *words == '|') && !psat_is_letter(*at))) {
      while (psat_is_letter(*at))
        at++;
      *cursor = at;
      return true;
    }
    words = strchr(words, '|');
    if (!words)
      return false;
  }
}

const char *psat_find_any(const char *text, const char *words) {
  for (const char *at = text; *at; at++)
    if (psat_is_letter(*at) && (at == text || !psat_is_letter(at[-1])) &&
        psat_scan_any(&(const char *){at}, words))
      return at;
  return NULL;
}

bool psat_ends_with(const char *text, const char *ending) {
  const size_t length = strlen(text);
  if (length < strlen(ending))
    return false;
  const char *tail = text + length - strlen(ending);
  return psat_scan_word(&tail, ending);
}

int psat_exact_root(size_t area) {
  size_t root = 0;
  while (root * root < area)
    root++;
  return root * root == area ? (int)root : 0;
}

bool psat_scan_range(const char **cursor, psat_range *found) {
  const char *at = *cursor;
  found->step = 1;
  if (!psat_scan_int(&at, &found->first) || !psat_scan_word(&at, "..") ||
      !psat_scan_int(&at, &found->last) ||
      (psat_scan_word(&at, "/") && !psat_scan_int(&at, &found->step)))
    return false;
  *cursor = at;
  return true;
}

bool psat_scan_series(const char **cursor, psat_series *found) {
  const char *at = *cursor;
  bool has_range = false;
  found->count = 0;
  do {
    psat_range *const part = &found->parts[found->count++];
    const bool is_range = psat_scan_range(&at, part);
    if (!is_range && !psat_scan_int(&at, &part->last))
      return false;
    part->first = is_range ? part->first : part->last;
    if (part->first < 0 || part->last < part->first || part->step < 1)
      return false;
    has_range |= is_range;
  } while (found->count < (int)PSAT_LENGTH(found->parts) && psat_scan_word(&at, ","));
  *cursor = has_range || found->count > 1 ? at : *cursor;
  return *cursor == at;
}

int psat_series_at(const psat_series *series, int64_t place) {
  for (const psat_range *part = series->parts; part < series->parts + series->count; part++) {
    const int64_t values = (int64_t)(part->last - part->first) / part->step + 1;
    if (place < values)
      return part->first + (int)place * part->step;
    place -= values;
  }
  return -1;
}

const char *psat_find_part(const char *text, const char *part) {
  for (; *text; text++) {
    size_t length = 0;
    while (part[length] && psat_lower(text[length]) == psat_lower(part[length]))
      length++;
    if (!part[length])
      return text;
  }
  return NULL;
}

bool psat_is_listed(const char *words, const char *word) {
  for (size_t length = 0; *words; words += length + (words[length] != '\0')) {
    length = strcspn(words, " ");
    if (length == strlen(word) && strncmp(words, word, length) == 0)
      return true;
  }
  return false;
}

bool psat_find_statistic(const char *text, const char *names, uint64_t *value) {
  bool is_found = false;
  for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
    const char *at = line;
    uint64_t number = 0;
    (void)psat_scan_word(&at, "c ");
    at += strspn(at, " (:");
    if (!psat_scan_any(&at, names))
      continue;
    at += strspn(at, " \t:=");
    if (psat_scan_count(&at, &number) && ((unsigned char)*at <= ' ' || *at == ')')) {
      *value = number;
      is_found = true;
    }
  }
  return is_found;
}
