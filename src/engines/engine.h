/* An engine: any way to solve a puzzle, found by its name. */
#ifndef PSAT_ENGINES_ENGINE_H
#define PSAT_ENGINES_ENGINE_H

#include "board/board.h"
#include "engines/program.h"
#include "sat/encoder.h"
#include "sat/formula.h"
#include "sat/solvers/solver.h"

/* Whoever keeps the solutions and proofs of a certified search. */

typedef struct psat_proof_store psat_proof_store;
struct psat_proof_store {
  void (*begin)(psat_proof_store *proof_store, const psat_board *puzzle);
  void (*add_solution)(psat_proof_store *proof_store, const psat_board *solution);
  /* `part` is the puzzle with more clues, and the proof at `proof_path` has been checked. */
  psat_status (*add_part)(psat_proof_store *proof_store, const psat_board *part,
                          const psat_cnf *cnf, const char *proof_path, psat_error *error);
  /* Called only if all the puzzle's parts are in. */
  psat_status (*complete)(psat_proof_store *proof_store, psat_error *error);
  psat_status (*close)(psat_proof_store *proof_store, psat_error *error);
};

/* engine.c: an engine: a backtracker, or a SAT solver with an encoding. */

/* A backtracker from outside the table of kinds: a library user's own. */
typedef struct psat_user_engine {
  const char *name;
  const psat_kind *kind;
  void (*search)(const struct psat_user_engine *user_engine, psat_search *search);
} psat_user_engine;

/* Any other built-in engine gives way to a user's of the same name. */
#define PSAT_RESERVED_ENGINES "textbook native picosat"

/* What can be named beside the built-in engines. All zeros is nothing. */
typedef struct psat_registry {
  const psat_solver_spec *solvers;             /* Ends with a null name. */
  const psat_user_engine *const *user_engines; /* Ends with null. */
  const psat_program *programs;                /* Ends with a null name. */
  const psat_program *encoders;                /* Likewise. */
  psat_encoding_request encoding;              /* For SAT engines that do not name their own. */
} psat_registry;

typedef struct psat_engine {
  const char *name; /* As it was asked for. */
  const psat_backtracker *backtracker;
  const psat_user_engine *user_engine;
  const psat_program *program;
  psat_program_task task; /* Of a program. */
  const psat_solver_spec *solver;
  const psat_program *encoder; /* Someone's own. The plan then only says whether to shuffle. */
  psat_encoding_plan plan;
  /* For a SAT solver. A proof is written only if the puzzle has no solution. */
  const char *proof_path;
  bool certifies;                /* Each "there is no more" gets a proof, which is checked. */
  psat_proof_store *proof_store; /* Where those are kept. May be null. */
} psat_engine;

/* `name` is a backtracker, a solver, or "SOLVER/ENCODING". It must outlive the engine. */
psat_status psat_engine_resolve(const char *name, const psat_board *puzzle,
                                const psat_registry *registry, psat_engine *engine,
                                psat_error *error);
/* False if it is a backtracker or an encoding that only other puzzles have. Of `puzzle`, the cells
 * are not needed. */
bool psat_engine_applies(const char *name, const psat_board *puzzle, const psat_registry *registry);
/* The one thing that it can do; PSAT_LISTS if it can do all. */
psat_program_task psat_engine_task(const psat_engine *engine);

static inline bool psat_engine_is_in_process(const psat_engine *engine) {
  return !engine->program && (!engine->solver || !engine->solver->command);
}

static inline bool psat_knows_nodes(const psat_engine *engine, const psat_effort *effort) {
  return psat_engine_is_in_process(engine) || effort->has_told;
}

/* Null unless it is a SAT engine. */
const psat_solver_spec *psat_solver_of(const psat_registry *registry, const char *engine);
const psat_program *psat_find_program(const psat_registry *registry, const char *name);
/* The one that a SAT engine names; or null. */
const psat_program *psat_encoder_of(const psat_registry *registry, const char *engine);
/* Bad usage if it cannot do a search with that limit. */
psat_status psat_engine_require(const psat_engine *engine, uint64_t limit, bool count_only,
                                psat_error *error);
/* Runs the search as it is: no checking and no timing. See run.h for those. */
void psat_engine_search(const psat_engine *engine, psat_search *search);

/* sat_search.c: a SAT solver as an engine: encode, solve, decode, block, and again. */

void psat_sat_search(const psat_engine *engine, psat_search *search);
/* How many of the open cells of the search's puzzle unit propagation fixes in the engine's formula.
 */
psat_status psat_count_propagated(const psat_engine *engine, psat_search *search, uint64_t *cells);

#endif
