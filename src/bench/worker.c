#include "bench/bench.h"

#include "base/system/scratch.h"
#include "engines/engine.h"
#include "formats/one_line.h"
#include "linux/os/machine.h"
#include "linux/programs/programs.h"
#include "sat/dimacs.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* A shorter run is looped for this long, and its mean is taken. */
static const double LEAST_MEASURED_SECONDS = 0.01;

/* The user's program or encoder that the engine runs; or null. */
static const psat_program *program_of(const psat_registry *registry, const char *engine) {
  const psat_program *const program = psat_find_program(registry, engine);
  return program ? program : psat_encoder_of(registry, engine);
}

psat_status psat_bench_write_order(const char *path, const psat_experiment *experiment,
                                   psat_order run, const char *folder, psat_error *error) {
  const psat_program *const program = program_of(experiment->registry, run.engine);
  psat_object order = {0};
  psat_text text = {0};
  if (run.item->puzzle)
    psat_put_string(&order, "puzzle", run.item->puzzle);
  if (run.encoding)
    psat_put_string(&order, "encoding", run.encoding);
  if (program)
    psat_put(&order, "connections", psat_program_connections(program));
  psat_put_count(&order, "task", experiment->task);
  psat_put_count(&order, "seed", run.seed);
  psat_put_count(&order, "shuffle", experiment->registry->encoding.shuffle);
  psat_put_count(&order, "lazy", experiment->registry->encoding.lazy);
  psat_put_real(&order, "timeout", experiment->timeout);
  psat_put_real(&order, "cpu_limit", experiment->cpu_limit);
  psat_put_count(&order, "memory_mb", experiment->memory_mb);
  psat_put_string(&order, "folder", folder);
  psat_object_write(&text, &order);
  const psat_status status =
      text.failed ? psat_no_memory(error) : psat_scratch_write(path, text.items, error);
  psat_text_free(&text);
  return status;
}

typedef struct timing {
  psat_time total, encode, load, search;
  uint64_t loops;
} timing;

typedef struct trial {
  psat_turn *turn;
  const json_t *order;
  psat_board puzzle;
  psat_cnf formula; /* If there is no puzzle. */
  psat_engine engine;
  psat_job job;
  psat_result result;
  timing sum;
  psat_object record;
} trial;

static psat_status run_once(trial *self) {
  return self->puzzle.cells
             ? psat_run(&self->engine, &self->job, &self->result)
             : psat_run_on_formula(&self->engine, &self->job, &self->formula, &self->result);
}

static void add_loop(timing *sum, const psat_result *result) {
  psat_time_add(&sum->total, result->time);
  psat_time_add(&sum->encode, result->effort.encode);
  psat_time_add(&sum->load, result->effort.load);
  psat_time_add(&sum->search, psat_search_time(result));
  sum->loops++;
}

/* Each loop builds all its state anew. The first, which pays for page faults, is left out. */
static void run_looped(trial *self) {
  if (run_once(self) == PSAT_OK && self->result.time.wall < LEAST_MEASURED_SECONDS) {
    const double end = psat_now() + LEAST_MEASURED_SECONDS;
    while (run_once(self) == PSAT_OK && psat_now() < end)
      add_loop(&self->sum, &self->result);
  }
  if (self->result.failure.status != PSAT_OK)
    self->sum = (timing){0};
  add_loop(&self->sum, &self->result);
}

static void put_phase(psat_object *record, const char *prefix, psat_time time, uint64_t loops) {
  char key[40];
  psat_print_to(key, sizeof key, "%sseconds", prefix);
  psat_put_real(record, key, time.wall / (double)loops);
  psat_print_to(key, sizeof key, "%scpu_seconds", prefix);
  psat_put_real(record, key, time.cpu / (double)loops);
}

