/* A database of clauses that judges each new one. Neither kind shares anything with a solver. */
#ifndef PSAT_SAT_PROOFS_CHECKER_H
#define PSAT_SAT_PROOFS_CHECKER_H

#include "sat/proofs/steps.h"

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
