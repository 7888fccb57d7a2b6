/* Running an experiment. */
#ifndef PSAT_BENCH_BENCH_H
#define PSAT_BENCH_BENCH_H

#include "base/memory.h"
#include "base/scan.h"
#include "bench/results.h"
#include "engines/compare.h"
#include "formats/format.h"
#include "jobs/jobs.h"
#include "linux/os/words.h"
#include "linux/store/store.h"

/* workload.c: the puzzles and formulas of an experiment: files, folders, ranges such as
 * queens:8..40, and generated families such as diagonals:15:8..16. A range may have a step, as
 * in 6..20/2. */

typedef struct psat_item {
  /* A plan may have more cells than memory has room for, so a puzzle is kept in its one-line form.
   */
  char *puzzle;
  psat_board shape;     /* Its kind, size and number, without cells. */
  const char *encoding; /* Its default, and then that of its family. */
  int open_in_a_row;
  char *formula;                 /* In place of all those: the path of a DIMACS file. */
  char digest[PSAT_DIGEST_SIZE]; /* Of that file. */
  size_t literals;               /* In it. */
  int size;                      /* The longer side, or the number of variables. */
  char name[200];                /* Where it came from, for people. */
  char family[100];              /* What it is plotted with. */
  int parameter;                 /* Negative when there is none. */
  const char *parameter_name;
  uint64_t hash;
  uint64_t copy; /* How many equal puzzles stand before it. */
} psat_item;

typedef struct psat_workload {
  psat_kinds kinds;
  const psat_read_options *options;
  uint64_t seed;
  uint64_t instances; /* Of each generated size and parameter. */
  const psat_deadline *deadline;
  const char *swept; /* A setting that takes each value of `sweep` for each file; or null. */
  psat_series sweep;
  bool is_lenient; /* With DIMACS headers. */
  PSAT_ARRAY(psat_item) items;
  psat_text warnings; /* A line each. */
} psat_workload;

psat_status psat_workload_add(psat_workload *workload, const char *operand, psat_error *error);
/* Once all is added: numbers the copies, and gives each family the default encoding of its largest
 * puzzle. */
psat_status psat_workload_finish(psat_workload *workload, psat_error *error);
void psat_workload_free(psat_workload *workload);

/* experiment.c: an experiment: puzzles x engines x repeats, each run in a process of its own. */

typedef struct psat_experiment {
  const psat_workload *workload;
  const char *const *engines;
  size_t engine_count;
  const psat_registry *registry;
  psat_task task;
  uint64_t repeats, seed;
  double timeout;
  double cpu_limit;   /* 0 for none. */
  uint64_t memory_mb; /* 0 for no limit. */
  int jobs;
  uint64_t shard, shards; /* 0 of 0 for the whole. */
  const char *path;
  const char *const *worker; /* A command that, given an engine's name and perhaps a formula's path,
                                is a worker. */
  const psat_deadline *deadline;
  void (*progress)(void *context, double fraction_done);
  void *context;

  uint64_t resumed, ran; /* Of this shard's runs. */
  uint64_t postponed;    /* Runs that were disturbed, and are not recorded. */
  psat_results results;  /* All that the file holds now. The caller frees it. */
} psat_experiment;

/* Appends to the file the runs that it lacks. */
psat_status psat_experiment_run(psat_experiment *experiment, psat_error *error);

/* entrants.c: which engines of an experiment run on what. */

/* An encoding or a backtracker is for some kinds only, so one experiment can hold those of several.
 */
bool psat_is_run_on(const psat_experiment *experiment, const psat_item *item, const char *engine);
/* A name that is wrong should stop the experiment now, not fill its file with crashes. */
psat_status psat_check_engines(const psat_experiment *experiment, psat_error *error);

/* setup.c: the setup line of a result file: all that must be the same for its runs to be
 * comparable. */

/* Refuses a file of another setup. Appends the line, unless the file's last one says the same. */
psat_status psat_setup_record(psat_experiment *experiment, uint64_t planned_runs,
                              psat_journal *journal, psat_error *error);
/* The first field in which two setups differ, from `fields`, which ends with null; or null. */
const char *psat_setup_difference(const json_t *first, const json_t *second,
                                  const char *const *fields);

/* worker.c: one measured run, in a process that exists only for it. Its order is a JSON file. */

typedef struct psat_order {
  const psat_item *item;
  const char *engine;
  const char *encoding; /* Unless the engine names one. May be null. */
  uint64_t seed;
} psat_order;

/* The worker keeps its temporary files in `folder`, and removes that if its parent is killed. */
psat_status psat_bench_write_order(const char *path, const psat_experiment *experiment,
                                   psat_order run, const char *folder, psat_error *error);

#define PSAT_WORKER_JOB "bench-worker"

/* The worker reads an order from standard input, and prints the measurements as a line of JSON.
 * Facts about the formula follow on a second line, so that a limit cannot charge the run for them.
 * It fails if the run was disturbed. */
psat_job_function psat_bench_job, psat_worker_job, psat_report_job;

/* Replaces each pattern, such as "*" after a solver's slash, with the installed engines that match
 * it and apply to some of the workload. */
psat_status psat_expand_engines(const psat_experiment *experiment, psat_words *names,
                                psat_error *error);

#endif
