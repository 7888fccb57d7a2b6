/* The public call that does the command's jobs. */
#include "jobs/api/context.h"

#include "base/suggest.h"
#include "jobs/api/sources.h"
#include "jobs/audit.h"
#include "jobs/compare.h"
#include "jobs/output/audit_report.h"

#include <string.h>

static psat_source source_of(const psat_turn *turn, const char *name, const char *text) {
  return (psat_source){name, text, strlen(text), turn->given->deadline};
}

static psat_status solve(psat_context *context, psat_turn *turn, const char *operand) {
  (void)context, (void)operand;
  psat_solve_job(turn);
  return PSAT_OK;
}

static psat_status count(psat_context *context, psat_turn *turn, const char *operand) {
  (void)context, (void)operand;
  psat_count_job(turn, NULL);
  return PSAT_OK;
}

static psat_status compare(psat_context *context, psat_turn *turn, const char *operand) {
  psat_contest contest;
  (void)operand;
  const psat_status status = psat_contest_open(&contest, turn->given, NULL, &context->error);
  turn->context = &contest;
  if (status == PSAT_OK)
    psat_compare_job(turn);
  turn->context = NULL;
  psat_contest_close(&contest);
  return status;
}

static psat_status check(psat_context *context, psat_turn *turn, const char *operand) {
  const psat_source answer = source_of(turn, "<answer>", operand);
  (void)context;
  psat_check_job(turn, &answer);
  return PSAT_OK;
}

static psat_status decode(psat_context *context, psat_turn *turn, const char *operand) {
  const psat_source output = source_of(turn, "<model>", operand);
  psat_imported formula;
  const psat_status status =
      psat_context_encode(context, &turn->puzzle.board, &turn->given->registry.encoding, &formula);
  if (status == PSAT_OK)
    psat_decode_job(turn, &formula, &output);
  psat_imported_free(&formula);
  return status;
}

typedef struct auditing {
  psat_audit_setup setup;
  psat_audit audit;
  psat_engine engine;
  psat_subject subject;
} auditing;

static psat_status find_subject(psat_context *context, auditing *self, const psat_options *given,
                                psat_subject **subject) {
  const char *const name = given->engine ? given->engine : "";
  const psat_program *const source = psat_find_program(&given->registry, name);
  psat_request *const request = &self->setup.request;
  *subject = source ? psat_source_engine_lend(source, &request->function) : NULL;
  for (size_t i = 0; i < context->guests.count && !*subject; i++) {
    self->engine = (psat_engine){name, .guest = context->guests.items[i]};
    self->subject.engine = &self->engine;
    if (self->engine.guest->kind == request->kind && strcmp(self->engine.guest->name, name) == 0)
      *subject = &self->subject;
  }
  return *subject ? PSAT_OK
                  : psat_fail(&context->error, PSAT_BAD_USAGE,
                              "no engine '%s' is registered for %s", name, request->kind->name);
}

static psat_status conduct(psat_context *context, auditing *self, psat_turn *turn,
                           const char *operand) {
  const psat_options *const given = turn->given;
  const psat_source assignment = source_of(turn, "<assignment>", operand);
  psat_error *const error = &context->error;
  psat_subject *subject = NULL;
  PSAT_TRY(strchr(operand, '{')
               ? psat_audit_set_up_assignment(&self->setup, given, &assignment, error)
               : psat_audit_set_up(&self->setup, given, operand, error));
  PSAT_TRY(find_subject(context, self, given, &subject));
  if (turn->puzzle.board.cells)
    PSAT_TRY(psat_audit_add_puzzle(&self->setup, &turn->puzzle, error));
  else if (self->setup.assignment)
    PSAT_TRY(psat_audit_plan_marks(&self->setup, 0, error));
  self->audit = psat_audit_of(&self->setup, given, error);
  self->audit.session.subject = subject;
  PSAT_TRY(psat_audit_run(&self->audit));
  psat_audit_write(&turn->out, &(psat_audit_report){&self->audit, given, &self->setup});
  turn->code = psat_audit_exit_code(&self->audit);
  return PSAT_OK;
}

