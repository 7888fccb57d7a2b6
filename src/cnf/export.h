/* Self-describing DIMACS: a puzzle's formula, under comments that say how it was made. */
#ifndef PSAT_CNF_EXPORT_H
#define PSAT_CNF_EXPORT_H

#include "cnf/dimacs.h"
#include "cnf/encoder.h"

enum { PSAT_EXPORT_VERSION = 1 };

typedef struct psat_formula_size {
  int32_t variables;
  uint64_t clauses;
} psat_formula_size;

/* Streams: it encodes once to count the clauses for the header, and again to write them. */
psat_status psat_export(const char *path, const psat_board *puzzle, const psat_encoding_plan *plan,
                        const psat_deadline *deadline, psat_formula_size *size, psat_error *error);
/* Reads an exported formula and the puzzle in its comments. Free both, even after a failure. */
psat_status psat_import(const psat_source *source, psat_kinds kinds, psat_cnf *cnf,
                        psat_board *puzzle, psat_error *error);

#endif
