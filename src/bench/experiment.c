#include "bench/experiment.h"

#include "bench/journal.h"
#include "bench/setup.h"
#include "bench/worker.h"
#include "formats/one_line.h"
#include "os/pipeline.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/words.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* The worker stops itself at the time limit. This is for one that cannot. */
static const double GRACE_SECONDS = 2;

typedef struct run {
  const psat_item *item;
  const char *engine;
  uint64_t repeat, key;
  psat_status status;
  psat_error error;
  json_t *record;
} run;

typedef struct schedule {
  psat_experiment *experiment;
  psat_journal journal;
  uint64_t *done; /* Sorted keys. */
  size_t done_count;
  uint64_t total, next, pending;
  psat_status status;
  psat_error *error;
} schedule;

static int by_value(const void *first, const void *second) {
  const uint64_t a = *(const uint64_t *)first;
  const uint64_t b = *(const uint64_t *)second;
  return (a > b) - (a < b);
}

/* Repeats are outermost, and the engines take turns from a varying start, so that drift in the
 * machine's speed falls on all of them alike. So does a shard's every N-th run. */
static void describe_run(const psat_experiment *experiment, uint64_t index, run *into) {
  const uint64_t turn = index / experiment->engine_count;
  const size_t puzzles = experiment->workload->items.count;
  into->item = &experiment->workload->items.items[turn % puzzles];
  into->repeat = turn / puzzles + 1;
  into->engine =
      experiment
          ->engines[(index + psat_mix(turn) % experiment->engine_count) % experiment->engine_count];
  const uint64_t parts[] = {into->item->copy, into->repeat, experiment->seed,
                            psat_hash_string(0, into->engine),
                            psat_hash_string(0, psat_task_names[experiment->task])};
  into->key = into->item->hash;
  for (size_t i = 0; i < PSAT_LENGTH(parts); i++)
    into->key = psat_random_stream(into->key, parts[i]).state;
}

static bool is_ours(const psat_experiment *experiment, uint64_t index) {
  return !experiment->shards || index % experiment->shards == experiment->shard - 1;
}

static bool make_run(void *context, void *job) {
  schedule *const self = context;
  run *const next = job;
  while (self->next < self->total) {
    const uint64_t index = self->next++;
    describe_run(self->experiment, index, next);
    if (is_ours(self->experiment, index) &&
        !bsearch(&next->key, self->done, self->done_count, sizeof *self->done, by_value))
      return true;
  }
  return false;
}

static uint64_t seed_of(const psat_experiment *experiment, const run *current) {
  return experiment->seed + current->repeat - 1;
}

static json_t *identify(const psat_experiment *experiment, const run *current) {
  const psat_item *const item = current->item;
  psat_object record = {0};
  psat_put(&record, "key", json_sprintf("%016" PRIx64, current->key));
  psat_put_puzzle(&record, &item->board);
  psat_put_count(&record, "copy", item->copy);
  psat_put_string(&record, "name", item->name);
  psat_put_string(&record, "family", item->family);
  psat_put_count(&record, "size", (uint64_t)PSAT_MAX(item->board.width, item->board.height));
  psat_put(&record, "parameter", item->parameter < 0 ? json_null() : json_integer(item->parameter));
  psat_put_string(&record, "engine", current->engine);
  psat_put_string(&record, "task", psat_task_names[experiment->task]);
  psat_put_count(&record, "repeat", current->repeat);
  psat_put_count(&record, "seed", seed_of(experiment, current));
  return psat_object_take(&record);
}

/* What to record of a worker that could not speak for itself. */
static json_t *describe_loss(const psat_process *process, double seconds) {
  psat_object measures = {0};
  char message[300];
  psat_outcome outcome = process->ending == PSAT_OUT_OF_TIME ? PSAT_TIME_OUT : PSAT_CRASH;
  psat_process_describe(process, message, sizeof message);
  if (outcome == PSAT_CRASH && strstr(message, "memory"))
    outcome = PSAT_MEMORY_OUT;
  psat_put_string(&measures, "status", psat_verdict_name(PSAT_UNKNOWN));
  psat_put_string(&measures, "outcome", psat_outcome_names[outcome]);
  psat_put_real(&measures, "seconds", seconds);
  psat_put_string(&measures, "message", message);
  return psat_object_take(&measures);
}

