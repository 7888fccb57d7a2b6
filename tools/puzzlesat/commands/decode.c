#include "api/kinds.h"
#include "cnf/export.h"
#include "command/output/console.h"
#include "command/output/show.h"

#include <string.h>

typedef struct decoding {
  psat_imported formula;
  psat_board solution;
  psat_model model;
} decoding;

static psat_status decode(decoding *self, const options *given, psat_error *error) {
  const psat_source formula = psat_file_source(given->operands[0], console_deadline());
  const psat_source output = psat_file_source(given->operands[1], console_deadline());
  const psat_position whole = {psat_source_name(&output), 0, 0};
  psat_violation violation;
  PSAT_TRY(psat_import(&formula, psat_all_kinds, &self->formula, error));
  PSAT_TRY(psat_model_read(&output, self->formula.cnf.variables, &self->model, error));
  if (self->model.claim == PSAT_NO_CLAIM)
    return psat_fail_at(error, whole,
                        "no model and no verdict found; expected 's' and 'v' lines, minisat's "
                        "result file, or bare literals");
  if (self->model.claim != PSAT_SATISFIABLE)
    return PSAT_OK;
  PSAT_TRY(psat_model_verify(&self->model, &self->formula.cnf, whole.file, error));
  PSAT_TRY(psat_board_copy(&self->solution, &self->formula.puzzle, error));
  memset(self->solution.cells, PSAT_ZERO, (size_t)psat_board_area(&self->solution));
  for (int i = 0; i < self->formula.map.count; i++)
    self->solution.cells[psat_mapped_cell(&self->formula.map, i)] =
        self->model.values[self->formula.cells.items[i]] > 0;
  if (!psat_check_answer(&self->formula.puzzle, &self->solution, &violation))
    return psat_fail_at(error, whole,
                        "the model satisfies the clauses, but %s; has the formula been changed?",
                        violation.message);
  return PSAT_OK;
}

static psat_verdict describe(psat_text *out, const decoding *self, const options *given) {
  static const char *const words[] = {
      "unknown: the solver did not finish", "solved and checked",
      "no solution, the solver says; 'check --proof' can confirm that"};
  const psat_verdict verdict = psat_verdict_of_claim(self->model.claim);
  psat_object object = {0};
  if (given->json) {
    psat_put_puzzle(&object, &self->formula.puzzle);
    psat_put_string(&object, "status", psat_verdict_name(verdict));
    psat_put_bool(&object, "checked", verdict == PSAT_SOLVED);
    if (verdict == PSAT_SOLVED)
      psat_put(&object, "solution", json_of_solution(&self->solution));
    psat_object_write(out, &object);
    return verdict;
  }
  if (verdict == PSAT_SOLVED)
    show_solution(out, &self->solution, &self->formula.puzzle, given->pairs);
  psat_text_printf(out, "%s\n", words[verdict]);
  return verdict;
}

static int run(const options *given) {
  decoding self = {0};
  psat_text out = {0};
  psat_error error;
  const int code = decode(&self, given, &error) == PSAT_OK
                       ? exit_code_of_verdict(describe(&out, &self, given))
                       : console_fail(&error);
  psat_model_free(&self.model);
  psat_board_free(&self.solution);
  psat_imported_free(&self.formula);
  return console_finish(&out, code);
}

const command decode_command = {
    "decode",
    "FORMULA MODEL",
    "turn a solver's output into a checked board",
    "FORMULA was written by 'encode', and MODEL is a solver's output for it: 's' and 'v' lines, "
    "minisat's result file, or bare literals. The model is checked against the clauses, and the "
    "board against the rules.",
    "q30.cnf.gz solver-output.txt",
    "pairs",
    2,
    2,
    run};
