/* The public calls that run engines. */
#include "jobs/api/context.h"

#include "engines/compare.h"
#include "engines/explain.h"

struct psat_cross_check {
  psat_comparison comparison;
  psat_entrant entrants[];
};

typedef struct forwarder {
  psat_board_callback *callback;
  psat_step_callback *step_callback;
  void *data;
} forwarder;

static bool forward(void *context, const psat_board *solution) {
  const forwarder *const to = context;
  return to->callback(solution, to->data);
}

static psat_job within_limits(const psat_context *context, psat_job job) {
  job.timeout = context->timeout;
  job.deadline = &context->deadline;
  job.threads = context->threads;
  return job;
}

/* A registered engine that returns at once seems to say that there is no solution. */
static psat_status doubt_none(psat_context *context, const char *name, const psat_board *puzzle) {
  enum { SECONDS = 2 };
  psat_engine native;
  psat_result result = {0};
  PSAT_TRY(psat_context_resolve(context, puzzle, NULL, &native));
  (void)psat_run(
      &native, &(psat_job){puzzle, 1, .timeout = SECONDS, .deadline = &context->deadline}, &result);
  psat_result_free(&result);
  return result.count ? psat_fail(&context->error, PSAT_ENGINE_FAULT,
                                  "%s found no solution, but there is one", name)
                      : PSAT_OK;
}

static psat_status run_engine(psat_context *context, const psat_engine *engine, psat_job job,
                              uint64_t *count, psat_board **first) {
  psat_result result = {0};
  job = within_limits(context, job);
  psat_status status = psat_run(engine, &job, &result);
  if (status != PSAT_OK)
    context->error = result.failure;
  else if (first && result.count)
    status = psat_context_hand_over(context, &result.solutions[0], first);
  else if (engine->user_engine && !result.count)
    status = doubt_none(context, engine->name, job.puzzle);
  if (count)
    *count = result.count;
  psat_result_free(&result);
  return status;
}

static psat_status run(psat_context *context, const char *name, psat_job job, uint64_t *count,
                       psat_board **first) {
  psat_engine engine;
  PSAT_TRY(psat_context_resolve(context, job.puzzle, name, &engine));
  return run_engine(context, &engine, job, count, first);
}

psat_status psat_solve(psat_context *context, const psat_board *puzzle, const char *engine,
                       psat_board **solution) {
  *solution = NULL;
  return run(context, engine, (psat_job){.puzzle = puzzle, .limit = 1}, NULL, solution);
}

psat_status psat_count_solutions(psat_context *context, const psat_board *puzzle,
                                 const char *engine, uint64_t limit, uint64_t *count) {
  *count = 0;
  return run(context, engine, (psat_job){.puzzle = puzzle, .limit = limit, .count_only = true},
             count, NULL);
}

psat_status psat_list_solutions(psat_context *context, const psat_board *puzzle, const char *engine,
                                psat_board_callback *callback, void *data) {
  forwarder to = {callback, NULL, data};
  return run(context, engine, (psat_job){.puzzle = puzzle, .visit = forward, .context = &to}, NULL,
             NULL);
}

static bool forward_step(void *context, const psat_step *step) {
  const forwarder *const to = context;
  return to->step_callback(step, to->data);
}

psat_status psat_trace(psat_context *context, const psat_board *puzzle, uint64_t limit,
                       psat_step_callback *callback, void *data) {
  forwarder to = {NULL, callback, data};
  return run(context, "textbook", (psat_job){puzzle, limit, .trace = forward_step, .context = &to},
             NULL, NULL);
}

psat_status psat_explain(psat_context *context, const psat_board *puzzle, psat_board **conflict) {
  const psat_job job = within_limits(context, (psat_job){puzzle, 1});
  psat_engine engine;
  psat_board core = {0};
  uint64_t count = 0;
  *conflict = NULL;
  PSAT_TRY(psat_context_resolve(context, puzzle, NULL, &engine));
  psat_status status = run_engine(context, &engine, job, &count, NULL);
  if (status == PSAT_OK && !count &&
      (status = psat_find_conflict(&engine, &job, &core, &context->error)) == PSAT_OK)
    status = psat_context_hand_over(context, &core, conflict);
  psat_board_free(&core);
  return status;
}

psat_status psat_certify(psat_context *context, const psat_board *puzzle, uint64_t *count) {
  psat_engine engine;
  *count = 0;
  PSAT_TRY(psat_context_resolve(context, puzzle, "picosat", &engine));
  engine.certifies = true;
  return run_engine(context, &engine, (psat_job){puzzle}, count, NULL);
}

psat_status psat_cross_check_run(psat_context *context, const psat_board *puzzle,
                                 const char *const *engines, size_t engine_count, psat_task task,
                                 psat_cross_check **outcome) {
  *outcome = NULL;
  if (!engine_count || engine_count > PSAT_MAX_ENGINES || (unsigned)task > PSAT_TASK_COUNT)
    return psat_fail(&context->error, PSAT_BAD_USAGE,
                     "a cross-check takes from 1 to %d engines, and a known task",
                     PSAT_MAX_ENGINES);
  psat_cross_check *const made = calloc(1, sizeof *made + engine_count * sizeof *made->entrants);
  if (!made)
    return psat_no_memory(&context->error);
  made->comparison = (psat_comparison){.puzzle = puzzle,
                                       .task = task,
                                       .deadline = &context->deadline,
                                       .entrants = made->entrants,
                                       .count = (int)engine_count};
  psat_status status = PSAT_OK;
  for (size_t i = 0; i < engine_count && status == PSAT_OK; i++) {
    made->entrants[i].timeout = context->timeout;
    status = psat_context_resolve(context, puzzle, engines[i], &made->entrants[i].engine);
  }
  if (status == PSAT_OK)
    status = psat_compare(&made->comparison, &context->error);
  if (status == PSAT_OK)
    *outcome = made;
  else
    psat_cross_check_delete(made);
  return status;
}

psat_agreement psat_cross_check_agreement(const psat_cross_check *outcome) {
  return outcome->comparison.agreement;
}

const char *psat_cross_check_dispute(const psat_cross_check *outcome) {
  return outcome->comparison.dispute;
}

const psat_board *psat_cross_check_witness(const psat_cross_check *outcome) {
  return outcome->comparison.witness.cells ? &outcome->comparison.witness : NULL;
}

psat_status psat_cross_check_engine(const psat_cross_check *outcome, size_t index, uint64_t *count,
                                    uint64_t *nodes, double *seconds) {
  if (index >= (size_t)outcome->comparison.count)
    return PSAT_BAD_USAGE;
  const psat_result *const result = &outcome->entrants[index].result;
  if (count)
    *count = result->count;
  if (nodes)
    *nodes = result->effort.nodes;
  if (seconds)
    *seconds = result->time.wall;
  return result->failure.status;
}

void psat_cross_check_delete(psat_cross_check *outcome) {
  if (outcome)
    psat_comparison_free(&outcome->comparison);
  free(outcome);
}
