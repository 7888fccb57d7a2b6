/* Whoever keeps the solutions and proofs of a certified search. */
#ifndef PSAT_ENGINES_PROOF_KEEPER_H
#define PSAT_ENGINES_PROOF_KEEPER_H

#include "board/board.h"
#include "sat/formula.h"

typedef struct psat_proof_keeper psat_proof_keeper;
struct psat_proof_keeper {
  void (*begin)(psat_proof_keeper *keeper, const psat_board *puzzle);
  void (*add_solution)(psat_proof_keeper *keeper, const psat_board *solution);
  /* `part` is the puzzle with more clues, and the proof at `proof_path` has been checked. */
  psat_status (*add_part)(psat_proof_keeper *keeper, const psat_board *part, const psat_cnf *cnf,
                          const char *proof_path, psat_error *error);
  /* Called only if all the puzzle's parts are in. */
  psat_status (*complete)(psat_proof_keeper *keeper, psat_error *error);
  psat_status (*close)(psat_proof_keeper *keeper, psat_error *error);
};

#endif
