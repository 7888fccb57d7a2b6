/* Reading DIMACS CNF as it is found, and writing it strictly. */
#ifndef PSAT_SAT_DIMACS_H
#define PSAT_SAT_DIMACS_H

#include "base/io/input.h"
#include "base/io/output.h"
#include "sat/cursor.h"

typedef struct psat_dimacs_options {
  bool lenient; /* Go on when the header contradicts the clauses. */
  bool
      packs; /* Most clauses then go to psat_cnf.packed, unless it is lenient, and may mend them. */
             /* Gets the start of each comment, after its "c". May be null. */
  void (*comment)(void *context, const char *text);
  void *context;
  char warning[256]; /* Filled in with what `lenient` let through. */
} psat_dimacs_options;

/* `cnf` is overwritten, and must be freed even after a failure. */
psat_status psat_dimacs_read(const psat_source *source, psat_dimacs_options *options, psat_cnf *cnf,
                             psat_error *error);

/* The same from a cursor, which it closes. */
psat_status psat_dimacs_read_on(const psat_cursor *cursor, psat_dimacs_options *options,
                                psat_cnf *cnf, psat_error *error);

/* Whether a header such as "p cnf" follows its comments. */
bool psat_is_dimacs(const psat_source *source);

enum { PSAT_LONGEST_LITERAL = 12 };

/* Writes a literal and a space, or a 0 and a line break, and gives the end. It is here because
 * printf would take most of an export's time. */
char *psat_format_literal(char *to, psat_literal literal);
psat_status psat_dimacs_write_header(psat_output *output, const psat_cnf *cnf, psat_error *error);
/* Writes the clauses that the formula holds now. */
psat_status psat_dimacs_write_clauses(psat_output *output, const psat_cnf *cnf, psat_error *error);
psat_status psat_dimacs_write(psat_output *output, const psat_cnf *cnf, psat_error *error);

#endif
