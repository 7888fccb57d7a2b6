/* The public call that does the command's jobs. */
#include "jobs/jobs.h"
#include "jobs/api/context.h"

#include <string.h>

static psat_status take_options(psat_context *context, const char *operand,
                                const char *const *words, psat_options *given) {
  given->deadline = &context->deadline;
  given->timeout = context->timeout;
  given->threads.value = (uint64_t)PSAT_MAX(context->threads, 1);
  given->settings = context->settings;
  given->listener = context->listener;
  given->listener_data = context->listener_data;
  if (operand && !PSAT_PUSH(given->words, operand))
    return psat_no_memory(&context->error);
  for (; *words; words++) {
    const char *const equals = strchr(*words, '=');
    const psat_option *row = NULL;
    PSAT_TRY(psat_find_option(*words, &row, &context->error));
    PSAT_TRY(psat_options_set(given, row, equals ? equals + 1 : NULL, &context->error));
  }
  PSAT_TRY(psat_options_finish(given, &context->error));
  given->registry.user_engines = psat_context_registry(context).user_engines;
  given->registry.programs = context->sources;
  return PSAT_OK;
}

/* The puzzle stands for the first operand. Where any number may follow, they would be more puzzles.
 */
static psat_status require_operands(const psat_job_row *job, bool has_puzzle, bool has_operand,
                                    psat_error *error) {
  const bool needs_operand = job->takes_puzzle ? job->most_operands == 2 : job->least_operands > 0;
  if ((has_puzzle || !job->takes_puzzle) && has_operand == needs_operand)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "%s takes %s", job->name,
                   !needs_operand ? job->takes_puzzle ? "a puzzle, and no operand" : "no operand"
                   : job->takes_puzzle ? "a puzzle and an operand"
                                       : "an operand");
}

psat_status psat_run_job(psat_context *context, const char *job, const psat_board *puzzle,
                         const char *operand, const char *const *options, char **output,
                         int *exit_status) {
  const psat_job_row *row = NULL;
  psat_options given = {0};
  psat_error failure = {0};
  psat_turn turn = {&given, .failure = &failure};
  *output = NULL;
  *exit_status = PSAT_EXIT_TROUBLE;
  PSAT_TRY(psat_find_job(job, NULL, &row, &context->error));
  PSAT_TRY(require_operands(row, puzzle, operand, &context->error));
  psat_status status = take_options(context, operand, options, &given);
  if (status == PSAT_OK)
    status = psat_check_options(row, &given, &context->error);
  if (status == PSAT_OK && puzzle)
    status = psat_board_copy(&turn.puzzle.board, puzzle, &context->error);
  if (status == PSAT_OK)
    status = row->run(&turn, &context->error);
  if (status == PSAT_OK && failure.status != PSAT_OK) {
    context->error = failure;
    status = failure.status;
  }
  psat_text_add(&turn.out, "");
  if (status == PSAT_OK)
    status = psat_text_status(&turn.out, &context->error);
  *exit_status = status == PSAT_OK ? turn.code : psat_exit_code_of(status);
  if (status == PSAT_OK) {
    *output = turn.out.items;
    turn.out = (psat_text){0};
  }
  psat_turn_free(&turn);
  psat_options_free(&given);
  return status;
}
