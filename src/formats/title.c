#include "formats/title.h"

#include "base/scan.h"

#include <string.h>

static void note_size(psat_title *title, int rows, int columns, uint64_t line) {
  title->names_many_sizes |= title->size.count && !psat_size_fits(&title->size, rows, columns);
  title->size = (psat_size){title->names_many_sizes ? 0 : 2, {rows, columns}, true, line};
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

static void note_flags(psat_title *title, const char *text, const psat_kind *kind) {
  psat_settings settings = title->settings;
  text = psat_first_field(text);
  if (!psat_scan_word(&text, "# ") || !psat_scan_word(&text, kind->name))
    return;
  for (const psat_relaxation *row = psat_relaxations_of(kind); row->setting; row++) {
    const char *at = text;
    if (psat_scan_word(&at, " --") && psat_scan_word(&at, row->setting)) {
      psat_settings_put(&settings, row->setting, 1);
      text = at;
    }
  }
  if (!text[strspn(text, PSAT_FIELD_BREAKS)])
    title->settings = settings;
}

void psat_title_add(psat_title *title, const char *text, uint64_t line, psat_kinds kinds) {
  note_sizes(title, text, line);
  title->offers |= psat_offers_in(text, kinds);
  for (; *kinds; kinds++) {
    note_flags(title, text, *kinds);
    for (const char *const *word = (*kinds)->title_words; *word; word++)
      if (strcasestr(text, *word)) {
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
