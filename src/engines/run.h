/* Running an engine, and counting in parts. */
#ifndef PSAT_ENGINES_RUN_H
#define PSAT_ENGINES_RUN_H

#include "board/board.h"
#include "engines/engine.h"

/* Where a long count keeps its finished parts, so that it can be resumed. */

typedef struct psat_checkpoint psat_checkpoint;
struct psat_checkpoint {
  /* Fills in the entries. It is closed even after a failure. */
  psat_status (*open)(psat_checkpoint *checkpoint, psat_error *error);
  psat_status (*add)(psat_checkpoint *checkpoint, uint64_t part, uint64_t count, uint64_t nodes,
                     psat_error *error);
  psat_status (*close)(psat_checkpoint *checkpoint, psat_status status, psat_error *error);

  /* What is counted and how it is split, which the count sets before it opens the checkpoint. */
  const psat_board *puzzle;
  const char *engine;
  uint64_t parts;
  bool engine_splits;

  struct psat_checkpoint_entry {
    bool is_done;
    uint64_t count, nodes;
  } * entries; /* By part, from 0. */
};

/* run.c: the one way to run any engine: under a time limit, timed, and with each solution checked.
 */

typedef enum psat_verdict { PSAT_UNKNOWN, PSAT_SOLVED, PSAT_UNSOLVABLE } psat_verdict;

typedef struct psat_job {
  const psat_board *puzzle;
  uint64_t limit;  /* 0 for all solutions. */
  bool count_only; /* Lets a backtracker count without making boards. */
  uint64_t seed;
  double timeout; /* Seconds; 0 for none. */
  const psat_deadline *deadline;
  bool times_cpu;
  bool limits_timed_work; /* What is not timed, such as checking, then uses up none of `timeout`. */
  /* Gets each solution once it has been checked, and returns false to stop. May be null. */
  bool (*visit)(void *context, const psat_board *solution);
  bool (*trace)(void *context, const psat_step *step);
  void *context;

  /* For `count_only`. */
  int threads;
  uint64_t shard, shards;      /* Part `shard`, from 1, of `shards`; 0 of 0 for the whole. */
  psat_checkpoint *checkpoint; /* Has the parts that are done, and gains the others. May be null. */
  void (*progress)(void *context, double fraction_done);
} psat_job;

typedef struct psat_result {
  uint64_t count; /* After a failure, a lower bound. */
  /* The sum of the solutions' hashes, which is the same for the same set in any order. */
  uint64_t digest;
  psat_board solutions[2]; /* The first two. */
  psat_board rejected;     /* A board that the checker refused. */
  psat_effort effort;
  psat_time time;     /* The engine's own: checking and visiting are left out. */
  psat_error failure; /* Why the engine did not finish, unless its status is PSAT_OK. */
} psat_result;

/* `result` starts as all zeros, and may be reused until it is freed. */
psat_status psat_run(const psat_engine *engine, const psat_job *job, psat_result *result);
/* Like psat_run, but a naive engine is spared clues that break a rule on sight, around which it
 * could search for ever. A cross-check must not use this, as the answer is then the checker's. */
psat_status psat_run_unless_hopeless(const psat_engine *engine, const psat_job *job,
                                     psat_result *result);
/* Solves a formula in place of the job's puzzle. Its model is verified. */
psat_status psat_run_on_formula(const psat_engine *engine, const psat_job *job, const psat_cnf *cnf,
                                psat_result *result);
void psat_result_free(psat_result *result);

psat_verdict psat_result_verdict(const psat_result *result);
psat_verdict psat_verdict_of_claim(psat_claim claim);
const char *psat_verdict_name(psat_verdict verdict);
/* What is left of the time after encoding and loading. */
psat_time psat_search_time(const psat_result *result);
uint64_t psat_solution_hash(const psat_board *solution);

/* count.c: counting in parts, for threads, shards and progress. */

/* Adds the job's share of the solutions to `search`. */
void psat_count(const psat_engine *engine, const psat_job *job, psat_search *search);

#endif
