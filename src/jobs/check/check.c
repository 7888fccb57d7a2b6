#include "jobs/check/checks.h"
#include "jobs/output/show.h"

psat_status psat_check_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const size_t operands = given->operand_count + (turn->puzzle.board.cells != NULL);
  if (operands != (given->proof || given->cnf ? 1U : 2U) ||
      !!given->proof + !!given->cnf + given->trace > 1)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "usage: puzzlesat check PUZZLE ANSWER, check PUZZLE --cnf FILE, check "
                     "PUZZLE --trace FILE, or check FORMULA --proof FILE");
  if (given->proof)
    return psat_check_proof_job(turn, error);
  PSAT_TRY(psat_take_one_puzzle(turn, error));
  PSAT_TRY((given->cnf     ? psat_check_formula_job
            : given->trace ? psat_check_trace_job
                           : psat_check_answer_job)(turn, error));
  if (!given->json)
    psat_show_reading(&turn->out, &turn->puzzle);
  return PSAT_OK;
}
