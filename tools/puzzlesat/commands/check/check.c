#include "audit/answers/reading.h"
#include "base/system/files.h"
#include "command/commands/check/checks.h"
#include "command/output/console.h"
#include "command/puzzle_loop.h"
#include "jobs/output/show.h"

#include <string.h>

static bool states_something(const char *operand) {
  char line[64];
  psat_print_to(line, sizeof line, "\n%s", operand);
  return psat_statements_in((psat_stretch){line + 1, line + strlen(line)}) != 0;
}

/* An answer such as "2 4 1 3" or "no solution" may be the operand itself. */
static psat_source answer_source(const char *operand) {
  const char *const dot = strrchr(operand, '.');
  const bool is_path = (strchr(operand, '/') && !strchr(operand, '<')) ||
                       (dot && dot > operand && psat_is_word_part(dot[-1]) &&
                        psat_is_letter(dot[1]) && psat_is_letter(dot[2]));
  const bool is_answer = states_something(operand) || strpbrk(operand, " ,\n<") ||
                         !operand[strspn(operand, "0123456789[]()")];
  if (*operand && is_answer && !is_path && !psat_file_exists(operand))
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), console_deadline()};
  return psat_file_source(operand, console_deadline());
}

static int run(const psat_options *given) {
  if (given->operand_count != (given->proof || given->cnf ? 1U : 2U) ||
      !!given->proof + !!given->cnf + given->trace > 1)
    return console_refuse("usage: puzzlesat check PUZZLE ANSWER, check PUZZLE --cnf FILE, check "
                          "PUZZLE --trace FILE, or check FORMULA --proof FILE");
  if (given->proof)
    return check_proof(given);
  psat_turn turn = {given};
  psat_error error;
  bool is_valid = false;
  psat_status status = psat_read_one_puzzle(given, given->operands[0], &turn.puzzle, &error);
  if (status == PSAT_OK && !given->cnf && !given->trace) {
    const psat_source answer = answer_source(given->operands[1]);
    psat_check_job(&turn, &answer);
    return finish_turn(&turn);
  }
  if (status == PSAT_OK)
    status = (given->cnf ? check_formula : check_trace)(given, &turn.puzzle, &turn.out, &is_valid,
                                                        &error);
  if (status == PSAT_OK && !given->json)
    psat_show_reading(&turn.out, &turn.puzzle);
  turn.code = status != PSAT_OK ? console_fail(&error) : is_valid ? PSAT_EXIT_DONE : PSAT_EXIT_NO;
  return finish_turn(&turn);
}

const command check_command = {
    "check",
    "PUZZLE (ANSWER | --cnf FILE | --trace FILE) | FORMULA --proof FILE",
    "check an answer, an encoding, a trace or a proof",
    "Tells whether ANSWER solves PUZZLE, and if not, which rule it breaks and where. ANSWER has "
    "grids, lists of columns, (row, column) pairs, or the "
    "words 'no solution', with any text around them. If it has <answer> blocks, only the last "
    "counts. With --task count it must give the number of "
    "solutions, and with --task all each of them. A short ANSWER may be the operand itself.\n"
    "With --cnf, tells whether a formula, projected on the cells, has exactly the puzzle's "
    "solutions, and if not, shows a board on which they differ.\n"
    "With --trace, finds the first step at which a trace leaves the textbook search. A step is a "
    "line with a row and a column, or an event as 'solve --trace --json' prints it.\n"
    "With --proof, tells whether a DRAT or LRAT proof, in text or binary, refutes a DIMACS "
    "formula.",
    "queens:4 '2 4 1 3'",
    "task cnf numbering trace proof lenient timeout" PSAT_READING_OPTIONS,
    1,
    2,
    run,
    .reads_proof = true};
