#include "answers/stated.h"

#include <string.h>

static bool starts_phrase(psat_stretch line, const char *at) {
  while (at > line.start && !psat_is_word_part(at[-1]) && !psat_is_one_of(at[-1], ":?>"))
    at--;
  return at == line.start || !psat_is_word_part(at[-1]) || (at == line.start + 1 && at[-1] == 's');
}

static bool ends_line(psat_stretch line, const char *at) {
  return at + strspn(at, " \t.!\"=") >= line.end;
}

psat_statement psat_statement_in(psat_stretch line) {
  psat_statement found = PSAT_STATES_NOTHING;
  if (psat_scan_word(&(const char *){psat_skip_blanks(line.start)}, "p cnf "))
    return PSAT_STATES_FORMULA;
  for (const char *at = line.start; at < line.end; at++) {
    const char *end = at;
    if (psat_is_word_part(at[-1]) || (!psat_is_letter(*at) && !psat_is_one_of(*at, "-[")))
      continue;
    if (psat_scan_any(&end, "unknown|indeterminate|gave up"))
      return PSAT_STATES_UNKNOWN;
    if (psat_scan_any(&end, "no solution*|solution does not exist|unsolvable|unsat|unsatisfiable|"
                            "impossible|not possible") &&
        end[*end == '"'] != ':')
      found = PSAT_MAX(found, starts_phrase(line, at) ? PSAT_STATES_NONE : PSAT_MENTIONS_NONE);
    else if (psat_scan_any(&end, "none|null|false|-1|[]") && starts_phrase(line, at) &&
             ends_line(line, end))
      found = PSAT_MAX(found, PSAT_STATES_NULL);
  }
  return found;
}

/* Whether the phrase that ends in ':' or '=' before the number starts with such a label. */
static bool follows_label(psat_stretch line, const char *number) {
  const char *end = number;
  while (end > line.start && psat_is_blank(end[-1]))
    end--;
  if (end == line.start || !psat_is_one_of(*--end, ":="))
    return false;
  const char *at = end;
  while (at > line.start && !psat_is_one_of(at[-1], ":?>,{"))
    at--;
  at += strspn(at, " \t\"");
  const bool is_total = psat_scan_any(&at, "total|count");
  at = psat_skip_blanks(at);
  (void)psat_scan_word(&at, "number of ");
  if (psat_scan_any(&at, "solutions|models"))
    return psat_scan_any(&at, " for| found") || at + strspn(at, " \t\"") == end;
  return is_total && at + strspn(at, " \t\"") == end;
}

psat_total_label psat_label_of(psat_stretch line, psat_stretch number) {
  const char *next = psat_skip_blanks(number.end);
  const bool is_one = number.end - number.start == 1 && *number.start == '1';
  if (follows_label(line, number.start) ||
      (psat_scan_any(&next, is_one ? "solution|solutions" : "solutions") &&
       !psat_scan_any(&next, " or")))
    return PSAT_LABELLED_TOTAL;
  const char *before = number.start;
  while (before > line.start && psat_is_blank(before[-1]))
    before--;
  return before == line.start && ends_line(line, number.end) ? PSAT_BARE_NUMBER
                                                             : PSAT_NO_LABEL_OF_TOTAL;
}
