/* The puzzles and formulas of an experiment: files, folders, ranges such as queens:8..40, and
 * generated families such as diagonals:15:8..16. A range may have a step, as in 6..20/2. */
#ifndef PSAT_BENCH_WORKLOAD_H
#define PSAT_BENCH_WORKLOAD_H

#include "base/memory.h"
#include "base/scan.h"
#include "formats/format.h"
#include "linux/store/digest.h"

typedef struct psat_item {
  /* A plan may have more cells than memory has room for, so a puzzle is kept in its one-line form.
   */
  char *puzzle;
  psat_board shape;     /* Its kind, size and number, without cells. */
  const char *encoding; /* Its default, and then that of its family. */
  int open_in_a_row;
  char *formula;                 /* In place of all those: the path of a DIMACS file. */
  char digest[PSAT_DIGEST_SIZE]; /* Of that file. */
  size_t literals;               /* In it. */
  int size;                      /* The longer side, or the number of variables. */
  char name[200];                /* Where it came from, for people. */
  char family[100];              /* What it is plotted with. */
  int parameter;                 /* Negative when there is none. */
  const char *parameter_name;
  uint64_t hash;
  uint64_t copy; /* How many equal puzzles stand before it. */
} psat_item;

typedef struct psat_workload {
  psat_kinds kinds;
  const psat_read_options *options;
  uint64_t seed;
  uint64_t instances; /* Of each generated size and parameter. */
  const psat_deadline *deadline;
  double timeout;    /* For generating one puzzle; 0 for none. */
  const char *swept; /* A setting that takes each value of `sweep` for each file; or null. */
  psat_series sweep;
  bool is_lenient; /* With DIMACS headers. */
  PSAT_ARRAY(psat_item) items;
  psat_text warnings; /* A line each. */
} psat_workload;

psat_status psat_workload_add(psat_workload *workload, const char *operand, psat_error *error);
/* Once all is added: numbers the copies, and gives each family the default encoding of its largest
 * puzzle. */
psat_status psat_workload_finish(psat_workload *workload, psat_error *error);
void psat_workload_free(psat_workload *workload);

#endif
