#include "engines/engine.h"

#include "base/suggest.h"

#include <string.h>

static psat_status refuse_name(const char *name, const psat_kind *kind,
                               const psat_registry *registry, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (const psat_backtracker *backtracker = kind->backtrackers; backtracker->name; backtracker++)
    psat_suggestion_offer(&suggestion, backtracker->name);
  for (const psat_solver_spec *const *spec = psat_built_in_solvers; *spec; spec++)
    psat_suggestion_offer(&suggestion, (*spec)->name);
  for (const psat_solver_spec *spec = registry->solvers; spec && spec->name; spec++)
    psat_suggestion_offer(&suggestion, spec->name);
  for (const psat_program *program = registry->programs; program && program->name; program++)
    psat_suggestion_offer(&suggestion, program->name);
  return psat_suggestion_fail(&suggestion, "engine", error);
}

static const psat_program *find_among(const psat_program *program, const char *name) {
  for (; name && program && program->name; program++)
    if (strcmp(program->name, name) == 0)
      return program;
  return NULL;
}

const psat_program *psat_find_program(const psat_registry *registry, const char *name) {
  return find_among(registry->programs, name);
}

const psat_solver_spec *psat_solver_of(const psat_registry *registry, const char *engine) {
  const psat_solver_spec *const spec =
      psat_find_solver(registry->solvers, engine, strcspn(engine, "/"));
  return spec ? spec : psat_find_solver(registry->solvers, engine, strcspn(engine, "/+"));
}

static psat_encoding_request request_of(const psat_registry *registry,
                                        const psat_solver_spec *solver, const char *name) {
  const char *const rest = name + strlen(solver->name);
  psat_encoding_request request = registry->encoding;
  if (*rest)
    request.name = rest + (*rest == '/');
  /* A program starts afresh for each call, so adding clauses on demand mostly repeats its work. */
  if (request.lazy == PSAT_DEFAULT && !solver->command)
    request.lazy = PSAT_YES;
  request.syntax = solver->syntax;
  request.linear_syntax = solver->linear_syntax;
  return request;
}

const psat_program *psat_encoder_of(const psat_registry *registry, const char *engine) {
  const psat_solver_spec *const solver = psat_solver_of(registry, engine);
  return solver ? find_among(registry->encoders, request_of(registry, solver, engine).name) : NULL;
}

bool psat_engine_applies(const char *name, const psat_board *puzzle,
                         const psat_registry *registry) {
  const psat_solver_spec *const solver = psat_solver_of(registry, name);
  if (psat_find_backtracker(puzzle->kind, name) || psat_find_program(registry, name) ||
      psat_encoder_of(registry, name))
    return true;
  if (!solver)
    return false;
  const psat_encoding_request request = request_of(registry, solver, name);
  psat_encoding_plan plan;
  psat_error ignored;
  return !request.name || !strcspn(request.name, "+") ||
         psat_plan_encoding(puzzle, &request, true, &plan, &ignored) == PSAT_OK;
}

psat_status psat_engine_resolve(const char *name, const psat_board *puzzle,
                                const psat_registry *registry, psat_engine *engine,
                                psat_error *error) {
  *engine = (psat_engine){.name = name};
  for (const psat_user_engine *const *user_engine = registry->user_engines;
       user_engine && *user_engine; user_engine++)
    if ((*user_engine)->kind == puzzle->kind && strcmp((*user_engine)->name, name) == 0)
      engine->user_engine = *user_engine;
  if (engine->user_engine)
    return PSAT_OK;
  engine->program = psat_find_program(registry, name);
  if (engine->program)
    return engine->program->meet(engine->program, puzzle, &engine->task, error);

  engine->solver = psat_solver_of(registry, name);
  if (!engine->solver) {
    engine->backtracker = psat_find_backtracker(puzzle->kind, name);
    return engine->backtracker ? PSAT_OK : refuse_name(name, puzzle->kind, registry, error);
  }
  const psat_encoding_request request = request_of(registry, engine->solver, name);
  engine->encoder = psat_encoder_of(registry, name);
  engine->plan.shuffle = request.shuffle;
  PSAT_TRY(engine->encoder ? engine->encoder->meet(engine->encoder, puzzle, &engine->task, error)
                           : psat_plan_encoding(puzzle, &request, true, &engine->plan, error));
  return psat_solver_require(engine->solver, error);
}

psat_program_task psat_engine_task(const psat_engine *engine) {
  if (engine->backtracker && engine->backtracker->finds_only_one)
    return PSAT_SOLVES;
  return engine->program ? engine->task : PSAT_LISTS;
}

psat_status psat_engine_require(const psat_engine *engine, uint64_t limit, bool count_only,
                                psat_error *error) {
  const psat_program_task task = psat_engine_task(engine);
  if (task == PSAT_LISTS || (task == PSAT_COUNTS ? count_only : limit == 1))
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "%s%s %s", engine->program ? "the program " : "",
                   engine->name,
                   task == PSAT_COUNTS ? "only counts, so its task is count"
                                       : "finds only one solution, so its task is solve");
}

void psat_engine_search(const psat_engine *engine, psat_search *search) {
  if (engine->backtracker)
    engine->backtracker->search(search);
  else if (engine->program)
    engine->program->search(engine->program, search);
  else if (engine->user_engine)
    engine->user_engine->search(engine->user_engine, search);
  else
    psat_sat_search(engine, search);
}
