#include "command/commands/check/checks.h"
#include "command/output/console.h"
#include "command/output/show.h"

static int run(const options *given) {
  if (given->operand_count != (given->proof || given->cnf ? 1U : 2U) ||
      !!given->proof + !!given->cnf + given->trace > 1)
    return console_refuse("usage: puzzlesat check PUZZLE ANSWER, check PUZZLE --cnf FILE, check "
                          "PUZZLE --trace FILE, or check FORMULA --proof FILE");
  if (given->proof)
    return check_proof(given);
  psat_puzzle puzzle = {0};
  psat_text out = {0};
  psat_error error;
  bool is_valid = false;
  psat_status status = read_one_puzzle(given, given->operands[0], &puzzle, &error);
  if (status == PSAT_OK)
    status = (given->cnf     ? check_formula
              : given->trace ? check_trace
                             : check_answer)(given, &puzzle, &out, &is_valid, &error);
  if (status == PSAT_OK && !given->json)
    show_reading(&out, &puzzle);
  psat_puzzle_free(&puzzle);
  return console_finish(&out, status != PSAT_OK ? console_fail(&error)
                              : is_valid        ? EXIT_DONE
                                                : EXIT_NO);
}

const command check_command = {
    "check",
    "PUZZLE (ANSWER | --cnf FILE | --trace FILE) | FORMULA --proof FILE",
    "check an answer, an encoding, a trace or a proof",
    "Tells whether ANSWER solves PUZZLE, and if not, which rule it breaks and where. ANSWER is a "
    "program's output: grids, lists of columns or (row, column) pairs, with any chatter around "
    "them. Each board in it is checked, and so are its total and a claim of 'no solution'. A short "
    "ANSWER may be the operand itself.\n"
    "With --cnf, tells whether a formula, projected on the cells, has exactly the puzzle's "
    "solutions, and if not, shows a board on which they differ.\n"
    "With --trace, finds the first step at which a trace leaves the textbook search. A step is a "
    "line with a row and a column, or an event as 'solve --trace --json' prints it.\n"
    "With --proof, tells whether a DRAT or LRAT proof, in text or binary, refutes a DIMACS "
    "formula.",
    "queens:4 '2 4 1 3'",
    "cnf numbering trace proof lenient timeout" READING_OPTIONS,
    1,
    2,
    run,
    .reads_proof = true};
