/* One measured run, in a process that exists only for it. Its order is a JSON file. */
#ifndef PSAT_BENCH_WORKER_H
#define PSAT_BENCH_WORKER_H

#include "bench/experiment.h"

/* The engine and the formula come by the command line, as paths may be bytes that JSON cannot hold.
 */
typedef struct psat_worker {
  psat_kinds kinds;
  const char *engine;
  const char *formula; /* A path, or null. */
  const psat_registry *registry;
  const psat_deadline *deadline;
  bool (*print)(psat_text *text); /* At once; it empties the text. */
} psat_worker;

typedef struct psat_order {
  const psat_item *item;
  const char *engine;
  const char *encoding; /* Unless the engine names one. May be null. */
  uint64_t seed;
} psat_order;

/* The worker keeps its temporary files in `folder`, and removes that if its parent is killed. */
psat_status psat_bench_write_order(const char *path, const psat_experiment *experiment,
                                   psat_order run, const char *folder, psat_error *error);
/* Reads an order from standard input, and prints the measurements as a line of JSON. Facts about
 * the formula follow on a second line, so that a limit cannot charge the run for them. It fails if
 * the run was disturbed. */
psat_status psat_bench_work(const psat_worker *worker, psat_error *error);

#endif
