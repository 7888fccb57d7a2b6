/* The steps of a proof: DRAT or LRAT, text or binary, told apart by content. */
#ifndef PSAT_SAT_PROOFS_STEPS_H
#define PSAT_SAT_PROOFS_STEPS_H

#include "base/hash_map.h"
#include "sat/cursor.h"

/* Twice the variable, plus 1 if negative. Variables that the proof brings in are numbered on from
 * the formula's, so that tables stay small. */
typedef uint32_t psat_code;

static inline psat_code psat_code_of(psat_literal literal) {
  return 2 * (psat_code)abs(literal) + (literal < 0);
}

typedef struct psat_steps {
  psat_cursor cursor;
  bool is_binary, has_hints;
  int32_t old_variables, variables;
  psat_hash_map new_variables;

  bool has_ended, deletes; /* The rest is the latest step. */
  uint64_t line;
  int64_t id;
  PSAT_ARRAY(psat_code) literals;
  PSAT_ARRAY(int64_t) hints; /* For an LRAT deletion, the clauses. */
} psat_steps;

/* Other forms of proof are refused by name. After a success, close the steps. */
psat_status psat_steps_open(psat_steps *steps, const psat_source *source, const psat_cnf *cnf,
                            psat_error *error);
psat_status psat_steps_next(psat_steps *steps, psat_error *error);
psat_status psat_steps_close(psat_steps *steps, psat_status status, psat_error *error);

#endif
