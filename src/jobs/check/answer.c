#include "audit/answers/reading.h"
#include "base/system/files.h"
#include "jobs/check/checks.h"
#include <string.h>

#include "audit/judge.h"
#include "jobs/output/show.h"

/* A fault that is not about one board gets a rule of its own. */
static void name_violation(psat_finding *finding) {
  static const char *const rules[PSAT_FAULT_EMPTY] = {[PSAT_FAULT_FALSE_UNSOLVABLE] = "solvable",
                                                      [PSAT_FAULT_MISSED] = "missed",
                                                      [PSAT_FAULT_DUPLICATE] = "duplicate",
                                                      [PSAT_FAULT_COUNT] = "total",
                                                      [PSAT_FAULT_BAD_FORMAT] = "format"};
  if (rules[finding->fault])
    psat_violate(&finding->violation, rules[finding->fault], "%s", finding->message);
}

static void describe(psat_text *out, const psat_options *given, const psat_puzzle *puzzle,
                     const psat_finding *finding) {
  const psat_answer *const answer = &finding->answer;
  const bool shows_solution =
      finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE || finding->fault == PSAT_FAULT_MISSED;
  const size_t boards = answer->type == PSAT_ANSWERS ? answer->boards.count : 0;
  if (given->json) {
    psat_object object = {0};
    psat_put_reading(&object, puzzle);
    psat_put_bool(&object, "valid", !finding->fault);
    psat_put_count(&object, "answers", boards);
    if (finding->fault)
      psat_put_violation(&object, &finding->violation, puzzle->board.width);
    psat_object_write(out, &object);
  } else if (finding->fault) {
    psat_text_printf(out, "invalid: %s (rule: %s)\n", finding->violation.message,
                     finding->violation.rule);
    if (shows_solution || finding->printed.cells)
      psat_show_board(out, given, shows_solution ? &finding->expected : &finding->printed, true,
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

static psat_status judge(const psat_options *given, const psat_source *source,
                         psat_finding *finding, psat_error *error) {
  const char *const tasks[] = {"solve", "count", "all", NULL};
  int task = PSAT_SOLVES;
  PSAT_TRY(psat_options_choose(given->task, "task", tasks, &task, error));
  const psat_terms terms = {(psat_program_task)task, "the answer", NULL, given->timeout,
                            source->deadline};
  PSAT_TRY(psat_read_answer(&finding->answer, &finding->reply.puzzle, source, terms.task,
                            given->values, error));
  PSAT_TRY(psat_judge(&terms, finding, error));
  if (finding->fault && !psat_is_failure(finding->fault))
    return psat_fail_at(
        error,
        ((psat_position){psat_source_name(source), PSAT_MAX(finding->answer.unread_line, 1U), 1}),
        "%s", finding->message);
  name_violation(finding);
  return PSAT_OK;
}

static bool states_something(const char *operand) {
  char line[64];
  psat_print_to(line, sizeof line, "\n%s", operand);
  return psat_statements_in((psat_span){line + 1, line + strlen(line)}) != 0;
}

/* An answer such as "2 4 1 3" or "no solution" may be the operand itself. */
static psat_source answer_source(const psat_options *given) {
  const char *const operand = given->operands[given->operand_count - 1];
  const char *const dot = strrchr(operand, '.');
  const bool is_path = (strchr(operand, '/') && !strchr(operand, '<')) ||
                       (dot && dot > operand && psat_is_word_part(dot[-1]) &&
                        psat_is_letter(dot[1]) && psat_is_letter(dot[2]));
  const bool is_answer = states_something(operand) || strpbrk(operand, " ,\n<") ||
                         !operand[strspn(operand, "0123456789[]()")];
  if (given->host && *operand && is_answer && !is_path && !psat_file_exists(operand))
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), given->deadline};
  return psat_last_operand(given, "<answer>", given->deadline);
}

psat_status psat_check_answer_job(psat_turn *turn, psat_error *error) {
  const psat_source answer = answer_source(turn->given);
  psat_finding finding = {0};
  psat_status status = psat_board_copy(&finding.reply.puzzle, &turn->puzzle.board, error);
  if (status == PSAT_OK)
    status = judge(turn->given, &answer, &finding, error);
  if (status == PSAT_OK)
    describe(&turn->out, turn->given, &turn->puzzle, &finding);
  turn->code = finding.fault ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
  psat_finding_free(&finding);
  return status;
}
