#include "answers/words.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/scan.h"

#include <string.h>

/* A letter that is not ASCII ends a word, so "sung" is what is left of the German one. */
#define SOLUTIONS                                                                                  \
  "solu*|sol|sols|sung*|oplossing*|way|ways|arrangement*|configuration*|placement*|model|models|"  \
  "answers|possibilit*|combination*"

static const char MEASURES[] =
    "time*|elapsed|took|runtime|duration|tempo|tiempo|temps|zeit|node*|call*|step*|backtrack|"
    "backtracks|iteration*|tried|tries|attempt*|explored|visited|expanded|comparison*|check|checks|"
    "operation*|move|moves|state*|depth|memory|thread*|seed|generation*|conflict*|choices|"
    "variables|clauses|clue*|version|line|error|status";
static const char QUALIFIERS[] = "unique|fundamental|canonical|symmetr*|rotation*|non*";
static const char UNITS[] = "s|ms|us|ns|sec*|milli*|micro*|nano*|min|minute*|kb|mb|byte*|queen*|"
                            "row*|col*|cell*|more|or|up|th";

static bool says_otherwise(const char *rest) {
  rest += strspn(rest, " \t:=?\"'");
  return psat_scan_any(&rest, "false|no") || *rest == '0';
}

static bool denies_after_negation(const char *line) {
  static const char negations[] =
      "no|not|t|cannot|unable|failed|without|sem|sin|aucune|pas|keine|kein|nicht|geen|nessuna|o";
  for (const char *at = line; (at = psat_find_any(at, negations));) {
    const bool is_ending =
        at[1] == ' ' && psat_is_one_of(*at, "toTO"); /* Of "doesn't", or of a Portuguese "not". */
    const bool is_negation = !is_ending || (at > line && psat_is_one_of(at[-1], "'\x7f"));
    (void)psat_scan_any(&at, negations);
    const char *word = at + strspn(at, " \x7f");
    while (psat_scan_any(&word, "a|an|any|valid|possible|feasible|such|be|been|to|find|found|have|"
                                "has|hay|tiene|tem|de|existe|h|l|legal|safe"))
      word += strspn(word, " \x7f");
    const char *after = word;
    if (is_negation &&
        psat_scan_any(&after, SOLUTIONS "|answer|result|results|solv*|exist|exists") &&
        !psat_is_digit(after[strspn(after, " :.")]) &&
        !psat_find_any(after, "yet|here|if|when|backtrack*|trying") &&
        !psat_find_any(line, "if|when|note"))
      return true;
  }
  return false;
}

psat_denial psat_denial_in(const char *line) {
  static const char verdicts[] = "unsolvable|unsolveable|insoluble|unsat|unsatisfiable|impossible|"
                                 "infeasible|nosolution|unsolved";
  const char *at = psat_find_any(line, verdicts);
  if (at && psat_scan_any(&at, verdicts) && !says_otherwise(at) && !psat_find_any(line, "if|when"))
    return PSAT_DENIAL;
  if (denies_after_negation(line) || strcasestr(line, "not possible"))
    return PSAT_DENIAL;
  at = strpbrk(line, ":=") ? strrchr(line, strchr(line, ':') ? ':' : '=') + 1 : line;
  if (at != line && !psat_find_any(line, SOLUTIONS "|solv*|result|answer|enter|input"))
    return PSAT_NO_DENIAL;
  at = psat_skip_blanks(at);
  const bool is_bare =
      psat_scan_any(&at, "none|null|nil|nothing|false|no|fail|failed|failure|undefined") ||
      psat_scan_word(&at, "[]") || psat_scan_word(&at, "-1");
  return is_bare && !at[strspn(at, ".! ")] ? PSAT_BARE_DENIAL : PSAT_NO_DENIAL;
}

/* Reads "14200" or "14,200". False for what is no whole number by itself. */
static bool scan_whole(const char *line, const char **cursor, uint64_t *value) {
  const char *const start = *cursor;
  const bool fits = psat_scan_count(cursor, value);
  for (uint64_t group = 0; fits && **cursor == ',' && strspn(*cursor + 1, "0123456789") == 3 &&
                           *value < UINT64_MAX / 1001;) {
    ++*cursor;
    (void)psat_scan_count(cursor, &group);
    *value = *value * 1000 + group;
  }
  const char *const end = *cursor;
  while (psat_is_digit(**cursor) ||
         (psat_is_one_of(**cursor, ".:,/-e") && psat_is_digit((*cursor)[1])))
    ++*cursor;
  const bool is_attached =
      start > line && (psat_is_one_of(start[-1], "-#._") || psat_is_letter(start[-1]));
  return fits && end == *cursor && !is_attached && !psat_is_letter(*end) &&
         !psat_is_one_of(*end, "+%") && (*start != '0' || end == start + 1);
}

static bool is_side(const char *label, const char *after) {
  const char *end = label + strlen(label);
  while (end > label && !psat_is_letter(end[-1]))
    end--;
  while (end > label && psat_is_letter(end[-1]))
    end--;
  after += strspn(after, " -");
  return psat_scan_any(&after, "queen*|x|by") || strpbrk(after, "0123456789") ||
         psat_scan_any(&end, "n|size|x|by|queens|for|dimension");
}