/* A run that passed a limit between two looks of the parent has not finished within it. */
static void put_outcome(trial *self, double waited) {
  psat_object *const record = &self->record;
  const psat_result *const result = &self->result;
  const psat_status status = result->failure.status;
  const double cpu_limit = psat_get_real(self->order, "cpu_limit");
  const uint64_t memory_mb = psat_get_count(self->order, "memory_mb");
  if (status == PSAT_ENGINE_FAULT) {
    psat_put_unfinished(record, PSAT_WRONG, NULL, result->failure.message);
  } else if (memory_mb && psat_peak_memory_kb() > memory_mb << 10) {
    psat_put_unfinished(record, PSAT_MEMORY_OUT, "memory", "ran out of memory");
  } else if (cpu_limit > 0 && result->time.cpu > cpu_limit) {
    psat_put_unfinished(record, PSAT_TIME_OUT, "cpu", "ran out of time");
  } else if (status == PSAT_OK && result->time.wall > self->job.timeout) {
    psat_put_unfinished(record, PSAT_TIME_OUT, "wall", "time limit reached");
  } else if (psat_is_limit(status)) {
    psat_put_unfinished(record, status == PSAT_NO_MEMORY ? PSAT_MEMORY_OUT : PSAT_TIME_OUT,
                        status == PSAT_TIMED_OUT && waited >= self->job.timeout ? "wall" : "own",
                        result->failure.message);
  } else if (status != PSAT_OK) {
    psat_put_unfinished(record, PSAT_CRASH, NULL, result->failure.message);
  } else {
    psat_put_string(record, "status", psat_verdict_name(psat_result_verdict(result)));
    psat_put_string(record, "outcome", psat_outcome_names[PSAT_FINISHED]);
    psat_put_count(record, "count", result->count);
    if (!self->job.count_only && (!self->job.limit || result->count < self->job.limit))
      psat_put(record, "digest", json_sprintf("%016" PRIx64, result->digest));
  }
}

static void put_effort(trial *self) {
  psat_object *const record = &self->record;
  const timing *const sum = &self->sum;
  const psat_effort *const effort = &self->result.effort;
  const bool is_in_process = psat_engine_is_in_process(&self->engine);
  put_phase(record, "", sum->total, sum->loops);
  put_phase(record, "encode_", sum->encode, sum->loops);
  put_phase(record, "load_", sum->load, sum->loops);
  put_phase(record, "search_", sum->search, sum->loops);
  psat_put_count(record, "loops", sum->loops);
  psat_put_count(record, "peak_memory_kb", psat_peak_memory_kb());
  if (is_in_process || (self->engine.program && effort->has_told))
    psat_put_count(record, "nodes", effort->nodes);
  if (self->engine.backtracker && self->engine.backtracker->naive)
    psat_put_count(record, "placements", effort->placements);
  if (self->engine.program)
    psat_put_real(record, "startup_seconds", sum->load.wall / (double)sum->loops);
  if (!self->engine.solver)
    return;
  if (psat_knows_nodes(&self->engine, effort))
    psat_put_count(record, "decisions", effort->nodes);
  if (psat_knows_nodes(&self->engine, effort) && self->engine.solver->syntax != PSAT_LP)
    psat_put_count(record, "conflicts", effort->conflicts);
  if (is_in_process)
    psat_put_count(record, "propagations", effort->propagations);
  psat_put_count(record, "calls", effort->calls);
  psat_put_count(record, "variables", effort->variables);
  psat_put_count(record, "clauses", effort->clauses);
}

static void put_encoding(trial *self) {
  char name[128];
  if (self->engine.encoder)
    psat_print_to(name, sizeof name, "%s", self->engine.encoder->name);
  else
    psat_plan_name(&self->engine.plan, name, sizeof name);
  psat_put_string(&self->record, "encoding", name);
  psat_put_bool(&self->record, "lazy", self->engine.plan.lazy);
}

static void put_formula_facts(trial *self, const psat_deadline *deadline) {
  psat_error ignored;
  psat_search search = {
      .puzzle = &self->puzzle, .seed = self->job.seed, .deadline = deadline, .error = &ignored};
  uint64_t number = 0;
  if (psat_count_propagated(&self->engine, &search, &number) == PSAT_OK)
    psat_put_count(&self->record, "propagated", number);
  if (!self->engine.encoder &&
      psat_hash_encoding(&self->puzzle, &self->engine.plan, &number, &ignored) == PSAT_OK)
    psat_put(&self->record, "formula_hash", json_sprintf("%016" PRIx64, number));
}

