/* Blocking clauses slow a solver down as they pile up. So once an instance has found its share of
 * solutions, the puzzle is split, and each part gets a fresh, smaller formula that blocks only the
 * known solutions that fall within it. */
#include "engines/engine.h"

#include "base/system/scratch.h"
#include "board/board_list.h"
#include "board/split.h"
#include "sat/proofs/proof.h"
#include "sat/propagation.h"

#include <string.h>

enum { SOLUTIONS_PER_INSTANCE = 48 };

typedef struct enumeration {
  const psat_engine *engine;
  psat_search *search;

  psat_board part; /* The puzzle, with the clues of the current split. */
  psat_board model;
  psat_cell_map map;
  psat_cnf foreign;      /* What someone's encoder made of the whole puzzle. */
  psat_board_list known; /* The solutions found by the instances above this one. */
} enumeration;

typedef struct instance {
  psat_cnf cnf;
  psat_solver solver;
  psat_scratch scratch; /* Holds a proof that is to be checked. */
  char proof_path[PSAT_SCRATCH_PATH];
  bool exhausted;
} instance;

static psat_status open_proof(const enumeration *self, instance *current) {
  const psat_engine *const engine = self->engine;
  if (engine->certifies) {
    PSAT_TRY(psat_scratch_open(&current->scratch, self->search->error));
    psat_scratch_path(&current->scratch, "proof", current->proof_path);
  }
  if (engine->certifies || engine->proof_path)
    PSAT_TRY(psat_output_open(engine->certifies ? current->proof_path : engine->proof_path,
                              &current->solver.proof, self->search->error));
  if (engine->certifies)
    psat_output_skip_sync(current->solver.proof);
  return PSAT_OK;
}

/* Such an encoder may take no clues, so those of a split are added here. */
static void copy_foreign(const enumeration *self, psat_cnf *cnf) {
  if (!PSAT_RESERVE(cnf->literals, self->foreign.literals.count + 1)) {
    cnf->status = psat_no_memory(cnf->error);
    return;
  }
  if (self->foreign.literals.count)
    memcpy(cnf->literals.items, self->foreign.literals.items,
           self->foreign.literals.count * sizeof(psat_literal));
  cnf->literals.count = self->foreign.literals.count;
  cnf->variables = self->foreign.variables;
  cnf->clauses = self->foreign.clauses;
  for (int cell = 0; cell < self->map.count; cell++)
    if (self->part.cells[cell] != self->search->puzzle->cells[cell])
      PSAT_CLAUSE(cnf, self->part.cells[cell] == PSAT_ONE ? cell + 1 : -(cell + 1));
}

static psat_status encode_part(enumeration *self, instance *current) {
  const psat_time start = psat_time_now(self->search->times_cpu);
  psat_effort effort = {0};
  if (self->engine->encoder)
    copy_foreign(self, &current->cnf);
  else
    (void)psat_encode(&current->cnf, &self->part, &self->engine->plan, &self->map);
  current->solver.wanted = self->map.count;
  effort.variables = (uint64_t)current->cnf.variables;
  effort.clauses = psat_cnf_constraints(&current->cnf);
  for (size_t i = 0; i < self->known.count; i++) {
    const uint8_t *const solution = psat_board_list_at(&self->known, i).cells;
    if (psat_board_extends(solution, &self->part))
      psat_block_solution(&current->cnf, &self->part, &self->map, solution);
  }
  effort.encode = psat_time_since(start);
  psat_effort_add(&self->search->effort, &effort);
  return current->cnf.status;
}

static psat_status accept_model(enumeration *self, instance *current) {
  psat_search *const search = self->search;
  psat_violation violation;
  if (!search->visit &&
      !psat_check_answer(&self->part, &self->model, &violation)) /* A visitor checks for itself. */
    return psat_fail(search->error, PSAT_ENGINE_FAULT, "%s gave a wrong solution: %s",
                     self->engine->name, violation.message);
  if (self->engine->proof_store)
    self->engine->proof_store->add_solution(self->engine->proof_store, &self->model);
  if (!psat_search_found(search, &self->model))
    return search->status;
  if (!psat_board_list_add(&self->known, &self->model))
    return psat_no_memory(search->error);
  psat_block_solution(&current->cnf, &self->part, &self->map, self->model.cells);
  return current->cnf.status;
}

static psat_status find_solutions(enumeration *self, instance *current) {
  const psat_encoding_plan *const plan = &self->engine->plan;
  PSAT_TRY(open_proof(self, current));
  PSAT_TRY(encode_part(self, current));
  for (int found = 0; found < SOLUTIONS_PER_INSTANCE && !self->search->stopped;) {
    PSAT_TRY(psat_solver_solve(&current->solver, self->search->error));
    current->exhausted = current->solver.model.claim == PSAT_UNSATISFIABLE;
    if (current->exhausted)
      break;
    psat_cell_map_decode(&self->map, &current->solver.model, &self->model);
    if (plan->lazy &&
        self->part.kind->encoder->refine(&current->cnf, &self->model, self->map.literals, plan)) {
      PSAT_TRY(current->cnf.status);
    } else {
      PSAT_TRY(accept_model(self, current));
      found++;
    }
  }
  return PSAT_OK;
}

