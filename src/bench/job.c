#include "bench/bench.h"
#include "jobs/kinds.h"
#include "linux/os/machine.h"
#include "linux/os/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const double USUAL_SECONDS = 60;
enum { USUAL_MEMORY_MB = 4096, USUAL_INSTANCES = 10 };

static void warn_of_equal_repeats(const psat_experiment *experiment, psat_text *warning) {
  for (size_t i = 0; experiment->repeats > 1 && i < experiment->engine_count; i++) {
    const char *const name = experiment->engines[i];
    const psat_solver_spec *const solver = psat_solver_of(experiment->registry, name);
    const psat_program *const program = solver ? psat_encoder_of(experiment->registry, name)
                                               : psat_find_program(experiment->registry, name);
    const psat_backtracker *const backtracker = psat_find_backtracker(*psat_all_kinds, name);
    if (program && strstr(program->command, "{seed}"))
      continue;
    if (solver ? !experiment->registry->encoding.shuffle && !psat_solver_heeds_seed(solver)
               : program || (backtracker && backtracker->naive))
      psat_text_printf(warning,
                       "the repeats of %s cannot differ, so their spread is only noise%s\n", name,
                       solver || program ? "; put {seed} in its command" : "");
    else if (solver && !experiment->registry->encoding.shuffle)
      psat_text_printf(warning, "without a shuffle, the repeats of %s may be the same search\n",
                       name);
  }
}

static psat_status conduct(psat_experiment *experiment, psat_workload *workload,
                           psat_words *engines, psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  if (!given->output)
    return psat_fail(error, PSAT_BAD_USAGE, "bench needs a file for its results: -o results.jsonl");
  PSAT_TRY(psat_options_task(given, "solve unique all count", &experiment->task, error));
  given->label("preparing the puzzles");
  for (size_t i = 0; i < given->operand_count; i++)
    PSAT_TRY(psat_workload_add(workload, given->operands[i], error));
  PSAT_TRY(psat_workload_finish(workload, error));
  PSAT_TRY(psat_expand_engines(experiment, engines, error));
  experiment->engines = engines->list;
  experiment->engine_count = engines->count;
  warn_of_equal_repeats(experiment, &workload->warnings);
  psat_turn_warn(turn, "warning", psat_text_string(&workload->warnings));
  (void)psat_turn_flush(turn);
  given->label("running");
  return psat_experiment_run(experiment, error);
}

static void conclude(psat_experiment *experiment, psat_turn *turn) {
  psat_results *const results = &experiment->results;
  psat_text contradictions = {0};
  uint64_t outcomes[PSAT_OUTCOMES] = {0};
  psat_results_sort(results);
  for (size_t i = 0; i < results->records.count; i++)
    outcomes[results->records.items[i].outcome]++;
  const size_t disputed = psat_results_contradictions(results, &contradictions);
  psat_turn_warn(turn, "warning", psat_text_string(&results->warnings));
  psat_turn_warn(turn, "CONTRADICTION", psat_text_string(&contradictions));
  psat_text_free(&contradictions);
  if (turn->given->json) {
    psat_object object = {0};
    psat_put_count(&object, "ran", experiment->ran);
    psat_put_count(&object, "resumed", experiment->resumed);
    psat_put_count(&object, "postponed", experiment->postponed);
    psat_put_count(&object, "contradictions", disputed);
    psat_object_write(&turn->out, &object);
  } else {
    psat_text_printf(&turn->out,
                     "%" PRIu64 " runs made, and %" PRIu64 " were there already. %s holds",
                     experiment->ran, experiment->resumed, experiment->path);
    for (psat_outcome outcome = PSAT_FINISHED; outcome < PSAT_OUTCOMES; outcome++)
      if (outcomes[outcome] || outcome == PSAT_FINISHED)
        psat_text_printf(&turn->out, "%s %s %" PRIu64, outcome == PSAT_FINISHED ? ":" : ",",
                         psat_outcome_names[outcome], outcomes[outcome]);
    psat_text_add(&turn->out, ".\n");
    if (experiment->postponed)
      psat_text_printf(&turn->out,
                       "%" PRIu64 " were disturbed; the same command again makes them.\n",
                       experiment->postponed);
  }
  turn->code = disputed ? PSAT_EXIT_NO : experiment->postponed ? PSAT_EXIT_OPEN : PSAT_EXIT_DONE;
}

static void add_programs(psat_words *words, const char *option, const psat_program *program) {
  for (; program->name; program++) {
    psat_text_printf(&words->text, "--%s=%s=", option, program->name);
    psat_words_add(words, program->command, NULL);
  }
}

static psat_status write_worker_command(psat_words *words, const psat_options *given,
                                        psat_error *error) {
  psat_words_add(words, PSAT_OWN_PROGRAM, NULL);
  psat_words_add(words, PSAT_WORKER_JOB, NULL);
  for (const psat_solver_spec *spec = given->solvers; spec->name; spec++) {
    psat_text_printf(&words->text, "--solver=%s=", spec->name);
    psat_words_add(words, spec->command, NULL);
  }
  add_programs(words, "program", given->programs);
  add_programs(words, "encoder", given->encoders);
  psat_words_add(words, "--", NULL);
  return psat_words_finish(words, error);
}

psat_status psat_bench_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_name_list engines = psat_options_engines(given);
  psat_workload workload = {psat_all_kinds,    &given->reading,
                            given->seed.value, psat_amount_or(given->count, USUAL_INSTANCES),
                            given->deadline,   given->swept,
                            given->sweep,      given->lenient};
  /* So that all solvers see the same formula, unless an engine's name says otherwise. */
  psat_registry registry = given->registry;
  registry.encoding.lazy = PSAT_NO;
  registry.encoding.shuffle |= psat_amount_or(given->repeat, 1) > 1 && !given->no_shuffle;
  psat_experiment experiment = {.workload = &workload,
                                .engines = engines.names,
                                .engine_count = engines.count,
                                .registry = &registry,
                                .repeats = psat_amount_or(given->repeat, 1),
                                .seed = given->seed.value,
                                .timeout = given->timeout > 0 ? given->timeout : USUAL_SECONDS,
                                .cpu_limit = given->cpu_limit,
                                .memory_mb = psat_amount_or(given->memory, USUAL_MEMORY_MB),
                                .jobs = (int)psat_amount_or(given->jobs, 1),
                                .shard = given->shard.part,
                                .shards = given->shard.parts,
                                .path = given->output,

                                .deadline = given->deadline,
                                .progress = given->progress};
  psat_words worker = {0};
  psat_words expanded = {0};
  psat_status status = write_worker_command(&worker, given, error);
  experiment.worker = worker.list;
  if (status == PSAT_OK)
    status = conduct(&experiment, &workload, &expanded, turn, error);
  if (status == PSAT_OK)
    conclude(&experiment, turn);
  psat_results_free(&experiment.results);
  psat_workload_free(&workload);
  psat_words_free(&worker);
  psat_words_free(&expanded);
  return status;
}
