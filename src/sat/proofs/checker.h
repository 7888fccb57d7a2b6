/* Reading and checking the steps of a proof. */
#ifndef PSAT_SAT_PROOFS_CHECKER_H
#define PSAT_SAT_PROOFS_CHECKER_H

#include "base/hash_map.h"
#include "sat/cursor.h"

/* steps.c: the steps of a proof: DRAT or LRAT, text or binary, told apart by content. */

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

/* A database of clauses that judges each new one. Neither kind shares anything with a solver. */

typedef struct psat_checker {
  bool is_refuted;
  bool is_out_of_memory; /* Once true, no answer can be trusted. */
  /* Makes room for variables up to this one. */
  void (*widen)(struct psat_checker *self, int32_t variables);
  /* These three take the latest step, and may reorder its literals. */
  bool (*follows)(struct psat_checker *self, psat_steps *step);
  void (*add)(struct psat_checker *self, psat_steps *step);
  void (*remove)(struct psat_checker *self, psat_steps *step);
  void (*close)(struct psat_checker *self);
} psat_checker;

/* Null when memory ran out. */
psat_checker *psat_drat_checker(void);
psat_checker *psat_lrat_checker(void);

#endif
