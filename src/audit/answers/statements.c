/* The phrases that the manual gives a meaning. */
#include "audit/answers/reading.h"

/* A sentence with only these beside a phrase is about that phrase, and nothing else. */
static const char SMALL_WORDS[] =
    "a|all|an|answer|are|at|be|board|but|can|chessboard|distinct|error|exactly|exist|exists|final|"
    "for|found|given|grid|has|have|i|in|is|it|m|ms|n|of|on|output|possible|problem|puzzle|queens|"
    "result|s|sec|seconds|size|so|sorry|status|that|the|there|therefore|this|to|total|was|we|were|"
    "with|x";

static bool ends_sentence(const char *at) {
  return psat_is_one_of(*at, "!?:;>{}") || (*at == '.' && !psat_is_digit(at[1]));
}

static bool is_whole_sentence(psat_span line, psat_span phrase) {
  const char *at = phrase.start;
  while (at > line.start && !ends_sentence(at - 1))
    at--;
  while (at < line.end && (at <= phrase.start || !ends_sentence(at))) {
    if (at == phrase.start)
      at = phrase.end;
    else if (!psat_is_alphabetic(*at) || (*at == 'x' && psat_is_digit(at[1])))
      at++;
    else if (!psat_scan_any(&at, SMALL_WORDS))
      return false;
  }
  return true;
}

static bool ends_line(psat_span line, const char *at) {
  return at + strspn(at, " \t.!\"=*`") >= line.end;
}

unsigned psat_statements_in(psat_span line) {
  unsigned found = 0;
  if (psat_scan_word(&(const char *){psat_skip_blanks(line.start)}, "p cnf "))
    return PSAT_STATES_FORMULA;
  for (const char *at = line.start; at < line.end; at++) {
    psat_span phrase = {at, at};
    if (psat_is_one_of(at[-1], " ,\n") && strspn(at, ".") == 3 && at[3] == ' ')
      found |= PSAT_LEAVES_OUT;
    if (psat_is_word_part(at[-1]) || (!psat_is_letter(*at) && !psat_is_one_of(*at, "-[")))
      continue;
    if (psat_scan_any(&phrase.end, "unknown|indeterminate|gave up|give up|giving up"))
      found |= is_whole_sentence(line, phrase) ? PSAT_STATES_GIVING_UP : 0;
    else if (psat_scan_any(&phrase.end, "no solution|no solutions|no valid solution|unsolvable|"
                                        "solution does not exist|unsat|unsatisfiable|impossible|"
                                        "not possible") &&
             phrase.end[*phrase.end == '"'] != ':')
      found |= PSAT_MENTIONS_NONE | (is_whole_sentence(line, phrase) ? PSAT_STATES_NONE : 0);
    else if (psat_scan_any(&phrase.end, "none|null|false|-1|[]") && ends_line(line, phrase.end) &&
             is_whole_sentence(line, phrase))
      found |= PSAT_STATES_NULL;
  }
  return found;
}

/* Whether the phrase that ends in ':' or '=' before the number starts with a label for a total. */
static bool follows_label(psat_span line, const char *number) {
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

psat_total_label psat_label_of(psat_span line, psat_span number) {
  psat_span phrase = {number.start, psat_skip_blanks(number.end)};
  const bool is_one = number.end - number.start == 1 && *number.start == '1';
  if (follows_label(line, number.start))
    return PSAT_STATED_TOTAL;
  if (psat_scan_any(&phrase.end, is_one ? "solution|solutions" : "solutions"))
    return is_whole_sentence(line, phrase) ? PSAT_STATED_TOTAL : PSAT_MENTIONED_TOTAL;
  return psat_skip_blanks(line.start) == number.start && ends_line(line, number.end)
             ? PSAT_BARE_NUMBER
             : PSAT_NO_LABEL;
}
