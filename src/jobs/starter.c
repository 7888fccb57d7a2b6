#include "audit/assignment.h"
#include "base/suggest.h"
#include "jobs/jobs.h"
#include "jobs/kinds.h"

psat_status psat_starter_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  psat_suggestion suggestion = {.typed =
                                    given->language ? given->language : psat_languages->option};
  psat_request request = {.scope.settings = given->settings};
  const psat_language *language = psat_languages;
  int task = PSAT_SOLVES;
  PSAT_TRY(psat_choose_kind(*given->operands, &request.kind, error));
  PSAT_TRY(psat_options_choose(given->task, "task",
                               (const char *const[]){"solve", "count", "all", NULL}, &task, error));
  while (language->name && !psat_suggestion_offer(&suggestion, language->option))
    language++;
  if (!language->name)
    return psat_suggestion_fail(&suggestion, "language", error);
  request.task = (psat_program_task)task;
  psat_write_starter(&turn->out, &request, language);
  return psat_text_status(&turn->out, error);
}
