#include "bench/bench.h"

#include "base/bits.h"
#include "base/build.h"
#include "linux/os/machine.h"
#include "linux/os/process.h"
#include "linux/os/words.h"
#include "linux/programs/programs.h"

#include <string.h>
#include <sys/stat.h>

/* The program, and each file among its arguments, such as a script or a model. */
static json_t *hash_files(const char *command) {
  psat_words words = {0};
  psat_error ignored;
  const bool is_split = psat_words_split(&words, command, NULL, &ignored) == PSAT_OK &&
                        psat_words_finish(&words, &ignored) == PSAT_OK;
  json_t *files = json_array();
  for (size_t i = 0; is_split && i < words.count; i++) {
    char path[PATH_MAX];
    char digest[PSAT_DIGEST_SIZE];
    struct stat details;
    if (i || !psat_locate_program(words.list[i], path))
      psat_print_to(path, sizeof path, "%s", words.list[i]);
    if (stat(path, &details) == 0 && S_ISREG(details.st_mode) &&
        psat_digest_file(path, digest, &ignored) == PSAT_OK)
      files = psat_json_append(files, json_string(digest));
  }
  psat_words_free(&words);
  return files;
}

static void put_solver(psat_object *solvers, const psat_solver_spec *spec, bool shuffles) {
  psat_object solver = {0};
  char version[128];
  if (!spec || json_object_get(solvers->json, spec->name))
    return;
  spec->calls->version(spec, version, sizeof version);
  psat_put_string(&solver, "version", version);
  psat_put_string(&solver, "command", spec->command ? spec->command : "(library)");
  if (spec->command)
    psat_put(&solver, "sha256", hash_files(spec->command));
  if (spec->randomising && !shuffles)
    psat_put_string(&solver, "with_a_seed", spec->randomising);
  psat_put(solvers, spec->name, psat_object_take(&solver));
}

static void put_program(psat_object *solvers, const psat_program *program) {
  if (program)
    put_solver(solvers, &(psat_solver_spec){program->name, &psat_program_calls, program->command},
               false);
}

static json_t *describe_solvers(const psat_experiment *experiment) {
  const psat_registry *const registry = experiment->registry;
  psat_object solvers = {0};
  for (size_t i = 0; i < experiment->engine_count; i++) {
    put_program(&solvers, psat_find_program(registry, experiment->engines[i]));
    put_solver(&solvers, psat_solver_of(registry, experiment->engines[i]),
               registry->encoding.shuffle);
    put_program(&solvers, psat_encoder_of(registry, experiment->engines[i]));
  }
  return psat_object_take(&solvers);
}

static json_t *describe(const psat_experiment *experiment, uint64_t planned_runs) {
  psat_object setup = {0};
  char cpu[128];
  psat_cpu_model(cpu, sizeof cpu);
  psat_put_string(&setup, "format", "puzzlesat-bench");
  psat_put_count(&setup, "version", PSAT_BENCH_VERSION);
  psat_put_string(&setup, "puzzlesat", psat_build_version());
  psat_put_string(&setup, "compiler", psat_build_compiler());
  psat_put_string(&setup, "flags", psat_build_flags());
  psat_put_string(&setup, "cpu", cpu);
  psat_put_string(&setup, "instructions", psat_instructions_name(psat_best_instructions()));
  psat_put(&setup, "solvers", describe_solvers(experiment));
  psat_put_string(&setup, "task", psat_task_names[experiment->task]);
  psat_put_real(&setup, "timeout", experiment->timeout);
  if (experiment->cpu_limit > 0)
    psat_put_real(&setup, "cpu_limit", experiment->cpu_limit);
  if (experiment->registry->encoding.shuffle)
    psat_put_bool(&setup, "shuffle", true);
  psat_put_count(&setup, "memory_mb", experiment->memory_mb);
  psat_put_count(&setup, "seed", experiment->seed);
  psat_put_count(&setup, "jobs", (uint64_t)experiment->jobs);
  psat_put_count(&setup, "planned_runs", planned_runs);
  /* Through text and back, so that its numbers are rounded as those in the file are. */
  psat_text text = {0};
  psat_object_write(&text, &setup);
  json_t *const parsed = text.failed ? NULL : json_loads(psat_text_string(&text), 0, NULL);
  psat_text_free(&text);
  return parsed;
}

const char *psat_setup_difference(const json_t *first, const json_t *second,
                                  const char *const *fields) {
  for (; *fields; fields++) {
    json_t *const value = json_object_get(first, *fields);
    const json_t *const other = json_object_get(second, *fields);
    if (!json_is_object(value) && (value || other) && !json_equal(value, other))
      return *fields;
    /* A solver that only one of them uses is no difference. */
    for (void *entry = json_object_iter(value); entry;
         entry = json_object_iter_next(value, entry)) {
      const json_t *const counterpart = json_object_get(other, json_object_iter_key(entry));
      if (counterpart && !json_equal(counterpart, json_object_iter_value(entry)))
        return *fields;
    }
  }
  return NULL;
}

static psat_status require_same(const psat_experiment *experiment, const json_t *old,
                                const json_t *setup, psat_error *error) {
  static const char *const fields[] = {"task",      "timeout",  "memory_mb", "seed",
                                       "puzzlesat", "compiler", "flags",     "solvers",
                                       "cpu_limit", "shuffle",  NULL};
  const char *const field = psat_setup_difference(old, setup, fields);
  psat_text values = {0};
  if (!field)
    return PSAT_OK;
  psat_json_write(&values, json_object_get(old, field) ? json_incref(json_object_get(old, field))
                                                       : json_null());
  psat_text_add(&values, ", but is now ");
  psat_json_write(&values, json_object_get(setup, field)
                               ? json_incref(json_object_get(setup, field))
                               : json_null());
  (void)psat_fail(error, PSAT_BAD_USAGE,
                  "%s: holds results of another set-up: '%s' was %s; write to a new file",
                  experiment->path, field, psat_text_string(&values));
  psat_text_free(&values);
  return PSAT_BAD_USAGE;
}

psat_status psat_setup_record(psat_experiment *experiment, uint64_t planned_runs,
                              psat_journal *journal, psat_error *error) {
  const json_t *const earlier = experiment->results.setups;
  json_t *const setup = describe(experiment, planned_runs);
  psat_status status = setup ? PSAT_OK : psat_no_memory(error);
  for (size_t i = 0; i < json_array_size(earlier) && status == PSAT_OK; i++)
    status = require_same(experiment, json_array_get(earlier, i), setup, error);
  /* A cluster may put a job back on another node. */
  if (status == PSAT_OK && earlier &&
      psat_setup_difference(json_array_get(earlier, 0), setup,
                            (const char *const[]){"cpu", "instructions", NULL}))
    psat_text_printf(&experiment->results.warnings,
                     "mixed hardware: %s was begun on another processor\n", experiment->path);
  if (status == PSAT_OK &&
      !json_equal(json_array_get(earlier, json_array_size(earlier) - 1), setup)) {
    status = psat_journal_append(journal, setup, error);
    if (status == PSAT_OK)
      status = psat_results_add(&experiment->results, setup,
                                (psat_position){experiment->path, 0, 0}, error);
  }
  json_decref(setup);
  return status;
}
