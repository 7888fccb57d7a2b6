/* The public calls that encode, and that read and write DIMACS. */
#include "api/context.h"

#include "cnf/export.h"

static psat_status plan_for(psat_context *context, const psat_board *puzzle, const char *encoding,
                            psat_encoding_plan *plan) {
  return psat_plan_encoding(puzzle, &(psat_encoding_request){.name = encoding}, false, plan,
                            &context->error);
}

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

psat_status psat_to_cnf(psat_context *context, const psat_board *puzzle, const char *encoding,
                        psat_cnf **cnf) {
  psat_cnf made = {.deadline = &context->deadline, .error = &context->error};
  psat_encoding_plan plan;
  const psat_status status = plan_for(context, puzzle, encoding, &plan);
  return hand_over(context, status == PSAT_OK ? psat_encode(&made, puzzle, &plan, NULL) : status,
                   &made, cnf);
}

psat_status psat_export_dimacs(psat_context *context, const psat_board *puzzle,
                               const char *encoding, const char *path) {
  psat_encoding_plan plan;
  psat_formula_size size;
  PSAT_TRY(plan_for(context, puzzle, encoding, &plan));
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
