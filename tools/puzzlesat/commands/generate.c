#include "command/export_setup.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/output/puzzle_writer.h"
#include "formats/family.h"
#include "jobs/kinds.h"

#include <inttypes.h>
#include <string.h>

static psat_status take_spec(const psat_options *given, psat_family_spec *spec, psat_error *error) {
  int diagonals = 0;
  const bool has_diagonals = psat_setting(&given->settings, "diagonals", &diagonals);
  const psat_amount parameter =
      given->parameter.given ? given->parameter : (psat_amount){has_diagonals, (uint64_t)diagonals};
  char text[32];
  PSAT_TRY(psat_family_spec_parse(given->operands[0], psat_all_kinds, spec, error));
  spec->settings = given->settings;
  if (given->level)
    PSAT_TRY(psat_family_spec_set_parameter(spec, given->level, error));
  psat_print_to(text, sizeof text, "%" PRIu64, parameter.value);
  return parameter.given ? psat_family_spec_set_parameter(spec, text, error) : PSAT_OK;
}

enum { MOST_MISSES = 10000 };

typedef struct generation {
  const psat_options *given;
  psat_family_spec spec;
  psat_puzzle puzzle;
  uint64_t wanted[PSAT_UNSOLVABLE + 1]; /* By verdict; under "unknown", of either. */
  bool writes_formulas;
  psat_export_folder exports;
  puzzle_writer writer;
  psat_result result;
  uint64_t total;
} generation;

static uint64_t still_wanted(const generation *self) {
  return self->wanted[PSAT_UNKNOWN] + self->wanted[PSAT_SOLVED] + self->wanted[PSAT_UNSOLVABLE];
}

/* A puzzle that the engine does not finish has no known answer, and is passed over. */
static psat_status fills_quota(generation *self, bool *is_kept, psat_error *error) {
  const psat_options *const given = self->given;
  const psat_job job = {.puzzle = &self->puzzle.board,
                        .limit = 1,
                        .timeout = given->timeout,
                        .deadline = console_deadline()};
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

static psat_status keep(generation *self, uint64_t index, psat_error *error) {
  const psat_origin origin = {&self->spec, self->given->seed.value, index};
  psat_encoding_plan plan;
  psat_text entry = {0};
  if (!self->writes_formulas)
    return puzzle_writer_add(&self->writer, &self->puzzle, error);
  PSAT_TRY(psat_plan_export(&self->puzzle.board, self->given->registry.encoding, self->given->to,
                            &plan, error));
  const psat_status status =
      psat_export_folder_add(&self->exports, &self->puzzle, &origin, &plan, &entry, error);
  if (status == PSAT_OK && self->given->json)
    console_print(&entry);
  psat_text_free(&entry);
  return status;
}

static void show_progress(void *context, double fraction_of_puzzle) {
  const generation *const self = context;
  progress_advance(NULL,
                   1 - ((double)still_wanted(self) - fraction_of_puzzle) / (double)self->total);
}

static psat_status generate_all(generation *self, psat_error *error) {
  const psat_options *const given = self->given;
  self->total = still_wanted(self);
  self->spec.progress = show_progress;
  self->spec.context = self;
  progress_label("generating");
  for (uint64_t index = 0, misses = 0; still_wanted(self); index++) {
    const psat_deadline deadline = psat_deadline_within(console_deadline(), given->timeout);
    bool is_kept = false;
    PSAT_TRY(psat_generate_puzzle(&self->spec, given->seed.value, index, &deadline,
                                  &self->puzzle.board, error));
    PSAT_TRY(fills_quota(self, &is_kept, error));
    PSAT_TRY(is_kept ? keep(self, index, error) : PSAT_OK);
    misses = is_kept ? 0 : misses + 1;
    if (misses == psat_amount_or(given->limit, MOST_MISSES))
      return psat_fail(error, PSAT_TIMED_OUT,
                       "%" PRIu64 " puzzles are still wanted, and the last %" PRIu64
                       " did not fit; choose another size or parameter, or raise --limit",
                       still_wanted(self), misses);
    show_progress(self, 0);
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
    return puzzle_writer_open(&self->writer, given, error);
  if (!given->output)
    return psat_fail(error, PSAT_BAD_USAGE, "formulas need a folder: give -o FOLDER");
  PSAT_TRY(exports_set_up(&self->exports, given, error));
  self->exports.with_verdicts |= has_quota;
  return PSAT_OK;
}

static int run(const psat_options *given) {
  generation self = {given};
  psat_error error;
  if (prepare(&self, &error) != PSAT_OK)
    return console_fail(&error);
  const int code = generate_all(&self, &error) == PSAT_OK ? PSAT_EXIT_DONE : console_fail(&error);
  psat_puzzle_free(&self.puzzle);
  psat_result_free(&self.result);
  return self.writes_formulas ? exports_finish(&self.exports, given, code)
                              : puzzle_writer_close(&self.writer, code);
}

const command generate_command = {
    "generate",
    "FAMILY:SIZE[:PARAMETER]",
    "make puzzles",
    "Makes puzzles, one a line, ready to pipe into 'compare -', 'encode -' or 'bench -'. A seed "
    "gives the same puzzles on every machine.\n"
    "The families binary (one solution), unsolvable and multiple take a size N or WxH, and a "
    "level: easy needs only the pair, gap and counting rules, medium needs reasoning on whole "
    "lines, hard is minimal and needs search, and extreme is chosen to resist deduction.\n"
    "The families tango and stars take a size and a level too; --stars gives a Star Battle up to 8 "
    "stars.\n"
    "The families completion, blocked and diagonals take the number of placed queens, blocked "
    "squares or excluded diagonals, as in diagonals:15:12. Here --diagonals is the same as "
    "--parameter.\n"
    "--solvable, --unsolvable and --min-nodes keep only some puzzles, as --engine (default: "
    "native) finds them, and give up after --limit (default: 10000) misses in a row. With --to "
    "cnf.xz, cnf.gz, cnf, opb, lp or smt2, FILE is a folder of formulas with a manifest, as from "
    "'encode'.",
    "binary:14 --level hard --count 10 --seed 7",
    "count solvable unsolvable min-nodes engine limit seed level parameter diagonals allow-repeats "
    "stars "
    "to output long-names projection verdict shuffle timeout" PSAT_ENCODING_OPTIONS,
    1,
    1,
    run};
