#include "bench/bench.h"

#include "base/system/pipeline.h"
#include "base/system/scratch.h"
#include "linux/os/machine.h"
#include "linux/os/process.h"
#include "linux/os/words.h"
#include "linux/store/store.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* The worker stops itself at the time limit. This is for one that cannot. */
static const double GRACE_SECONDS = 2;
/* The worker has work of its own that is not timed, and judges the limits exactly if it finishes.
 */
static const double CPU_GRACE_SECONDS = 0.2;
static const double READING_SECONDS_A_LITERAL = 3e-7;

typedef struct run {
  const psat_item *item;
  const char *engine;
  const char *encoding;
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
  json_t *encodings; /* Those that the file had, by family and engine. */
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
  into->key += experiment->registry->encoding.shuffle;
  for (size_t i = 0; i < PSAT_LENGTH(parts); i++)
    into->key = psat_random_stream(into->key, parts[i]).state;
}

static bool exists(const psat_experiment *experiment, uint64_t index) {
  run described;
  describe_run(experiment, index, &described);
  return psat_is_run_on(experiment, described.item, described.engine);
}

static bool is_ours(const psat_experiment *experiment, uint64_t index) {
  return (!experiment->shards || index % experiment->shards == experiment->shard - 1) &&
         exists(experiment, index);
}

/* A family keeps its encoding when larger puzzles are added to its file. */
static const char *encoding_for(const schedule *self, const run *next) {
  const char *const earlier =
      psat_get_string(json_object_get(self->encodings, next->item->family), next->engine);
  return *earlier ? earlier : next->item->encoding;
}

static psat_status note_encodings(schedule *self) {
  const psat_results *const results = &self->experiment->results;
  bool has_room = (self->encodings = json_object()) != NULL;
  for (size_t i = 0; i < results->records.count && has_room; i++) {
    const psat_record *const each = &results->records.items[i];
    const char *const family = psat_family_name(results, each->family);
    if (each->encoding == PSAT_NO_ENCODING)
      continue;
    has_room =
        (json_object_get(self->encodings, family) ||
         json_object_set_new(self->encodings, family, json_object()) == 0) &&
        json_object_set_new(json_object_get(self->encodings, family),
                            psat_engine_name(results, each->engine),
                            json_string(psat_encoding_name_of(results, each->encoding))) == 0;
  }
  return has_room ? PSAT_OK : psat_no_memory(self->error);
}

