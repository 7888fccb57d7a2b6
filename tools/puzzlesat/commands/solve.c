#include "command/puzzle_loop.h"

static int run(const psat_options *given) {
  const int threads = psat_solve_job_streams(given) ? 1 : (int)psat_amount_or(given->threads, 1);
  return for_each_puzzle(given, given->operands, given->operand_count, threads, psat_solve_job,
                         NULL);
}

const command solve_command = {
    "solve",
    "PUZZLE...",
    "print a solution, or all of them",
    "Prints a solution of each puzzle, after checking it. The engine is native, unless --trace "
    "implies textbook, or --proof or --encoding picosat. "
    "With --trace, -o FILE.html writes a page that steps through the search. "
    "A proof is of the formula that 'encode' writes with the same options. Exits with 1 if a "
    "puzzle has no solution.",
    "queens:8 --pairs",
    PSAT_SOLVE_OPTIONS
    "threads solver program contract encoder numbering" PSAT_READING_OPTIONS PSAT_ENCODING_OPTIONS,
    1,
    SIZE_MAX,
    run};
