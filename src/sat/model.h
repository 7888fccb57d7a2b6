/* What a solver says of a formula: reading it, and verifying it against the clauses. */
#ifndef PSAT_SAT_MODEL_H
#define PSAT_SAT_MODEL_H

#include "base/io/input.h"
#include "sat/syntax.h"

typedef enum psat_claim {
  PSAT_NO_CLAIM,
  PSAT_SATISFIABLE,
  PSAT_UNSATISFIABLE,
  PSAT_UNDECIDED
} psat_claim;

typedef struct psat_model {
  psat_claim claim;
  int32_t variables;
  int8_t *values;  /* By variable, from 1: 1 true, -1 false, 0 not given. */
  bool has_values; /* Whether the solver printed any. */
} psat_model;

/* Replaces `model`, which starts as all zeros, with one that has no values. */
psat_status psat_model_init(psat_model *model, int32_t variables, psat_error *error);
/* Reads `s` and `v` lines in either order, minisat's result file, or bare literals. Of several
 * models it takes the first. */
psat_status psat_model_read(const psat_source *source, int32_t variables, psat_model *model,
                            psat_error *error);
/* The same for a solver that was given this syntax. For LP and SMT-LIB it reads a verdict, and
 * names with their values. */
psat_status psat_model_read_for(psat_cnf_syntax syntax, const psat_source *source,
                                int32_t variables, psat_model *model, psat_error *error);
/* Bad input, at `position`, if the formula lacks the variable, or the model has its other value. */
psat_status psat_model_set(psat_model *model, psat_literal literal, psat_position position,
                           psat_error *error);
/* Bad input, in the name of `origin`, unless the model satisfies each constraint. It may be
 * partial. */
psat_status psat_model_verify(const psat_model *model, const psat_cnf *cnf, const char *origin,
                              psat_error *error);

void psat_model_free(psat_model *model);

#endif