static bool make_run(void *context, void *job) {
  schedule *const self = context;
  run *const next = job;
  while (self->next < self->total) {
    const uint64_t index = self->next++;
    describe_run(self->experiment, index, next);
    next->encoding = encoding_for(self, next);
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
  if (item->formula)
    psat_put(&record, "puzzle", json_sprintf(PSAT_FORMULA_PREFIX "%s", item->digest));
  else
    psat_put_string(&record, "puzzle", item->puzzle);
  psat_put_count(&record, "copy", item->copy);
  psat_put_string(&record, "name", item->name);
  psat_put_string(&record, "family", item->family);
  psat_put_count(&record, "size", (uint64_t)item->size);
  psat_put(&record, "parameter", item->parameter < 0 ? json_null() : json_integer(item->parameter));
  if (item->parameter >= 0 && item->parameter_name)
    psat_put_string(&record, "parameter_name", item->parameter_name);
  psat_put_string(&record, "engine", current->engine);
  psat_put_string(&record, "task", psat_task_names[experiment->task]);
  psat_put_count(&record, "repeat", current->repeat);
  psat_put_count(&record, "seed", seed_of(experiment, current));
  return psat_object_take(&record);
}

/* What to record of a worker that could not speak for itself; null if the run was disturbed. */
static json_t *describe_loss(const psat_process *process, bool system_has_killed, double seconds) {
  static const struct {
    const char *limit;
    psat_outcome outcome;
  } losses[PSAT_OUT_OF_TASKS + 1] = {[PSAT_OUT_OF_TIME] = {"wall", PSAT_TIME_OUT},
                                     [PSAT_OUT_OF_CPU] = {"cpu", PSAT_TIME_OUT},
                                     [PSAT_OUT_OF_MEMORY] = {"memory", PSAT_MEMORY_OUT}};
  const char *const limit = losses[process->ending].limit;
  psat_object measures = {0};
  char message[300];
  psat_process_describe(process, message, sizeof message);
  if (!psat_process_was_stopped(process) && (process->ending != PSAT_EXITED || !process->code))
    psat_put_unfinished(&measures, limit ? losses[process->ending].outcome : PSAT_CRASH, limit,
                        message);
  else if (system_has_killed)
    psat_put_unfinished(&measures, PSAT_MEMORY_OUT, "system",
                        "the system killed it for want of memory");
  else
    return NULL;
  psat_put_real(&measures, "seconds", seconds);
  return psat_object_take(&measures);
}

/* The lines that the worker got out, as one object; or null. */
static json_t *read_measures(const char *output) {
  json_t *const first = json_loadb(output, strcspn(output, "\n"), 0, NULL);
  json_t *const second = json_loads(output + strcspn(output, "\n"), 0, NULL);
  if (first && second)
    (void)json_object_update(first, second);
  json_decref(second);
  return first;
}

/* At most how many times the timed work the worker may take in all: shuffling a formula can cost
 * more than making it, and checking a solution far more than finding it. */
static double untimed_factor(const psat_experiment *experiment) {
  return experiment->task == PSAT_TASK_ALL ? 20 : experiment->registry->encoding.shuffle ? 4 : 1;
}

static psat_status measure(const psat_experiment *experiment, run *current,
                           const psat_scratch *scratch) {
  char path[PSAT_SCRATCH_PATH];
  const double preparation = READING_SECONDS_A_LITERAL * (double)current->item->literals;
  psat_scratch_path(scratch, "order.json", path);
  PSAT_TRY(psat_bench_write_order(
      path, experiment,
      (psat_order){current->item, current->engine, current->encoding, seed_of(experiment, current)},
      scratch->folder, &current->error));
  const psat_deadline deadline =
      psat_deadline_within(experiment->deadline, experiment->timeout * untimed_factor(experiment) +
                                                     GRACE_SECONDS + preparation);
  psat_words words = {0};
  for (const char *const *word = experiment->worker; *word; word++)
    psat_words_add(&words, *word, NULL);
  psat_words_add(&words, current->engine, NULL);
  if (current->item->formula)
    psat_words_add(&words, current->item->formula, NULL);
  psat_status status = psat_words_finish(&words, &current->error);
  psat_process process = {.arguments = words.list,
                          .input_path = path,
                          .deadline = &deadline,
                          .output_limit = 1 << 20,
                          .cpu_limit = experiment->cpu_limit > 0
                                           ? experiment->cpu_limit * untimed_factor(experiment) +
                                                 CPU_GRACE_SECONDS + preparation
                                           : 0,
                          .memory_limit = experiment->memory_mb << 20,
                          .cleans_up = true};
  const uint64_t earlier_kills = psat_memory_kills();
  const double start = psat_now();
  if (status == PSAT_OK)
    status = psat_process_run(&process, &current->error);
  json_t *measures = read_measures(psat_text_string(&process.output));
  if (status == PSAT_OK && !measures)
    measures = describe_loss(&process, psat_memory_kills() > earlier_kills, psat_now() - start);
  if (status == PSAT_OK && !measures) {
    psat_process_describe(&process, current->error.message, sizeof current->error.message);
  } else if (status == PSAT_OK) {
    current->record = identify(experiment, current);
    if (json_object_update(current->record, measures) != 0)
      status = psat_no_memory(&current->error);
  }
  json_decref(measures);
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
  if (current->status == PSAT_OK && current->record)
    current->status = psat_journal_append(&self->journal, current->record, &current->error);
}

static bool note_run(void *context, void *job) {
  schedule *const self = context;
  psat_experiment *const experiment = self->experiment;
  run *const done = job;
  if (done->status == PSAT_OK && !done->record) {
    if (!experiment->postponed++)
      psat_text_printf(&experiment->results.warnings, "%s with %s was disturbed: its worker %s\n",
                       done->item->name, done->engine, done->error.message);
    return true;
  }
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
  psat_journal_reader reader = psat_results_reader(&experiment->results);
  PSAT_TRY(psat_journal_open(&self->journal, experiment->path, &reader, self->error));
  uint64_t planned = 0;
  for (uint64_t index = 0; index < self->total; index++)
    planned += exists(experiment, index);
  PSAT_TRY(psat_setup_record(experiment, planned, &self->journal, self->error));
  PSAT_TRY(note_encodings(self));
  PSAT_TRY(count_pending(self));
  PSAT_TRY(psat_pipeline_run(&pipeline, self->error));
  return self->status;
}

psat_status psat_experiment_run(psat_experiment *experiment, psat_error *error) {
  schedule self = {.experiment = experiment,
                   .journal = PSAT_CLOSED_JOURNAL,
                   .error = error,
                   .total = experiment->workload->items.count * experiment->engine_count *
                            experiment->repeats};
  PSAT_TRY(psat_check_engines(experiment, error));
  const psat_status status = psat_journal_close(&self.journal, run_pending(&self), error);
  free(self.done);
  json_decref(self.encodings);
  return status;
}
