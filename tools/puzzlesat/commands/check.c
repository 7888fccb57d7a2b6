#include "base/scan.h"
#include "cnf/dimacs.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/output/show.h"
#include "engines/judgement.h"
#include "proofs/proof.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static int check_proof(const options *given) {
  static const char *const verdicts[] = {"verified", "invalid", "needs-rat", "incomplete"};
  const psat_deadline deadline = psat_deadline_within(console_deadline(), given->timeout);
  const psat_source formula = psat_file_source(given->operands[0], &deadline);
  const psat_source proof = psat_file_source(given->proof, &deadline);
  psat_dimacs_options reading = {.lenient = given->lenient};
  psat_proof_report report;
  psat_text out = {0};
  psat_error error;
  psat_cnf cnf;
  progress_label("checking the proof");
  psat_status status = psat_dimacs_read(&formula, &reading, &cnf, &error);
  console_complain("warning: ", reading.warning);
  if (status == PSAT_OK)
    status = psat_proof_check(&cnf, &proof, &report, &error);
  psat_cnf_free(&cnf);
  if (status != PSAT_OK)
    return console_fail(&error);
  const bool is_valid = report.verdict == PSAT_PROOF_VERIFIED;
  if (given->json) {
    psat_object object = {0};
    psat_put_bool(&object, "valid", is_valid);
    psat_put_string(&object, "verdict", verdicts[report.verdict]);
    psat_put_count(&object, "lemmas", report.lemmas);
    psat_put_count(&object, "deletions", report.deletions);
    psat_put_string(&object, "message", report.message);
    psat_object_write(&out, &object);
  } else if (is_valid) {
    psat_text_printf(&out,
                     "verified: the formula is unsatisfiable (%" PRIu64 " lemmas, %" PRIu64
                     " deletions)\n",
                     report.lemmas, report.deletions);
  } else {
    psat_text_printf(&out, "not verified: %s\n", report.message);
  }
  return console_finish(&out, is_valid ? EXIT_DONE : EXIT_NO);
}

/* An answer such as "2 4 1 3" or "no solution" may be the operand itself. */
static psat_source answer_source(const char *operand) {
  const char *const dot = strrchr(operand, '.');
  const bool is_path =
      strchr(operand, '/') || (dot && dot > operand && psat_is_word_part(dot[-1]) &&
                               psat_is_letter(dot[1]) && psat_is_letter(dot[2]));
  const bool is_answer = psat_denial_in(operand) || strpbrk(operand, " ,\n") ||
                         !operand[strspn(operand, "0123456789[]()")];
  if (*operand && is_answer && !is_path && access(operand, F_OK) != 0)
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), console_deadline()};
  return psat_file_source(operand, console_deadline());
}

static void describe(psat_text *out, const options *given, const psat_puzzle *puzzle,
                     const psat_judgement *verdict) {
  const psat_answer *const answer = &verdict->answer;
  const bool is_denied = psat_answer_denies(answer);
  const uint64_t boards =
      is_denied && verdict->is_valid
          ? 0
          : answer->boards[PSAT_FINISHED_BOARD] + answer->boards[PSAT_UNFINISHED_BOARD];
  if (given->json) {
    psat_object object = {0};
    psat_put_reading(&object, puzzle);
    psat_put_bool(&object, "valid", verdict->is_valid);
    psat_put_count(&object, "answers", boards);
    if (!verdict->is_valid)
      put_violation(&object, &verdict->violation, puzzle->board.width);
    psat_object_write(out, &object);
    return;
  }
  if (!verdict->is_valid) {
    psat_text_printf(out, "invalid, by the rule '%s': %s\n", verdict->violation.rule,
                     verdict->violation.message);
    if (verdict->board.cells)
      show_board(out, &verdict->board, true, &verdict->violation);
  } else if (boards > 1) {
    psat_text_printf(out, "valid: each of the %" PRIu64 " boards is a solution\n", boards);
  } else if (boards) {
    psat_text_add(out, "valid\n");
  } else {
    psat_text_add(out, is_denied || answer->denial ? "valid: there is no solution\n"
                                                   : "valid: that is the number of solutions\n");
  }
  show_reading(out, puzzle);
}

static int run(const options *given) {
  if (given->operand_count != (given->proof ? 1U : 2U))
    return console_refuse(
        "usage: puzzlesat check PUZZLE ANSWER, or puzzlesat check FORMULA --proof FILE");
  if (given->proof)
    return check_proof(given);
  const psat_source source = answer_source(given->operands[1]);
  psat_puzzle puzzle = {0};
  psat_judgement verdict = {{&puzzle.board, &given->reading}, given->timeout};
  psat_text out = {0};
  psat_error error;
  const bool judged = read_one_puzzle(given, given->operands[0], &puzzle, &error) == PSAT_OK &&
                      psat_judge_answer(&verdict, &source, &error) == PSAT_OK;
  if (judged)
    describe(&out, given, &puzzle, &verdict);
  psat_judgement_free(&verdict);
  psat_puzzle_free(&puzzle);
  return judged ? console_finish(&out, verdict.is_valid ? EXIT_DONE : EXIT_NO)
                : console_fail(&error);
}

const command check_command = {
    "check",
    "PUZZLE ANSWER | FORMULA --proof FILE",
    "check an answer to a puzzle, or a proof of a formula",
    "Tells whether ANSWER solves PUZZLE, and if not, which rule it breaks and where. ANSWER is a "
    "program's output: grids, lists of columns or (row, column) pairs, with any chatter around "
    "them. Each board in it is checked, and so are its total and a claim of 'no solution'. A short "
    "ANSWER may be the operand itself.\n"
    "With --proof, tells whether a DRUP proof, in text or binary, refutes a DIMACS formula. A step "
    "that needs RAT is reported, and not accepted.",
    "queens:4 '2 4 1 3'",
    "proof lenient timeout" READING_OPTIONS,
    1,
    2,
    run,
    .reads_proof = true};
