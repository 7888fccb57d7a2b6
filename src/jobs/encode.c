#include "jobs/jobs.h"
#include "jobs/output/show.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

void psat_describe_export(psat_object *object, const psat_puzzle *puzzle,
                          const psat_encoding_plan *plan, const char *file,
                          psat_formula_size size) {
  char encoding[128];
  psat_plan_name(plan, encoding, sizeof encoding);
  psat_put_reading(object, puzzle);
  psat_put_string(object, "file", file);
  psat_put_string(object, "encoding", encoding);
  psat_put_count(object, "variables", (uint64_t)size.variables);
  psat_put_count(object, "clauses", size.clauses);
}

psat_status psat_exports_open(psat_exports *exports, const psat_options *given, psat_error *error) {
  static const char *const endings[] = {"cnf.gz", "cnf.xz", "cnf", "opb", "lp", "smt2", NULL};
  static const char *const projections[] = {"ind", "pmc", "none", NULL};
  int ending = 0;
  int projection = PSAT_PROJECTION_IND;
  PSAT_TRY(psat_options_choose(given->to, "form of formula", endings, &ending, error));
  PSAT_TRY(psat_options_choose(given->projection, "projection", projections, &projection, error));
  *exports = (psat_exports){
      given, {given->seed.value, (psat_projection)projection}, endings[ending], given->verdict};
  return PSAT_OK;
}

psat_status psat_exports_close(psat_exports *exports, psat_turn *turn, psat_error *error) {
  if (exports->files)
    PSAT_TRY(turn->given->host->close_exports(exports, error));
  if (exports->count && !turn->given->json)
    psat_text_printf(&turn->out, "%" PRIu64 " formulas and manifest.jsonl are in %s\n",
                     exports->count, turn->given->output);
  turn->code = psat_worse_exit(turn->code, exports->undecided ? PSAT_EXIT_OPEN : PSAT_EXIT_DONE);
  return PSAT_OK;
}

static bool wants_folder(const psat_turn *current) {
  const char *const path = current->given->output;
  struct stat details;
  return current->is_one_of_many || current->given->verdict ||
         (current->given->to && psat_syntax_of_name(current->given->to) == PSAT_DIMACS) ||
         (path && *path &&
          (path[strlen(path) - 1] == '/' ||
           (stat(path, &details) == 0 && S_ISDIR(details.st_mode))));
}

static psat_status encode_to_folder(psat_turn *current, const psat_encoding_plan *plan,
                                    psat_error *error) {
  const psat_options *const given = current->given;
  if (!given->output || strcmp(given->output, "-") == 0 || !given->host)
    return psat_fail(error, PSAT_BAD_USAGE, "%s a folder: give -o FOLDER",
                     current->is_one_of_many ? "many puzzles need" : "--verdict and --to need");
  psat_text entry = {0};
  const psat_status status =
      given->host->add_export(current->context, &current->puzzle, NULL, plan, &entry, error);
  if (status == PSAT_OK && current->given->json)
    psat_text_add(&current->out, psat_text_string(&entry));
  current->is_last = status == PSAT_IO_ERROR;
  psat_text_free(&entry);
  return status;
}

static psat_status encode_to_file(psat_turn *current, const psat_encoding_plan *plan,
                                  psat_error *error) {
  const psat_options *const given = current->given;
  const psat_deadline deadline = psat_deadline_within(given->deadline, given->timeout);
  const char *const path = given->output ? given->output : "-";
  psat_formula_size size;
  if ((given->json || !given->host) && strcmp(path, "-") == 0)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "%s needs -o FILE, as the formula would go to standard output too",
                     given->host ? "--json" : "the library");
  PSAT_TRY(psat_export(path, &current->puzzle.board, plan,
                       &((const psat_exports *)current->context)->options, &deadline, &size,
                       error));
  if (given->json) {
    psat_object object = {0};
    psat_describe_export(&object, &current->puzzle, plan, path, size);
    psat_object_write(&current->out, &object);
  }
  return PSAT_OK;
}

static void encode_one(psat_turn *current) {
  const psat_options *const given = current->given;
  const bool is_folder = wants_folder(current);
  psat_encoding_plan plan;
  psat_error error;
  psat_turn_warn_of_doubt(current);
  if (psat_plan_export(&current->puzzle.board, given->registry.encoding,
                       given->to || is_folder ? given->to : given->output, &plan,
                       &error) != PSAT_OK ||
      (is_folder ? encode_to_folder : encode_to_file)(current, &plan, &error) != PSAT_OK)
    psat_turn_fail(current, &error);
}

psat_status psat_encode_job(psat_turn *turn, psat_error *error) {
  psat_exports exports;
  PSAT_TRY(psat_exports_open(&exports, turn->given, error));
  turn->context = &exports;
  const psat_status status = psat_each_puzzle(turn, 0, 1, encode_one, error);
  turn->context = NULL;
  PSAT_TRY(psat_exports_close(&exports, turn, error));
  return status;
}
