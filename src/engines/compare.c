#include "engines/compare.h"

#include <string.h>

const char *const psat_task_names[] = {"solve", "unique", "all", "count", NULL};

void psat_job_set_task(psat_job *job, psat_task task) {
  static const uint64_t limits[] = {1, 2, 0, 0};
  job->limit = limits[task];
  job->count_only = task == PSAT_TASK_COUNT;
}

static bool add_to_bucket(void *context, const psat_board *solution) {
  psat_entrant *const entrant = context;
  const uint64_t hash = psat_solution_hash(solution);
  entrant->buckets[hash % PSAT_BUCKETS] += hash;
  return true;
}

bool psat_is_settled_by_counting(const psat_comparison *comparison) {
  return comparison->reference && !comparison->reference->result.count &&
         comparison->reference->result.effort.pigeonholes;
}

static psat_status run_entrant(const psat_comparison *comparison, psat_entrant *entrant,
                               psat_error *error) {
  psat_job job = {.puzzle = comparison->puzzle,
                  .seed = comparison->seed,
                  .timeout = entrant->timeout,
                  .deadline = comparison->deadline,
                  .context = entrant};
  psat_job_set_task(&job, comparison->task);
  if (comparison->seconds_for_pigeonholes > 0 && entrant->engine.solver &&
      !entrant->engine.certifies && psat_is_settled_by_counting(comparison))
    job.timeout = comparison->seconds_for_pigeonholes;
  if (comparison->task == PSAT_TASK_ALL) {
    memset(entrant->buckets, 0, sizeof entrant->buckets);
    job.visit = add_to_bucket;
  }
  const psat_status status = psat_run(&entrant->engine, &job, &entrant->result);
  if (status != PSAT_CANCELLED && status != PSAT_BAD_USAGE && status != PSAT_BAD_INPUT)
    return PSAT_OK;
  *error = entrant->result.failure;
  return status;
}

static bool is_finished(const psat_entrant *entrant) {
  return entrant->result.failure.status == PSAT_OK;
}

/* Whether `complete` claims to have seen every solution, and `other` shows otherwise. Even an
 * engine that ran out of time can do that. Two engines that stopped at the limit may well differ.
 */
static bool is_contradicted(const psat_comparison *comparison, const psat_entrant *complete,
                            const psat_entrant *other) {
  psat_job job = {0};
  psat_job_set_task(&job, comparison->task);
  if (!is_finished(complete) || (job.limit && complete->result.count >= job.limit))
    return false;
  if (other->result.count != complete->result.count)
    return other->result.count > complete->result.count;
  return !job.count_only && other->result.digest != complete->result.digest;
}

static psat_status find_dispute(psat_comparison *comparison, psat_error *error) {
  for (int i = 0; i < comparison->count; i++) {
    const psat_result *const result = &comparison->entrants[i].result;
    if (result->failure.status != PSAT_ENGINE_FAULT)
      continue;
    comparison->agreement = PSAT_DISAGREE;
    psat_print_to(comparison->dispute, sizeof comparison->dispute, "%s", result->failure.message);
    return result->rejected.cells ? psat_board_copy(&comparison->witness, &result->rejected, error)
                                  : PSAT_OK;
  }
  for (int i = 0; i < comparison->count; i++)
    for (int j = 0; j < comparison->count; j++)
      if (is_contradicted(comparison, &comparison->entrants[i], &comparison->entrants[j])) {
        comparison->agreement = PSAT_DISAGREE;
        return psat_find_witness(comparison, &comparison->entrants[i], &comparison->entrants[j],
                                 error);
      }
  return PSAT_OK;
}

/* All the engines could share a misreading of the rules. A published solution cannot. */
static psat_status weigh_published(psat_comparison *comparison, psat_error *error) {
  const psat_entrant *const reference = comparison->reference;
  psat_violation violation;
  comparison->published_is_valid =
      comparison->published &&
      psat_check_answer(comparison->puzzle, comparison->published, &violation);
  if (!comparison->published_is_valid || !reference || comparison->agreement == PSAT_DISAGREE)
    return PSAT_OK;
  const bool claims_unique =
      reference->result.count == 1 &&
      (comparison->task == PSAT_TASK_UNIQUE || comparison->task == PSAT_TASK_ALL);
  if (reference->result.count &&
      (!claims_unique || reference->result.digest == psat_solution_hash(comparison->published)))
    return PSAT_OK;
  comparison->agreement = PSAT_DISAGREE;
  psat_print_to(comparison->dispute, sizeof comparison->dispute,
                "the file has this solution, which %s lacks", reference->engine.name);
  return psat_board_copy(&comparison->witness, comparison->published, error);
}

psat_status psat_compare(psat_comparison *comparison, psat_error *error) {
  comparison->finished = 0;
  comparison->reference = NULL;
  comparison->solution = NULL;
  comparison->dispute[0] = '\0';
  psat_board_free(&comparison->witness);
  for (int i = 0; i < comparison->count; i++) {
    psat_entrant *const entrant = &comparison->entrants[i];
    PSAT_TRY(run_entrant(comparison, entrant, error));
    if (comparison->on_finish)
      comparison->on_finish(comparison->context, entrant);
    comparison->finished += is_finished(entrant);
    if (is_finished(entrant) &&
        (!comparison->reference || entrant->result.count > comparison->reference->result.count))
      comparison->reference = entrant;
    if (!comparison->solution && entrant->result.count && comparison->task != PSAT_TASK_COUNT)
      comparison->solution = &entrant->result.solutions[0];
  }
  comparison->agreement = comparison->finished >= 2 ? PSAT_AGREE : PSAT_UNDETERMINED;
  PSAT_TRY(find_dispute(comparison, error));
  return weigh_published(comparison, error);
}

void psat_comparison_free(psat_comparison *comparison) {
  for (int i = 0; i < comparison->count; i++)
    psat_result_free(&comparison->entrants[i].result);
  psat_board_free(&comparison->witness);
}
