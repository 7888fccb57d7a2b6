/* What `compare` keeps from puzzle to puzzle, and the ways in which it prints. */
#ifndef PSAT_JOBS_COMPARE_COMPARE_H
#define PSAT_JOBS_COMPARE_COMPARE_H

#include "jobs/jobs.h"

typedef struct psat_engine_total {
  uint64_t finished;
  double seconds;
  double common_seconds; /* On the puzzles that every engine finished. */
} psat_engine_total;

/* With --certify there is one more entrant after the engines, which proves what it finds. */
typedef struct psat_compare_run {
  const psat_options *given;
  psat_name_list engines;
  psat_entrant *entrants;
  psat_comparison comparison;
  psat_proof_store *proof_store; /* May be null. */
  psat_engine_total totals[PSAT_MAX_ENGINES + 1];
  uint64_t agreements[PSAT_DISAGREE + 1];
  uint64_t common;
  bool has_many;
} psat_compare_run;

static inline const char *psat_compare_run_prover(const psat_compare_run *self) {
  return self->given->prover ? self->given->prover : "picosat";
}

bool psat_compare_run_is_certified(const psat_compare_run *self);

void psat_tell_of_entrant(const void *options, const psat_entrant *entrant);
void psat_compare_run_write_table(const psat_compare_run *self, psat_turn *current);
void psat_compare_run_write_line(const psat_compare_run *self, psat_turn *current);
void psat_compare_run_write_json(const psat_compare_run *self, psat_turn *current);
void psat_compare_run_write_summary(const psat_compare_run *self, psat_text *out);

#endif
