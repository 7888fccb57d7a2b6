/* SAT solvers. */
#ifndef PSAT_SAT_SOLVERS_SOLVER_H
#define PSAT_SAT_SOLVERS_SOLVER_H

#include "base/io/output.h"
#include "board/search.h"
#include "sat/model.h"
#include "sat/shuffle.h"

/* solver.c: one interface to PicoSAT and to solver programs. A solver is bound to a formula, which
 * may gain clauses between calls. */

typedef struct psat_solver psat_solver;
typedef struct psat_solver_spec psat_solver_spec;

/* What differs between the library and a program. */
typedef struct psat_solver_calls {
  psat_status (*solve)(psat_solver *solver, psat_error *error);
  psat_status (*require)(const psat_solver_spec *spec, psat_error *error); /* May be null. */
  void (*version)(const psat_solver_spec *spec, char *buffer, size_t size);
} psat_solver_calls;

struct psat_solver_spec {
  const char *name;
  const psat_solver_calls *calls;
  /* Words, with quotes to group them; null for the PicoSAT library. {} is the formula, {result} a
   * file that the solver writes its answer to, and {seed} a number from 1. */
  const char *command;
  const char *version_command;
  /* Words that make the seed matter. They follow the program's name, unless the seed is 0. */
  const char *randomising;
  bool takes_proof_last; /* Otherwise {proof} in the command says where DRAT goes, if it can. */
  psat_cnf_syntax syntax,
      linear_syntax; /* What it is given: for clauses alone, and for `linear`. */
  bool tells_effort; /* So a statistic that it leaves out is 0. */
};

extern const psat_solver_spec psat_picosat_spec;
/* The built-in ones, ending with null. The host has a longer table than the core alone. */
extern const psat_solver_spec *const psat_built_in_solvers[];

struct psat_solver {
  const psat_solver_spec *spec;
  const psat_cnf *cnf;
  bool is_linear;
  uint64_t seed;
  bool times_cpu;
  bool shuffles; /* The solver sees the formula shuffled by the seed. No proof is then possible. */
  bool random_phases; /* PicoSAT then finds a different model for each seed. */
  const psat_deadline *deadline;
  double *movable_end; /* See psat_search. */
  psat_output *proof;  /* Gets DRAT. May be null. */
  int32_t wanted;      /* Only the values up to this variable are needed; 0 for all. */

  psat_model model; /* Its claim is satisfiable or unsatisfiable after a call that succeeds. */
  psat_effort effort;
  psat_shuffle shuffle;
  struct psat_picosat *picosat;
};

/* A model of all variables has been verified against the clauses. A false one is PSAT_ENGINE_FAULT,
 * and a program that is missing, crashes or floods is PSAT_IO_ERROR. */
psat_status psat_solver_solve(psat_solver *solver, psat_error *error);
/* Closes the proof, and keeps its file only if `status` is PSAT_OK and the formula was refuted. */
psat_status psat_solver_finish_proof(psat_solver *solver, psat_status status, psat_error *error);
void psat_solver_close(psat_solver *solver);

/* Looks among `defined`, which may be null, and then among the built-in ones. */
const psat_solver_spec *psat_find_solver(const psat_solver_spec *defined, const char *name,
                                         size_t length);
/* The same for a name that the user typed, or with null for PicoSAT. It must be installed. */
psat_status psat_choose_solver(const psat_solver_spec *defined, const char *name,
                               const psat_solver_spec **spec, psat_error *error);
/* Whether another seed can make it search differently, without a shuffle. */
bool psat_solver_heeds_seed(const psat_solver_spec *spec);
/* Fails, and says what to install, when the solver's program is missing. */
psat_status psat_solver_require(const psat_solver_spec *spec, psat_error *error);

/* picosat.c: the PicoSAT library, in process. */

void psat_picosat_close(struct psat_picosat *picosat);
const char *psat_picosat_version(void);

#endif
