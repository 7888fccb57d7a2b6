#include "bench/worker.h"

#include "base/scan.h"
#include "formats/one_line.h"
#include "io/output.h"
#include "os/machine.h"
#include "os/scratch.h"

#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* A shorter run is looped for this long, and its mean is taken. */
static const double LEAST_MEASURED_SECONDS = 0.01;

psat_status psat_bench_write_order(const char *path, const psat_experiment *experiment,
                                   const psat_board *puzzle, const char *engine, uint64_t seed,
                                   const char *folder, psat_error *error) {

  psat_program *const program = psat_find_program(experiment->registry, engine);
  psat_object order = {0};
  psat_text text = {0};
  psat_put_puzzle(&order, puzzle);

  /* The worker is this same executable, so what contact taught can go to it as it lies in memory.
   */
  json_t *known = json_array();
  for (size_t i = 0; program && i < sizeof program->acquaintances; i++)
    known = psat_json_append(known, json_integer(((const uint8_t *)program->acquaintances)[i]));
  psat_put(&order, "acquaintances", known);
  psat_put_count(&order, "task", experiment->task);
  psat_put_count(&order, "seed", seed);
  psat_put_real(&order, "timeout", experiment->timeout);
  psat_put_count(&order, "memory_mb", experiment->memory_mb);
  psat_put_string(&order, "folder", folder);

  psat_object_write(&text, &order);
  const psat_status status =
      text.failed ? psat_no_memory(error) : psat_scratch_write(path, text.items, error);
  psat_text_free(&text);
  return status;
}

static psat_outcome outcome_of(const psat_error *failure) {
  if (failure->status == PSAT_OK || failure->status == PSAT_TIMED_OUT)
    return failure->status == PSAT_OK ? PSAT_FINISHED : PSAT_TIME_OUT;
  if (failure->status == PSAT_ENGINE_FAULT)
    return PSAT_WRONG;
  const bool lacked_memory = failure->status == PSAT_NO_MEMORY ||
                             strcasestr(failure->message, "memory") ||
                             strcasestr(failure->message, "bad_alloc");
  return lacked_memory ? PSAT_MEMORY_OUT : PSAT_CRASH;
}

typedef struct timing {
  psat_time total, encode, load, search;
  uint64_t loops;
} timing;

static void add_loop(timing *sum, const psat_result *result) {
  psat_time_add(&sum->total, result->time);
  psat_time_add(&sum->encode, result->effort.encode);
  psat_time_add(&sum->load, result->effort.load);
  psat_time_add(&sum->search, psat_search_time(result));
  sum->loops++;
}

/* Each loop builds all its state anew. The first, which pays for page faults, is left out. */
static timing run_looped(const psat_engine *engine, const psat_job *job, psat_result *result) {
  timing sum = {0};
  if (psat_run(engine, job, result) == PSAT_OK && result->time.wall < LEAST_MEASURED_SECONDS) {
    const double end = psat_now() + LEAST_MEASURED_SECONDS;
    while (psat_run(engine, job, result) == PSAT_OK && psat_now() < end)
      add_loop(&sum, result);
  }
  if (result->failure.status != PSAT_OK)
    sum = (timing){0};
  add_loop(&sum, result);
  return sum;
}

static void put_phase(psat_object *record, const char *prefix, psat_time time, uint64_t loops) {
  char key[40];
  psat_print_to(key, sizeof key, "%sseconds", prefix);
  psat_put_real(record, key, time.wall / (double)loops);
  psat_print_to(key, sizeof key, "%scpu_seconds", prefix);
  psat_put_real(record, key, time.cpu / (double)loops);
}

