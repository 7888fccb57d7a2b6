#include "jobs/jobs.h"

#include "jobs/output/show.h"

#include <string.h>

/* Some solvers print only the variables that the formula marks as its cells. */
static bool has_only_cells(const psat_imported *formula, const psat_model *model) {
  int given = 0;
  for (int i = 0; i < formula->map.count; i++)
    if (!model->values[formula->cells.items[i]])
      return false;
  for (int32_t variable = 1; variable <= model->variables; variable++)
    given += model->values[variable] != 0;
  return given == formula->map.count && given < model->variables;
}

psat_status psat_decode_model(const psat_imported *formula, const psat_model *model,
                              const char *origin, psat_board *solution, psat_error *error) {
  const psat_position whole = {origin, 0, 0};
  const bool is_projected = formula->syntax != PSAT_DIMACS || has_only_cells(formula, model);
  psat_violation violation;
  if (!is_projected)
    PSAT_TRY(psat_model_verify(model, &formula->cnf, origin, error));
  for (int i = 0; formula->syntax == PSAT_SMT && i < formula->map.count; i++)
    if (!model->values[formula->cells.items[i]])
      return psat_fail_at(error, whole, "the model is partial: x%d has no value",
                          formula->cells.items[i]);
  PSAT_TRY(psat_board_copy(solution, &formula->puzzle, error));
  memset(solution->cells, PSAT_ZERO, (size_t)psat_board_area(solution));
  for (int i = 0; i < formula->map.count; i++)
    solution->cells[psat_mapped_cell(&formula->map, i)] =
        model->values[formula->cells.items[i]] > 0;
  if (psat_check_answer(&formula->puzzle, solution, &violation))
    return PSAT_OK;
  return is_projected
             ? psat_fail_at(error, whole, "the model is no solution: %s", violation.message)
             : psat_fail_at(
                   error, whole,
                   "the model satisfies the clauses, but %s; has the formula been changed?",
                   violation.message);
}

static psat_status decode(const psat_imported *formula, const psat_source *output,
                          psat_model *model, psat_board *solution, psat_error *error) {
  const psat_position whole = {psat_source_name(output), 0, 0};
  PSAT_TRY(psat_model_read_for(formula->syntax, output, formula->cnf.variables, model, error));
  if (model->claim == PSAT_NO_CLAIM)
    return psat_fail_at(error, whole, "no model and no verdict found; expected %s",
                        formula->syntax > PSAT_OPB
                            ? "names such as x1, each before its value"
                            : "'s' and 'v' lines, minisat's result file, or bare literals");
  const psat_status status = model->claim == PSAT_SATISFIABLE
                                 ? psat_decode_model(formula, model, whole.file, solution, error)
                                 : PSAT_OK;
  return status == PSAT_BAD_INPUT && !model->has_values
             ? psat_fail_at(error, whole,
                            "the solver says that there is a solution, but prints no values; "
                            "let it print its model")
             : status;
}

static void describe(psat_turn *current, psat_verdict verdict, const psat_board *puzzle,
                     const psat_board *solution) {
  static const char *const words[] = {
      "unknown: the solver did not finish", "solved and checked",
      "no solution, the solver says; 'check --proof' can confirm that"};
  psat_object object = {0};
  current->code = psat_exit_code_of_verdict(verdict);
  if (current->given->json) {
    psat_put_puzzle(&object, puzzle);
    psat_put_string(&object, "status", psat_verdict_name(verdict));
    psat_put_bool(&object, "checked", verdict == PSAT_SOLVED);
    if (verdict == PSAT_SOLVED)
      psat_put(&object, "solution", psat_json_of_solution(solution));
    psat_object_write(&current->out, &object);
    return;
  }
  if (verdict == PSAT_SOLVED)
    psat_show_solution(&current->out, current->given, solution, puzzle);
  psat_text_printf(&current->out, "%s\n", words[verdict]);
}

psat_status psat_encode_for_decoding(const psat_board *puzzle, const psat_encoding_request *request,
                                     const psat_deadline *deadline, psat_imported *formula,
                                     psat_error *error) {
  psat_encoding_plan plan;
  *formula = (psat_imported){.cnf = {.deadline = deadline, .error = error}};
  PSAT_TRY(psat_plan_encoding(puzzle, request, false, &plan, error));
  PSAT_TRY(psat_encode(&formula->cnf, puzzle, &plan, &formula->map));
  for (int variable = 1; variable <= formula->map.count; variable++)
    if (!PSAT_PUSH(formula->cells, variable))
      return psat_no_memory(error);
  return psat_board_copy(&formula->puzzle, puzzle, error);
}

psat_status psat_decode_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_source file = psat_file_source(*given->operands, given->deadline);
  const psat_source output = psat_last_operand(given, "<model>", given->deadline);
  psat_imported formula = {0};
  psat_board solution = {0};
  psat_model model = {0};
  psat_status status =
      turn->puzzle.board.cells
          ? psat_encode_for_decoding(&turn->puzzle.board, &given->registry.encoding,
                                     given->deadline, &formula, error)
          : psat_import(&file, psat_all_kinds, &formula, error);
  if (status == PSAT_OK)
    status = decode(&formula, &output, &model, &solution, error);
  if (status == PSAT_OK)
    describe(turn, psat_verdict_of_claim(model.claim), &formula.puzzle, &solution);
  psat_model_free(&model);
  psat_board_free(&solution);
  psat_imported_free(&formula);
  return status;
}