static psat_status measure(const psat_experiment *experiment, run *current,
                           const psat_scratch *scratch) {
  char path[PSAT_SCRATCH_PATH];
  psat_scratch_path(scratch, "order.json", path);
  PSAT_TRY(psat_bench_write_order(path, experiment, &current->item->board, current->engine,
                                  seed_of(experiment, current), scratch->folder, &current->error));
  const psat_deadline deadline =
      psat_deadline_within(experiment->deadline, experiment->timeout + GRACE_SECONDS);
  psat_words words = {0};
  for (const char *const *word = experiment->worker; *word; word++)
    psat_words_add(&words, *word, NULL);
  psat_words_add(&words, current->engine, NULL);
  psat_status status = psat_words_finish(&words, &current->error);
  psat_process process = {.arguments = words.list,
                          .input_path = path,
                          .deadline = &deadline,
                          .output_limit = 1 << 20,
                          .cleans_up = true};
  const double start = psat_now();
  if (status == PSAT_OK)
    status = psat_process_run(&process, &current->error);
  if (status == PSAT_OK) {
    json_t *measures = process.ending == PSAT_EXITED && !process.code
                           ? json_loads(psat_text_string(&process.output), 0, NULL)
                           : NULL;
    measures = measures ? measures : describe_loss(&process, psat_now() - start);
    current->record = identify(experiment, current);
    if (json_object_update(current->record, measures) != 0)
      status = psat_no_memory(&current->error);
    json_decref(measures);
  }
  psat_process_free(&process);
  psat_words_free(&words);
  return status;
}

static void release_run(void *job) {
  json_decref(((run *)job)->record);
  ((run *)job)->record = NULL;
}

/* A record is written as soon as it exists, so that a slow run ahead of it cannot cost it. */
static void do_run(void *context, void *job) {
  schedule *const self = context;
  run *const current = job;
  psat_scratch scratch;
  release_run(current);
  current->status = psat_scratch_open(&scratch, &current->error);
  if (current->status == PSAT_OK)
    current->status = measure(self->experiment, current, &scratch);
  psat_scratch_close(&scratch);
  if (current->status == PSAT_OK)
    current->status = psat_journal_append(&self->journal, current->record, &current->error);
}

static bool note_run(void *context, void *job) {
  schedule *const self = context;
  psat_experiment *const experiment = self->experiment;
  run *const done = job;
  if (done->status == PSAT_OK)
    done->status = psat_results_add(&experiment->results, done->record,
                                    (psat_position){experiment->path, 0, 0}, &done->error);
  self->status = done->status;
  if (self->status != PSAT_OK) {
    *self->error = done->error;
    return false;
  }
  if (experiment->progress)
    experiment->progress(experiment->context,
                         (double)(experiment->ran + 1) / (double)self->pending);
  experiment->ran++;
  return true;
}

static psat_status count_pending(schedule *self) {
  psat_experiment *const experiment = self->experiment;
  self->done_count = experiment->results.records.count;
  self->done = PSAT_NEW(uint64_t, self->done_count);
  if (!self->done)
    return psat_no_memory(self->error);
  for (size_t i = 0; i < self->done_count; i++)
    self->done[i] = experiment->results.records.items[i].key;
  qsort(self->done, self->done_count, sizeof *self->done, by_value);
  for (run ignored; make_run(self, &ignored);)
    self->pending++;
  for (uint64_t index = 0; index < self->total; index++)
    experiment->resumed += is_ours(experiment, index);
  experiment->resumed -= self->pending;
  self->next = 0;
  return PSAT_OK;
}

static psat_status run_pending(schedule *self) {
  psat_experiment *const experiment = self->experiment;
  const psat_pipeline pipeline = {experiment->jobs, sizeof(run), self,       make_run,
                                  do_run,           note_run,    release_run};
  PSAT_TRY(psat_journal_open(&self->journal, experiment->path, &experiment->results, self->error));
  PSAT_TRY(psat_setup_record(experiment, self->total, &self->journal, self->error));
  PSAT_TRY(count_pending(self));
  PSAT_TRY(psat_pipeline_run(&pipeline, self->error));
  return self->status;
}

/* A name that is wrong should stop the experiment now, not fill its file with crashes. */
static psat_status check_engines(const psat_experiment *experiment, psat_error *error) {
  const psat_item *const items = experiment->workload->items.items;
  for (size_t i = 0; i < experiment->workload->items.count; i++)
    for (size_t e = 0; e < experiment->engine_count; e++) {
      psat_engine engine;
      psat_job job = {0};
      if (i && items[i].board.kind == items[i - 1].board.kind &&
          !psat_find_program(experiment->registry, experiment->engines[e]))
        continue;
      psat_job_set_task(&job, experiment->task);
      PSAT_TRY(psat_engine_resolve(experiment->engines[e], &items[i].board, experiment->registry,
                                   &engine, error));
      if (engine.program)
        PSAT_TRY(psat_program_require(engine.program, engine.acquaintance, job.limit,
                                      job.count_only, error));
      if (engine.plan.break_symmetry && experiment->task != PSAT_TASK_SOLVE)
        return psat_fail(error, PSAT_BAD_USAGE,
                         "%s breaks symmetry, which drops solutions, so it needs --task solve",
                         engine.name);
    }
  return PSAT_OK;
}

psat_status psat_experiment_run(psat_experiment *experiment, psat_error *error) {
  schedule self = {.experiment = experiment,
                   .journal = PSAT_CLOSED_JOURNAL,
                   .error = error,
                   .total = experiment->workload->items.count * experiment->engine_count *
                            experiment->repeats};
  PSAT_TRY(check_engines(experiment, error));
  const psat_status status = psat_journal_close(&self.journal, run_pending(&self), error);
  free(self.done);
  return status;
}
