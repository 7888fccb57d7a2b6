#include "answers/answer.h"
#include "cnf/dimacs.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/output/show.h"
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

/* An answer such as "2 4 1 3" may be the operand itself. */
static psat_source answer_source(const char *operand) {
  if (strpbrk(operand, "0123456789") && !operand[strspn(operand, "0123456789 ,[]()")] &&
      access(operand, F_OK) != 0)
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), NULL};
  return psat_file_source(operand, console_deadline());
}

typedef struct judgement {
  bool is_valid;
  psat_violation violation;
  psat_board board; /* A view of the one that the violation is in. */
  psat_result result;
} judgement;

static psat_status judge_no_solution(const options *given, const psat_board *puzzle,
                                     judgement *verdict, psat_error *error) {
  psat_engine engine;
  PSAT_TRY(psat_engine_resolve("native", puzzle, &given->registry, &engine, error));
  if (psat_run(&engine,
               &(psat_job){.puzzle = puzzle,
                           .limit = 1,
                           .timeout = given->timeout,
                           .deadline = console_deadline()},
               &verdict->result) != PSAT_OK) {
    *error = verdict->result.failure;
    return error->status;
  }
  verdict->is_valid = !verdict->result.count;
  verdict->board = verdict->result.solutions[0];
  psat_violate(&verdict->violation, "solvable",
               "the answer says that there is no solution, but this is one");
  return PSAT_OK;
}

static psat_status judge(const options *given, const psat_board *puzzle, psat_answers *answers,
                         judgement *verdict, psat_error *error) {
  const psat_source source = answer_source(given->operands[1]);
  PSAT_TRY(psat_read_answers(&source, puzzle, answers, error));
  if (!answers->boards.count && answers->says_none)
    return judge_no_solution(given, puzzle, verdict, error);
  if (!answers->boards.count)
    return psat_fail_at(error, ((psat_position){psat_source_name(&source), 1, 1}),
                        "no answer found for a %s board of %d rows of %d", puzzle->kind->name,
                        puzzle->height, puzzle->width);
  verdict->is_valid = true;
  for (size_t i = 0; i < answers->boards.count && verdict->is_valid; i++) {
    verdict->board = psat_board_list_at(&answers->boards, i);
    verdict->is_valid = psat_check_answer(puzzle, &verdict->board, &verdict->violation);
  }
  return PSAT_OK;
}

static void describe(psat_text *out, const options *given, const psat_board *puzzle, size_t boards,
                     const judgement *verdict) {
  psat_object object = {0};
  if (given->json) {
    psat_put_puzzle(&object, puzzle);
    psat_put_bool(&object, "valid", verdict->is_valid);
    psat_put_count(&object, "answers", boards);
    if (!verdict->is_valid)
      put_violation(&object, &verdict->violation, puzzle->width);
    psat_object_write(out, &object);
  } else if (!verdict->is_valid) {
    psat_text_printf(out, "invalid, by the rule '%s': %s\n", verdict->violation.rule,
                     verdict->violation.message);
    show_board(out, &verdict->board, true, &verdict->violation);
  } else if (boards > 1) {
    psat_text_printf(out, "valid: each of the %zu boards is a solution\n", boards);
  } else {
    psat_text_add(out, boards ? "valid\n" : "valid: there is no solution\n");
  }
}

static int run(const options *given) {
  if (given->operand_count != (given->proof ? 1U : 2U))
    return console_refuse(
        "usage: puzzlesat check PUZZLE ANSWER, or puzzlesat check FORMULA --proof FILE");
  if (given->proof)
    return check_proof(given);
  psat_puzzle puzzle = {0};
  psat_answers answers = {0};
  judgement verdict = {0};
  psat_text out = {0};
  psat_error error;
  const bool judged = read_one_puzzle(given, given->operands[0], &puzzle, &error) == PSAT_OK &&
                      judge(given, &puzzle.board, &answers, &verdict, &error) == PSAT_OK;
  if (judged)
    describe(&out, given, &puzzle.board, answers.boards.count, &verdict);
  psat_result_free(&verdict.result);
  psat_board_list_free(&answers.boards);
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
    "them. Each board in it is checked, and so is a claim of 'no solution'.\n"
    "With --proof, tells whether a DRUP proof, in text or binary, refutes a DIMACS formula. A step "
    "that needs RAT is reported, and not accepted.",
    "queens:4 '2 4 1 3'",
    "proof lenient timeout" READING_OPTIONS,
    1,
    2,
    run,
    .reads_proof = true};
