/* A self-describing file: a puzzle's formula, under comments that say how it was made. */
#ifndef PSAT_SAT_EXPORT_H
#define PSAT_SAT_EXPORT_H

#include "sat/dimacs.h"
#include "sat/encoder.h"

/* A formula has the first version that can describe it. */
enum { PSAT_EXPORT_VERSION = 1, PSAT_SHUFFLED_EXPORT_VERSION = 2, PSAT_SPARSE_EXPORT_VERSION = 3 };

/* Of OPB, LP and SMT-LIB, with any of those comments. */
enum { PSAT_LINEAR_EXPORT_VERSION = 1 };

/* How the cell variables are marked for model counters. */
typedef enum psat_projection {
  PSAT_PROJECTION_IND,
  PSAT_PROJECTION_PMC,
  PSAT_PROJECTION_NONE
} psat_projection;

/* All zeros is the default. */
typedef struct psat_export_options {
  uint64_t seed; /* For shuffling. */
  psat_projection projection;
  const char *origin; /* A short line on where the puzzle came from; or null. */
} psat_export_options;

typedef struct psat_formula_size {
  int32_t variables;
  uint64_t clauses;
} psat_formula_size;

/* Plain DIMACS streams: it encodes once to count the clauses for the header, and again to
 * write them. */
psat_status psat_export(const char *path, const psat_board *puzzle, const psat_encoding_plan *plan,
                        const psat_export_options *options, const psat_deadline *deadline,
                        psat_formula_size *size, psat_error *error);

/* All zeros at first. */
typedef struct psat_imported {
  psat_cnf_syntax syntax;
  psat_cnf cnf; /* Of any syntax but DIMACS, only the number of variables is read. */
  psat_board puzzle;
  psat_cell_map map;
  psat_cell_list cells; /* The variable that each mapped cell has in the file. */
} psat_imported;

/* Reads an exported formula and the puzzle in its comments. Free it even after a failure. */
psat_status psat_import(const psat_source *source, psat_kinds kinds, psat_imported *imported,
                        psat_error *error);
void psat_imported_free(psat_imported *imported);

#endif
