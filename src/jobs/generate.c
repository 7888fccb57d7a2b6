#include "engines/run.h"
#include "formats/family.h"
#include "jobs/jobs.h"
#include "jobs/kinds.h"
#include "jobs/output/show.h"

#include <inttypes.h>
#include <string.h>

static psat_status take_spec(const psat_options *given, psat_family_spec *spec, psat_error *error) {
  int diagonals = 0;
  const bool has_diagonals = psat_setting(&given->settings, "diagonals", &diagonals);
  char text[32];
  PSAT_TRY(psat_family_spec_parse(given->operands[0], psat_all_kinds, spec, error));
  spec->settings = given->settings;
  if (given->level)
    PSAT_TRY(psat_family_spec_set_parameter(spec, given->level, error));
  psat_print_to(text, sizeof text, "%d", diagonals);
  return has_diagonals ? psat_family_spec_set_parameter(spec, text, error) : PSAT_OK;
}

enum { MOST_MISSES = 10000 };
static const double SOLVING_SECONDS = 1;

typedef struct generation {
  const psat_options *given;
  psat_family_spec spec;
  psat_turn *turn;                      /* Has the puzzle. */
  uint64_t wanted[PSAT_UNSOLVABLE + 1]; /* By verdict; under "unknown", of either. */
  bool writes_formulas;
  psat_exports exports;
  psat_puzzle_writer writer;
  psat_result result;
  uint64_t total;
} generation;

static uint64_t still_wanted(const generation *self) {
  return self->wanted[PSAT_UNKNOWN] + self->wanted[PSAT_SOLVED] + self->wanted[PSAT_UNSOLVABLE];
}

/* A puzzle that the engine does not finish has no known answer, and is passed over. */
static psat_status fills_quota(generation *self, bool *is_kept, psat_error *error) {
  const psat_options *const given = self->given;
  const psat_job job = {.puzzle = &self->turn->puzzle.board,
                        .limit = 1,
                        .timeout = given->timeout,
                        .deadline = given->deadline};
  psat_verdict verdict = PSAT_UNKNOWN;
  psat_engine engine;
  *is_kept = true;
  if (!self->wanted[PSAT_UNKNOWN] || given->min_nodes.given) {
    PSAT_TRY(psat_engine_resolve(psat_options_engine(given, "native"), job.puzzle, &given->registry,
                                 &engine, error));
    const psat_status status = psat_run(&engine, &job, &self->result);
    *error = self->result.failure;
    PSAT_TRY(status == PSAT_TIMED_OUT ? PSAT_OK : status);
    verdict = self->wanted[PSAT_UNKNOWN] ? PSAT_UNKNOWN : psat_result_verdict(&self->result);
    *is_kept = status == PSAT_OK && self->wanted[verdict] &&
               self->result.effort.nodes >= given->min_nodes.value;
  }
  self->wanted[verdict] -= *is_kept;
  return PSAT_OK;
}

/* Only the families without levels can be hard to solve, and then the solution is left out. */
static json_t *describe(generation *self, uint64_t index) {
  const psat_options *const given = self->given;
  const char *const *const levels = self->spec.family->levels;
  const psat_board *const puzzle = &self->turn->puzzle.board;
  const psat_engine native = {"native", psat_find_backtracker(puzzle->kind, "native")};
  const psat_job job = {.puzzle = puzzle,
                        .limit = 1,
                        .deadline = given->deadline,
                        .timeout = given->timeout > 0 || levels ? given->timeout : SOLVING_SECONDS};
  psat_object more = {0};
  psat_put(&more, "level",
           levels ? json_string(
                        levels[self->spec.parameter < 0 ? PSAT_USUAL_LEVEL : self->spec.parameter])
                  : json_null());
  psat_put_count(&more, "seed", given->seed.value);
  psat_put_count(&more, "number", index + 1);
  if (psat_run(&native, &job, &self->result) == PSAT_OK)
    psat_put(&more, "solution",
             self->result.count ? psat_json_of_solution(self->result.solutions) : json_null());
  self->turn->out.failed |= more.failed;
  return psat_object_take(&more);
}

