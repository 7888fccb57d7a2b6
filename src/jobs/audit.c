/* The audit of what needs no process: an engine or a source that a library's user has registered,
 * or the output of a solver that ran elsewhere. */
#include "audit/connect/subjects.h"
#include "jobs/api/context.h"
#include "jobs/jobs.h"
#include "jobs/output/audit_report.h"

#include <stdlib.h>
#include <string.h>

typedef struct auditing {
  psat_audit_setup setup;
  psat_audit audit;
  psat_engine engine;
  psat_subject subject;
  psat_recorded recorded;
} auditing;

static psat_status find_subject(auditing *self, const psat_options *given, psat_subject **subject,
                                psat_error *error) {
  const char *const name = given->engine ? given->engine : "";
  const psat_program *const source = psat_find_program(&given->registry, name);
  psat_request *const request = &self->setup.request;
  *subject = source ? psat_source_engine_lend(source, &request->function) : NULL;
  for (const psat_user_engine *const *user_engine = given->registry.user_engines;
       user_engine && *user_engine && !*subject; user_engine++) {
    self->engine = (psat_engine){name, .user_engine = *user_engine};
    self->subject.engine = &self->engine;
    if ((*user_engine)->kind == request->kind && strcmp((*user_engine)->name, name) == 0)
      *subject = &self->subject;
  }
  return *subject ? PSAT_OK
                  : psat_fail(error, PSAT_BAD_USAGE, "no engine '%s' is registered for %s", name,
                              request->kind->name);
}

static psat_status read_answers(auditing *self, const psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_source output = psat_file_source(given->answers, given->deadline);
  psat_audit_setup *const setup = &self->setup;
  if (given->operand_count > 1 || (given->program && *given->program) || given->output ||
      turn->puzzle.board.cells || setup->request.task == PSAT_ENCODES)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--answers takes the place of the solver, and goes with the options that "
                     "'cases' was given");
  setup->request.is_contract = true;
  PSAT_TRY(psat_audit_plan_marks(setup, 1, error));
  setup->scheme.count = setup->assignment ? setup->scheme.count : 0;
  return psat_recorded_open(&self->recorded, &output, &setup->cases, &setup->request, error);
}

static psat_status conduct(auditing *self, psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  psat_subject *subject = &self->recorded.subject;
  PSAT_TRY(psat_audit_set_up(&self->setup, given, error));
  PSAT_TRY(given->answers ? read_answers(self, turn, error)
                          : find_subject(self, given, &subject, error));
  if (turn->puzzle.board.cells)
    PSAT_TRY(psat_audit_add_puzzle(&self->setup, &turn->puzzle, error));
  else if (self->setup.assignment && !given->answers)
    PSAT_TRY(psat_audit_plan_marks(&self->setup, 0, error));
  self->audit = psat_audit_of(&self->setup, given, error);
  self->audit.shrinks &= !given->answers;
  self->audit.session.subject = subject;
  PSAT_TRY(psat_audit_run(&self->audit));
  psat_audit_write(&turn->out, &(psat_audit_report){&self->audit, given, &self->setup});
  turn->code = psat_audit_exit_code(&self->audit);
  return PSAT_OK;
}

psat_status psat_audit_job(psat_turn *turn, psat_error *error) {
  if (turn->given->host && !turn->given->answers)
    return turn->given->host->audit(turn, error);
  auditing *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  const psat_status status = conduct(self, turn, error);
  psat_audit_free(&self->audit);
  psat_recorded_free(&self->recorded);
  psat_audit_setup_free(&self->setup);
  free(self);
  return status;
}