static psat_status check_proof(const enumeration *self, const instance *current) {
  const psat_engine *const engine = self->engine;
  psat_search *const search = self->search;
  PSAT_TRY(psat_require_refutation(&current->cnf, current->proof_path, engine->solver->name,
                                   search->deadline, search->error));
  search->effort.proofs++;
  return engine->proof_store
             ? engine->proof_store->add_part(engine->proof_store, &self->part, &current->cnf,
                                             current->proof_path, search->error)
             : PSAT_OK;
}

/* Tells whether the part may have more solutions, which a split is to find. */
static bool search_part(enumeration *self) {
  psat_search *const search = self->search;
  instance current = {.cnf = {.deadline = search->deadline, .error = search->error}};
  current.solver = (psat_solver){.spec = self->engine->solver,
                                 .cnf = &current.cnf,
                                 .is_linear = self->engine->plan.encoding &&
                                              psat_is_linear(self->engine->plan.encoding),
                                 .seed = search->seed,
                                 .times_cpu = search->times_cpu,
                                 .shuffles = self->engine->plan.shuffle &&
                                             !self->engine->certifies && !self->engine->proof_path,
                                 .deadline = search->deadline,
                                 .movable_end = search->movable_end};
  psat_status status =
      psat_solver_finish_proof(&current.solver, find_solutions(self, &current), search->error);
  psat_effort_add(&search->effort, &current.solver.effort);
  psat_solver_close(&current.solver);

  if (status == PSAT_OK && current.exhausted && self->engine->certifies)
    status = check_proof(self, &current);
  psat_scratch_close(&current.scratch);
  psat_cnf_free(&current.cnf);
  return psat_search_goes_on_after(search, status) && !current.exhausted;
}

static void enumerate(enumeration *self) {
  const size_t known_before = self->known.count;
  if (search_part(self)) {
    psat_split *const split = malloc(sizeof *split);
    if (split) {
      psat_split_choose(split, &self->part);
      for (int part = 0; part < split->parts && !self->search->stopped; part++) {
        psat_split_apply(split, part, &self->part);
        enumerate(self);
      }
      psat_split_undo(split, &self->part);
    } else {
      psat_search_goes_on_after(self->search, psat_no_memory(self->search->error));
    }
    free(split);
  }
  psat_board_list_truncate(&self->known, known_before);
}

static psat_status ask_encoder(const psat_engine *engine, psat_search *search, psat_cnf *cnf,
                               psat_cell_map *map) {
  const psat_time start = psat_time_now(search->times_cpu);
  const psat_status status = engine->encoder->encode(engine->encoder, search, cnf);
  *map = (psat_cell_map){psat_board_area(search->puzzle), .is_foreign = true};
  psat_time_add(&search->effort.encode, psat_time_since(start));
  return status;
}

static psat_status prepare(enumeration *self) {
  psat_search *const search = self->search;
  if (self->engine->plan.break_symmetry && search->limit != 1)
    return psat_fail(search->error, PSAT_BAD_USAGE,
                     "symmetry breaking drops solutions, so it can only find one: not count, list "
                     "or decide uniqueness");
  if (self->engine->proof_path && search->limit != 1)
    return psat_fail(search->error, PSAT_BAD_USAGE,
                     "a proof shows that there is no solution; to certify a list, use 'compare "
                     "--task all --certify'");
  if (self->engine->encoder)
    PSAT_TRY(ask_encoder(self->engine, search, &self->foreign, &self->map));
  PSAT_TRY(psat_board_copy(&self->part, search->puzzle, search->error));
  return psat_board_copy(&self->model, search->puzzle, search->error);
}

void psat_sat_search(const psat_engine *engine, psat_search *search) {
  enumeration self = {.engine = engine, .search = search};
  if (psat_search_goes_on_after(search, prepare(&self)))
    enumerate(&self);
  psat_board_list_free(&self.known);
  psat_cell_map_free(&self.map);
  psat_cnf_free(&self.foreign);
  psat_board_free(&self.model);
  psat_board_free(&self.part);
}

psat_status psat_count_propagated(const psat_engine *engine, psat_search *search, uint64_t *cells) {
  const psat_board *const puzzle = search->puzzle;
  psat_cnf cnf = {.deadline = search->deadline, .error = search->error};
  psat_cell_map map = {0};
  psat_model fixed = {0};
  psat_status status = engine->encoder ? ask_encoder(engine, search, &cnf, &map)
                                       : psat_encode(&cnf, puzzle, &engine->plan, &map);
  if (status == PSAT_OK)
    status = psat_propagate_units(&cnf, &fixed, search->error);
  *cells = (uint64_t)psat_board_count(puzzle, PSAT_OPEN);
  for (int i = 0; status == PSAT_OK && i < map.count; i++)
    *cells -=
        puzzle->cells[psat_mapped_cell(&map, i)] == PSAT_OPEN && !psat_is_settled(&fixed, i + 1);
  psat_model_free(&fixed);
  psat_cell_map_free(&map);
  psat_cnf_free(&cnf);
  return status;
}
