#include "jobs/kinds.h"

#include "base/suggest.h"

psat_status psat_choose_kind(const char *name, const psat_kind **kind, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (psat_kinds row = psat_all_kinds; (*kind = *row); row++)
    if (psat_suggestion_offer(&suggestion, (*kind)->name))
      return PSAT_OK;
  return psat_suggestion_fail(&suggestion, "kind of puzzle", error);
}
