#include "command/puzzle_loop.h"
#include "jobs/kinds.h"

static int run(const psat_options *given) {
  const psat_source source = psat_file_source(given->operands[0], given->deadline);
  const psat_source output = psat_file_source(given->operands[1], given->deadline);
  psat_imported formula = {0};
  psat_turn turn = {given};
  psat_error error;
  if (psat_import(&source, psat_all_kinds, &formula, &error) == PSAT_OK)
    psat_decode_job(&turn, &formula, &output);
  else
    psat_turn_fail(&turn, &error);
  psat_imported_free(&formula);
  return finish_turn(&turn);
}

const command decode_command = {
    "decode",
    "FORMULA MODEL",
    "turn a solver's output into a checked board",
    "FORMULA was written by 'encode', and MODEL is a solver's output for it: 's' and 'v' lines, "
    "minisat's result file, or bare literals. The model is checked against the clauses, and the "
    "board against the rules. For OPB, LP and SMT-LIB, MODEL is what clasp, CBC or z3 writes, and "
    "the board is checked.",
    "q30.cnf.gz solver-output.txt",
    "pairs",
    2,
    2,
    run};
