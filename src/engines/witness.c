#include "engines/compare.h"

#include "board/board_list.h"

#include <inttypes.h>

typedef struct collector {
  size_t bucket;
  psat_board_list boards;
} collector;

static bool collect(void *context, const psat_board *solution) {
  collector *const self = context;
  return psat_solution_hash(solution) % PSAT_BUCKETS != self->bucket ||
         psat_board_list_add(&self->boards, solution);
}

static psat_status gather(const psat_comparison *comparison, const psat_entrant *entrant,
                          collector *into, psat_error *error) {
  if (comparison->task == PSAT_TASK_ALL) {
    const psat_job job = {.puzzle = comparison->puzzle,
                          .seed = comparison->seed,
                          .timeout = 2 * entrant->timeout,
                          .deadline = comparison->deadline,
                          .limit = entrant->result.count,
                          .visit = collect,
                          .context = into};
    psat_result again = {0};
    const psat_status status =
        entrant->result.count ? psat_run(&entrant->engine, &job, &again) : PSAT_OK;
    *error = again.failure;
    psat_result_free(&again);
    PSAT_TRY(status);
  } else {
    for (uint64_t i = 0; i < entrant->result.count; i++)
      (void)psat_board_list_add(&into->boards, &entrant->result.solutions[i]);
  }
  return into->boards.failed ? psat_no_memory(error) : PSAT_OK;
}

/* Looks among the boards of side `from` for one that the other side lists fewer times. */
static psat_status pick(psat_comparison *comparison, const psat_entrant *const sides[2],
                        const collector found[2], int from, psat_error *error) {
  for (size_t i = 0; i < found[from].boards.count && !comparison->witness.cells; i++) {
    const psat_board board = psat_board_list_at(&found[from].boards, i);
    const size_t here = psat_board_list_occurrences(&found[from].boards, &board);
    const size_t there = psat_board_list_occurrences(&found[!from].boards, &board);
    if (here > 1)
      psat_print_to(comparison->dispute, sizeof comparison->dispute,
                    "%s lists this solution %zu times", sides[from]->engine.name, here);
    else if (!there && sides[!from]->result.failure.status == PSAT_OK)
      psat_print_to(comparison->dispute, sizeof comparison->dispute,
                    "%s has this solution, which %s lacks", sides[from]->engine.name,
                    sides[!from]->engine.name);
    else
      continue;
    PSAT_TRY(psat_board_copy(&comparison->witness, &board, error));
  }
  return PSAT_OK;
}

/* A bucket in which they differ; if `other` is unfinished, one in which it has something. */
static size_t telling_bucket(const psat_entrant *complete, const psat_entrant *other) {
  size_t fallback = 0;
  for (size_t bucket = 0; bucket < PSAT_BUCKETS; bucket++) {
    if (complete->buckets[bucket] != other->buckets[bucket] && other->buckets[bucket])
      return bucket;
    if (complete->buckets[bucket] != other->buckets[bucket])
      fallback = bucket;
  }
  return fallback;
}

psat_status psat_find_witness(psat_comparison *comparison, const psat_entrant *complete,
                              const psat_entrant *other, psat_error *error) {
  const psat_entrant *const sides[2] = {other, complete};
  const size_t bucket = telling_bucket(complete, other);
  collector found[2] = {{.bucket = bucket}, {.bucket = bucket}};
  psat_print_to(comparison->dispute, sizeof comparison->dispute,
                "%s has %" PRIu64 " solutions, and %s has %" PRIu64 " that are not the same",
                complete->engine.name, complete->result.count, other->engine.name,
                other->result.count);
  psat_status status = PSAT_OK;
  for (int side = 0; side < 2 && status == PSAT_OK && comparison->task != PSAT_TASK_COUNT; side++)
    status = gather(comparison, sides[side], &found[side], error);
  for (int side = 0; side < 2 && status == PSAT_OK; side++)
    status = pick(comparison, sides, found, side, error);
  psat_board_list_free(&found[0].boards);
  psat_board_list_free(&found[1].boards);
  /* The disagreement stands even if the second run fails. */
  return status == PSAT_CANCELLED || status == PSAT_NO_MEMORY ? status : PSAT_OK;
}