static psat_status keep(generation *self, uint64_t index, psat_error *error) {
  const psat_origin origin = {&self->spec, self->given->seed.value, index};
  psat_encoding_plan plan;
  psat_text entry = {0};
  if (!self->writes_formulas)
    return psat_writer_add(&self->writer, self->turn,
                           self->given->json ? describe(self, index) : NULL, error);
  PSAT_TRY(psat_plan_export(&self->turn->puzzle.board, self->given->registry.encoding,
                            self->given->to, &plan, error));
  const psat_status status = self->given->host->add_export(&self->exports, &self->turn->puzzle,
                                                           &origin, &plan, &entry, error);
  if (status == PSAT_OK && self->given->json)
    psat_text_add(&self->turn->out, psat_text_string(&entry));
  psat_text_free(&entry);
  return status;
}

static void show_progress(void *context, double fraction_of_puzzle) {
  const generation *const self = context;
  if (self->given->progress)
    self->given->progress(NULL, 1 - ((double)still_wanted(self) - fraction_of_puzzle) /
                                        (double)self->total);
}

static psat_status generate_all(generation *self, psat_error *error) {
  const psat_options *const given = self->given;
  self->total = still_wanted(self);
  self->spec.progress = show_progress;
  self->spec.context = self;
  given->label("generating");
  for (uint64_t index = 0, misses = 0; still_wanted(self); index++) {
    const psat_deadline deadline = psat_deadline_within(given->deadline, given->timeout);
    bool is_kept = false;
    PSAT_TRY(psat_generate_puzzle(&self->spec, given->seed.value, index, &deadline,
                                  &self->turn->puzzle.board, error));
    PSAT_TRY(fills_quota(self, &is_kept, error));
    PSAT_TRY(is_kept ? keep(self, index, error) : PSAT_OK);
    misses = is_kept ? 0 : misses + 1;
    if (misses == psat_amount_or(given->limit, MOST_MISSES))
      return psat_fail(error, PSAT_TIMED_OUT,
                       "%" PRIu64 " puzzles are still wanted, and the last %" PRIu64
                       " did not fit; choose another size or parameter, or raise --limit",
                       still_wanted(self), misses);
    show_progress(self, 0);
    (void)psat_turn_flush(self->turn);
  }
  return PSAT_OK;
}

static psat_status prepare(generation *self, psat_error *error) {
  const psat_options *const given = self->given;
  const bool has_quota = given->solvable.given || given->unsolvable.given;
  if (has_quota && given->count.given)
    return psat_fail(error, PSAT_BAD_USAGE, "give either --count, or --solvable and --unsolvable");
  self->wanted[PSAT_UNKNOWN] = has_quota ? 0 : psat_amount_or(given->count, 1);
  self->wanted[PSAT_SOLVED] = given->solvable.value;
  self->wanted[PSAT_UNSOLVABLE] = given->unsolvable.value;
  self->writes_formulas = given->to && (strncmp(given->to, "cnf", 3) == 0 ||
                                        psat_syntax_of_name(given->to) != PSAT_DIMACS);
  PSAT_TRY(take_spec(given, &self->spec, error));
  if (!self->writes_formulas)
    return psat_writer_open(&self->writer, given, error);
  if (!given->output || !given->host)
    return psat_fail(error, PSAT_BAD_USAGE, "formulas need a folder: give -o FOLDER");
  PSAT_TRY(psat_exports_open(&self->exports, given, error));
  self->exports.with_verdicts |= has_quota;
  return PSAT_OK;
}

psat_status psat_generate_job(psat_turn *turn, psat_error *error) {
  generation self = {turn->given, .turn = turn};
  PSAT_TRY(prepare(&self, error));
  const psat_status status = generate_all(&self, error);
  psat_result_free(&self.result);
  if (!self.writes_formulas)
    return psat_writer_close(&self.writer, turn, status, error);
  PSAT_TRY(psat_exports_close(&self.exports, turn, error));
  return status;
}