static psat_clarity clarity_by_label(const char *label, const char *next) {
  const bool is_total = psat_find_any(label, "count*|total|found|nombre|anzahl|numero") ||
                        strcasestr(label, "number of") || strcasestr(label, "no. of");
  if (!is_total &&
      (*next == ':' || *next == ')' || psat_find_any(label, "solution|answer|board|case")))
    return *next || !strpbrk(label, ":=") || psat_find_any(label, "answer") ? PSAT_NO_COUNT
                                                                            : PSAT_LOOSE_COUNT;
  if (psat_find_any(label, SOLUTIONS) && (strpbrk(label, ":=") || psat_find_any(label, "is|are")))
    return psat_find_any(label, QUALIFIERS) ? PSAT_VAGUE_COUNT : PSAT_NAMED_COUNT;
  const char *bare = label + strspn(label, " \"{");
  if (psat_scan_any(&bare, "total|count") && !bare[strspn(bare, " \":=")])
    return PSAT_NAMED_COUNT;
  if (is_total && !psat_find_any(label, "solution|queen"))
    return PSAT_VAGUE_COUNT;
  return !*psat_skip_blanks(label) && !next[strspn(next, ". ")] ? PSAT_LONE_COUNT
                                                                : PSAT_LOOSE_COUNT;
}

/* `label` is the text before the number, back to the last number or comma. */
static psat_clarity clarity_of(const char *label, const char *after) {

  const char *next = psat_skip_blanks(after);
  if (psat_find_any(label, "first|showing|most|least|max*|limit*|up") &&
      !psat_find_any(label, "enter"))
    return PSAT_NO_COUNT;
  const bool is_qualified = psat_scan_any(&(const char *){next}, QUALIFIERS);
  while (psat_scan_any(&next, QUALIFIERS) ||
         psat_scan_any(&next, "distinct|different|valid|possible|total|l"))
    next += strspn(next, " \x7f");
  if (psat_scan_any(&next, SOLUTIONS "|answer"))
    return strncmp(next, " or more", 8) == 0 ? PSAT_NO_COUNT
           : is_qualified                    ? PSAT_VAGUE_COUNT
                                             : PSAT_NAMED_COUNT;
  if (psat_scan_any(&next, UNITS) || psat_scan_any(&next, MEASURES) ||
      psat_find_any(label, MEASURES))
    return PSAT_NO_COUNT;
  return clarity_by_label(label, next);
}

static void note(psat_counts *counts, psat_clarity clarity, uint64_t value, uint64_t wording) {
  if (clarity == PSAT_NO_COUNT || clarity < counts->clarity)
    return;
  if (clarity > counts->clarity)
    *counts = (psat_counts){clarity};
  int place = 0;
  while (place < counts->count &&
         (clarity == PSAT_LONE_COUNT || counts->wordings[place] != wording))
    place++;
  place = PSAT_MIN(place, PSAT_MOST_COUNTS - 1);
  counts->count = PSAT_MAX(counts->count, place + 1);
  counts->values[place] = value;
  counts->wordings[place] = wording;
}

/* A prompt has no line break, so it runs into what is printed next. */
static const char *after_prompt(const char *line) {
  const char *const request = psat_find_any(line, "enter|input|please|type|give|many");
  const char *const end = request ? strpbrk(request, ":?>") : NULL;
  return end && psat_is_letter(*psat_skip_blanks(end + 1)) ? end + 1 : line;
}

void psat_note_counts(psat_counts *counts, const char *line, int side) {
  enum { LONGEST_SENTENCE = 400 };
  const char *label_start = after_prompt(line);
  for (const char *at = label_start;
       *(at += strcspn(at, "0123456789")) && at - line < LONGEST_SENTENCE;) {
    const char *const start = at;
    char label[LONGEST_SENTENCE];
    uint64_t value = 0;
    const bool is_whole = scan_whole(line, &at, &value);
    for (const char *comma = label_start; (comma = strpbrk(comma, ",;|{")) && comma < start;
         comma++)
      label_start = psat_is_letter(comma[1 + strspn(comma + 1, " \"")]) ? comma + 1 : label_start;
    psat_print_to(label, sizeof label, "%.*s", (int)(start - label_start), label_start);
    const bool names_solutions = psat_scan_any(&(const char *){psat_skip_blanks(at)}, SOLUTIONS);
    if (value == (uint64_t)side && !names_solutions && (!is_whole || is_side(label, at)))
      continue;
    if (is_whole)
      note(counts, clarity_of(label, at), value,
           psat_hash(psat_hash_string(0, label), at, strcspn(at, "0123456789s")));
    label_start = at;
  }
}

bool psat_counts_include(const psat_counts *counts, uint64_t value) {
  for (int i = 0; i < counts->count; i++)
    if (counts->values[i] == value)
      return true;
  return false;
}
