#include "jobs/compare/compare.h"

/* Without --timeout. A naive engine has one allowance for all the puzzles, and may spend a share of
 * what is left on each, so that it keeps nobody waiting on one puzzle or on thousands. */
static const double USUAL_SECONDS = 60;
static const double PIGEONHOLE_SECONDS = 1;
static const double NAIVE_ALLOWANCE = 8;
static const double NAIVE_SHARE = 0.25;
static const double NAIVE_LEAST_SECONDS = 0.002;

static double timeout_of(const psat_compare_run *self, int index) {
  const psat_backtracker *const backtracker = self->entrants[index].engine.backtracker;
  if (self->given->timeout > 0)
    return self->given->timeout;
  if (!backtracker || !backtracker->naive)
    return USUAL_SECONDS;
  return PSAT_MAX((NAIVE_ALLOWANCE - self->totals[index].seconds) * NAIVE_SHARE,
                  NAIVE_LEAST_SECONDS);
}

static psat_status make_prover(psat_compare_run *self, psat_engine *engine, psat_error *error) {
  if (!engine->solver)
    return psat_fail(error, PSAT_BAD_USAGE, "--prover takes a SAT solver, not %s", engine->name);
  engine->name = "proof";
  engine->certifies = true;
  if (!self->proof_store)
    return PSAT_OK;
  /* Each part then has the whole encoding, as 'encode' writes it. */
  engine->plan.lazy = engine->plan.simplify = false;
  engine->proof_store = self->proof_store;
  self->proof_store->begin(self->proof_store, self->comparison.puzzle);
  return PSAT_OK;
}

static psat_status enter_engines(psat_compare_run *self, psat_error *error) {
  for (int i = 0; i < self->comparison.count; i++) {
    psat_entrant *const entrant = &self->entrants[i];
    const bool certifies = (size_t)i == self->engines.count;
    PSAT_TRY(psat_engine_resolve(certifies ? psat_compare_run_prover(self) : self->engines.names[i],
                                 self->comparison.puzzle, &self->given->registry, &entrant->engine,
                                 error));
    if (certifies)
      PSAT_TRY(make_prover(self, &entrant->engine, error));
    entrant->timeout = timeout_of(self, i);
    /* Without --task, an engine that does only one thing sets the task. */
    const psat_program_task task = psat_engine_task(&entrant->engine);
    if (!self->given->task && task != PSAT_LISTS)
      self->comparison.task = task == PSAT_COUNTS ? PSAT_TASK_COUNT : PSAT_TASK_SOLVE;
  }
  return PSAT_OK;
}

static bool has_failed(const psat_entrant *entrant) {
  return entrant->result.failure.status == PSAT_IO_ERROR ||
         entrant->result.failure.status == PSAT_ENGINE_FAILED;
}

static int exit_code(const psat_compare_run *self) {
  const psat_comparison *const comparison = &self->comparison;
  int code = comparison->agreement == PSAT_AGREE &&
                     (!self->given->certify ||
                      self->entrants[self->engines.count].result.failure.status == PSAT_OK)
                 ? PSAT_EXIT_DONE
                 : PSAT_EXIT_OPEN;
  for (int i = 0; i < comparison->count && code == PSAT_EXIT_OPEN; i++)
    if (has_failed(&self->entrants[i]))
      code = PSAT_EXIT_TROUBLE;
  return comparison->agreement == PSAT_DISAGREE ? PSAT_EXIT_NO : code;
}

static void add_to_totals(psat_compare_run *self) {
  const bool all_finished = self->comparison.finished == self->comparison.count;
  self->agreements[self->comparison.agreement]++;
  self->common += all_finished;
  for (int i = 0; i < self->comparison.count; i++) {
    const psat_result *const result = &self->entrants[i].result;
    self->totals[i].finished += result->failure.status == PSAT_OK;
    self->totals[i].seconds += result->time.wall;
    self->totals[i].common_seconds += all_finished ? result->time.wall : 0;
  }
}

static void compare_one(psat_turn *current) {
  psat_compare_run *const self = current->context;
  psat_error error;
  self->comparison.puzzle = &current->puzzle.board;
  self->comparison.published = current->puzzle.has_published ? &current->puzzle.published : NULL;
  if (enter_engines(self, &error) != PSAT_OK ||
      psat_compare(&self->comparison, &error) != PSAT_OK ||
      (self->proof_store && psat_compare_run_is_certified(self) &&
       self->proof_store->complete(self->proof_store, &error) != PSAT_OK)) {
    psat_turn_fail(current, &error);
    return;
  }
  for (int i = 0; i < self->comparison.count; i++)
    if (has_failed(&self->entrants[i]))
      psat_text_printf(&current->warnings, "%s\n", self->entrants[i].result.failure.message);
  add_to_totals(self);
  self->has_many |= current->is_one_of_many;
  current->code = exit_code(self);
  (self->given->json         ? psat_compare_run_write_json
   : current->is_one_of_many ? psat_compare_run_write_line
                             : psat_compare_run_write_table)(self, current);
}

static psat_status compare_all(psat_compare_run *self, psat_turn *turn, psat_error *error) {
  const psat_options *const given = self->given;
  PSAT_TRY(psat_options_task(given, "solve unique all count", &self->comparison.task, error));
  if (!given->certify && (given->output || given->prover))
    return psat_fail(error, PSAT_BAD_USAGE, "-o and --prover go with --certify");
  self->proof_store = given->output ? given->host->new_proof_store(given) : NULL;
  self->entrants = self->comparison.entrants =
      PSAT_NEW(psat_entrant, self->engines.count + given->certify);
  if (!self->entrants || (given->output && !self->proof_store))
    return psat_no_memory(error);
  self->comparison.count = (int)self->engines.count + given->certify;
  PSAT_TRY(psat_each_puzzle(turn, 0, 1, compare_one, error));
  if (self->has_many && !given->json)
    psat_compare_run_write_summary(self, &turn->out);
  return PSAT_OK;
}

psat_status psat_compare_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  psat_compare_run self = {given, psat_options_engines(given)};
  psat_error late;
  self.comparison =
      (psat_comparison){.task = PSAT_TASK_UNIQUE,
                        .seed = given->seed.value,
                        .deadline = given->deadline,
                        .on_finish = given->listener ? psat_tell_of_entrant : NULL,
                        .context = given,
                        .seconds_for_pigeonholes = given->timeout > 0 ? 0 : PIGEONHOLE_SECONDS};
  turn->context = &self;
  const psat_status status = compare_all(&self, turn, error);
  turn->context = NULL;
  if (self.proof_store && self.proof_store->close(self.proof_store, &late) != PSAT_OK)
    psat_turn_fail(turn, &late);
  psat_comparison_free(&self.comparison);
  free(self.entrants);
  free(self.proof_store);
  return status;
}
