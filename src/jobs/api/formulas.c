/* The public calls that encode, solve and decode formulas, and that read and write DIMACS. */
#include "jobs/api/context.h"

#include "sat/export.h"

#include <string.h>

static psat_status hand_over(psat_context *context, psat_status status, psat_cnf *made,
                             psat_cnf **cnf) {
  *cnf = status == PSAT_OK ? malloc(sizeof **cnf) : NULL;
  if (*cnf) {
    **cnf = *made;
    return PSAT_OK;
  }
  psat_cnf_free(made);
  return status == PSAT_OK ? psat_no_memory(&context->error) : status;
}

const char *psat_encoding_name(const psat_board *puzzle, int index) {
  const psat_encoder *const encoder = puzzle->kind->encoder;
  const char *const usual = encoder->default_encoding(puzzle);
  for (const psat_encoding *row = NULL; index && (row = encoder->next_encoding(row));)
    if (strcmp(row->name, usual) != 0 && !psat_is_linear(row) &&
        (!encoder->applies || encoder->applies(row, puzzle)) && !--index)
      return row->name;
  return index ? NULL : usual;
}

psat_status psat_to_cnf(psat_context *context, const psat_board *puzzle, const char *encoding,
                        psat_cnf **cnf) {
  psat_cnf made = {.deadline = &context->deadline, .error = &context->error};
  psat_encoding_plan plan;
  const psat_status status = psat_plan_encoding(puzzle, &(psat_encoding_request){.name = encoding},
                                                false, &plan, &context->error);
  return hand_over(context, status == PSAT_OK ? psat_encode(&made, puzzle, &plan, NULL) : status,
                   &made, cnf);
}

psat_status psat_export_dimacs(psat_context *context, const psat_board *puzzle,
                               const char *encoding, const char *path) {
  psat_encoding_plan plan;
  psat_formula_size size;
  PSAT_TRY(psat_plan_export(puzzle, (psat_encoding_request){.name = encoding}, path, &plan,
                            &context->error));
  return psat_export(path, puzzle, &plan, &(psat_export_options){0}, &context->deadline, &size,
                     &context->error);
}

psat_status psat_load_dimacs(psat_context *context, const char *path, psat_cnf **cnf) {
  const psat_source source = psat_file_source(path, &context->deadline);
  psat_dimacs_options options = {0};
  psat_cnf made;
  return hand_over(context, psat_dimacs_read(&source, &options, &made, &context->error), &made,
                   cnf);
}

psat_status psat_save_dimacs(psat_context *context, const psat_cnf *cnf, const char *path) {
  psat_output *output = NULL;
  PSAT_TRY(psat_output_open(path, &output, &context->error));
  return psat_output_close(output, psat_dimacs_write(output, cnf, &context->error),
                           &context->error);
}

static psat_status take_clauses(psat_cnf *cnf, const int32_t *literals, size_t length,
                                psat_error *error) {
  if (length && literals[length - 1])
    return psat_fail(error, PSAT_BAD_INPUT, "the last clause does not end with 0");
  if (!PSAT_RESERVE(cnf->literals, length + 1))
    return psat_no_memory(error);
  for (size_t i = 0; i < length; i++) {
    if (literals[i] < -PSAT_MAX_VARIABLES || literals[i] > PSAT_MAX_VARIABLES)
      return psat_fail(error, PSAT_BAD_INPUT, "the literal %d is past the limit of %d variables",
                       literals[i], PSAT_MAX_VARIABLES);
    cnf->variables = PSAT_MAX(cnf->variables, abs(literals[i]));
    cnf->clauses += !literals[i];
    cnf->literals.items[cnf->literals.count++] = literals[i];
  }
  return PSAT_OK;
}

psat_status psat_cnf_new(psat_context *context, const int32_t *literals, size_t length,
                         psat_cnf **cnf) {
  psat_cnf made = {0};
  return hand_over(context, take_clauses(&made, literals, length, &context->error), &made, cnf);
}

psat_status psat_solve_cnf(psat_context *context, const psat_cnf *cnf, const char *solver,
                           int32_t **model) {
  const psat_deadline deadline = psat_deadline_within(&context->deadline, context->timeout);
  psat_solver search = {.cnf = cnf, .deadline = &deadline};
  *model = NULL;
  PSAT_TRY(psat_choose_solver(NULL, solver, &search.spec, &context->error));
  psat_status status = psat_solver_solve(&search, &context->error);
  if (status == PSAT_OK && search.model.claim == PSAT_SATISFIABLE &&
      !(*model = PSAT_NEW(int32_t, cnf->variables)))
    status = psat_no_memory(&context->error);
  for (int32_t variable = 1; *model && variable <= cnf->variables; variable++)
    (*model)[variable - 1] = search.model.values[variable] > 0 ? variable : -variable;
  psat_solver_close(&search);
  return status;
}

/* Variables past the formula's are the caller's own. */
static psat_status take_model(psat_model *model, int32_t variables, const int32_t *literals,
                              size_t length, psat_error *error) {
  PSAT_TRY(psat_model_init(model, variables, error));
  for (size_t i = 0; i < length; i++) {
    const int8_t value = literals[i] > 0 ? 1 : -1;
    if (!literals[i] || literals[i] < -variables || literals[i] > variables)
      continue;
    if (model->values[abs(literals[i])] == -value)
      return psat_fail(error, PSAT_BAD_INPUT, "the model has both %d and %d", literals[i],
                       -literals[i]);
    model->values[abs(literals[i])] = value;
  }
  return PSAT_OK;
}

psat_status psat_decode(psat_context *context, const psat_board *puzzle, const char *encoding,
                        const int32_t *model, size_t length, psat_board **solution) {
  psat_imported formula;
  psat_model values = {0};
  psat_board board = {0};
  *solution = NULL;
  psat_status status = psat_encode_for_decoding(puzzle, &(psat_encoding_request){.name = encoding},
                                                &context->deadline, &formula, &context->error);
  if (status == PSAT_OK)
    status = take_model(&values, formula.cnf.variables, model, length, &context->error);
  if (status == PSAT_OK)
    status = psat_decode_model(&formula, &values, "<model>", &board, &context->error);
  if (status == PSAT_OK)
    status = psat_context_hand_over(context, &board, solution);
  psat_board_free(&board);
  psat_model_free(&values);
  psat_imported_free(&formula);
  return status;
}

int32_t psat_cnf_variable_count(const psat_cnf *cnf) {
  return cnf->variables;
}

uint64_t psat_cnf_clause_count(const psat_cnf *cnf) {
  return cnf->clauses;
}

const int32_t *psat_cnf_literals(const psat_cnf *cnf, size_t *length) {
  *length = cnf->literals.count;
  return cnf->literals.items;
}

void psat_cnf_delete(psat_cnf *cnf) {
  if (cnf)
    psat_cnf_free(cnf);
  free(cnf);
}
