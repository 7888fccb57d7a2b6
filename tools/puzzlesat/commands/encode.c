#include "command/export_setup.h"
#include "command/output/console.h"
#include "command/puzzle_loop.h"
#include "jobs/output/show.h"

#include <string.h>
#include <sys/stat.h>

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
  psat_export_folder *const exports = current->context;
  if (!exports->folder || strcmp(exports->folder, "-") == 0)
    return psat_fail(error, PSAT_BAD_USAGE, "%s a folder: give -o FOLDER",
                     current->is_one_of_many ? "many puzzles need" : "--verdict and --to need");
  psat_text entry = {0};
  const psat_status status =
      psat_export_folder_add(exports, &current->puzzle, NULL, plan, &entry, error);
  if (status == PSAT_OK && current->given->json)
    psat_text_add(&current->out, psat_text_string(&entry));
  current->is_last = status == PSAT_IO_ERROR;
  psat_text_free(&entry);
  return status;
}

static psat_status encode_to_file(psat_turn *current, const psat_encoding_plan *plan,
                                  psat_error *error) {
  const psat_options *const given = current->given;
  const psat_deadline deadline = psat_deadline_within(console_deadline(), given->timeout);
  const char *const path = given->output ? given->output : "-";
  psat_formula_size size;
  if (given->json && strcmp(path, "-") == 0)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--json needs -o FILE, as the formula would go to standard output too");
  PSAT_TRY(psat_export(path, &current->puzzle.board, plan,
                       &((const psat_export_folder *)current->context)->options, &deadline, &size,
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

static int run(const psat_options *given) {
  psat_export_folder exports;
  psat_error error;
  if (exports_set_up(&exports, given, &error) != PSAT_OK)
    return console_fail(&error);
  return exports_finish(
      &exports, given,
      for_each_puzzle(given, given->operands, given->operand_count, 1, encode_one, &exports));
}

const command encode_command = {
    "encode",
    "PUZZLE... [-o FILE]",
    "write DIMACS, OPB, LP or SMT-LIB",
    "Writes the puzzle as DIMACS CNF to standard output, or to FILE, which is compressed if it "
    "ends in .gz or .xz. Without --shuffle, cell (r, c), counted from 0, is variable r * width + c "
    "+ 1; past a side of 1000, only the free squares have variables. Comments record the puzzle, "
    "the encoding and the variables to count over, so 'decode' "
    "needs nothing else.\n"
    "If FILE ends in .opb, .lp or .smt2, or --to says so, it writes the same constraints for a "
    "pseudo-Boolean, integer or SMT solver.\n"
    "With many puzzles, or if FILE is a folder, writes a numbered .cnf.gz for each, or what --to "
    "says, and "
    "manifest.jsonl with their sizes and SHA-256 hashes.",
    "queens:30 --encoding product -o q30.cnf.gz",
    "output to projection verdict shuffle seed timeout" PSAT_READING_OPTIONS PSAT_ENCODING_OPTIONS,
    1,
    SIZE_MAX,
    run};