static psat_status audit(psat_context *context, psat_turn *turn, const char *operand) {
  auditing *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(&context->error);
  const psat_status status = conduct(context, self, turn, operand);
  psat_audit_free(&self->audit);
  psat_audit_setup_free(&self->setup);
  free(self);
  return status;
}

static psat_status starter(psat_context *context, psat_turn *turn, const char *operand) {
  return psat_starter_job(&turn->out, turn->given, operand, &context->error);
}

typedef struct job_row {
  const char *name, *options;
  bool needs_puzzle, needs_operand;
  psat_status (*run)(psat_context *context, psat_turn *turn, const char *operand);
} job_row;

static const job_row job_table[] = {
    {"solve", PSAT_SOLVE_OPTIONS PSAT_ENCODING_OPTIONS, true, false, solve},
    {"count", PSAT_COUNT_OPTIONS PSAT_ENCODING_OPTIONS, true, false, count},
    {"compare", PSAT_COMPARE_OPTIONS PSAT_ENCODING_OPTIONS, true, false, compare},
    {"check", "task values timeout", true, true, check},
    {"decode", "pairs" PSAT_ENCODING_OPTIONS, true, true, decode},
    {"audit", PSAT_AUDIT_OPTIONS "engine", false, true, audit},
    {"starter", PSAT_STARTER_OPTIONS, false, true, starter},
    {NULL}};

static psat_status choose_job(const char *name, const job_row **row, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (*row = job_table; (*row)->name; ++*row)
    if (psat_suggestion_offer(&suggestion, (*row)->name))
      return PSAT_OK;
  return psat_suggestion_fail(&suggestion, "job", error);
}

static psat_status take_options(psat_context *context, const job_row *job, const char *const *words,
                                psat_options *given) {
  given->deadline = &context->deadline;
  given->timeout = context->timeout;
  given->threads.value = (uint64_t)PSAT_MAX(context->threads, 1);
  given->settings = context->settings;
  for (; *words; words++) {
    const char *const equals = strchr(*words, '=');
    const psat_option *row = NULL;
    PSAT_TRY(psat_find_option(*words, &row, &context->error));
    if (!psat_is_listed(job->options, row->name) && strcmp(row->name, "json") != 0)
      return psat_fail(&context->error, PSAT_BAD_USAGE, "%s has no option %s", job->name,
                       row->name);
    PSAT_TRY(psat_options_set(given, row, equals ? equals + 1 : NULL, &context->error));
  }
  if (given->swept)
    return psat_fail(&context->error, PSAT_BAD_USAGE, "only bench takes a range in --%s",
                     given->swept);
  PSAT_TRY(psat_options_finish(given, &context->error));
  given->registry.guests = psat_context_registry(context).guests;
  given->registry.programs = context->sources;
  return PSAT_OK;
}

psat_status psat_run_job(psat_context *context, const char *job, const psat_board *puzzle,
                         const char *operand, const char *const *options, char **output,
                         int *exit_status) {
  const job_row *row = NULL;
  psat_options given = {0};
  psat_error failure = {0};
  psat_turn turn = {&given, .failure = &failure};
  *output = NULL;
  *exit_status = PSAT_EXIT_TROUBLE;
  PSAT_TRY(choose_job(job, &row, &context->error));
  if ((row->needs_puzzle && !puzzle) || row->needs_operand != (operand != NULL))
    return psat_fail(&context->error, PSAT_BAD_USAGE, "%s takes %s", job,
                     !row->needs_operand ? "a puzzle, and no operand"
                     : row->needs_puzzle ? "a puzzle and an operand"
                                         : "an operand");
  if (puzzle)
    turn.puzzle.board = *puzzle; /* A view, which is only read. */
  psat_status status = take_options(context, row, options, &given);
  if (status == PSAT_OK)
    status = row->run(context, &turn, operand);
  if (status == PSAT_OK && failure.status != PSAT_OK) {
    context->error = failure;
    status = failure.status;
  }
  psat_text_add(&turn.out, "");
  if (status == PSAT_OK)
    status = psat_text_status(&turn.out, &context->error);
  *exit_status = status == PSAT_OK ? turn.code : psat_exit_code_of(status);
  if (status == PSAT_OK)
    *output = turn.out.items;
  else
    psat_text_free(&turn.out);
  psat_text_free(&turn.warnings);
  psat_options_free(&given);
  return status;
}
