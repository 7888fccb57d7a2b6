#include "sat/solvers/solver.h"

#include "base/suggest.h"

#include <assert.h>
#include <string.h>

#ifndef PSAT_HAS_HOST
const psat_solver_spec *const psat_built_in_solvers[] = {&psat_picosat_spec, NULL};
#endif

static bool is_named(const psat_solver_spec *spec, const char *name, size_t length) {
  return strlen(spec->name) == length && strncmp(spec->name, name, length) == 0;
}

const psat_solver_spec *psat_find_solver(const psat_solver_spec *defined, const char *name,
                                         size_t length) {
  const psat_solver_spec *const *built_in = psat_built_in_solvers;
  for (; defined && defined->name; defined++)
    if (is_named(defined, name, length))
      return defined;
  while (*built_in && !is_named(*built_in, name, length))
    built_in++;
  return *built_in;
}

psat_status psat_choose_solver(const psat_solver_spec *defined, const char *name,
                               const psat_solver_spec **spec, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  *spec = name ? psat_find_solver(defined, name, strlen(name)) : &psat_picosat_spec;
  if (*spec)
    return psat_solver_require(*spec, error);
  for (const psat_solver_spec *const *row = psat_built_in_solvers; *row; row++)
    psat_suggestion_offer(&suggestion, (*row)->name);
  return psat_suggestion_fail(&suggestion, "SAT solver", error);
}

static psat_status rename_model_back(psat_solver *solver, psat_error *error) {
  psat_model shuffled = solver->model;
  solver->model = (psat_model){0};
  const psat_status status = psat_model_init(&solver->model, shuffled.variables, error);
  for (int32_t variable = 1; status == PSAT_OK && variable <= shuffled.variables; variable++)
    solver->model.values[variable] =
        shuffled.values[psat_shuffled_variable(&solver->shuffle, variable)];
  solver->model.claim = shuffled.claim;
  psat_model_free(&shuffled);
  return status;
}

static psat_status call_shuffled(psat_solver *solver, psat_error *error) {
  const psat_cnf *const original = solver->cnf;
  const int32_t wanted = solver->wanted;
  const psat_time start = psat_time_now(solver->times_cpu);
  assert(!solver->proof);
  if (!solver->effort.calls)
    solver->shuffle.random.state = solver->seed;
  PSAT_TRY(psat_shuffle_update(&solver->shuffle, original, error));
  const psat_time spent = psat_time_since(start);
  psat_time_add(&solver->effort.aside, spent);
  if (solver->movable_end)
    *solver->movable_end += spent.wall;
  solver->cnf = &solver->shuffle.cnf;
  solver->wanted = original->variables;
  const psat_status status = solver->spec->calls->solve(solver, error);
  solver->cnf = original;
  solver->wanted = wanted;
  return status == PSAT_OK && solver->model.claim == PSAT_SATISFIABLE
             ? rename_model_back(solver, error)
             : status;
}

psat_status psat_solver_solve(psat_solver *solver, psat_error *error) {
  const bool external = solver->spec->command != NULL;
  if (external && solver->proof && !solver->spec->takes_proof_last &&
      !strstr(solver->spec->command, "{proof}"))
    return psat_fail(
        error, PSAT_BAD_USAGE,
        "%s writes no DRAT proof; picosat, cadical and kissat do, and a --solver with {proof}",
        solver->spec->name);
  PSAT_TRY(psat_deadline_check(solver->deadline, error));
  const psat_status status =
      solver->shuffles ? call_shuffled(solver, error) : solver->spec->calls->solve(solver, error);
  solver->effort.calls++;
  PSAT_TRY(status);
  if (solver->model.claim != PSAT_SATISFIABLE || (!external && solver->wanted) ||
      psat_model_verify(&solver->model, solver->cnf, NULL, error) == PSAT_OK)
    return PSAT_OK;
  return psat_fail(error, PSAT_ENGINE_FAULT, "%s gave a false answer: %s", solver->spec->name,
                   error->message);
}

psat_status psat_solver_finish_proof(psat_solver *solver, psat_status status, psat_error *error) {
  const bool keeps = status == PSAT_OK && solver->model.claim == PSAT_UNSATISFIABLE;
  const psat_status closed =
      psat_output_close(solver->proof, keeps ? PSAT_OK : PSAT_CANCELLED, error);
  solver->proof = NULL;
  return keeps ? closed : status;
}

void psat_solver_close(psat_solver *solver) {
  psat_picosat_close(solver->picosat);
  solver->picosat = NULL;
  psat_model_free(&solver->model);
  psat_shuffle_free(&solver->shuffle);
}

bool psat_solver_heeds_seed(const psat_solver_spec *spec) {
  return !spec->command || strstr(spec->command, "{seed}");
}

psat_status psat_solver_require(const psat_solver_spec *spec, psat_error *error) {
  return spec->calls->require ? spec->calls->require(spec, error) : PSAT_OK;
}
