/* The cross-check. */
#ifndef PSAT_ENGINES_COMPARE_H
#define PSAT_ENGINES_COMPARE_H

#include "engines/run.h"

/* compare.c: the cross-check: several engines on one puzzle, one after the other, each on one
 * thread. */

enum { PSAT_MAX_ENGINES = 32, PSAT_BUCKETS = 1024 };

typedef struct psat_entrant {
  psat_engine engine;
  double timeout;
  psat_result result;
  /* The digest, kept apart by hash. A disagreement is then traced within one small bucket, so
   * that the solutions themselves need not be stored. */
  uint64_t buckets[PSAT_BUCKETS];
} psat_entrant;

/* Start from all zeros. It may be reused until it is freed. */
typedef struct psat_comparison {
  const psat_board *puzzle;
  const psat_board
      *published; /* A solution from outside, which is one more witness. May be null. */
  psat_task task;
  uint64_t seed;
  const psat_deadline *deadline;
  /* If not 0, the most that a SAT engine gets once pigeonholes have left no solution, on which it
   * is exponential. One that certifies is exempt. */
  double seconds_for_pigeonholes;
  psat_entrant *entrants; /* The caller's. */
  int count;
  void (*on_finish)(const void *context, const psat_entrant *entrant); /* May be null. */
  const void *context;

  psat_agreement agreement;
  int finished;
  bool published_is_valid;
  const psat_entrant *reference; /* A finished entrant with the most solutions, or null. */
  const psat_board *solution;    /* A checked solution from any of them, or null. */
  char dispute[1100];
  psat_board witness; /* The board that the dispute is about, if one was found. */
} psat_comparison;

extern const char *const psat_task_names[];
/* Sets the job's limit, and whether it only counts. */
void psat_job_set_task(psat_job *job, psat_task task);

/* Whether an engine has found that counting leaves no solution. */
bool psat_is_settled_by_counting(const psat_comparison *comparison);
/* An engine that fails is part of the outcome. Only bad usage and an interruption fail the call. */
psat_status psat_compare(psat_comparison *comparison, psat_error *error);
void psat_comparison_free(psat_comparison *comparison);

/* witness.c: finding the board that two engines disagree about. */

/* `complete` finished, and `other` has a solution beyond its list. Fills in the comparison's
 * dispute and, where it can, its witness. For long lists this runs both engines again. */
psat_status psat_find_witness(psat_comparison *comparison, const psat_entrant *complete,
                              const psat_entrant *other, psat_error *error);

#endif
