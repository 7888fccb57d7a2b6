#include "base/scan.h"
#include "command/commands/check/checks.h"
#include "command/output/console.h"
#include "command/output/show.h"
#include "programs/judge.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static bool states_something(const char *operand) {
  char line[64];
  psat_print_to(line, sizeof line, "\n%s", operand);
  return psat_statement_in((psat_stretch){line + 1, line + strlen(line)}) != PSAT_STATES_NOTHING;
}

/* An answer such as "2 4 1 3" or "no solution" may be the operand itself. */
static psat_source answer_source(const char *operand) {
  const char *const dot = strrchr(operand, '.');
  const bool is_path =
      strchr(operand, '/') || (dot && dot > operand && psat_is_word_part(dot[-1]) &&
                               psat_is_letter(dot[1]) && psat_is_letter(dot[2]));
  const bool is_answer = states_something(operand) || strpbrk(operand, " ,\n") ||
                         !operand[strspn(operand, "0123456789[]()")];
  if (*operand && is_answer && !is_path && access(operand, F_OK) != 0)
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), console_deadline()};
  return psat_file_source(operand, console_deadline());
}

/* A fault that is not about one board gets a rule of its own. */
static void name_violation(psat_finding *finding) {
  const char *const rule = finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE ? "solvable"
                           : finding->fault == PSAT_FAULT_DUPLICATE      ? "duplicate"
                           : finding->fault == PSAT_FAULT_COUNT          ? "total"
                                                                         : NULL;
  if (rule)
    psat_violate(&finding->violation, rule, "%s", finding->message);
}

static void describe(psat_text *out, const options *given, const psat_puzzle *puzzle,
                     const psat_finding *finding) {
  const psat_answer *const answer = &finding->answer;
  const bool shows_solution = finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE;
  const size_t boards = answer->saying == PSAT_SAYS_SOME ? answer->boards.count : 0;
  if (given->json) {
    psat_object object = {0};
    psat_put_reading(&object, puzzle);
    psat_put_bool(&object, "valid", !finding->fault);
    psat_put_count(&object, "answers", boards);
    if (finding->fault)
      put_violation(&object, &finding->violation, puzzle->board.width);
    psat_object_write(out, &object);
  } else if (finding->fault) {
    psat_text_printf(out, "invalid, by the rule '%s': %s\n", finding->violation.rule,
                     finding->violation.message);
    if (shows_solution || finding->printed.cells)
      show_board(out, shows_solution ? &finding->expected : &finding->printed, true,
                 &finding->violation);
  } else if (boards > 1) {
    psat_text_printf(out, "valid: each of the %zu boards is a solution\n", boards);
  } else if (boards) {
    psat_text_add(out, "valid\n");
  } else {
    psat_text_add(out, answer->total ? "valid: that is the number of solutions\n"
                                     : "valid: there is no solution\n");
  }
}

static psat_status judge(const options *given, const psat_source *source, psat_finding *finding,
                         psat_error *error) {
  const psat_terms terms = {PSAT_SOLVES, true, 0, given->timeout, source->deadline};
  PSAT_TRY(
      psat_read_answer(&finding->answer, &finding->reply.puzzle, source, given->values, error));
  PSAT_TRY(psat_judge(&terms, finding, error));
  if (finding->fault == PSAT_FAULT_GAVE_UP)
    return psat_fail(error, PSAT_TIMED_OUT, "%s: neither valid nor invalid: %s",
                     psat_source_name(source), finding->message);
  if (finding->fault && !psat_is_accusation(finding->fault))
    return psat_fail_at(
        error,
        ((psat_position){psat_source_name(source), PSAT_MAX(finding->answer.unread_line, 1U), 1}),
        "%s", finding->message);
  name_violation(finding);
  return PSAT_OK;
}

psat_status check_answer(const options *given, const psat_puzzle *puzzle, psat_text *out,
                         bool *is_valid, psat_error *error) {
  const psat_source source = answer_source(given->operands[1]);
  psat_finding finding = {0};
  psat_status status = psat_board_copy(&finding.reply.puzzle, &puzzle->board, error);
  if (status == PSAT_OK)
    status = judge(given, &source, &finding, error);
  if (status == PSAT_OK)
    describe(out, given, puzzle, &finding);
  *is_valid = !finding.fault;
  psat_finding_free(&finding);
  return status;
}