static psat_status print_record(trial *self, psat_error *error) {
  psat_object_write(&self->turn->out, &self->record);
  self->record = (psat_object){0};
  return psat_turn_flush(self->turn) && fflush(stdout) == 0
             ? PSAT_OK
             : psat_fail(error, PSAT_IO_ERROR, "the record could not be written");
}

/* The engine and the formula are operands, as paths may be bytes that JSON cannot hold. */
static psat_status prepare(trial *self, psat_error *error) {
  const psat_options *const given = self->turn->given;
  const json_t *const order = self->order;
  psat_registry registry = given->registry;
  const psat_program *const program = program_of(&registry, given->operands[0]);
  if (program)
    PSAT_TRY(psat_program_take_connections(program, json_object_get(order, "connections"), error));
  registry.encoding.shuffle = psat_get_count(order, "shuffle");
  registry.encoding.usual = psat_get_string(order, "encoding");
  registry.encoding.lazy = (psat_choice)psat_get_count(order, "lazy");
  self->job = (psat_job){.puzzle = &self->puzzle,
                         .seed = psat_get_count(order, "seed"),
                         .timeout = psat_get_real(order, "timeout"),
                         .deadline = given->deadline,
                         .times_cpu = true,
                         .limits_timed_work = true};
  psat_job_set_task(&self->job, (psat_task)(psat_get_count(order, "task") % (PSAT_TASK_COUNT + 1)));
  if (setenv("TMPDIR", psat_get_string(order, "folder"), 1) != 0)
    return psat_no_memory(error);
  if (given->operands[1]) {
    const psat_source source = psat_file_source(given->operands[1], given->deadline);
    self->engine =
        (psat_engine){given->operands[0], .solver = psat_solver_of(&registry, given->operands[0]),
                      .plan.shuffle = registry.encoding.shuffle};
    if (!self->engine.solver)
      return psat_fail(error, PSAT_BAD_USAGE, "%s is no SAT solver", given->operands[0]);
    return psat_dimacs_read(&source, &(psat_dimacs_options){.lenient = true}, &self->formula,
                            error);
  }
  PSAT_TRY(psat_one_line_read(psat_get_string(order, "puzzle"), (psat_position){"order", 0, 0},
                              psat_all_kinds, &self->puzzle, error));
  return psat_engine_resolve(given->operands[0], &self->puzzle, &registry, &self->engine, error);
}

static psat_status obey(trial *self, psat_error *error) {
  const psat_options *const given = self->turn->given;
  PSAT_TRY(prepare(self, error));
  const double start = psat_now();
  run_looped(self);
  PSAT_TRY(psat_deadline_check(given->deadline, error));
  if (self->result.effort.was_disturbed)
    return psat_fail(error, PSAT_IO_ERROR, "%s", self->result.failure.message);
  put_outcome(self, psat_now() - start);
  put_effort(self);
  const bool has_encoded = self->engine.plan.encoding || self->engine.encoder;
  if (has_encoded)
    put_encoding(self);
  PSAT_TRY(print_record(self, error));
  if (!has_encoded || !self->result.effort.calls)
    return PSAT_OK;
  put_formula_facts(self, given->deadline);
  PSAT_TRY(psat_deadline_check(given->deadline, error));
  return print_record(self, error);
}

psat_status psat_worker_job(psat_turn *turn, psat_error *error) {
  json_t *const order = json_loadfd(STDIN_FILENO, 0, NULL);
  trial self = {turn, order};
  if (!order)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "this command is started by 'bench', which gives it an order");
  const psat_status status = obey(&self, error);
  if (status == PSAT_CANCELLED) {
    char path[PSAT_SCRATCH_PATH];
    psat_print_to(path, sizeof path, "%s/order.json", psat_get_string(order, "folder"));
    (void)unlink(path);
    (void)rmdir(psat_get_string(order, "folder"));
  }
  psat_result_free(&self.result);
  psat_cnf_free(&self.formula);
  psat_board_free(&self.puzzle);
  json_decref(order);
  return status;
}
