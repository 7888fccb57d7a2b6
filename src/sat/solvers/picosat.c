/* PicoSAT aborts when memory runs out, and polls its interrupt only every 1,024 decisions. Both are
 * met in its allocator, which it calls for each learned clause: there a failure or a passed
 * deadline jumps out of the library. All its memory is in one pool, so the instance is then freed
 * without it. */
#include "sat/solvers/solver.h"

#include "base/pool.h"
#include "base/scan.h"
#include "base/system/files.h"
#include "base/system/scratch.h"

#include <limits.h>
#include <setjmp.h>
#include <string.h>

#if __has_include(<picosat/picosat.h>)
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

enum {
  ALLOCATIONS_BETWEEN_POLLS = 64,
  LITERALS_BETWEEN_POLLS = 1 << 16,
  VARIABLES_BETWEEN_POLLS = 1 << 18,
  POLLS_BETWEEN_PASSES = 64,
  RANDOM_PHASE = 3
};

typedef struct psat_picosat {
  PicoSAT *instance;
  psat_pool pool;
  unsigned allocations;
  size_t loaded; /* How many of the formula's literals the instance has. */
  psat_packing_state unpacked;
  jmp_buf escape;
  psat_status status; /* Once a failure, the instance is not entered again. */
  psat_solver *solver;
  psat_error *error;
  psat_scratch scratch;
  FILE *proof; /* PicoSAT writes only to a stream, which is emptied now and then. */
  unsigned polls;
  bool in_proof_header;
} psat_picosat;

/* Without its first line, which starts with '%', PicoSAT's RUP trace is DRUP. */
static psat_status pass_on_proof(psat_picosat *self) {
  char bytes[1 << 14];
  long left = ftell(self->proof);
  if (left < 0 || ferror(self->proof) || fseek(self->proof, 0, SEEK_SET) != 0)
    return psat_fail_errno(self->error, self->scratch.folder, "write the proof");
  for (size_t size = 0; left; left -= (long)size) {
    size_t skipped = 0;
    size = fread(bytes, 1, PSAT_MIN((size_t)left, sizeof bytes), self->proof);
    if (!size)
      return psat_fail_errno(self->error, self->scratch.folder, "read the proof");
    for (; self->in_proof_header && skipped < size; skipped++)
      self->in_proof_header = bytes[skipped] != '\n';
    PSAT_TRY(psat_output_write(self->solver->proof, bytes + skipped, size - skipped, self->error));
  }
  rewind(self->proof);
  return PSAT_OK;
}

static int must_stop(void *context) {
  psat_picosat *const self = context;
  if (self->status == PSAT_OK && self->proof && ++self->polls % POLLS_BETWEEN_PASSES == 0)
    self->status = pass_on_proof(self);
  if (self->status == PSAT_OK)
    self->status = psat_deadline_check(self->solver->deadline, self->error);
  return self->status != PSAT_OK;
}

static void *resize(void *context, void *memory, size_t old_size, size_t size) {
  psat_picosat *const self = context;
  if (++self->allocations % ALLOCATIONS_BETWEEN_POLLS == 0 && must_stop(self))
    longjmp(self->escape, 1);
  void *const moved = psat_pool_resize(&self->pool, memory, old_size, size);
  if (!moved && size) {
    self->status = psat_fail(self->error, PSAT_NO_MEMORY, "PicoSAT ran out of memory");
    longjmp(self->escape, 1);
  }
  return moved;
}

static void *allocate(void *context, size_t size) {
  return resize(context, NULL, 0, size);
}

static void release(void *context, void *memory, size_t size) {
  psat_picosat *const self = context;
  (void)psat_pool_resize(&self->pool, memory, size, 0);
}

static void start(psat_picosat *self) {
  self->instance = picosat_minit(self, allocate, resize, release);
  picosat_set_interrupt(self->instance, self, must_stop);
  picosat_set_seed(self->instance, (unsigned)self->solver->seed);
  if (self->solver->random_phases)
    picosat_set_global_default_phase(self->instance, RANDOM_PHASE);
  /* Announcing the most clauses possible lets more be added between calls. */
  if (self->proof)
    picosat_set_incremental_rup_file(self->instance, self->proof, self->solver->cnf->variables,
                                     INT_MAX);
  /* Each variable costs over 100 bytes, so those that are declared but unused get none. */
  const int32_t variables =
      PSAT_MAX(psat_cnf_highest_used(self->solver->cnf), self->solver->wanted);
  for (int32_t made = 0; made < variables && (!made || !must_stop(self));) {
    made = PSAT_MIN(made + PSAT_MAX(made / 2, VARIABLES_BETWEEN_POLLS), variables);
    picosat_adjust(self->instance, made);
  }
}

