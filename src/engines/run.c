#include "engines/run.h"

typedef struct observer {
  const psat_engine *engine;
  const psat_job *job;
  psat_result *result;
  uint64_t accepted;
  double seconds; /* Spent here rather than in the engine. */
  double *movable_end;
} observer;

uint64_t psat_solution_hash(const psat_board *solution) {
  return psat_hash(0, solution->cells, (size_t)psat_board_area(solution));
}

static psat_status accept(observer *self, const psat_board *solution) {
  psat_result *const result = self->result;
  psat_violation violation;
  if (!psat_check_answer(self->job->puzzle, solution, &violation)) {
    PSAT_TRY(psat_board_copy(&result->rejected, solution, &result->failure));
    return psat_fail(&result->failure, PSAT_ENGINE_FAULT, "%s gave a wrong solution: %s",
                     self->engine->name, violation.message);
  }
  if (self->accepted < PSAT_LENGTH(result->solutions))
    PSAT_TRY(psat_board_copy(&result->solutions[self->accepted], solution, &result->failure));
  if (self->accepted == 1 && psat_board_equal(&result->solutions[0], solution))
    return psat_fail(&result->failure, PSAT_ENGINE_FAULT, "%s gave the same solution twice",
                     self->engine->name);
  self->accepted++;
  result->digest += psat_solution_hash(solution);
  return PSAT_OK;
}

static bool observe(void *context, const psat_board *solution) {
  observer *const self = context;
  const double start = psat_now();
  const bool go_on = accept(self, solution) == PSAT_OK &&
                     (!self->job->visit || self->job->visit(self->job->context, solution));
  const double spent = psat_now() - start;
  self->seconds += spent;
  if (self->movable_end)
    *self->movable_end += spent;
  return go_on;
}

static bool forward_step(void *context, const psat_step *step) {
  const observer *const self = context;
  return self->job->trace(self->job->context, step);
}

static double *movable_end_of(const psat_job *job, psat_deadline *deadline) {
  return job->limits_timed_work && job->timeout > 0 ? &deadline->end : NULL;
}

psat_status psat_run(const psat_engine *engine, const psat_job *job, psat_result *result) {
  psat_deadline deadline = psat_deadline_within(job->deadline, job->timeout);
  observer watcher = {engine, job, result, 0, 0, movable_end_of(job, &deadline)};
  psat_search search = {.puzzle = job->puzzle,
                        .limit = job->limit,
                        .seed = job->seed,
                        .times_cpu = job->times_cpu,
                        .deadline = &deadline,
                        .movable_end = watcher.movable_end,
                        .trace = job->trace ? forward_step : NULL,
                        .context = &watcher,
                        .error = &result->failure};
  result->failure.status = PSAT_OK;
  result->failure.message[0] = '\0';
  result->digest = 0;
  psat_board_free(&result->rejected);

  const psat_time start = psat_time_now(job->times_cpu);
  const bool makes_boards = !job->count_only || engine->user_engine;
  search.visit = makes_boards ? observe : NULL;
  const bool is_whole =
      engine->program || engine->encoder || psat_engine_task(engine) != PSAT_LISTS;
  if (is_whole && (job->shards || job->checkpoint))
    return psat_fail(&result->failure, PSAT_BAD_USAGE,
                     "a count by %s cannot be split into shards, or resumed", engine->name);
  PSAT_TRY(psat_engine_require(engine, job->limit, job->count_only, &result->failure));
  if (makes_boards || is_whole)
    psat_engine_search(engine, &search);
  else
    psat_count(engine, job, &search);
  result->time = psat_time_since(start);
  result->time.wall -= watcher.seconds + search.effort.aside.wall;
  result->time.cpu = PSAT_MAX(result->time.cpu - watcher.seconds - search.effort.aside.cpu, 0);
  result->time = search.effort.own_time.wall > 0 ? search.effort.own_time : result->time;
  result->count = makes_boards ? watcher.accepted : search.count;
  result->effort = search.effort;
  return result->failure.status;
}

psat_status psat_run_unless_hopeless(const psat_engine *engine, const psat_job *job,
                                     psat_result *result) {
  psat_violation violation;
  if (job->trace || !engine->backtracker || !engine->backtracker->naive ||
      job->puzzle->kind->check(job->puzzle, &violation))
    return psat_run(engine, job, result);
  psat_result_free(result);
  *result = (psat_result){0};
  return PSAT_OK;
}

psat_status psat_run_on_formula(const psat_engine *engine, const psat_job *job, const psat_cnf *cnf,
                                psat_result *result) {
  psat_deadline deadline = psat_deadline_within(job->deadline, job->timeout);
  psat_solver solver = {.spec = engine->solver,
                        .cnf = cnf,
                        .seed = job->seed,
                        .times_cpu = job->times_cpu,
                        .shuffles = engine->plan.shuffle,
                        .deadline = &deadline,
                        .movable_end = movable_end_of(job, &deadline)};
  const psat_time start = psat_time_now(job->times_cpu);
  result->failure.status = psat_solver_solve(&solver, &result->failure);
  result->time = psat_time_since(start);
  result->time.wall -= solver.effort.aside.wall;
  result->time.cpu -= solver.effort.aside.cpu;
  result->count = solver.model.claim == PSAT_SATISFIABLE;
  result->effort = solver.effort;
  result->effort.variables = (uint64_t)cnf->variables;
  result->effort.clauses = cnf->clauses;
  psat_solver_close(&solver);
  return result->failure.status;
}

void psat_result_free(psat_result *result) {
  psat_board_free(&result->solutions[0]);
  psat_board_free(&result->solutions[1]);
  psat_board_free(&result->rejected);
}

psat_verdict psat_result_verdict(const psat_result *result) {
  if (result->failure.status != PSAT_OK)
    return PSAT_UNKNOWN;
  return result->count ? PSAT_SOLVED : PSAT_UNSOLVABLE;
}

psat_verdict psat_verdict_of_claim(psat_claim claim) {
  if (claim == PSAT_SATISFIABLE)
    return PSAT_SOLVED;
  return claim == PSAT_UNSATISFIABLE ? PSAT_UNSOLVABLE : PSAT_UNKNOWN;
}

const char *psat_verdict_name(psat_verdict verdict) {
  static const char *const names[] = {"unknown", "solved", "unsolvable"};
  return names[verdict];
}

psat_time psat_search_time(const psat_result *result) {
  const psat_effort *const effort = &result->effort;
  return (psat_time){PSAT_MAX(result->time.wall - effort->encode.wall - effort->load.wall, 0),
                     PSAT_MAX(result->time.cpu - effort->encode.cpu - effort->load.cpu, 0)};
}
