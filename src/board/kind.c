#include "board/kind.h"

#include "base/scan.h"

#include <string.h>

static bool is_named(const char *known, const char *name, size_t length) {
  return strlen(known) == length && psat_scan_word(&name, known);
}

const psat_kind *psat_find_kind(psat_kinds kinds, const char *name, size_t length) {
  while (*kinds && !is_named((*kinds)->name, name, length))
    kinds++;
  return *kinds;
}

const psat_backtracker *psat_find_backtracker(const psat_kind *kind, const char *name) {
  for (const psat_backtracker *backtracker = kind->backtrackers; backtracker->name; backtracker++)
    if (strcmp(backtracker->name, name) == 0)
      return backtracker;
  return NULL;
}

const psat_family *psat_find_family(psat_kinds kinds, const char *name, size_t length,
                                    const psat_kind **kind) {
  for (; *kinds; kinds++)
    for (const psat_family *family = (*kinds)->families; family->name; family++)
      if (is_named(family->name, name, length)) {
        *kind = *kinds;
        return family;
      }
  return NULL;
}

psat_status psat_apply_settings(psat_board *board, const psat_settings *settings,
                                psat_error *error) {
  const char *const setting = board->kind->number.setting;
  int number = 0;
  return setting && psat_setting(settings, setting, &number) ? psat_set_number(board, number, error)
                                                             : PSAT_OK;
}
