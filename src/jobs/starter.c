/* What someone needs to write a solver, and to run it where puzzlesat cannot: a starter, and the
 * cases. */
#include "audit/connect/subjects.h"
#include "base/suggest.h"
#include "jobs/audit_setup.h"
#include "jobs/jobs.h"

static psat_status set_up(psat_audit_setup *setup, const psat_options *given, psat_error *error) {
  PSAT_TRY(psat_audit_set_up(setup, given, error));
  return setup->request.task == PSAT_ENCODES
             ? psat_fail(error, PSAT_BAD_USAGE,
                         "under the contract, the task is solve, count or all")
             : PSAT_OK;
}

static psat_status write_starter(psat_audit_setup *setup, psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_language *language = psat_languages;
  psat_suggestion suggestion = {.typed = given->language ? given->language : language->option};
  PSAT_TRY(set_up(setup, given, error));
  while (language->name && !psat_suggestion_offer(&suggestion, language->option))
    language++;
  if (!language->name)
    return psat_suggestion_fail(&suggestion, "language", error);
  psat_write_starter(&turn->out, &setup->request, language);
  return psat_text_status(&turn->out, error);
}

psat_status psat_starter_job(psat_turn *turn, psat_error *error) {
  psat_audit_setup setup = {0};
  const psat_status status = write_starter(&setup, turn, error);
  psat_audit_setup_free(&setup);
  return status;
}

static psat_status write_record(const psat_audit_setup *setup, psat_text *out, psat_error *error) {
  psat_object object = {0};
  json_t *handout = NULL;
  const psat_status status =
      setup->assignment ? psat_make_handout(setup, &handout, error) : PSAT_OK;
  psat_put_string(&object, "kind", setup->request.kind->name);
  psat_put_string(&object, "task", psat_program_task_names[setup->request.task]);
  psat_put_string(&object, "input", psat_text_string(out));
  if (handout)
    psat_put(&object, "handout", handout);
  psat_text_clear(out);
  psat_object_write(out, &object);
  return status;
}

psat_status psat_cases_job(psat_turn *turn, psat_error *error) {
  psat_audit_setup setup = {0};
  psat_status status = set_up(&setup, turn->given, error);
  if (status == PSAT_OK)
    status = psat_audit_plan_marks(&setup, 1, error);
  if (status == PSAT_OK)
    psat_write_cases(&turn->out, &setup.cases, &setup.request);
  if (status == PSAT_OK && turn->given->json)
    status = write_record(&setup, &turn->out, error);
  psat_audit_setup_free(&setup);
  return status == PSAT_OK ? psat_text_status(&turn->out, error) : status;
}
