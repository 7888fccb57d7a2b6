/* An experiment: puzzles x engines x repeats, each run in a process of its own. */
#ifndef PSAT_BENCH_EXPERIMENT_H
#define PSAT_BENCH_EXPERIMENT_H

#include "bench/results.h"
#include "bench/workload.h"
#include "engines/compare.h"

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
                                calls psat_bench_work. */
  const psat_deadline *deadline;
  void (*progress)(void *context, double fraction_done);
  void *context;

  uint64_t resumed, ran; /* Of this shard's runs. */
  uint64_t postponed;    /* Runs that were disturbed, and are not recorded. */
  psat_results results;  /* All that the file holds now. The caller frees it. */
} psat_experiment;

/* Appends to the file the runs that it lacks. */
psat_status psat_experiment_run(psat_experiment *experiment, psat_error *error);

#endif
