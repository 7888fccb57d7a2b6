/* The forms in which a formula is written: DIMACS, and three that can hold bounds too. In those,
 * variable 7 is named x7. */
#ifndef PSAT_SAT_SYNTAX_H
#define PSAT_SAT_SYNTAX_H

#include "base/io/output.h"
#include "sat/formula.h"

typedef enum psat_cnf_syntax {
  PSAT_DIMACS,
  PSAT_OPB,
  PSAT_LP,
  PSAT_SMT,
  PSAT_SYNTAXES
} psat_cnf_syntax;

typedef struct psat_syntax_facts {
  const char *ending;
  char comment; /* Starts a line that solvers pass over. */
} psat_syntax_facts;

extern const psat_syntax_facts psat_syntaxes[PSAT_SYNTAXES];

/* By a name such as "q.opb.gz" or "opb". DIMACS for any other, and for null. */
psat_cnf_syntax psat_syntax_of_name(const char *name);
/* `comments` are whole lines, and may be empty. */
psat_status psat_formula_write(psat_output *output, const psat_cnf *cnf, psat_cnf_syntax syntax,
                               const char *comments, psat_error *error);

#endif
