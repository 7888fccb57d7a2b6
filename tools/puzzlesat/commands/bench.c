#include "bench/worker.h"
#include "command/command.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "jobs/kinds.h"
#include "linux/os/machine.h"
#include "linux/os/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char WORKER[] = "bench-worker";
static const double USUAL_SECONDS = 60;
enum { USUAL_MEMORY_MB = 4096, USUAL_INSTANCES = 10 };

static void warn_of_equal_repeats(const psat_experiment *experiment) {
  psat_text warning = {0};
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
      psat_text_printf(&warning,
                       "the repeats of %s cannot differ, so their spread is only noise%s\n", name,
                       solver || program ? "; put {seed} in its command" : "");
    else if (solver && !experiment->registry->encoding.shuffle)
      psat_text_printf(&warning, "without a shuffle, the repeats of %s may be the same search\n",
                       name);
  }
  console_complain("warning: ", psat_text_string(&warning));
  psat_text_free(&warning);
}

static psat_status conduct(psat_experiment *experiment, psat_workload *workload,
                           const psat_options *given, psat_error *error) {
  if (!given->output)
    return psat_fail(error, PSAT_BAD_USAGE, "bench needs a file for its results: -o results.jsonl");
  PSAT_TRY(psat_options_task(given, "solve unique all count", &experiment->task, error));
  progress_label("preparing the puzzles");
  for (size_t i = 0; i < given->operand_count; i++)
    PSAT_TRY(psat_workload_add(workload, given->operands[i], error));
  PSAT_TRY(psat_workload_finish(workload, error));
  progress_stop();
  console_complain("warning: ", psat_text_string(&workload->warnings));
  warn_of_equal_repeats(experiment);
  progress_label("running");
  return psat_experiment_run(experiment, error);
}

static int conclude(psat_experiment *experiment, bool json) {
  psat_results *const results = &experiment->results;
  psat_text out = {0};
  psat_text contradictions = {0};
  uint64_t outcomes[PSAT_OUTCOMES] = {0};
  psat_results_sort(results);
  for (size_t i = 0; i < results->records.count; i++)
    outcomes[results->records.items[i].outcome]++;
  const size_t disputed = psat_results_contradictions(results, &contradictions);
  console_complain("warning: ", psat_text_string(&results->warnings));
  console_complain("CONTRADICTION: ", psat_text_string(&contradictions));
  psat_text_free(&contradictions);
  if (json) {
    psat_object object = {0};
    psat_put_count(&object, "ran", experiment->ran);
    psat_put_count(&object, "resumed", experiment->resumed);
    psat_put_count(&object, "postponed", experiment->postponed);
    psat_put_count(&object, "contradictions", disputed);
    psat_object_write(&out, &object);
  } else {
    psat_text_printf(&out, "%" PRIu64 " runs made, and %" PRIu64 " were there already. %s holds",
                     experiment->ran, experiment->resumed, experiment->path);
    for (psat_outcome outcome = PSAT_FINISHED; outcome < PSAT_OUTCOMES; outcome++)
      if (outcomes[outcome] || outcome == PSAT_FINISHED)
        psat_text_printf(&out, "%s %s %" PRIu64, outcome == PSAT_FINISHED ? ":" : ",",
                         psat_outcome_names[outcome], outcomes[outcome]);
    psat_text_add(&out, ".\n");
    if (experiment->postponed)
      psat_text_printf(&out, "%" PRIu64 " were disturbed; the same command again makes them.\n",
                       experiment->postponed);
  }
  return console_finish(&out, disputed                ? PSAT_EXIT_NO
                              : experiment->postponed ? PSAT_EXIT_OPEN
                                                      : PSAT_EXIT_DONE);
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
  psat_words_add(words, WORKER, NULL);
  for (const psat_solver_spec *spec = given->solvers; spec->name; spec++) {
    psat_text_printf(&words->text, "--solver=%s=", spec->name);
    psat_words_add(words, spec->command, NULL);
  }
  add_programs(words, "program", given->programs);
  add_programs(words, "encoder", given->encoders);
  psat_words_add(words, "--", NULL);
  return psat_words_finish(words, error);
}

static int run(const psat_options *given) {
  const psat_name_list engines = psat_options_engines(given);
  psat_workload workload = {psat_all_kinds,     &given->reading,
                            given->seed.value,  psat_amount_or(given->count, USUAL_INSTANCES),
                            console_deadline(), given->timeout,
                            given->swept,       given->sweep,
                            given->lenient};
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

                                .deadline = console_deadline(),
                                .progress = progress_advance};
  psat_words worker = {0};
  psat_error error;
  psat_status status = write_worker_command(&worker, given, &error);
  experiment.worker = worker.list;
  if (status == PSAT_OK)
    status = conduct(&experiment, &workload, given, &error);
  progress_stop();
  const int code = status == PSAT_OK ? conclude(&experiment, given->json) : console_fail(&error);
  psat_results_free(&experiment.results);
  psat_workload_free(&workload);
  psat_words_free(&worker);
  return code;
}

static bool print_at_once(psat_text *text) {
  return console_print(text) && fflush(stdout) == 0;
}

static int work(const psat_options *given) {
  psat_error error;
  const psat_worker worker = {psat_all_kinds,   given->operands[0], given->operands[1],
                              &given->registry, console_deadline(), print_at_once};
  return psat_bench_work(&worker, &error) == PSAT_OK ? PSAT_EXIT_DONE : console_fail(&error);
}

const command bench_command = {
    "bench",
    "INPUT... --engines E,E -o FILE",
    "run an experiment into a file of results",
    "Runs each puzzle with each engine, in a process of its own, and appends a line of JSON to "
    "FILE. The task is solve (the default), unique, all or count. A run has 60 s, unless --timeout "
    "says otherwise. The same command again resumes. Exits with 1 if engines contradict each "
    "other.\n"
    "An INPUT is a PUZZLE, a DIMACS file or a folder of either. It may also be a range, such as "
    "queens:8..40 or queens:8..40/4, or a generated family, "
    "such as binary:6..14/2:hard or diagonals:15:8..16, with --count puzzles (default: 10) of each "
    "size and parameter.",
    "queens:4..24 --engines textbook,native,picosat --timeout 5 -o queens.jsonl",
    "engines task output repeat jobs shard count seed shuffle no-shuffle encoder memory cpu-limit "
    "lenient solver "
    "program contract numbering "
    "timeout" PSAT_READING_OPTIONS,
    1,
    SIZE_MAX,
    run};

const command bench_worker_command = {.name = WORKER,
                                      .operands = "ENGINE [FORMULA]",
                                      .options = "solver program encoder",
                                      .least_operands = 1,
                                      .most_operands = 2,
                                      .run = work};
