#include "solvers/solver.h"

#include "solvers/external.h"
#include "solvers/picosat.h"

#include <string.h>

const psat_solver_spec psat_solver_specs[] = {
    {"picosat", NULL, NULL},
    {"cadical", "cadical -q --seed={seed} {}", "cadical --version"},
    {"kissat", "kissat -q --seed={seed} {}", "kissat --version"},
    {"minisat", "minisat -verb=0 -rnd-seed={seed} {} {result}", NULL},
    {"cryptominisat5", "cryptominisat5 --verb 0 --random {seed} {}", "cryptominisat5 --version"},
    {"clasp", "clasp --seed={seed} {}", "clasp --version"},
    {NULL, NULL, NULL}};

const psat_solver_spec *psat_find_solver(const psat_solver_spec *defined, const char *name,
                                         size_t length) {
  for (const psat_solver_spec *spec = defined ? defined : psat_solver_specs; spec->name; spec++)
    if (strlen(spec->name) == length && strncmp(spec->name, name, length) == 0)
      return spec;
  return defined ? psat_find_solver(NULL, name, length) : NULL;
}

psat_status psat_solver_solve(psat_solver *solver, psat_error *error) {
  const bool external = solver->spec->command != NULL;
  if (external && solver->proof)
    return psat_fail(
        error, PSAT_BAD_USAGE,
        "only picosat writes proofs here; run %s itself, and give its proof to 'check --proof'",
        solver->spec->name);
  PSAT_TRY(psat_deadline_check(solver->deadline, error));
  PSAT_TRY(external ? psat_external_solve(solver, error) : psat_picosat_solve(solver, error));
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
}

psat_status psat_solver_require(const psat_solver_spec *spec, psat_error *error) {
  return spec->command ? psat_external_require(spec, error) : PSAT_OK;
}

void psat_solver_version(const psat_solver_spec *spec, char *buffer, size_t size) {
  if (spec->command)
    psat_external_version(spec, buffer, size);
  else
    psat_print_to(buffer, size, "%s", psat_picosat_version());
}
