#include "formats/title.h"

#include <string.h>
#include <strings.h>

static void note_size(psat_title *title, int rows, int columns, uint64_t line) {
  title->names_many_sizes |= !psat_size_fits(title->size, rows, columns);
  title->size = title->names_many_sizes ? (psat_size){0} : (psat_size){rows, columns, true, line};
}

/* "6x6", "6 by 6", "size 6" and "n = 6". */
static void note_sizes(psat_title *title, const char *text, uint64_t line) {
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
    if (is_product || (is_named && !psat_is_word_part(*at)))
      note_size(title, first, is_product ? second : first, line);
    at = is_product ? after : at;
  }
}

static const char JOINERS[] = " \t-_:=\"'(";

static psat_offers offer_at(const char *text, const char *digit) {
  const bool is_alone = *digit && (digit == text || !psat_is_word_part(digit[-1])) &&
                        !psat_is_digit(digit[1]) && psat_lower(digit[1]) != 'x';
  return is_alone && psat_is_one_of(*digit, "123456789") ? 1U << (unsigned)(*digit - '0') : 0;
}

/* Before `start`, or after the word that goes on from there. */
static psat_offers offers_around(const char *text, const char *start) {
  const char *before = start;
  const char *after = start + 1;
  while (before > text && psat_is_one_of(before[-1], JOINERS))
    before--;
  while (psat_is_letter(*after) || *after == '_')
    after++;
  after += strspn(after, JOINERS);
  return (before > text ? offer_at(text, before - 1) : 0) |
         (*start != '*' && *after ? offer_at(text, after) : 0);
}

static void note_number(psat_title *title, const char *text, const psat_kind *kind) {
  const char *const name = kind->number.setting;
  const char *at = psat_first_field(text);
  if (kind->number.hint)
    title->turns_rule_off |= psat_scan_word(&at, "# ") && psat_scan_word(&at, kind->name) &&
                             psat_scan_word(&at, " --") && psat_scan_word(&at, name) &&
                             !at[strspn(at, PSAT_FIELD_BREAKS)];
  for (at = text; name && !kind->number.hint && *at; at++) /* In the singular too. */
    if (*at == '*' || (psat_lower(*at) == *name && strncasecmp(at, name, strlen(name) - 1) == 0))
      title->offers |= offers_around(text, at);
}

void psat_title_add(psat_title *title, const char *text, uint64_t line, psat_kinds kinds) {
  const char *after_k = psat_find_any(text, "k");
  if (line)
    note_sizes(title, text, line);
  if (after_k++)
    title->offers |= offer_at(text, after_k + strspn(after_k, JOINERS));
  for (; *kinds; kinds++) {
    note_number(title, text, *kinds);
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
  if (!psat_scan_any(&text, "solution|solved|answer|output|result|oplossing|soluzione"))
    return false;
  text = psat_skip_blanks(text);
  (void)psat_scan_any(&text, "is|puzzle|grid|board|solution|output");
  return !text[strspn(text, decoration)];
}
