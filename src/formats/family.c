#include "formats/family.h"

#include "base/scan.h"
#include "base/suggest.h"
#include "formats/one_line.h"

#include <string.h>

static psat_status refuse_family(const char *text, size_t length, psat_kinds kinds,
                                 psat_error *error) {
  char name[64];
  psat_print_to(name, sizeof name, "%.*s", (int)(length % sizeof name), text);
  psat_suggestion suggestion = {.typed = name};
  for (; *kinds; kinds++)
    for (const psat_family *family = (*kinds)->families; family->name; family++)
      psat_suggestion_offer(&suggestion, family->name);
  return psat_suggestion_fail(&suggestion, "family", error);
}

psat_status psat_family_spec_set_parameter(psat_family_spec *spec, const char *text,
                                           psat_error *error) {
  const char *const *const levels = spec->family->levels;
  if (levels) {
    psat_suggestion suggestion = {.typed = text};
    for (spec->parameter = 0; levels[spec->parameter]; spec->parameter++)
      if (psat_suggestion_offer(&suggestion, levels[spec->parameter]))
        return PSAT_OK;
    return psat_suggestion_fail(&suggestion, "level", error);
  }
  const char *at = text;
  if (!psat_scan_int(&at, &spec->parameter) || *at || spec->parameter < 0)
    return psat_fail(error, PSAT_BAD_USAGE, "the family %s takes a number, not '%s'",
                     spec->family->name, text);
  return PSAT_OK;
}

psat_status psat_family_spec_parse(const char *text, psat_kinds kinds, psat_family_spec *spec,
                                   psat_error *error) {
  const size_t length = strcspn(text, ":");
  const char *at = text + length;
  *spec = (psat_family_spec){.parameter = -1};
  spec->family = psat_find_family(kinds, text, length, &spec->kind);
  if (!spec->family)
    return refuse_family(text, length, kinds, error);
  if (!psat_scan_word(&at, ":") || !psat_scan_size(&at, &spec->width, &spec->height) ||
      (*at && *at != ':'))
    return psat_fail(error, PSAT_BAD_USAGE, "'%s' needs a size, as in %s:10", text,
                     spec->family->name);
  return *at ? psat_family_spec_set_parameter(spec, at + 1, error) : PSAT_OK;
}

void psat_hint_at_operand(const char *operand, psat_kinds kinds, psat_error *error) {
  const psat_status status = error->status;
  const size_t length = strcspn(operand, ":/.");
  const psat_kind *kind = NULL;
  char name[64];
  if (operand[length] != ':' || !psat_is_digit(operand[length + 1]) || length >= sizeof name)
    return;
  psat_print_to(name, sizeof name, "%.*s", (int)length, operand);
  psat_suggestion suggestion = {.typed = name};
  for (psat_kinds each = kinds; *each; each++)
    psat_suggestion_offer(&suggestion, (*each)->name);
  if (psat_find_family(kinds, operand, length, &kind))
    (void)psat_fail(error, status,
                    "%s is a family of puzzles; make one with: puzzlesat generate %s", name,
                    operand);
  else if (suggestion.nearest)
    (void)psat_suggestion_fail(&suggestion, "kind of puzzle", error);
  error->status = status;
}

psat_status psat_generate_puzzle(const psat_family_spec *spec, uint64_t seed, uint64_t index,
                                 const psat_deadline *deadline, psat_board *puzzle,
                                 psat_error *error) {
  psat_recipe recipe = {spec->parameter, psat_random_stream(seed, index), deadline, spec->progress,
                        spec->context};
  PSAT_TRY(psat_deadline_check(deadline, error));
  PSAT_TRY(psat_board_init(puzzle, spec->kind, spec->width, spec->height, error));
  PSAT_TRY(psat_apply_settings(puzzle, &spec->settings, error));
  return spec->family->generate(&recipe, puzzle, error);
}