static void load_packed(psat_picosat *self) {
  psat_literal literals[PSAT_UNPACKED_BLOCK];
  for (size_t count = 0;
       self->status == PSAT_OK &&
       (count = psat_unpack_literals(&self->solver->cnf->packed, &self->unpacked, literals)) &&
       !must_stop(self);)
    for (size_t i = 0; i < count; i++)
      (void)picosat_add(self->instance, literals[i]);
}

static void load_and_solve(psat_picosat *self) {
  psat_solver *const solver = self->solver;
  const psat_time loading = psat_time_now(solver->times_cpu);
  if (!self->instance)
    start(self);
  load_packed(self);
  if (self->status != PSAT_OK)
    return;
  while (self->loaded < solver->cnf->literals.count) {
    PicoSAT *const instance = self->instance;
    const psat_literal *const literals = solver->cnf->literals.items;
    const size_t end = PSAT_MIN(self->loaded + LITERALS_BETWEEN_POLLS, solver->cnf->literals.count);
    for (size_t i = self->loaded; i < end; i++)
      (void)picosat_add(instance, literals[i]);
    self->loaded = end;
    if (end < solver->cnf->literals.count && must_stop(self))
      return;
  }
  psat_time_add(&solver->effort.load, psat_time_since(loading));
  const int result = picosat_sat(self->instance, -1);
  if (result == PICOSAT_UNSATISFIABLE)
    solver->model.claim = PSAT_UNSATISFIABLE;
  if (result != PICOSAT_SATISFIABLE)
    return;
  solver->model.claim = PSAT_SATISFIABLE;
  /* Copied now, as adding a clause discards the model. */
  for (int32_t variable = 1; variable <= solver->model.variables; variable++)
    solver->model.values[variable] = picosat_deref(self->instance, variable) > 0 ? 1 : -1;
}

static void run_guarded(psat_picosat *self) {
  if (setjmp(self->escape) == 0)
    load_and_solve(self);
}

static psat_status open_instance(psat_solver *solver, psat_error *error) {
  psat_picosat *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  solver->picosat = self;
  self->in_proof_header = true;
  if (!solver->proof)
    return PSAT_OK;
  char path[PSAT_SCRATCH_PATH];
  PSAT_TRY(psat_scratch_open(&self->scratch, error));
  psat_scratch_path(&self->scratch, "trace", path);
  self->proof = psat_open_stream(path);
  return self->proof ? PSAT_OK : psat_fail_errno(error, path, "write");
}

/* They appear only in the text of its statistics, as "c 12 conflicts". That takes time, so it is
 * done only for an experiment. */
static void count_conflicts(const psat_picosat *self) {
  const psat_time start = psat_time_now(true);
  char text[4096] = "";
  FILE *const stream = psat_open_buffer(text, sizeof text - 1);
  if (!stream)
    return;
  picosat_set_output(self->instance, stream);
  picosat_stats(self->instance);
  picosat_set_output(self->instance, stderr);
  (void)fclose(stream);
  const char *number = strstr(text, " conflicts");
  while (number && number > text && psat_is_digit(number[-1]))
    number--;
  if (number)
    (void)psat_scan_count(&number, &self->solver->effort.conflicts);
  psat_time_add(&self->solver->effort.aside, psat_time_since(start));
}

static psat_status solve(psat_solver *solver, psat_error *error) {
  if (!solver->picosat)
    PSAT_TRY(open_instance(solver, error));
  psat_picosat *const self = solver->picosat;
  self->solver = solver;
  self->error = error;
  PSAT_TRY(self->status);
  PSAT_TRY(psat_model_init(&solver->model, solver->wanted ? solver->wanted : solver->cnf->variables,
                           error));
  run_guarded(self);
  if (self->instance) { /* These two only read a counter, which is safe even after a jump. */
    solver->effort.nodes = picosat_decisions(self->instance);
    solver->effort.propagations = picosat_propagations(self->instance);
  }
  if (self->status == PSAT_OK && solver->times_cpu)
    count_conflicts(self);
  if (self->proof && solver->model.claim == PSAT_UNSATISFIABLE) {
    self->status = pass_on_proof(self);
    if (self->status == PSAT_OK)
      self->status = psat_output_write(solver->proof, "0\n", 2, error);
  }
  return self->status;
}

void psat_picosat_close(psat_picosat *picosat) {
  if (!picosat)
    return;
  if (picosat->proof)
    (void)fclose(picosat->proof);
  psat_scratch_close(&picosat->scratch);
  psat_pool_free(&picosat->pool);
  free(picosat);
}

const char *psat_picosat_version(void) {
  return picosat_version();
}

static void tell_version(const psat_solver_spec *spec, char *buffer, size_t size) {
  (void)spec;
  psat_print_to(buffer, size, "%s", picosat_version());
}

const psat_solver_spec psat_picosat_spec = {"picosat",
                                            &(const psat_solver_calls){solve, NULL, tell_version}};