static void describe(psat_object *record, const psat_engine *engine, const psat_job *job,
                     const psat_result *result, timing sum) {
  const bool is_finished = result->failure.status == PSAT_OK;
  char text[128];
  psat_put_string(record, "status", psat_verdict_name(psat_result_verdict(result)));
  psat_put_string(record, "outcome", psat_outcome_names[outcome_of(&result->failure)]);
  if (is_finished)
    psat_put_count(record, "count", result->count);
  else
    psat_put_string(record, "message", result->failure.message);
  if (is_finished && !job->count_only && (!job->limit || result->count < job->limit)) {
    psat_print_to(text, sizeof text, "%016" PRIx64, result->digest);
    psat_put_string(record, "digest", text);
  }
  put_phase(record, "", sum.total, sum.loops);
  put_phase(record, "encode_", sum.encode, sum.loops);
  put_phase(record, "load_", sum.load, sum.loops);
  put_phase(record, "search_", sum.search, sum.loops);
  psat_put_count(record, "loops", sum.loops);
  psat_put_count(record, "peak_memory_kb", psat_peak_memory_kb());
  if (psat_engine_is_in_process(engine))
    psat_put_count(record, "nodes", result->effort.nodes);
  if (engine->program)
    psat_put_real(record, "startup_seconds", sum.load.wall / (double)sum.loops);
  if (!engine->solver)
    return;
  if (!engine->solver->command) {
    psat_put_count(record, "decisions", result->effort.nodes);
    psat_put_count(record, "propagations", result->effort.propagations);
  }
  psat_plan_name(&engine->plan, text, sizeof text);
  psat_put_string(record, "encoding", text);
  psat_put_count(record, "variables", result->effort.variables);
  psat_put_count(record, "clauses", result->effort.clauses);
}

static psat_status obey(const psat_worker *worker, const json_t *order, psat_board *puzzle,
                        psat_text *out, psat_error *error) {

  const rlim_t bytes = psat_get_count(order, "memory_mb") << 20;
  psat_job job = {.puzzle = puzzle,
                  .seed = psat_get_count(order, "seed"),
                  .timeout = psat_get_real(order, "timeout"),
                  .deadline = worker->deadline,
                  .times_cpu = true};
  psat_engine engine;
  psat_program *const program = psat_find_program(worker->registry, worker->engine);
  for (size_t i = 0; program && i < sizeof program->acquaintances; i++)
    ((uint8_t *)program->acquaintances)[i] =
        (uint8_t)json_integer_value(json_array_get(json_object_get(order, "acquaintances"), i));
  psat_job_set_task(&job, (psat_task)(psat_get_count(order, "task") % (PSAT_TASK_COUNT + 1)));
  PSAT_TRY(psat_one_line_read(psat_get_string(order, "puzzle"), (psat_position){"order", 0, 0},
                              worker->kinds, puzzle, error));
  PSAT_TRY(psat_engine_resolve(worker->engine, puzzle, worker->registry, &engine, error));
  if (setenv("TMPDIR", psat_get_string(order, "folder"), 1) != 0)
    return psat_no_memory(error);
  if (bytes) /* Fails only when a stricter limit is in force. */
    (void)setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
  psat_result result = {0};
  psat_object record = {0};
  const timing sum = run_looped(&engine, &job, &result);
  describe(&record, &engine, &job, &result, sum);
  psat_object_write(out, &record);
  psat_result_free(&result);
  return psat_deadline_check(worker->deadline, error);
}

psat_status psat_bench_work(const psat_worker *worker, psat_text *out, psat_error *error) {
  json_t *const order = json_loadfd(STDIN_FILENO, 0, NULL);
  psat_board puzzle = {0};
  if (!order)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "this command is started by 'bench', which gives it an order");
  const psat_status status = obey(worker, order, &puzzle, out, error);
  if (status == PSAT_CANCELLED) {
    char path[PSAT_SCRATCH_PATH];
    psat_print_to(path, sizeof path, "%s/order.json", psat_get_string(order, "folder"));
    (void)unlink(path);
    (void)rmdir(psat_get_string(order, "folder"));
  }
  psat_board_free(&puzzle);
  json_decref(order);
  return status;
}
