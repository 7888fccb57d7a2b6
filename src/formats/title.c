#include "formats/draft.h"

#include <string.h>

/* "6x6", "6 by 6", "size 6" and "n = 6". */
void psat_title_add_sizes(psat_title *title, const char *text, psat_position place) {
  for (const char *at = text; *at;) {
    int first = 0;
    int second = 0;
    const bool is_named = psat_scan_any(&at, "size") ||
                          (psat_lower(*at) == 'n' && *psat_skip_blanks(at + 1) == '=' && at++);
    at += is_named ? strspn(at, " \t:=") : 0;
    if (!psat_is_digit(*at) || *at == '0' || !psat_scan_int(&at, &first)) {
      while (psat_is_word_part(*at))
        at++;
      at += *at != '\0';
      continue;
    }
    const char *after = psat_skip_blanks(at);
    const bool is_product = psat_scan_any(&after, "x|by") &&
                            psat_is_digit(*(after = psat_skip_blanks(after))) &&
                            psat_scan_int(&after, &second);
    if (is_product || (is_named && !psat_is_word_part(*at))) {
      const psat_size size = {first, is_product ? second : first, true, place};
      title->names_many_sizes |= !psat_size_fits(title->size, size.rows, size.columns);
      title->size = title->names_many_sizes ? (psat_size){0} : size;
    }
    at = is_product ? after : at;
  }
}

/* The bit of a digit that is a word by itself, or 0. */
static unsigned digit_at(const char *text, const char *digit) {
  const bool is_alone = psat_is_one_of(*digit, "123456789") &&
                        (digit == text || !(psat_is_word_part(digit[-1]) || digit[-1] == '#')) &&
                        !psat_is_digit(digit[1]) && psat_lower(digit[1]) != 'x';
  return is_alone ? 1U << (unsigned)(*digit - '0') : 0;
}

/* "2*", "2 stars", "2-star", "stars: 2" and "k = 2"; but not "Puzzle 2 Star Battle". */
static unsigned stars_in(const char *text, const psat_kind *kind) {
  unsigned found = 0;
  for (const char *at = text; *at; at++) {
    const char *after = at;
    const bool is_word =
        (at == text || !psat_is_letter(at[-1])) && psat_scan_any(&after, "stars|star|k");
    const char *before = at - (at > text && psat_is_one_of(at[-1], " -"));
    const bool is_name =
        before < at && *before == ' ' && psat_scan_word(&(const char *){at}, *kind->title_words);
    if (before > text && ((*at == '*' && at[1] != '*') || (is_word && after > at + 1 && !is_name)))
      found |= digit_at(text, before - 1);
    if (is_word && psat_is_one_of(*psat_skip_blanks(after), ":="))
      found |= digit_at(text, after + strspn(after, " \t:="));
  }
  return found;
}

static bool turns_rule_off(const char *text, const psat_kind *kind) {
  const char *at = psat_first_field(text);
  return psat_scan_word(&at, "# ") && psat_scan_word(&at, kind->name) &&
         psat_scan_word(&at, " --") && psat_scan_word(&at, kind->number.setting) &&
         !at[strspn(at, PSAT_FIELD_BREAKS)];
}

void psat_title_add(psat_title *title, const char *text, psat_kinds kinds) {
  for (; *kinds; kinds++) {
    title->turns_rule_off |= (*kinds)->number.hint && turns_rule_off(text, *kinds);
    if ((*kinds)->has_regions && !psat_find_any(text, "difficult*|rating|rated"))
      title->stars |= stars_in(text, *kinds);
    for (const char *const *word = (*kinds)->title_words; *word; word++)
      if (psat_find_part(text, *word)) {
        title->names_many_kinds |= title->kind && title->kind != *kinds;
        title->kind = title->names_many_kinds ? NULL : *kinds;
      }
  }
}

bool psat_announces_solution(const char *text) {
  static const char decoration[] = " \t#%/*=-:.,;\"'[]0123456789x";
  text += strspn(text, decoration);
  if (psat_scan_any(&text, "the|its|expected"))
    text = psat_skip_blanks(text);
  if (!psat_scan_any(&text, "solution|solved|answer|output|result"))
    return false;
  text = psat_skip_blanks(text);
  (void)psat_scan_any(&text, "is|puzzle|grid|board|solution|output");
  return !text[strspn(text, decoration)];
}
