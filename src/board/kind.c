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

const psat_rule_hooks *psat_hooks_of(const psat_kind *kind) {
  static const psat_rule_hooks none = {NULL};
  return kind->rules ? kind->rules : &none;
}

const psat_relaxation *psat_relaxations_of(const psat_kind *kind) {
  static const psat_relaxation none[] = {{NULL}};
  return kind->rules && kind->rules->relaxations ? kind->rules->relaxations : none;
}

psat_status psat_relax(psat_board *board, const psat_settings *settings, psat_error *error) {
  for (const psat_relaxation *row = psat_relaxations_of(board->kind); row->setting; row++)
    if ((!settings || psat_setting(settings, row->setting, NULL)) && !row->holds(board))
      PSAT_TRY(row->apply(board, error));
  const psat_rule_hooks *const hooks = psat_hooks_of(board->kind);
  return settings && hooks->take_settings ? hooks->take_settings(board, settings, error) : PSAT_OK;
}
