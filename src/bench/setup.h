/* The setup line of a result file: all that must be the same for its runs to be comparable. */
#ifndef PSAT_BENCH_SETUP_H
#define PSAT_BENCH_SETUP_H

#include "bench/experiment.h"
#include "bench/results.h"
#include "linux/store/journal.h"

/* Refuses a file of another setup. Appends the line, unless the file's last one says the same. */
psat_status psat_setup_record(psat_experiment *experiment, uint64_t planned_runs,
                              psat_journal *journal, psat_error *error);
/* The first field in which two setups differ, from `fields`, which ends with null; or null. */
const char *psat_setup_difference(const json_t *first, const json_t *second,
                                  const char *const *fields);

#endif
