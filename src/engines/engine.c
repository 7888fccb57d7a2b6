#include "engines/engine.h"

#include "base/suggest.h"
#include "engines/sat_search.h"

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

const psat_program *psat_find_program(const psat_registry *registry, const char *name) {
  for (const psat_program *program = registry->programs; program && program->name; program++)
    if (strcmp(program->name, name) == 0)
      return program;
  return NULL;
}

const psat_solver_spec *psat_solver_of(const psat_registry *registry, const char *engine) {
  const psat_solver_spec *const spec =
      psat_find_solver(registry->solvers, engine, strcspn(engine, "/"));
  return spec ? spec : psat_find_solver(registry->solvers, engine, strcspn(engine, "/+"));
}

psat_status psat_engine_resolve(const char *name, const psat_board *puzzle,
                                const psat_registry *registry, psat_engine *engine,
                                psat_error *error) {
  *engine = (psat_engine){.name = name, .backtracker = psat_find_backtracker(puzzle->kind, name)};
  for (const psat_guest *const *guest = registry->guests; guest && *guest; guest++)
    if ((*guest)->kind == puzzle->kind && strcmp((*guest)->name, name) == 0)
      engine->guest = *guest;
  if (engine->backtracker || engine->guest)
    return PSAT_OK;
  engine->program = psat_find_program(registry, name);
  if (engine->program)
    return engine->program->meet(engine->program, puzzle, &engine->duty, error);

  psat_encoding_request request = registry->encoding;
  engine->solver = psat_solver_of(registry, name);
  if (!engine->solver)
    return refuse_name(name, puzzle->kind, registry, error);
  const char *const rest = name + strlen(engine->solver->name);
  if (*rest)
    request.name = rest + (*rest == '/');
  /* A program starts afresh for each call, so adding clauses on demand mostly repeats its work. */
  if (request.lazy == PSAT_DEFAULT && !engine->solver->command)
    request.lazy = PSAT_YES;
  PSAT_TRY(psat_plan_encoding(puzzle, &request, true, &engine->plan, error));
  return psat_solver_require(engine->solver, error);
}

psat_status psat_engine_require(const psat_engine *engine, uint64_t limit, bool count_only,
                                psat_error *error) {
  const bool counts = engine->duty == PSAT_COUNTS;
  if (!engine->program || engine->duty == PSAT_LISTS || (counts ? count_only : limit == 1))
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "the program %s %s", engine->name,
                   counts ? "only counts, so its task is count"
                          : "finds only one solution, so its task is solve");
}

void psat_engine_search(const psat_engine *engine, psat_search *search) {
  if (engine->backtracker)
    engine->backtracker->search(search);
  else if (engine->program)
    engine->program->search(engine->program, search);
  else if (engine->guest)
    engine->guest->search(engine->guest, search);
  else
    psat_sat_search(engine, search);
}
