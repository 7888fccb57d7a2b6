#include "command/output/contest.h"

#include "command/output/console.h"

/* Without --timeout. A naive engine has one allowance for all the puzzles, and may spend a share of
 * what is left on each, so that it keeps nobody waiting on one puzzle or on thousands. */
static const double USUAL_SECONDS = 60;
static const double PIGEONHOLE_SECONDS = 1;
static const double NAIVE_ALLOWANCE = 8;
static const double NAIVE_SHARE = 0.25;
static const double NAIVE_LEAST_SECONDS = 0.002;

static double timeout_of(const contest *self, int index) {
  const psat_backtracker *const backtracker = self->entrants[index].engine.backtracker;
  if (self->given->timeout > 0)
    return self->given->timeout;
  if (!backtracker || !backtracker->naive)
    return USUAL_SECONDS;
  return PSAT_MAX((NAIVE_ALLOWANCE - self->totals[index].seconds) * NAIVE_SHARE,
                  NAIVE_LEAST_SECONDS);
}

static psat_status make_prover(contest *self, psat_engine *engine, psat_error *error) {
  if (!engine->solver)
    return psat_fail(error, PSAT_BAD_USAGE, "--prover takes a SAT solver, not %s", engine->name);
  engine->name = "proof";
  engine->certifies = true;
  if (!self->given->output)
    return PSAT_OK;
  /* Each part then has the whole encoding, as 'encode' writes it. */
  engine->plan.lazy = engine->plan.simplify = false;
  engine->certificate = &self->certificate;
  psat_certificate_begin(&self->certificate, self->comparison.puzzle);
  return PSAT_OK;
}

static psat_status enter_engines(contest *self, psat_error *error) {
  for (int i = 0; i < self->comparison.count; i++) {
    psat_entrant *const entrant = &self->entrants[i];
    const bool certifies = (size_t)i == self->engines.count;
    PSAT_TRY(psat_engine_resolve(certifies ? contest_prover(self) : self->engines.names[i],
                                 self->comparison.puzzle, &self->given->registry, &entrant->engine,
                                 error));
    if (certifies)
      PSAT_TRY(make_prover(self, &entrant->engine, error));
    entrant->timeout = timeout_of(self, i);
    /* Without --task, a program that does only one thing sets the task. */
    const psat_duty duty = entrant->engine.program ? entrant->engine.duty : PSAT_LISTS;
    if (!self->given->task && duty != PSAT_LISTS)
      self->comparison.task = duty == PSAT_COUNTS ? PSAT_TASK_COUNT : PSAT_TASK_SOLVE;
  }
  return PSAT_OK;
}

static int exit_code(const contest *self) {
  const psat_comparison *const comparison = &self->comparison;
  int code = comparison->agreement == PSAT_AGREE &&
                     (!self->given->certify ||
                      self->entrants[self->engines.count].result.failure.status == PSAT_OK)
                 ? EXIT_DONE
                 : EXIT_OPEN;
  for (int i = 0; i < comparison->count && code == EXIT_OPEN; i++)
    if (self->entrants[i].result.failure.status == PSAT_IO_ERROR)
      code = EXIT_TROUBLE;
  return comparison->agreement == PSAT_DISAGREE ? EXIT_NO : code;
}

static void add_to_totals(contest *self) {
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

static void compare_one(turn *current) {
  contest *const self = current->context;
  psat_error error;
  self->comparison.puzzle = &current->puzzle.board;
  self->comparison.published = current->puzzle.has_published ? &current->puzzle.published : NULL;
  if (enter_engines(self, &error) != PSAT_OK ||
      psat_compare(&self->comparison, &error) != PSAT_OK ||
      (self->given->output && contest_is_certified(self) &&
       psat_certificate_complete(&self->certificate, &error) != PSAT_OK)) {
    turn_fail(current, &error);
    return;
  }
  for (int i = 0; i < self->comparison.count; i++)
    if (self->entrants[i].result.failure.status == PSAT_IO_ERROR)
      psat_text_printf(&current->warnings, "%s\n", self->entrants[i].result.failure.message);
  add_to_totals(self);
  self->has_many |= current->is_one_of_many;
  current->code = exit_code(self);
  (self->given->json         ? contest_write_json
   : current->is_one_of_many ? contest_write_line
                             : contest_write_table)(self, current);
}

static int run(const options *given) {
  contest self = {.given = given,
                  .engines = options_engines(given),
                  .certificate = {given->output, given->operands, console_deadline()}};
  psat_text summary = {0};
  psat_error error;
  self.comparison =
      (psat_comparison){.task = PSAT_TASK_UNIQUE,
                        .seed = given->seed.value,
                        .deadline = console_deadline(),
                        .seconds_for_pigeonholes = given->timeout > 0 ? 0 : PIGEONHOLE_SECONDS,
                        .count = (int)self.engines.count + given->certify};
  if (options_task(given, "solve unique all count", &self.comparison.task, &error) != PSAT_OK)
    return console_fail(&error);
  if (!given->certify && (given->output || given->prover)) {
    (void)psat_fail(&error, PSAT_BAD_USAGE, "-o and --prover go with --certify");
    return console_fail(&error);
  }
  self.entrants = self.comparison.entrants = PSAT_NEW(psat_entrant, self.comparison.count);
  if (!self.entrants) {
    (void)psat_no_memory(&error);
    return console_fail(&error);
  }
  int code = for_each_puzzle(given, given->operands, given->operand_count, 1, compare_one, &self);
  if (self.has_many && !given->json)
    contest_write_summary(&self, &summary);
  if (psat_certificate_close(&self.certificate, &error) != PSAT_OK)
    code = console_fail(&error);
  psat_comparison_free(&self.comparison);
  free(self.entrants);
  return console_finish(&summary, code);
}

const command compare_command = {
    "compare",
    "PUZZLE...",
    "run several engines, cross-check them, and show their times",
    "Runs each engine on one thread, checks every solution, and compares the answers. The task is "
    "solve (find one), unique (find up to two; the default), all (compare the sets of solutions) "
    "or count. "
    "Exits with 0 if at least two engines finish and all that finish agree, 1 if they disagree, "
    "and 3 if too few finish.\n"
    "Without --timeout, an engine gets 60 s for each puzzle, but textbook gets 2 s, and less as it "
    "uses up 8 s in all. A SAT engine gets 1 s once native has shown by counting that there is no "
    "solution.\n"
    "With --certify, -o names a folder for the solutions, formulas and proofs, and a README that "
    "tells how to check them with drat-trim.",
    "queens:8 --task all --engines native,picosat/product",
    "engines task certify prover output pairs shuffle seed solver program timeout" READING_OPTIONS
        ENCODING_OPTIONS,
    1,
    SIZE_MAX,
    run};
