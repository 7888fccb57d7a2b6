#include "answers/count_answer.h"

#include "answers/answer.h"
#include "base/memory.h"
#include "base/scan.h"
#include "io/lines.h"

#include <string.h>

typedef enum clarity { NO_COUNT, LABELLED, ALONE, NAMED } clarity;

static bool contains_any(const char *text, const char *const *words) {
  while (*words && !strcasestr(text, *words))
    words++;
  return *words != NULL;
}

/* Reads "14200" or "14,200". */
static bool scan_grouped(const char **cursor, uint64_t *value) {
  if (!psat_scan_count(cursor, value)) {
    *cursor += strspn(*cursor, "0123456789");
    return false;
  }
  for (uint64_t group = 0; **cursor == ',' && strspn(*cursor + 1, "0123456789") == 3;) {
    ++*cursor;
    (void)psat_scan_count(cursor, &group);
    *value = *value * 1000 + group;
  }
  return **cursor != '.' || !psat_is_digit((*cursor)[1]);
}

static clarity judge_number(const char *line, const char *start, const char *end) {
  static const char *const counted[] = {"solution", "count", "total", "found", NULL};
  static const char *const measured[] = {"time",      "elapsed",   "node",   "call",        "step",
                                         "backtrack", "iteration", "unique", "fundamental", NULL};
  const char *after = psat_skip_blanks(end);
  const bool ends_line = !*after || (*after == '.' && !after[1]);
  if (start == psat_skip_blanks(line) && ends_line)
    return ALONE;
  if (psat_scan_word(&after, "solution") || psat_scan_word(&after, "way") ||
      (start - line >= 8 && strncmp(start - 8, "\"count\":", 8) == 0))
    return NAMED;
  if (!ends_line || contains_any(line, measured))
    return NO_COUNT;
  return contains_any(line, counted) ? NAMED : LABELLED;
}

psat_status psat_read_count(const psat_source *source, uint64_t *count, psat_error *error) {
  psat_lines lines;
  clarity best = NO_COUNT;
  PSAT_TRY(psat_lines_open(&lines, source, error));
  for (const char *line = NULL; (line = psat_lines_peek(&lines, 0)); psat_lines_drop(&lines)) {
    clarity here = psat_says_no_solution(line) ? NAMED : NO_COUNT;
    uint64_t value = 0;
    for (const char *at = line; here != NAMED && *(at += strcspn(at, "0123456789"));) {
      const char *const start = at;
      const bool is_whole = start == line || !psat_is_one_of(start[-1], ".-");
      uint64_t number = 0;
      const clarity found =
          scan_grouped(&at, &number) && is_whole ? judge_number(line, start, at) : NO_COUNT;
      value = found > here ? number : value;
      here = PSAT_MAX(here, found);
    }
    if (here != NO_COUNT && here >= best) {
      best = here;
      *count = value;
    }
  }
  const psat_status status = psat_lines_status(
      &lines,
      best ? PSAT_OK : psat_fail(error, PSAT_BAD_INPUT, "the output has no number of solutions"),
      error);
  psat_lines_close(&lines);
  return status;
}
